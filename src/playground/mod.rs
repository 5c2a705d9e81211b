//! A web page that looks like Discord's client, through which a person acts as the members of one guild
//! on the stand-in.

mod actions;
mod assets;
mod view;

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, OnceLock};

use axum::Router;
use axum::http::StatusCode;
use axum::middleware::map_response;
use axum::routing::{get, post};
use chrono::TimeDelta;

use crate::standin::{Modal, Options, StandIn};

/// A stand-in that also serves the page. Clones share both.
#[derive(Clone)]
pub struct Playground {
    discord: StandIn,
    page: Arc<OnceLock<Page>>,
}

/// What the page shows, and how it moves the clock.
pub struct PageOptions {
    pub guild: u64,
    /// The channel that is open at first.
    pub channel: u64,
    /// The members to choose from. The first is chosen at first.
    pub players: Vec<u64>,
    /// A line shown above the first message.
    pub notice: String,
    /// A role whose holders the page lists.
    pub listed_role: Option<u64>,
    /// The languages that a player can choose: Discord's locale, and the name to show for it.
    pub languages: Vec<(String, String)>,
    /// Called by the buttons that skip ahead.
    pub advance_clock: Box<dyn Fn(TimeDelta) + Send + Sync>,
}

struct Page {
    options: PageOptions,
    /// The modal that each player was last shown.
    modals: Mutex<HashMap<u64, Modal>>,
    /// The serial number of the last view. Views reach the browser both over the websocket and in the replies
    /// to actions, so the browser needs the number to discard one that arrives after a newer one.
    last_serial: Mutex<u64>,
}

impl Playground {
    /// Starts a stand-in. The page answers 404 until [`Self::open`] is called.
    pub async fn start(options: Options) -> io::Result<Self> {
        let page = Arc::new(OnceLock::new());
        let routes = |discord| routes().with_state(Self { discord, page: page.clone() });
        let discord = StandIn::start_with_routes(options, routes).await?;
        Ok(Self { discord, page })
    }

    pub fn discord(&self) -> &StandIn {
        &self.discord
    }

    /// Serves the page at the stand-in's URL from now on.
    ///
    /// # Panics
    /// If there are no players, or the page is already open.
    pub fn open(&self, options: PageOptions) {
        assert!(!options.players.is_empty(), "the page needs a player");
        let page = Page { options, modals: Mutex::default(), last_serial: Mutex::default() };
        assert!(self.page.set(page).is_ok(), "the page is already open");
    }

    fn page(&self) -> Result<&Page, StatusCode> {
        self.page.get().ok_or(StatusCode::NOT_FOUND)
    }
}

fn routes() -> Router<Playground> {
    Router::new()
        .route("/", get(assets::index))
        .route("/web/{name}", get(assets::asset))
        .route("/attachments/{message}/{file}", get(assets::attachment))
        .route("/emojis/{id}", get(assets::emoji))
        .route("/page/live", get(view::live))
        .route("/page/act", post(actions::act))
        .layer(map_response(assets::add_security_headers))
}
