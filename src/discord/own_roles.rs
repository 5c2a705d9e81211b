//! The role that Discord makes for the bot in each server. It has the bot's name, so members mention it by mistake.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use serenity::all::{Event, GuildId, Message, Role, RoleId};

use super::Context;

#[derive(Default)]
pub struct OwnRoles(Mutex<HashMap<GuildId, RoleId>>);

impl OwnRoles {
    pub fn record(&self, context: &Context, event: &Event) {
        let is_own = |role: &&Role| role.tags.bot_id.is_some_and(|bot| context.is_me(bot));
        let (guild, role) = match event {
            Event::GuildCreate(event) => (event.guild.id, event.guild.roles.values().find(is_own)),
            Event::GuildRoleCreate(event) => (event.role.guild_id, Some(&event.role).filter(is_own)),
            _ => return,
        };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(role.map(|role| (guild, role.id)));
    }

    pub fn is_mentioned_in(&self, message: &Message) -> bool {
        let roles = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let own = message.guild_id.and_then(|guild| roles.get(&guild));
        own.is_some_and(|own| message.mention_roles.contains(own))
    }
}
