//! What the bot does: a request in, a reply out, a folder for each area. It knows nothing of serenity.

mod admin;
pub mod background;
mod dailies;
pub mod input;
pub mod inspector;
mod learning;
mod members;
pub mod play;
mod rate_limit;
pub mod reply;
mod rounds;
mod router;
pub mod standings;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use chrono::TimeDelta;
use tokio::sync::{Mutex, watch};

use self::background::jobs;
use self::background::timekeeping::Timekeeper;
use self::rate_limit::RateLimit;
use crate::catalogue::Language;
use crate::clock::Clock;
use crate::game::Time;
use crate::game::ids::{AttemptId, ServerId, UserId};
use crate::game::ladder::Ladder;
use crate::game::secret::Secret;
use crate::locks::Locks;
use crate::request::error::{RoundError, UserError};
use crate::store::{self, Store};
use crate::view::tiles::Tile;
use crate::view::ui::{Assets, Ui};

/// The settings that shape the game.
#[derive(Clone, Debug)]
pub struct GameSettings {
    pub ladder: Arc<Ladder>,
    pub practice_boards_per_minute: u32,
}

pub struct App {
    store: Store,
    clock: Clock,
    time: Timekeeper,
    started_at: Time,
    secret: Secret,
    settings: GameSettings,
    jobs: Mutex<jobs::LastRuns>,
    assets: watch::Sender<Arc<Assets>>,
    tables_posted: RateLimit<UserId>,
    practice_boards: RateLimit<UserId>,
    discuss_taps: RateLimit<UserId>,
    pointers: RateLimit<UserId>,
    web_reads: RateLimit<AttemptId>,
    web_changes: RateLimit<AttemptId>,
    /// Whether the write-ahead log may still hold something that was erased.
    log_needs_clearing: AtomicBool,
    /// Held for a turn at a batch job, so that a press waits for one such turn at most.
    batch_turn: tokio::sync::Mutex<()>,
    /// Held while a server's thread is started or changed.
    thread_turns: Locks<ServerId>,
    /// Held while a server's day is opened, so that a crowd of early players does that work once.
    opening_turns: Locks<ServerId>,
    /// Held while a server's ratings are worked out again.
    rating_turns: Locks<ServerId>,
}

/// Why a request was not carried out. Either way nothing of it was stored.
#[derive(Debug)]
pub enum Failure {
    UserError(UserError),
    Store(store::Error),
}

impl From<UserError> for Failure {
    fn from(mistake: UserError) -> Self {
        Self::UserError(mistake)
    }
}

impl From<RoundError> for Failure {
    fn from(error: RoundError) -> Self {
        Self::UserError(UserError::Round(error))
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

type Result<T> = std::result::Result<T, Failure>;

impl App {
    /// Recovers whatever the last process left unfinished. `fresh` becomes the secret of a new database.
    pub async fn start(
        store: Store,
        clock: Clock,
        settings: GameSettings,
        fresh: Secret,
    ) -> store::Result<Self> {
        let mut db = store.write().await?;
        let secret = store::instance::secret(&mut db, &fresh, clock.now()).await?;
        store::outbox::doubt_unfinished(&mut db).await?;
        let time = Timekeeper::new(store::instance::reached(&mut db).await?, &clock);
        db.commit().await?;
        // The last process may have ended between an erasure and the clearing of the log.
        let log_needs_clearing = AtomicBool::new(true);
        let app = Self {
            store,
            started_at: clock.now(),
            clock,
            time,
            log_needs_clearing,
            batch_turn: Default::default(),
            secret,
            settings,
            jobs: Mutex::default(),
            assets: watch::Sender::default(),
            tables_posted: RateLimit::per(TimeDelta::minutes(1)),
            practice_boards: RateLimit::per(TimeDelta::minutes(1)),
            discuss_taps: RateLimit::per(TimeDelta::minutes(1)),
            pointers: RateLimit::per(TimeDelta::hours(1)),
            thread_turns: Locks::default(),
            opening_turns: Locks::default(),
            rating_turns: Locks::default(),
            web_reads: RateLimit::per(TimeDelta::minutes(1)),
            web_changes: RateLimit::per(TimeDelta::minutes(1)),
        };
        app.check_clock().await?;
        app.record_uptime(app.now(), None, false).await?;
        Ok(app)
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    /// Changes the tiles, command ids or links that screens use from now on.
    pub fn change_assets(&self, change: impl FnOnce(&mut Assets)) {
        self.assets.send_modify(|assets| change(Arc::make_mut(assets)));
    }

    /// Completes once the slash commands have ids, with which messages can link to them.
    pub async fn commands_registered(&self) {
        self.assets.subscribe().wait_for(|assets| !assets.commands.is_empty()).await.ok();
    }

    pub fn has_tiles(&self) -> bool {
        self.assets.borrow().tiles.len() == Tile::all().count()
    }

    fn ui(&self, language: Language) -> Ui {
        Ui { language, assets: self.assets.borrow().clone() }
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// Runs work that may take milliseconds of processor time, such as dealing, off the async threads.
async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
}
