//! The champion's role: whether it may be handed out, and handing it out.

use serde::Deserialize;
use serenity::all::{GuildId, Permissions, RoleId, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::Context;
use super::rest::{RestError, code};
use crate::app::champions::{Holder, RoleChanges};
use crate::game::ids::{self, ServerId};
use crate::game::role::RoleProblem;

/// A role with any of these gives power over other members.
const POWERS: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG)
    .union(Permissions::MENTION_EVERYONE);

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    owner_id: UserId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
    position: i32,
    managed: bool,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<RoleId>,
}

impl Guild {
    /// The first of two problems if the member may not manage roles, and the second if this one is too high for them.
    fn check_member(
        &self,
        member: &Member,
        role: &Role,
        [lacks_permission, too_high]: [RoleProblem; 2],
    ) -> Result<(), RoleProblem> {
        let held = self
            .roles
            .iter()
            .filter(|held| held.id == self.id.everyone_role() || member.roles.contains(&held.id));
        // Of two roles at one position, the older is the higher.
        let height = |role: &Role| (role.position, std::cmp::Reverse(role.id));
        if !held
            .clone()
            .any(|held| held.permissions.intersects(Permissions::MANAGE_ROLES | Permissions::ADMINISTRATOR))
        {
            return Err(lacks_permission);
        }
        if held.map(height).max() > Some(height(role)) { Ok(()) } else { Err(too_high) }
    }

    fn check(&self, id: ids::RoleId, bot: &Member, admin: Option<&Member>) -> Result<(), RoleProblem> {
        let role = self.roles.iter().find(|role| role.id == id.get()).ok_or(RoleProblem::Gone)?;
        // A new role starts with the permissions that everyone has, and those give nobody more.
        let common = self
            .roles
            .iter()
            .find(|role| role.id == self.id.everyone_role())
            .map(|role| role.permissions)
            .unwrap_or_default();
        if role.managed {
            return Err(RoleProblem::Managed);
        }
        if role.permissions.difference(common).intersects(POWERS) {
            return Err(RoleProblem::Powerful);
        }
        self.check_member(bot, role, [RoleProblem::BotLacksPermission, RoleProblem::AboveBot])?;
        admin.map_or(Ok(()), |admin| {
            self.check_member(admin, role, [RoleProblem::CallerLacksPermission, RoleProblem::AboveCaller])
        })
    }
}

impl Context {
    async fn member(&self, server: ServerId, user: u64) -> Result<Member, RestError> {
        self.rest.get(Route::GuildMember { guild_id: server.get().into(), user_id: user.into() }).await
    }

    /// Whether the bot may hand a role out, and the admin too if one is given.
    pub(super) async fn check_role(
        &self,
        server: ServerId,
        role: ids::RoleId,
        admin: Option<ids::UserId>,
    ) -> Result<Result<(), RoleProblem>, RestError> {
        let me = self
            .identity
            .get()
            .ok_or_else(|| RestError::Unanswered("the bot is not connected yet".to_owned()))?;
        let guild: Guild = self.rest.get(Route::Guild { guild_id: server.get().into() }).await?;
        let bot = self.member(server, me.user.get()).await?;
        let admin = match admin.filter(|admin| guild.owner_id != admin.get()) {
            Some(admin) => Some(self.member(server, admin.get()).await?),
            None => None,
        };
        Ok(guild.check(role, &bot, admin.as_ref()))
    }

    /// Makes the changes, and stores the first problem that stops one. An error means that it should be tried again.
    pub(super) async fn change_roles(&self, server: ServerId, changes: RoleChanges) -> Result<(), RestError> {
        let mut problem = None;
        for holder in changes.take {
            match self.change_role(server, holder, LightMethod::Delete).await {
                Err(error) if error.may_pass() => return Err(error),
                Err(error) if !matches!(error.code(), Some(code::UNKNOWN_MEMBER | code::UNKNOWN_ROLE)) => {
                    problem = Some(
                        self.check_role(server, holder.role, None)
                            .await?
                            .err()
                            .unwrap_or(RoleProblem::Refused),
                    )
                }
                _ => self.note_role(server, holder, false).await?,
            }
        }
        if let Some(role) = changes.role {
            // The role is checked at every pass, even with nobody to give it to, as it may have been given a moderator's permissions since `/setup`.
            match self.check_role(server, role, None).await? {
                Err(found) => problem = Some(found),
                Ok(()) => {
                    for (holder, was_tried) in changes.give {
                        match self.give_role(server, holder, was_tried).await {
                            Err(error) if error.may_pass() => return Err(error),
                            Err(error) => {
                                self.note_role(server, holder, false).await?;
                                problem = problem.or((error.code() != Some(code::UNKNOWN_MEMBER))
                                    .then_some(RoleProblem::Refused));
                            }
                            Ok(()) => {}
                        }
                    }
                }
            }
        }
        self.app
            .note_role_problem(server, problem)
            .await
            .map_err(|error| RestError::Unanswered(error.to_string()))
    }

    /// A member who has the role from someone else is left out of the record, so that the bot never takes it.
    async fn give_role(&self, server: ServerId, holder: Holder, was_tried: bool) -> Result<(), RestError> {
        if !was_tried
            && self
                .member(server, holder.user.get())
                .await?
                .roles
                .iter()
                .any(|&role| role == holder.role.get())
        {
            return Ok(());
        }
        self.note_role(server, holder, true).await?;
        self.change_role(server, holder, LightMethod::Put).await?;
        self.note_role(server, Holder { confirmed: true, ..holder }, true).await
    }

    async fn change_role(
        &self,
        server: ServerId,
        holder: Holder,
        method: LightMethod,
    ) -> Result<(), RestError> {
        let route = Route::GuildMemberRole {
            guild_id: server.get().into(),
            user_id: holder.user.get().into(),
            role_id: holder.role.get().into(),
        };
        self.rest.call(Request::new(route, method)).await.map(drop)
    }

    async fn note_role(&self, server: ServerId, holder: Holder, is_held: bool) -> Result<(), RestError> {
        self.app
            .note_role_held(server, holder, is_held)
            .await
            .map_err(|error| RestError::Unanswered(error.to_string()))
    }
}
