//! Storing, changing and removing messages, with the events that announce it.

use serde_json::json;

use super::message::Message;
use super::permissions::VIEW_CHANNEL;
use super::world::BOT;
use crate::standin::gateway::{DIRECT_MESSAGES, GUILD_MESSAGES};
use crate::standin::state::State;

/// Ephemeral messages kept for each user. Discord's client also drops old ones.
const PRIVATE_KEPT: usize = 100;

impl State {
    pub fn store_message(&mut self, message: &Message) {
        if let Some(cause) = message.cause.as_ref().filter(|_| message.ephemeral) {
            let private = &mut self.world.user_mut(cause.user).private;
            private.push_back(message.id);
            if private.len() > PRIVATE_KEPT
                && let Some(oldest) = private.pop_front()
            {
                self.messages.remove(&oldest);
            }
        } else if let Some(channel) = self.world.channels.get_mut(&message.channel) {
            channel.history.insert(message.id);
        }
        self.messages.insert(message.id, message.clone());
        self.announce(message, "MESSAGE_CREATE");
    }

    pub fn update_message(&mut self, message: &Message) {
        if let Some(stored) = self.messages.get_mut(&message.id) {
            stored.clone_from(message);
            self.announce(message, "MESSAGE_UPDATE");
        }
    }

    pub fn remove_message(&mut self, id: u64) {
        let Some(message) = self.messages.remove(&id) else { return };
        if let Some(channel) = self.world.channels.get_mut(&message.channel) {
            channel.history.remove(&id);
        }
        self.announce(&message, "MESSAGE_DELETE");
    }

    /// The public messages of a channel, oldest first.
    pub fn history(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.world.channels.get(&channel).into_iter().flat_map(|it| &it.history).map(|id| &self.messages[id])
    }

    pub fn direct_messages(&self, user: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.world.users[&user].dm_channel.into_iter().flat_map(|channel| self.history(channel))
    }

    /// The ephemeral messages that a user has not dismissed, oldest first.
    pub fn private_messages(&self, user: u64, channel: u64) -> impl Iterator<Item = &Message> {
        let messages = self.world.users[&user].private.iter().filter_map(|id| self.messages.get(id));
        messages.filter(move |message| message.channel == channel)
    }

    fn announce(&mut self, message: &Message, event: &str) {
        // Discord sends the events of ephemeral messages without a guild, like those of direct messages.
        let guild = self.world.guild_of(message.channel).filter(|_| !message.ephemeral);
        let intent = if guild.is_some() { GUILD_MESSAGES } else { DIRECT_MESSAGES };
        if !self.world.may(BOT, message.channel, VIEW_CHANNEL) {
            return;
        }
        self.dispatch(guild, intent, event, |state| {
            let mut data = match event {
                "MESSAGE_DELETE" => {
                    json!({ "id": message.id.to_string(), "channel_id": message.channel.to_string() })
                }
                _ => state.message_for_bot(message),
            };
            if let Some(guild) = guild {
                data["guild_id"] = guild.to_string().into();
                if data.get("author").is_some() {
                    data["member"] = state.world.member_json(guild, message.author).into();
                }
            }
            data
        });
    }
}
