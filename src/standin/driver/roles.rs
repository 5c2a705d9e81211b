//! Methods that create, order and hand out roles, as an admin does in the server's settings.

use serde_json::json;

use crate::standin::StandIn;
use crate::standin::gateway::GUILDS;
use crate::standin::model::permissions::MANAGE_ROLES;
use crate::standin::model::world::{BOT, Role};
use crate::standin::state::State;

impl StandIn {
    /// A role with no permissions, below every earlier one.
    pub fn add_role(&self, guild: u64, name: &str, mentionable: bool) -> u64 {
        self.change(|state| state.create_role(guild, Role { mentionable, ..Role::new(name) }))
    }

    /// Gives a member Manage Roles through a new role above all the others, and returns that role.
    /// A bot's is managed, like the one that comes with its invitation.
    pub fn let_manage_roles(&self, guild: u64, user: u64) -> u64 {
        self.change(|state| {
            let top = state.world.guilds[&guild].roles.values().map(|role| role.position).max().unwrap_or(0);
            let managed = state.world.users[&user].is_bot;
            let name = if managed { &state.world.users[&user].name } else { "Moderators" };
            let role = Role {
                permissions: MANAGE_ROLES,
                position: top + 1,
                bot: managed.then_some(user),
                ..Role::new(name)
            };
            let role = state.create_role(guild, role);
            state.world.member_mut(guild, user).roles.push(role);
            role
        })
    }

    pub fn let_bot_manage_roles(&self, guild: u64) -> u64 {
        self.let_manage_roles(guild, BOT)
    }

    /// A higher position outranks a lower one. New roles are at 1.
    pub fn move_role(&self, guild: u64, role: u64, position: u32) {
        self.change(|state| state.update_role(guild, role, |role| role.position = position));
    }

    /// `role` is the guild for @everyone.
    pub fn set_role_permissions(&self, guild: u64, role: u64, permissions: u64) {
        self.change(|state| state.update_role(guild, role, |role| role.permissions = permissions));
    }

    pub fn delete_role(&self, guild_id: u64, role: u64) {
        self.change(|state| {
            let guild = state.world.guild_mut(guild_id);
            guild.roles.remove(&role).expect("no such role");
            for member in guild.members.values_mut() {
                member.roles.retain(|&held| held != role);
                member.own_role.take_if(|own| *own == role);
            }
            for channel in state.world.channels.values_mut() {
                channel.overwrites.remove(&role);
            }
            let event = json!({ "guild_id": guild_id.to_string(), "role_id": role.to_string() });
            state.dispatch(Some(guild_id), GUILDS, "GUILD_ROLE_DELETE", |_| event.clone());
        });
    }

    pub fn give_role(&self, guild: u64, user: u64, role: u64) {
        self.change(|state| {
            let roles = &mut state.world.member_mut(guild, user).roles;
            if !roles.contains(&role) {
                roles.push(role);
            }
        });
    }

    /// Sets what a member, or the bot, may do throughout a guild beyond what everyone may.
    pub fn set_permissions(&self, guild: u64, user: u64, permissions: u64) {
        self.change(|state| match state.world.member_mut(guild, user).own_role {
            Some(role) => state.update_role(guild, role, |role| role.permissions = permissions),
            None => {
                let name = format!("{}'s rights", state.world.users[&user].name);
                let role = state.create_role(guild, Role { permissions, ..Role::new(&name) });
                let member = state.world.member_mut(guild, user);
                member.own_role = Some(role);
                member.roles.push(role);
            }
        });
    }

    /// A member's roles, without @everyone.
    pub fn member_roles(&self, guild: u64, user: u64) -> Vec<u64> {
        self.state().world.guilds[&guild].members.get(&user).expect("no such member").roles.clone()
    }

    /// The members who have a role, oldest account first.
    pub fn role_holders(&self, guild: u64, role: u64) -> Vec<u64> {
        let state = self.state();
        state.world.guilds[&guild]
            .members
            .iter()
            .filter(|(_, member)| member.roles.contains(&role))
            .map(|(&id, _)| id)
            .collect()
    }
}

impl State {
    fn create_role(&mut self, guild: u64, role: Role) -> u64 {
        let id = self.world.next_id();
        self.world.guild_mut(guild).roles.insert(id, role);
        self.announce_role(guild, id, "GUILD_ROLE_CREATE");
        id
    }

    fn update_role(&mut self, guild: u64, id: u64, change: impl FnOnce(&mut Role)) {
        change(self.world.guild_mut(guild).roles.get_mut(&id).expect("no such role"));
        self.announce_role(guild, id, "GUILD_ROLE_UPDATE");
    }

    fn announce_role(&mut self, guild: u64, id: u64, event: &str) {
        self.dispatch(
            Some(guild),
            GUILDS,
            event,
            |state| json!({ "guild_id": guild.to_string(), "role": state.world.role_json(guild, id) }),
        );
    }
}
