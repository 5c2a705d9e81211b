//! Everything that Discord's client would show one member at one moment.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use crate::standin::model::permissions::{MANAGE_GUILD, VIEW_CHANNEL};
use crate::standin::state::State;
use crate::standin::validation::commands::is_open_to;
use crate::standin::{Actor, Message, StandIn};

/// What a member sees with one channel of a guild open. The maps are keyed by id.
pub struct Snapshot {
    pub now: DateTime<Utc>,
    pub bot_online: bool,
    pub locale: String,
    pub guild_name: String,
    pub members: BTreeMap<u64, GuildMember>,
    pub role_names: BTreeMap<u64, String>,
    /// Those that the member can see.
    pub channel_names: BTreeMap<u64, String>,
    /// Which of them are threads.
    pub threads: Vec<u64>,
    /// Each registered command, and whether the member has the permissions to use it.
    pub commands: Vec<(Value, bool)>,
    /// The channel's public messages and the member's ephemeral ones, oldest first. Each is Discord's JSON,
    /// and a reply also has `quoted`, with the author and the text of the message that it replies to.
    pub messages: Vec<Value>,
    /// The member's direct messages, in the same form.
    pub direct_messages: Vec<Value>,
}

pub struct GuildMember {
    pub name: String,
    /// Whether they have Manage Server.
    pub is_admin: bool,
    pub roles: Vec<u64>,
}

impl StandIn {
    pub(crate) fn shows_channel(&self, guild: u64, user: u64, channel: u64) -> bool {
        let world = &self.state().world;
        world.guild_of(channel) == Some(guild) && world.may(user, channel, VIEW_CHANNEL)
    }
}

impl Actor {
    /// Takes up to `history_limit` of the newest messages from each channel's history.
    /// Returns `None` if the actor's channel is not in a guild.
    pub(crate) fn snapshot(&self, history_limit: usize) -> Option<Snapshot> {
        let state = self.stand_in.state();
        let world = &state.world;
        let guild = &world.guilds[&world.guild_of(self.channel)?];
        let permissions = world.permissions(self.id, self.channel);
        let member = |id: u64| GuildMember {
            name: world.users[&id].name.clone(),
            roles: guild.members[&id].roles.clone(),
            is_admin: world.may(id, self.channel, MANAGE_GUILD),
        };
        let messages_in = |channel: u64| {
            let history = state.history(channel).rev().take(history_limit);
            transcript(&state, history.chain(state.private_messages(self.id, channel)).collect())
        };
        let seen = guild.channels.iter().copied().filter(|&id| world.may(self.id, id, VIEW_CHANNEL));
        Some(Snapshot {
            now: state.now(),
            bot_online: state.gateway.is_fully_connected(),
            locale: world.users[&self.id].locale().to_owned(),
            guild_name: guild.name.clone(),
            members: guild.members.keys().map(|&id| (id, member(id))).collect(),
            role_names: guild.roles.iter().map(|(&id, role)| (id, role.name.clone())).collect(),
            channel_names: seen.clone().map(|id| (id, world.channels[&id].name.clone())).collect(),
            threads: seen.filter(|&id| world.thread(id).is_some()).collect(),
            commands: state.commands.iter().map(|it| (it.clone(), is_open_to(it, permissions))).collect(),
            messages: messages_in(self.channel),
            direct_messages: world.users[&self.id].dm_channel.map(messages_in).unwrap_or_default(),
        })
    }
}

/// Unlike the bot, a member sees the content of every message.
fn transcript(state: &State, mut messages: Vec<&Message>) -> Vec<Value> {
    messages.sort_by_key(|message| message.id);
    let to_json = |message: &Message| {
        let mut json = state.message_json(message, "");
        if let Some(parent) = message.reply_to.and_then(|id| state.messages.get(&id)) {
            json["quoted"] = json!({ "author": state.world.user_json(parent.author), "text": parent.text() });
        }
        json
    };
    messages.into_iter().map(to_json).collect()
}
