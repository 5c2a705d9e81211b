//! The handle on a running stand-in, and the loopback listener behind it.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::sync::futures::Notified;

use super::model::world::BOT;
use super::state::State;
use super::{Options, gateway, rest};

pub const TOKEN: &str = "playground.stand-in.not-a-secret";
const REQUEST_BYTES: usize = 25 << 20;

/// A running stand-in. Clones share it, and it serves until its runtime ends.
#[derive(Clone)]
pub struct StandIn(Arc<Shared>);

struct Shared {
    options: Options,
    state: Mutex<State>,
    changed: Notify,
}

impl StandIn {
    /// Serves the gateway, and REST under `/api/v10`, on one port of 127.0.0.1.
    pub async fn start(options: Options) -> io::Result<Self> {
        Self::start_with_routes(options, |_| Router::new()).await
    }

    /// Also serves the caller's routes on that port. They too refuse other hosts and origins.
    pub(crate) async fn start_with_routes(
        options: Options,
        routes: impl FnOnce(Self) -> Router,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port)).await?;
        let state = Mutex::new(State::new(options.clone(), listener.local_addr()?.port()));
        let stand_in = Self(Arc::new(Shared { options, state, changed: Notify::new() }));
        let router = Router::new()
            .route("/api/v10/{*route}", any(rest::serve))
            .route("/gateway", get(gateway::connect))
            .route("/gateway/", get(gateway::connect))
            .route("/gateway/resume", get(gateway::connect))
            .with_state(stand_in.clone())
            .merge(routes(stand_in.clone()))
            .layer(DefaultBodyLimit::max(REQUEST_BYTES))
            .layer(middleware::from_fn(refuse_other_origins));
        // Nagle's algorithm would hold small frames back for tens of milliseconds.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router).into_future());
        Ok(stand_in)
    }

    /// The origin of the REST API, such as `http://127.0.0.1:4000`.
    pub fn url(&self) -> String {
        self.state().url()
    }

    pub fn gateway_url(&self) -> String {
        self.state().gateway_url()
    }

    /// The one bot token that is accepted.
    pub fn token(&self) -> &'static str {
        TOKEN
    }

    /// The id of the bot's user and of its application.
    pub fn bot_id(&self) -> u64 {
        BOT
    }

    pub(super) fn options(&self) -> &Options {
        &self.0.options
    }

    /// Locks the state for reading. Poisoning is ignored, so that a test that panics while it holds the lock
    /// does not cause a second, misleading panic in the server.
    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes every task that waits for a change.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.0.changed.notify_waiters();
        result
    }

    /// Wakes the tasks that wait for a change, as the stand-in cannot tell when its clock is moved.
    pub(crate) fn notify_clock_moved(&self) {
        self.0.changed.notify_waiters();
    }

    /// Completes at the first change after this call, even one made before it is awaited.
    pub(crate) fn changed(&self) -> Notified<'_> {
        self.0.changed.notified()
    }
}

async fn refuse_other_origins(request: Request, next: Next) -> Response {
    if is_local(request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "The playground answers only its own page, on localhost.").into_response()
    }
}

/// Checking `Host` stops DNS rebinding, and checking `Origin` stops requests from other sites' pages.
/// Any port is accepted, so that the playground can be reached through a forwarded one.
fn is_local(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let name = host.rsplit_once(':').map_or(host, |(name, _port)| name);
    matches!(name, "127.0.0.1" | "localhost")
        && headers.get(header::ORIGIN).is_none_or(|origin| *origin == format!("http://{host}"))
}
