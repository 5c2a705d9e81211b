//! Discord: its events become requests to the app, and the app's replies become calls.

mod answer;
mod caller;
mod chat;
mod commands;
mod discussion;
pub mod dispatch;
mod double_tap;
pub mod gateway;
mod guild;
pub mod install;
pub mod outbox;
mod outbox_calls;
mod own_roles;
mod permissions;
mod places;
mod presence;
mod recent_events;
pub mod registration;
mod render_pool;
mod repair;
mod responder;
pub mod rest;
mod roles;
pub mod tiles;
mod translate;
mod user_queue;
pub mod wire;

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use futures_util::FutureExt;
use serenity::all::{ApplicationId, UserId};
use tokio::sync::Notify;

pub use self::permissions::invite_link;
pub use self::places::PLACES;
use crate::app::App;
use crate::monitor::Monitor;

/// The services that every part of this module shares.
pub struct Context {
    pub app: Arc<App>,
    pub rest: rest::Rest,
    pub monitor: Arc<Monitor>,
    places: places::Places,
    /// Set by the first READY, which arrives before any other event.
    pub identity: OnceLock<Identity>,
    /// Asks for the tiles to be checked again.
    pub tiles_in_doubt: Notify,
    /// When the next direct channel may be opened.
    pub next_direct_channel: tokio::sync::Mutex<tokio::time::Instant>,
}

/// The ids by which Discord knows the bot.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub application: ApplicationId,
    pub user: UserId,
}

impl Context {
    pub fn new(app: Arc<App>, rest: rest::Rest, monitor: Arc<Monitor>) -> Self {
        Self {
            app,
            rest,
            monitor,
            identity: OnceLock::new(),
            tiles_in_doubt: Notify::new(),
            places: places::Places::default(),
            next_direct_channel: tokio::time::Instant::now().into(),
        }
    }

    /// Runs `work`, and returns `None` if it panics. What it had not committed is rolled back.
    pub async fn catch_panic<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let outcome = AssertUnwindSafe(work).catch_unwind().await;
        if outcome.is_err() {
            self.monitor.panics.inc();
            tracing::error!("a handler panicked");
        }
        outcome.ok()
    }

    fn is_me(&self, user: UserId) -> bool {
        self.identity.get().is_some_and(|me| me.user == user)
    }
}
