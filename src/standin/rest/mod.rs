//! The REST API. Each request passes the inspector, the rate limits and fault injection, and is then routed.

mod answers;
mod channels;
mod emojis;
mod limiter;
mod request;
mod routes;
mod threads;

use std::future::pending;
use std::io;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Response};
use axum::{Json, extract};
pub use limiter::Limiter;
pub use request::Request;
use serde_json::Value;

use super::state::State;
use super::validation::api_error::ApiError;
use super::{Fault, StandIn};

const ERROR_PAGE: &str =
    "<!DOCTYPE html><html><head><title>Error</title></head><body>cloudflare</body></html>";

/// `None` is 204 No Content.
type Reply = Result<Option<Value>, ApiError>;

enum Handling {
    Respond(Response),
    /// The client is left waiting until it gives up.
    Hang,
    /// The request is still to be carried out, and its reply is to have these rate limit headers.
    Delay(Duration, Request, HeaderMap),
}

pub async fn serve(
    extract::State(stand_in): extract::State<StandIn>,
    incoming: extract::Request,
) -> Response {
    let options = stand_in.options();
    let (request, read) = Request::read(incoming).await;
    let admitted = read.and_then(|()| match &options.inspector {
        Some(inspect) => inspect(&request).map_err(ApiError::by_inspector),
        None => Ok(()),
    });
    // Even a sleep of no length waits for the timer's next tick.
    let simulate_latency = || async {
        if !options.latency.is_zero() {
            tokio::time::sleep(options.latency / 2).await;
        }
    };
    let callback = stand_in.state().open_callback(&request);
    simulate_latency().await;
    let response = match stand_in.change(|state| state.handle(request, admitted)) {
        Handling::Respond(response) => response,
        Handling::Hang => pending().await,
        Handling::Delay(delay, request, limit_headers) => {
            tokio::time::sleep(delay).await;
            stand_in.change(|state| state.carry_out(request, limit_headers))
        }
    };
    simulate_latency().await;
    if let Some(id) = callback {
        stand_in.state().close_callback(id);
    }
    response
}

impl State {
    fn handle(&mut self, request: Request, admitted: Result<(), ApiError>) -> Handling {
        let route = request.route();
        *self.requests.entry(route.clone()).or_default() += 1;
        if let Err(error) = admitted {
            return Handling::Respond(self.render(&route, Err(error)));
        }
        let limit_headers = match self.check_rate_limits(&request) {
            Ok(headers) => headers,
            Err(too_many_requests) => return Handling::Respond(*too_many_requests),
        };
        if route == "POST /applications/{id}/emojis" {
            if self.uploads_left == Some(0) {
                return Handling::Respond(self.block(&request, Duration::from_secs(60 * 60), false));
            }
            self.uploads_left = self.uploads_left.map(|left| left - 1);
        }
        let fault = self.faults.for_request(&request);
        self.counts.faults += u64::from(fault.is_some());
        Handling::Respond(match fault {
            None => self.carry_out(request, limit_headers),
            Some(Fault::RateLimit(wait)) => self.block(&request, wait, false),
            Some(Fault::GlobalRateLimit(wait)) => self.block(&request, wait, !request.is_for_interaction()),
            // Such errors come from a proxy, and are not JSON.
            Some(Fault::Status(code)) => (status(code), "upstream error").into_response(),
            Some(Fault::Html(code)) => (status(code), Html(ERROR_PAGE)).into_response(),
            Some(Fault::Error { status, code }) => self.render(&route, Err(ApiError::injected(status, code))),
            Some(Fault::FalseError { status, code }) => {
                self.carry_out(request, limit_headers);
                self.render(&route, Err(ApiError::injected(status, code)))
            }
            Some(Fault::Hang) => return Handling::Hang,
            Some(Fault::Slow(delay)) => return Handling::Delay(delay, request, limit_headers),
            Some(Fault::DropReply | Fault::HoldReply) => {
                self.allow_repeat_callback(&request);
                self.carry_out(request, limit_headers);
                if fault == Some(Fault::HoldReply) {
                    return Handling::Hang;
                }
                broken_connection()
            }
        })
    }

    fn carry_out(&mut self, request: Request, limit_headers: HeaderMap) -> Response {
        let route = request.route();
        let reply = self.route(request);
        (limit_headers, self.render(&route, reply)).into_response()
    }

    fn render(&mut self, route: &str, reply: Reply) -> Response {
        match reply {
            Ok(Some(body)) if route == "POST /applications/{id}/emojis" => {
                (StatusCode::CREATED, Json(body)).into_response()
            }
            Ok(Some(body)) => Json(body).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(error) => {
                if error.is_bug {
                    self.note_violation(format!("{route}: {error}"));
                }
                (status(error.status), Json(error.body())).into_response()
            }
        }
    }
}

fn status(code: u16) -> StatusCode {
    StatusCode::from_u16(code).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// A body that fails at once makes the server close the connection before it has sent the headers.
fn broken_connection() -> Response {
    let failure = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("dropped on purpose"))]);
    (StatusCode::BAD_GATEWAY, Body::from_stream(failure)).into_response()
}
