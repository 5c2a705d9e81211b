//! Discord: its events become requests to the app, and the app's replies become calls.

mod answer;
mod chat;
mod commands;
pub mod dispatch;
pub mod gateway;
pub mod outbox;
mod permissions;
mod render_pool;
pub mod rest;
mod translate;
mod user_queue;
pub mod wire;

use std::{
    panic::AssertUnwindSafe,
    sync::{Arc, OnceLock},
};

use futures_util::FutureExt;
use serenity::all::{ApplicationId, Permissions, UserId};

use crate::{app::App, monitor::Monitor};

/// What the bot needs in its channel, under the names that Discord's settings use.
const REQUIRED_RIGHTS: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
    // To look for a post when in doubt whether it was sent.
    (Permissions::READ_MESSAGE_HISTORY, "Read Message History"),
];

/// What every part of this module works with.
pub struct Context {
    pub app: App,
    pub rest: rest::Rest,
    pub monitor: Arc<Monitor>,
    /// Known from the first READY on, before which no other event arrives.
    pub identity: OnceLock<Identity>,
}

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub application: ApplicationId,
    pub user: UserId,
}

impl Context {
    /// Keeps a panic inside the work that raised it. What that work wrote is listed back.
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

/// Also asks for Manage Messages, which is optional.
pub fn invite_link(application: ApplicationId) -> String {
    let rights =
        REQUIRED_RIGHTS.iter().fold(Permissions::MANAGE_MESSAGES, |all, (right, _)| all | *right).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={rights}"
    )
}
