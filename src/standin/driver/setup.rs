//! Methods that create and change guilds, channels and members. A connected bot receives the same
//! events as it would from Discord.

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use crate::standin::gateway::GUILDS;
use crate::standin::model::permissions::{ADMINISTRATOR, ALL, MANAGE_GUILD};
use crate::standin::model::world::{BOT, Channel, Overwrite, User};
use crate::standin::state::State;
use crate::standin::validation::commands::ENTRY_POINT;
use crate::standin::{Actor, Message, StandIn};

impl StandIn {
    /// A guild with the bot in it and no channels.
    pub fn add_guild(&self, name: &str) -> u64 {
        let guild = self.change(|state| state.world.add_guild(name));
        self.invite_bot(guild);
        guild
    }

    /// A guild that added the application without the `bot` scope: it has the commands, and no bot user.
    pub fn add_guild_without_bot(&self, name: &str) -> u64 {
        self.change(|state| {
            let guild = state.world.add_guild(name);
            state.world.guild_mut(guild).has_commands = true;
            guild
        })
    }

    /// Adds the application to a user's account. Commands whose `integration_types` include 1 then work for
    /// them in any guild, and in their direct messages.
    pub fn install_for_user(&self, user: u64) {
        self.change(|state| state.world.user_mut(user).has_installed = true);
    }

    /// Sets the application's `integration_types_config`, as its owner can in the developer portal.
    pub fn set_install_settings(&self, settings: Value) {
        self.change(|state| state.install_settings = Some(settings));
    }

    /// Sets the application's `privacy_policy_url`.
    pub fn set_privacy_link(&self, link: &str) {
        self.change(|state| state.privacy_link = Some(link.into()));
    }

    /// Turns Activities on for the application, which gives it an Entry Point command.
    pub fn enable_activities(&self) {
        self.change(|state| {
            let id = state.next_id().to_string();
            state.commands.push(json!({
                "id": id, "version": id, "application_id": BOT.to_string(), "type": ENTRY_POINT, "name": "launch",
                "description": "Launch an activity", "handler": 2, "default_member_permissions": null,
            }));
        });
    }

    /// Takes this many more uploads of emoji, and then asks the bot to wait an hour.
    pub fn limit_uploads(&self, left: u32) {
        self.change(|state| state.uploads_left = Some(left));
    }

    pub fn give_owner_2fa(&self) {
        self.change(|state| state.owner_has_2fa = true);
    }

    /// Gives a guild a sticker, which is sent to the bot as it is.
    pub fn add_sticker(&self, guild: u64, sticker: Value) {
        self.change(|state| state.world.guild_mut(guild).stickers.push(sticker));
    }

    /// Until then, by the stand-in's clock, the bot may only read in the guild. `None` lifts the time-out.
    pub fn time_out_bot(&self, guild: u64, until: Option<DateTime<Utc>>) {
        self.change(|state| state.world.member_mut(guild, BOT).timed_out_until = until);
    }

    /// While it is required, a bot whose owner has none can neither delete others' messages nor change roles.
    pub fn require_2fa(&self, guild: u64, required: bool) {
        self.change(|state| state.world.guild_mut(guild).requires_2fa = required);
    }

    pub fn add_channel(&self, guild: u64, name: &str) -> u64 {
        self.change(|state| {
            let id = state.world.add_channel(Channel {
                name: name.into(),
                guild: Some(guild),
                ..Channel::default()
            });
            state.announce_channel(id, "CHANNEL_CREATE");
            id
        })
    }

    /// Adds a guild with one channel, and returns the channel.
    pub fn add_guild_with_channel(&self, name: &str) -> u64 {
        self.add_channel(self.add_guild(name), "daily")
    }

    /// A user who is in no guild yet.
    pub fn add_user(&self, name: &str) -> u64 {
        self.change(|state| {
            let id = state.world.next_id();
            state.world.users.insert(id, User { name: name.into(), ..User::default() });
            id
        })
    }

    /// A new user, who joins the channel's guild and acts in that channel.
    pub fn add_member(&self, channel: u64, name: &str) -> Actor {
        let user = self.add_user(name);
        self.join(self.guild_of(channel), user);
        self.actor(user, channel)
    }

    /// A new member with Manage Server.
    pub fn add_admin(&self, channel: u64, name: &str) -> Actor {
        let admin = self.add_member(channel, name);
        self.set_permissions(self.guild_of(channel), admin.id, MANAGE_GUILD);
        admin
    }

    /// Another application's bot, which joins the guild.
    pub fn add_other_bot(&self, guild: u64, name: &str) -> u64 {
        let user = self.add_user(name);
        self.change(|state| state.world.user_mut(user).is_bot = true);
        self.join(guild, user);
        user
    }

