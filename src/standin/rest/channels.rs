//! The routes for messages in channels, direct ones included.

use chrono::TimeDelta;
use serde_json::Value;

use super::routes::snowflake;
use super::{Reply, Request};
use crate::standin::Message;
use crate::standin::model::message::EPHEMERAL;
use crate::standin::model::permissions::*;
use crate::standin::model::world::BOT;
use crate::standin::model::{id_of, items};
use crate::standin::state::State;
use crate::standin::validation::api_error::ApiError;
use crate::standin::validation::form::{FieldError, require};

/// Discord says that a nonce lasts "a few minutes". Two is the strictest reading.
const NONCE_WINDOW: TimeDelta = TimeDelta::minutes(2);

/// Discord limits how fast direct messages are opened, and gives no figures. These are a guess.
const DM_OPENINGS: usize = 10;
const DM_OPENING_WINDOW: TimeDelta = TimeDelta::seconds(10);

impl State {
    pub(super) fn accessible_channel(&self, id: u64) -> Result<u64, ApiError> {
        let channel = self.world.channels.get(&id).ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if !self.world.may(BOT, id, VIEW_CHANNEL) {
            Err(ApiError::MISSING_ACCESS)
        } else if channel.guild.is_some_and(|guild| self.world.guilds[&guild].unavailable) {
            Err(ApiError::UNAVAILABLE)
        } else {
            Ok(id)
        }
    }

    pub(super) fn require_permissions(&self, channel: u64, permissions: u64) -> Result<(), ApiError> {
        let silenced = permissions & !(VIEW_CHANNEL | READ_MESSAGE_HISTORY) != 0
            && self.world.is_timed_out(BOT, channel, self.now());
        if self.world.may(BOT, channel, permissions) && !silenced {
            Ok(())
        } else {
            Err(ApiError::MISSING_PERMISSIONS)
        }
    }

    /// The bot can moderate a guild that requires a second factor only if the application's owner has one.
    pub(super) fn require_second_factor(&self, guild: u64) -> Result<(), ApiError> {
        if self.world.guilds[&guild].requires_2fa && !self.owner_has_2fa {
            Err(ApiError::TWO_FACTOR_REQUIRED)
        } else {
            Ok(())
        }
    }

    fn public_message(&self, channel: u64, id: u64) -> Option<&Message> {
        self.messages.get(&id).filter(|message| message.channel == channel && !message.ephemeral)
    }

    pub(super) fn create_message(&mut self, channel: u64, request: Request) -> Reply {
        self.may_post(self.accessible_channel(channel)?, &request)?;
        self.reopen_thread(channel)?;
        let body = &request.body;
        let ephemeral = body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        require(!ephemeral, "flags", "MESSAGE_FLAGS_INVALID", "Only an answer can be ephemeral.")?;

        // Discord matches a nonce by author, not by channel.
        let nonce = body["nonce"].clone();
        let key = (!nonce.is_null()).then(|| nonce.to_string().replace('"', ""));
        let earlier = key.as_ref().and_then(|key| self.messages.get(self.nonces.peek(key)?));
        let message =
            match earlier.filter(|it| body["enforce_nonce"] == true && self.age_of(it.id) < NONCE_WINDOW) {
                Some(earlier) => earlier.clone(),
                None => {
                    let blank =
                        Message { reply_to: self.parent_of(channel, body)?, ..self.blank_message(channel) };
                    let message = self.compose(blank, request.into_draft())?;
                    self.store_message(&message);
                    self.counts.posts += 1;
                    if let Some(key) = key {
                        self.nonces.insert(key, message.id);
                    }
                    message
                }
            };
        let mut json = self.message_for_bot(&message);
        json["nonce"] = nonce;
        Ok(Some(json))
    }

    fn may_post(&self, channel: u64, request: &Request) -> Result<(), ApiError> {
        if let Some(user) = self.world.channels[&channel].recipient.map(|user| &self.world.users[&user]) {
            if user.blocks_dms {
                return Err(ApiError::CANNOT_DM);
            } else if user.guilds.is_disjoint(self.world.bot_guilds()) {
                return Err(ApiError::NO_MUTUAL_GUILD);
            }
        }
        let extras = [
            (!items(&request.body["embeds"]).is_empty(), EMBED_LINKS),
            (!request.files.is_empty(), ATTACH_FILES),
            (request.body["message_reference"].is_object(), READ_MESSAGE_HISTORY),
        ];
        self.require_permissions(
            channel,
            extras
                .iter()
                .filter(|(used, _)| *used)
                .fold(self.world.permission_to_send(channel), |all, (_, right)| all | right),
        )
    }

