//! The calls that start a day's private thread and add a member to it.

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{ChannelId, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::rest::{RestError, code};
use super::{Context, wire};
use crate::app::inspector::NewThread;
use crate::game::ids;
use crate::request::error::DiscussError;

const PRIVATE_THREAD: u8 = 12;
/// Three days with no message, so that the thread is still listed when its solutions come.
const ARCHIVED_AFTER_MINUTES: u32 = 4320;

#[derive(Deserialize)]
struct Thread {
    id: ChannelId,
    name: String,
    owner_id: Option<UserId>,
}

#[derive(Deserialize)]
struct Threads {
    threads: Vec<Thread>,
}

impl Context {
    /// Finds the thread that an earlier try may have started, whose answer was lost.
    async fn find_thread(&self, wanted: &NewThread) -> Result<Option<ChannelId>, RestError> {
        let lists = [
            Route::GuildThreadsActive { guild_id: wanted.server.get().into() },
            Route::ChannelJoinedPrivateThreads { channel_id: wanted.channel.get().into() },
        ];
        // An older thread of that name is from before the server was erased.
        let is_wanted = |thread: &&Thread| {
            thread.owner_id.is_some_and(|owner| self.is_me(owner))
                && thread.id.get() > wanted.setup_event.get()
                && thread.name.split(" · ").next() == Some(&wanted.name)
        };
        for list in lists {
            if let Some(thread) = self.rest.get::<Threads>(list).await?.threads.iter().find(is_wanted) {
                return Ok(Some(thread.id));
            }
        }
        Ok(None)
    }

    async fn find_or_start_thread(&self, wanted: &NewThread) -> Result<ChannelId, RestError> {
        if let Some(thread) = self.find_thread(wanted).await? {
            return Ok(thread);
        }
        let body = json!({
            "name": format!("{} · {}", wanted.name, wanted.date), "type": PRIVATE_THREAD, "invitable": false,
            "auto_archive_duration": ARCHIVED_AFTER_MINUTES,
        });
        let route = Route::ChannelThreads { channel_id: wanted.channel.get().into() };
        // Discord takes no nonce for a thread, so a second try could make a second one.
        match self.rest.fetch_once::<Thread>(wire::request(route, LightMethod::Post, &body, None)).await {
            Err(error @ RestError::Unanswered(_)) => self.find_thread(wanted).await?.ok_or(error),
            outcome => outcome.map(|thread| thread.id),
        }
    }

    pub(super) async fn open_thread(&self, wanted: &NewThread) -> Result<ids::ChannelId, DiscussError> {
        match self.find_or_start_thread(wanted).await {
            Ok(thread) => Ok(ids::ChannelId::new(thread.get())),
            Err(error) => Err(match self.cause(wanted.server, &error).await {
                DiscussError::Deleted => DiscussError::NoRights,
                cause => cause,
            }),
        }
    }

    async fn change_thread(&self, thread: ids::ChannelId, body: Value) -> Result<(), RestError> {
        let route = Route::Channel { channel_id: thread.get().into() };
        self.rest.call(wire::request(route, LightMethod::Patch, &body, None)).await.map(drop)
    }

    pub(super) async fn unarchive_thread(
        &self,
        server: ids::ServerId,
        thread: ids::ChannelId,
    ) -> Result<(), DiscussError> {
        let opened = self.change_thread(thread, json!({ "archived": false, "invitable": false })).await;
        self.for_member(server, opened).await
    }

    /// The thread is closed to invitations, so that no member can bring in somebody who is still playing. That may
    /// bind the bot too, so it lifts the bar for its own call, and in the same step opens a thread that is archived.
    pub(super) async fn join_thread(
        &self,
        server: ids::ServerId,
        thread: ids::ChannelId,
        user: ids::UserId,
    ) -> Result<(), DiscussError> {
        let mut added = self.change_thread(thread, json!({ "archived": false, "invitable": true })).await;
        if added.as_ref().err().is_none_or(RestError::may_pass) {
            if added.is_ok() {
                let route = Route::ChannelThreadMember {
                    channel_id: thread.get().into(),
                    user_id: user.get().into(),
                };
                added = self.rest.call(Request::new(route, LightMethod::Put)).await.map(drop);
            }
            if let Err(error) = self.change_thread(thread, json!({ "invitable": false })).await {
                tracing::warn!(%error, %server, "a thread stays open to invitations until its next member joins");
            }
        }
        self.for_member(server, added).await
    }

    /// What a member is told of a call on a thread that exists.
    async fn for_member(
        &self,
        server: ids::ServerId,
        outcome: Result<(), RestError>,
    ) -> Result<(), DiscussError> {
        let Err(error) = outcome else { return Ok(()) };
        Err(match self.cause(server, &error).await {
            DiscussError::NoRights => DiscussError::CannotAdd,
            cause => cause,
        })
    }

    async fn cause(&self, server: ids::ServerId, error: &RestError) -> DiscussError {
        tracing::info!(%error, %server, "a call for a thread failed");
        match error.code() {
            // Discord reports a timeout as missing permissions, but a timeout ends.
            Some(code::MISSING_PERMISSIONS) if self.is_timed_out(server).await => DiscussError::NotNow,
            Some(code::MISSING_PERMISSIONS | code::NO_ACCESS | code::WRONG_CHANNEL_TYPE) => {
                DiscussError::NoRights
            }
            Some(code::UNKNOWN_CHANNEL) => DiscussError::Deleted,
            Some(code::THREAD_LOCKED) => DiscussError::Locked,
            Some(code::THREAD_FULL) => DiscussError::Full,
            Some(code::TOO_MANY_THREADS) => DiscussError::TooManyThreads,
            _ => DiscussError::NotNow,
        }
    }
}