    /// Hands a guild to a member, who may then do everything in it.
    pub fn set_owner(&self, guild: u64, user: u64) {
        self.change(|state| {
            state.world.guild_mut(guild).owner = user;
            state.dispatch(Some(guild), GUILDS, "GUILD_UPDATE", |state| state.world.guild_json(guild));
        });
    }

    /// Sets a guild's `preferred_locale`.
    pub fn set_guild_locale(&self, guild: u64, locale: &str) {
        self.change(|state| {
            state.world.guild_mut(guild).chosen_locale = Some(locale.into());
            state.dispatch(Some(guild), GUILDS, "GUILD_UPDATE", |state| state.world.guild_json(guild));
        });
    }

    /// Sets the language of a user's client. The bot learns of it with their next interaction.
    pub fn set_locale(&self, user: u64, locale: &str) {
        self.change(|state| state.world.user_mut(user).chosen_locale = Some(locale.into()));
    }

    pub fn guild_of(&self, channel: u64) -> u64 {
        self.state().world.guild_of(channel).expect("no such channel in a guild")
    }

    pub fn join(&self, guild: u64, user: u64) {
        self.change(|state| state.world.join(guild, user));
    }

    pub fn leave(&self, guild: u64, user: u64) {
        self.change(|state| state.world.leave(guild, user));
    }

    pub fn rename(&self, user: u64, name: &str) {
        self.change(|state| state.world.user_mut(user).name = name.into());
    }

    pub fn block_dms(&self, user: u64, blocked: bool) {
        self.change(|state| state.world.user_mut(user).blocks_dms = blocked);
    }

    /// `target` is a user, a role, or the guild for @everyone.
    pub fn set_overwrite(&self, channel: u64, target: u64, allow: u64, deny: u64) {
        self.change(|state| {
            state.world.channel_mut(channel).overwrites.insert(target, Overwrite { allow, deny });
            state.announce_channel(channel, "CHANNEL_UPDATE");
        });
    }

    /// Gives the bot exactly these permissions in a channel, such as `USUAL & !ATTACH_FILES`.
    pub fn set_bot_permissions(&self, channel: u64, permissions: u64) {
        self.set_overwrite(channel, BOT, permissions, ALL & !ADMINISTRATOR & !permissions);
    }

    pub fn delete_channel(&self, channel: u64) {
        let guild = self.guild_of(channel);
        self.change(|state| {
            state.announce_channel(channel, "CHANNEL_DELETE");
            state.world.guild_mut(guild).channels.remove(&channel);
            state.world.channels.remove(&channel);
            state.messages.retain(|_, message| message.channel != channel);
        });
    }

    /// Pins a message, which sends it to the bot again as an update.
    pub fn pin(&self, message: u64) {
        self.change(|state| {
            let pinned = Message { pinned: true, ..state.messages[&message].clone() };
            state.update_message(&pinned);
        });
    }

    pub fn delete_message(&self, message: u64) {
        self.change(|state| state.remove_message(message));
    }

    /// Deletes an application emoji, as its owner can in the developer portal. The bot is not told.
    pub fn delete_emoji(&self, emoji: u64) {
        self.change(|state| state.emojis.remove(&emoji)).expect("no such emoji");
    }

    /// Starts or ends an outage of one guild. Meanwhile its routes give 503.
    pub fn set_available(&self, guild: u64, available: bool) {
        self.change(|state| {
            state.world.guild_mut(guild).unavailable = !available;
            if available {
                state.announce_guild(guild);
            } else {
                state.dispatch(
                    Some(guild),
                    GUILDS,
                    "GUILD_DELETE",
                    |_| json!({ "id": guild.to_string(), "unavailable": true }),
                );
            }
        });
    }

    pub fn remove_bot(&self, guild: u64) {
        self.change(|state| {
            state.dispatch(Some(guild), GUILDS, "GUILD_DELETE", |_| json!({ "id": guild.to_string() }));
            state.world.leave(guild, BOT);
        });
    }

    pub fn invite_bot(&self, guild: u64) {
        self.change(|state| {
            state.world.join(guild, BOT);
            state.announce_guild(guild);
        });
    }
}

impl State {
    fn announce_guild(&mut self, guild: u64) {
        self.dispatch(Some(guild), GUILDS, "GUILD_CREATE", |state| state.world.guild_create_json(guild));
    }

    pub(super) fn announce_channel(&mut self, channel: u64, event: &str) {
        self.dispatch(self.world.guild_of(channel), GUILDS, event, |state| state.world.channel_json(channel));
    }
}
