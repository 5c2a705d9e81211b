//! The web page through which a person plays the members of one guild.

mod actions;
mod assets;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::middleware::map_response;
use axum::routing::{get, post};
use futures_util::future::BoxFuture;

use super::{Modal, StandIn};

/// What the page shows, and what its time controls do.
#[derive(Clone)]
pub struct Stage {
    pub guild: u64,
    /// The channel that is open at first.
    pub channel: u64,
    /// The members to choose from. The first is chosen at first.
    pub players: Vec<u64>,
    /// A line shown above the messages.
    pub notice: String,
    pub next_day: TimeSkip,
    pub next_hour: TimeSkip,
}

/// Moves the clock. The page's button stays busy until it returns.
#[derive(Clone)]
pub struct TimeSkip(Arc<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>);

impl TimeSkip {
    pub fn new<F: Future<Output = ()> + Send + 'static>(
        skip: impl Fn() -> F + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move || Box::pin(skip())))
    }
}

pub struct Page {
    stage: Stage,
    /// The modal that each player was last shown.
    modals: HashMap<u64, Modal>,
    /// Numbers the views, which reach the browser by two roads and can overtake each other.
    views_made: u64,
}

impl StandIn {
    /// Serves the page at [`Self::url`] from now on.
    pub fn open_page(&self, stage: Stage) {
        assert!(!stage.players.is_empty(), "the page needs a player");
        self.change(|state| state.page = Some(Page { stage, modals: HashMap::new(), views_made: 0 }));
    }
}

pub fn routes() -> Router<StandIn> {
    Router::new()
        .route("/", get(assets::index))
        .route("/web/{name}", get(assets::asset))
        .route("/attachments/{message}/{file}", get(assets::attachment))
        .route("/page/live", get(view::live))
        .route("/page/act", post(actions::act))
        .layer(map_response(assets::harden))
}
