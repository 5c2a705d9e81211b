//! What the bot does: a request in, a reply out, a file for each feature. It knows nothing of serenity.

mod admin;
mod board;
pub mod channel;
mod daily;
mod jobs;
pub mod outbox;
mod personal;
mod practice;
pub mod presence;
pub mod replies;
pub mod reply;
mod router;
mod setup;
mod solve;
mod standings;
mod typed;

use tokio::sync::{Mutex, Notify};

use crate::{
    clock::Clock,
    game::{ladder::Ladder, secret::Secret},
    request::error::UserError,
    store::{
        Store, {self},
    },
};

#[derive(Clone, Debug)]
pub struct Rules {
    pub ladder: Ladder,
    pub practice_boards_per_minute: u32,
}

pub struct App {
    store: Store,
    clock: Clock,
    secret: Secret,
    rules: Rules,
    /// Rung when something is put in the outbox.
    outbox_wakeup: Notify,
    jobs: Mutex<jobs::LastRuns>,
}

/// Why a request was not carried out. Either way nothing of it was stored.
#[derive(Debug)]
enum Failure {
    UserError(UserError),
    Store(store::Error),
}

impl From<UserError> for Failure {
    fn from(mistake: UserError) -> Self {
        Self::UserError(mistake)
    }
}

impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

type Result<T> = std::result::Result<T, Failure>;

impl App {
    /// Picks up where the last process left off. `fresh` becomes the secret of a new database.
    pub async fn start(store: Store, clock: Clock, rules: Rules, fresh: Secret) -> store::Result<Self> {
        let mut db = store.write().await?;
        let secret = store::instance::secret(&mut db, &fresh, clock.now()).await?;
        store::outbox::doubt_unfinished(&mut db).await?;
        db.commit().await?;
        let app = Self { store, clock, secret, rules, outbox_wakeup: Notify::new(), jobs: Mutex::default() };
        app.beat(app.clock.now(), None).await?;
        Ok(app)
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
