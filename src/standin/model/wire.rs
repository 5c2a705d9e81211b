//! Discord's JSON for users, guilds, channels and messages.

use chrono::{DateTime, SecondsFormat, Utc};
use serde_json::{Value, json};

use super::message::{
    EPHEMERAL, File, InteractionSource, LOADING, Message, PICTURE_SLOTS, Trigger, upload_in,
};
use super::world::{BOT, User, World};
use super::{created_at, items, merged};
use crate::standin::state::State;

/// The keys of a guild that Discord always sends, and that are null until an admin sets them.
const UNSET_GUILD_KEYS: &str = "application_id banner description discovery_splash home_header incidents_data \
    max_presences public_updates_channel_id rules_channel_id safety_alerts_channel_id splash system_channel_id \
    vanity_url_code widget_channel_id";

/// Gives each component that has no `id` the next free number, as Discord does.
pub fn numbered(mut rows: Vec<Value>) -> Value {
    let parts =
        rows.iter().flat_map(|row| [row, &row["component"]].into_iter().chain(items(&row["components"])));
    let taken: Vec<u64> = parts.filter_map(|part| part["id"].as_u64()).collect();
    let mut free = (1..).filter(|id| !taken.contains(id));
    let mut number = |part: &mut Value| {
        if part["id"].as_u64().is_none_or(|id| id == 0) {
            part["id"] = free.next().into();
        }
    };
    for row in &mut rows {
        number(row);
        row.get_mut("component").into_iter().for_each(&mut number);
        row.get_mut("components").and_then(Value::as_array_mut).into_iter().flatten().for_each(&mut number);
    }
    rows.into()
}

pub(super) fn timestamp(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Micros, false)
}

fn id_list<'a>(ids: impl IntoIterator<Item = &'a u64>) -> Value {
    ids.into_iter().map(u64::to_string).collect()
}

impl World {
    /// The stored name is the display name. The username differs from it, as it does for most people.
    pub fn user_json(&self, id: u64) -> Value {
        let User { name, is_bot, .. } = &self.users[&id];
        let (handle, display) =
            if *is_bot { (name.clone(), None) } else { (format!("user{}", id >> 22), Some(name)) };
        json!({
            "id": id.to_string(), "username": handle, "global_name": display, "discriminator": "0",
            "avatar": null, "bot": is_bot, "public_flags": 0,
        })
    }

    /// A member without the `user` field, which some payloads leave out.
    pub fn member_json(&self, guild: u64, user: u64) -> Option<Value> {
        let member = self.guilds[&guild].members.get(&user)?;
        Some(json!({
            "roles": id_list(&member.roles), "joined_at": timestamp(created_at(user)), "nick": null,
            "deaf": false, "mute": false, "pending": false, "flags": 0, "avatar": null, "banner": null,
            "premium_since": null, "communication_disabled_until": member.timed_out_until.map(timestamp),
        }))
    }

    pub fn full_member_json(&self, guild: u64, user: u64) -> Option<Value> {
        let mut member = self.member_json(guild, user)?;
        member["user"] = self.user_json(user);
        Some(member)
    }

    pub fn role_json(&self, guild: u64, id: u64) -> Value {
        let role = &self.guilds[&guild].roles[&id];
        let tags = role.bot.map(|bot| json!({ "tags": { "bot_id": bot.to_string() } }));
        let json = json!({
            "id": id.to_string(), "name": role.name, "permissions": role.permissions.to_string(),
            "mentionable": role.mentionable, "position": role.position, "hoist": false, "managed": role.bot.is_some(),
            "color": 0, "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null }, "flags": 0,
            "icon": null, "unicode_emoji": null,
        });
        merged(json, tags.into())
    }

    pub fn channel_json(&self, id: u64) -> Value {
        let channel = &self.channels[&id];
        let Some(guild) = channel.guild else {
            let recipients: Value = channel.recipient.iter().map(|&user| self.user_json(user)).collect();
            return json!({ "id": id.to_string(), "type": 1, "recipients": recipients, "flags": 0 });
        };
        if let Some(thread) = &channel.thread {
            let common = json!({ "id": id.to_string(), "guild_id": guild.to_string(), "name": channel.name, "flags": 0 });
            return merged(common, thread.json(channel.history.len()));
        }
        let overwrites = channel.overwrites.iter().map(|(target, it)| {
            let kind = u8::from(self.users.contains_key(target));
            let (allow, deny) = (it.allow.to_string(), it.deny.to_string());
            json!({ "id": target.to_string(), "type": kind, "allow": allow, "deny": deny })
        });
        json!({
            "id": id.to_string(), "type": 0, "guild_id": guild.to_string(), "name": channel.name, "position": 0,
            "nsfw": false, "flags": 0, "permission_overwrites": overwrites.collect::<Value>(),
        })
    }

    /// A channel inside an interaction, with the permissions there of the user who acted.
    pub fn partial_channel_json(&self, id: u64, user: u64) -> Value {
        let channel = &self.channels[&id];
        let partial = json!({
            "id": id.to_string(), "type": u8::from(channel.guild.is_none()), "name": channel.name,
            "permissions": self.permissions(user, id).to_string(), "app_permissions": self.permissions(BOT, id).to_string(),
        });
        if channel.thread.is_some() { merged(partial, self.channel_json(id)) } else { partial }
    }

