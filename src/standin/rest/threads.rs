//! The routes that start, list, change and fill private threads.

use serde_json::{Value, json};

use super::Reply;
use crate::standin::gateway::GUILDS;
use crate::standin::model::permissions::*;
use crate::standin::model::text_of;
use crate::standin::model::thread::{PRIVATE_THREAD, Thread};
use crate::standin::model::world::{BOT, Channel};
use crate::standin::state::State;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::form::{number, require, text};

const QUIET_MINUTES: [u64; 4] = [60, 1440, 4320, 10080];

impl State {
    /// The threads of a guild as they are now.
    fn threads(&mut self, guild: u64) -> Vec<(u64, &Thread)> {
        let now = self.now();
        for id in &self.world.guilds[&guild].channels {
            self.world.channels.get_mut(id).into_iter().for_each(|channel| channel.archive_if_quiet(now));
        }
        let ids = self.world.guilds[&guild].channels.iter();
        ids.filter_map(|&id| Some((id, self.world.thread(id)?))).collect()
    }

    /// A thread that the bot can see, as it is now.
    fn thread_mut(&mut self, id: u64) -> Result<&mut Thread, ApiError> {
        let (id, now) = (self.accessible_channel(id)?, self.now());
        let channel = self.world.channel_mut(id);
        channel.archive_if_quiet(now);
        channel.thread.as_mut().ok_or(ApiError::WRONG_CHANNEL_TYPE)
    }

    fn require_room_for_a_thread(&mut self, channel: u64) -> Result<(), ApiError> {
        let guild = self.world.guild_of(channel).ok_or(ApiError::WRONG_CHANNEL_TYPE)?;
        let active = self.threads(guild).iter().filter(|(_, thread)| !thread.is_archived).count();
        if active < self.thread_limits.active_in_a_guild { Ok(()) } else { Err(ApiError::TOO_MANY_THREADS) }
    }

    /// Discord takes no nonce here, so every call makes a thread.
    pub(super) fn start_thread(&mut self, parent: u64, body: &Value) -> Reply {
        if self.world.thread(self.accessible_channel(parent)?).is_some() {
            return Err(ApiError::WRONG_CHANNEL_TYPE);
        }
        text(body, "name", 1..=100)?;
        number(body, "type", PRIVATE_THREAD.into()..=PRIVATE_THREAD.into())?;
        let minutes = body["auto_archive_duration"].as_u64().unwrap_or(1440);
        require(
            QUIET_MINUTES.contains(&minutes),
            "auto_archive_duration",
            "ENUM_TYPE_COERCE",
            "Not offered.",
        )?;
        self.require_permissions(parent, CREATE_PRIVATE_THREADS)?;
        self.require_room_for_a_thread(parent)?;
        let thread = Thread {
            is_private: true,
            is_invitable: body["invitable"] != false,
            quiet_minutes: minutes as u32,
            ..Thread::new(parent, BOT, self.now())
        };
        let (id, guild, name) = (self.next_id(), self.world.guild_of(parent), text_of(&body["name"]).into());
        self.world.insert_channel(id, Channel { name, guild, thread: Some(thread), ..Channel::default() });
        self.dispatch(guild, GUILDS, "THREAD_CREATE", |state| state.world.channel_json(id));
        Ok(Some(self.world.channel_json(id)))
    }

    /// Opens a thread, as posting in it does too. Anything that is no thread is left as it is.
    pub(super) fn reopen_thread(&mut self, id: u64) -> Result<(), ApiError> {
        let (is_moderator, now) = (self.world.may(BOT, id, MANAGE_THREADS), self.now());
        let Ok(thread) = self.thread_mut(id) else { return Ok(()) };
        if thread.is_locked && !is_moderator {
            return Err(ApiError::THREAD_LOCKED);
        }
        if thread.is_archived {
            self.require_room_for_a_thread(id)?;
            let thread = self.thread_mut(id)?;
            (thread.is_archived, thread.opened_at) = (false, now);
        }
        Ok(())
    }

    pub(super) fn change_thread(&mut self, id: u64, body: &Value) -> Reply {
        if self.thread_mut(id)?.owner != BOT {
            self.require_permissions(id, MANAGE_THREADS)?;
        }
        if body["archived"] == false {
            self.require_permissions(id, SEND_MESSAGES_IN_THREADS)?;
            self.reopen_thread(id)?;
        }
        let thread = self.thread_mut(id)?;
        if thread.is_archived {
            return Err(ApiError::THREAD_ARCHIVED);
        }
        thread.is_invitable = body["invitable"].as_bool().unwrap_or(thread.is_invitable);
        Ok(Some(self.world.channel_json(id)))
    }

    /// The docs do not say whether `invitable: false` binds a thread's own maker. The strictest reading is that it does.
    pub(super) fn add_thread_member(&mut self, id: u64, user: u64) -> Reply {
        let thread = self.thread_mut(id)?;
        let (parent, is_invitable) = (thread.parent, thread.is_invitable);
        if thread.is_archived {
            return Err(ApiError::THREAD_ARCHIVED);
        }
        self.require_permissions(id, SEND_MESSAGES_IN_THREADS)?;
        let may_add = is_invitable || self.world.may(BOT, id, MANAGE_THREADS);
        if !may_add || !self.world.may(user, parent, VIEW_CHANNEL) {
            return Err(ApiError::MISSING_ACCESS);
        }
        let most = self.thread_limits.members;
        let members = &mut self.thread_mut(id)?.members;
        if members.len() >= most && !members.contains(&user) {
            return Err(ApiError::THREAD_FULL);
        }
        members.insert(user);
        Ok(None)
    }

    pub(super) fn list_active_threads(&mut self, guild: u64) -> Reply {
        self.list_threads(guild, |thread| !thread.is_archived)
    }

    /// The archived private threads of a channel that the bot has joined.
    pub(super) fn list_own_archived_threads(&mut self, parent: u64) -> Reply {
        self.require_permissions(self.accessible_channel(parent)?, READ_MESSAGE_HISTORY)?;
        let guild = self.world.guild_of(parent).ok_or(ApiError::WRONG_CHANNEL_TYPE)?;
        self.list_threads(guild, |it| {
            it.parent == parent && it.is_private && it.is_archived && it.members.contains(&BOT)
        })
    }

    /// Newest first.
    fn list_threads(&mut self, guild: u64, is_wanted: impl Fn(&Thread) -> bool) -> Reply {
        let wanted: Vec<u64> =
            self.threads(guild).into_iter().filter(|(_, thread)| is_wanted(thread)).map(|it| it.0).collect();
        let seen = wanted.into_iter().rev().filter(|&id| self.world.may(BOT, id, VIEW_CHANNEL));
        let threads: Value = seen.map(|id| self.world.channel_json(id)).collect();
        Ok(Some(json!({ "threads": threads, "members": [], "has_more": false })))
    }
}