    fn parent_of(&self, channel: u64, body: &Value) -> Result<Option<u64>, ApiError> {
        let reference = &body["message_reference"];
        let parent = id_of(&reference["message_id"]).and_then(|id| self.public_message(channel, id));
        if parent.is_none() && reference.is_object() && reference["fail_if_not_exists"] != false {
            let invalid = FieldError::new("message_reference", "REPLIES_UNKNOWN_MESSAGE", "Unknown message");
            // Its author may have deleted it a moment ago.
            return Err(ApiError::from(invalid).with_is_bug(false));
        }
        Ok(parent.map(|parent| parent.id))
    }

    pub(super) fn list_messages(&self, channel: u64, request: &Request) -> Reply {
        let history = &self.world.channels[&self.accessible_channel(channel)?].history;
        let number = |name| request.parameter(name).map(snowflake).transpose();
        let limit = number("limit")?.unwrap_or(50) as usize;
        require((1..=100).contains(&limit), "limit", "NUMBER_TYPE_OUT_OF_RANGE", "Must be from 1 to 100.")?;
        let limit = if self.world.may(BOT, channel, READ_MESSAGE_HISTORY) { limit } else { 0 };

        let older = |than: u64, count| history.range(..than).rev().take(count);
        let newer = |from: u64, count| history.range(from..).take(count);
        let mut page: Vec<&u64> = match (number("around")?, number("before")?, number("after")?) {
            (Some(middle), ..) => older(middle, limit / 2).chain(newer(middle, limit - limit / 2)).collect(),
            (None, None, Some(after)) => newer(after.saturating_add(1), limit).collect(),
            (None, before, _) => older(before.unwrap_or(u64::MAX), limit).collect(),
        };
        page.sort_unstable();
        Ok(Some(page.into_iter().rev().map(|id| self.message_for_bot(&self.messages[id])).collect()))
    }

    pub(super) fn channel_message(&mut self, channel: u64, id: u64, request: Request) -> Reply {
        let message = self
            .public_message(self.accessible_channel(channel)?, id)
            .ok_or(ApiError::UNKNOWN_MESSAGE)?
            .clone();
        let message = match request.method.as_str() {
            "GET" if self.world.may(BOT, channel, READ_MESSAGE_HISTORY) => message,
            "GET" => return Err(ApiError::MISSING_ACCESS),
            "PATCH" if message.is_from_bot() => self.edit(message, request.into_draft())?,
            "PATCH" => return Err(ApiError::NOT_THE_AUTHOR),
            "DELETE" => {
                self.require_permissions(channel, if message.is_from_bot() { 0 } else { MANAGE_MESSAGES })?;
                if !message.is_from_bot()
                    && let Some(guild) = self.world.guild_of(channel)
                {
                    self.require_second_factor(guild)?;
                }
                self.remove_message(id);
                return Ok(None);
            }
            _ => return Err(ApiError::NO_ROUTE),
        };
        Ok(Some(self.message_for_bot(&message)))
    }

    /// This works even for a user who blocks direct messages. Only the message is refused.
    pub(super) fn open_dm(&mut self, body: &Value) -> Reply {
        let user = id_of(&body["recipient_id"]);
        let user = user.ok_or_else(|| {
            FieldError::new("recipient_id", "BASE_TYPE_REQUIRED", "This field is required.")
        })?;
        self.world.users.get(&user).ok_or(ApiError::UNKNOWN_USER)?;
        let now = self.now();
        self.dm_openings.retain(|&at| at <= now && now - at < DM_OPENING_WINDOW);
        if self.dm_openings.len() >= DM_OPENINGS {
            return Err(ApiError::OPENING_DMS_TOO_FAST);
        }
        self.dm_openings.push(now);
        let channel = self.world.dm_channel(user);
        Ok(Some(self.world.channel_json(channel)))
    }
}
