//! The board in a browser: its page, and the small API behind it. This is the one port that strangers can reach.

mod api;
mod connections;
mod files;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

pub use self::connections::{MOST_CONNECTIONS, serve};
use crate::app::App;

/// A try holds 500 moves, whose list is under 3 KiB.
pub const MOST_BODY_BYTES: usize = 8 * 1024;
/// How long a client has for a request's head, and again for its body.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// It answers with a number that differs for every run of the bot, by which `parbot doctor` knows this one.
pub const RUN_PATH: &str = "/api/run";

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; \
         form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("cache-control", "no-store"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebSettings {
    pub addr: SocketAddr,
    /// The origin that members' browsers use. Without it they use the address itself, as in the playground.
    pub url: Option<String>,
}

fn routes(app: Arc<App>) -> Router {
    let run = format!("{:032x}", rand::random::<u128>());
    Router::new()
        .route("/api/board", get(api::board))
        .route("/api/solve", post(api::solve))
        .route("/api/next", post(api::next))
        .route(RUN_PATH, get(run))
        .route("/words/{language}", get(files::words))
        .route("/{name}", get(files::file))
        .with_state(app)
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
        .layer(from_fn(guard))
}

/// Cuts a slow request off, and gives every answer its headers. A change that is cut off is stored whole or not at all.
async fn guard(request: Request, next: Next) -> Response {
    let answer = tokio::time::timeout(PATIENCE, next.run(request)).await;
    let mut response = answer.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response());
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