    pub fn guild_json(&self, id: u64) -> Value {
        let guild = &self.guilds[&id];
        let roles: Value = guild.roles.keys().map(|&role| self.role_json(id, role)).collect();
        let mut json = json!({
            "id": id.to_string(), "name": guild.name, "owner_id": guild.owner.to_string(), "roles": roles, "icon": null,
            "afk_channel_id": null, "afk_timeout": 300, "verification_level": 0, "default_message_notifications": 1,
            "explicit_content_filter": 0, "emojis": [], "stickers": guild.stickers, "features": [],
            "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": guild.locale(), "nsfw_level": 0,
            "premium_progress_bar_enabled": false, "mfa_level": u8::from(guild.requires_2fa), "nsfw": false,
            "region": "deprecated", "widget_enabled": false, "max_members": 500_000, "premium_subscription_count": 0,
            "max_video_channel_users": 25, "max_stage_video_channel_users": 50,
        });
        UNSET_GUILD_KEYS.split_whitespace().for_each(|key| json[key] = Value::Null);
        json
    }

    /// Without a privileged intent, the only member listed is the bot.
    pub fn guild_create_json(&self, id: u64) -> Value {
        let guild = &self.guilds[&id];
        let (threads, channels): (Vec<Value>, Vec<Value>) = guild
            .channels
            .iter()
            .filter(|&&channel| self.thread(channel).is_none_or(|thread| !thread.is_archived))
            .map(|&channel| self.channel_json(channel))
            .partition(|it| it["thread_metadata"].is_object());
        let more = json!({
            "joined_at": timestamp(created_at(BOT)), "large": false, "unavailable": false, "channels": channels,
            "member_count": guild.members.len(), "members": [self.full_member_json(id, BOT)], "voice_states": [],
            "threads": threads, "presences": [], "stage_instances": [], "guild_scheduled_events": [],
            "soundboard_sounds": [],
        });
        merged(self.guild_json(id), more)
    }
}

impl State {
    /// A message and the one it replies to, less what Discord withholds without the message content intent.
    pub fn message_for_bot(&self, message: &Message) -> Value {
        let origin = self.url();
        let show = |message: &Message| {
            let mut json = self.message_json(message, &origin);
            let direct = self.world.guild_of(message.channel).is_none();
            if !(message.is_from_bot() || direct || message.pings.users.contains(&BOT)) {
                json["content"] = "".into();
            }
            json
        };
        let mut json = show(message);
        if let Some(parent) = message.reply_to {
            json["referenced_message"] = self.messages.get(&parent).map(show).into();
        }
        json
    }

    /// The whole message. The addresses of its files start with `origin`.
    pub fn message_json(&self, message: &Message, origin: &str) -> Value {
        let kind = match message.cause.as_ref().map(|cause| &cause.trigger) {
            Some(Trigger::Command(_)) => 20,
            Some(Trigger::MessageCommand(_)) => 23,
            _ => message.reply_to.map_or(0, |_| 19),
        };
        let mut json = json!({
            "id": message.id.to_string(), "channel_id": message.channel.to_string(), "type": kind,
            "content": message.content, "timestamp": timestamp(created_at(message.id)),
            "edited_timestamp": message.edited_at.map(timestamp), "tts": false, "pinned": message.pinned,
            "mention_everyone": message.pings.everyone, "mention_roles": id_list(&message.pings.roles),
            "flags": (u64::from(message.ephemeral) * EPHEMERAL) | (u64::from(message.thinking) * LOADING),
        });
        // Set one by one, because `json!` would copy each of them a second time.
        json["author"] = self.world.user_json(message.author);
        json["mentions"] = message.pings.users.iter().map(|&user| self.world.user_json(user)).collect();
        json["components"] = numbered(message.components.to_vec());
        (json["embeds"], json["attachments"]) = embeds_and_attachments(message, origin);
        if let Some(parent) = message.reply_to {
            let guild = self.world.guild_of(message.channel).map(|guild| guild.to_string());
            json["message_reference"] = json!({
                "type": 0, "message_id": parent.to_string(), "channel_id": message.channel.to_string(),
                "guild_id": guild,
            });
        }
        if let Some(cause) = &message.cause {
            json["webhook_id"] = BOT.to_string().into();
            json["application_id"] = BOT.to_string().into();
            json["interaction_metadata"] = self.interaction_metadata(cause);
        }
        json
    }

    fn interaction_metadata(&self, cause: &InteractionSource) -> Value {
        let particular = match &cause.trigger {
            Trigger::Command(name) | Trigger::MessageCommand(name) => json!({ "type": 2, "name": name }),
            Trigger::Button(message) => json!({ "type": 3, "interacted_message_id": message.to_string() }),
            Trigger::Form(opener) => {
                json!({ "type": 5, "triggering_interaction_metadata": self.interaction_metadata(opener) })
            }
        };
        let common = json!({
            "id": cause.interaction.to_string(), "user": self.world.user_json(cause.user),
            "authorizing_integration_owners": cause.installs.json(),
        });
        merged(common, particular)
    }
}

/// A file that an embed shows moves into that embed, and is not listed among the attachments.
fn embeds_and_attachments(message: &Message, origin: &str) -> (Value, Value) {
    let describe = |file: &File| {
        let url = format!("{origin}/attachments/{}/{}", message.id, file.id);
        let (width, height) = file.pixels.unzip();
        json!({
            "id": file.id.to_string(), "filename": file.name, "description": file.alt, "size": file.size, "url": url,
            "proxy_url": url, "content_type": file.content_type(), "width": width, "height": height,
        })
    };
    let mut loose: Vec<&File> = message.files.iter().collect();
    let mut embeds = message.embeds.to_vec();
    for embed in &mut embeds {
        embed["type"] = "rich".into();
        for slot in PICTURE_SLOTS {
            let Some(name) = upload_in(embed, slot) else { continue };
            loose.retain(|file| file.name != name);
            embed[slot] = message.files.iter().find(|file| file.name == name).map(describe).into();
        }
    }
    (embeds.into(), loose.into_iter().map(describe).collect())
}
