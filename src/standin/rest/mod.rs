//! The REST API. Each request passes the inspector, the rate limits and fault injection, and is then routed.

mod answers;
mod channels;
mod limiter;
mod request;
mod routes;

use std::future::pending;
use std::io;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::Value;

pub use limiter::Limiter;
pub use request::Request;

use super::state::State;
use super::validation::api_error::ApiError;
use super::{Fault, StandIn};

/// `None` is 204 No Content.
type Reply = Result<Option<Value>, ApiError>;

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
    simulate_latency().await;
    let response = stand_in.change(|state| state.respond(request, admitted));
    simulate_latency().await;
    match response {
        Some(response) => response,
        None => pending().await,
    }
}

impl State {
    /// `None` leaves the client waiting until it gives up.
    fn respond(&mut self, request: Request, admitted: Result<(), ApiError>) -> Option<Response> {
        let route = request.route();
        *self.requests.entry(route.clone()).or_default() += 1;
        if let Err(error) = admitted {
            return Some(self.render(&route, Err(error)));
        }
        let limit_headers = match self.check_rate_limits(&request) {
            Ok(headers) => headers,
            Err(too_many_requests) => return Some(*too_many_requests),
        };
        let fault = self.faults.for_request(&request);
        self.counts.faults += u64::from(fault.is_some());
        match fault {
            None => {
                let reply = self.route(request);
                Some((limit_headers, self.render(&route, reply)).into_response())
            }
            Some(Fault::RateLimit(wait)) => Some(self.block(&request, wait, false)),
            Some(Fault::GlobalRateLimit(wait)) => {
                Some(self.block(&request, wait, !request.is_for_interaction()))
            }
            // Such errors come from a proxy, and are not JSON.
            Some(Fault::Status(code)) => Some((status(code), "upstream error").into_response()),
            Some(Fault::Hang) => None,
            Some(Fault::DropReply | Fault::HoldReply) => {
                self.allow_repeat_callback(&request);
                let reply = self.route(request);
                self.render(&route, reply);
                (fault == Some(Fault::DropReply)).then(broken_connection)
            }
        }
    }

    fn render(&mut self, route: &str, reply: Reply) -> Response {
        match reply {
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
