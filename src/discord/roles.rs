//! The champion's role: whether it may be handed out, and handing it out.

use serenity::all::{MfaLevel, Permissions};
use serenity::http::{LightMethod, Request, Route};

use super::Context;
use super::guild::{Channel, Guild, Member, Role};
use super::permissions::link_for_roles;
use super::rest::{RestError, code};
use crate::app::standings::champions::{Holder, RoleChanges};
use crate::game::ids::{self, ServerId};
use crate::game::role::RoleProblem;

/// The only rights that a role may add to everyone's. Listing the harmless ones refuses any that Discord adds later.
const PERKS: u64 = Permissions::ADD_REACTIONS
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CHANGE_NICKNAME)
    .union(Permissions::SEND_POLLS)
    .union(Permissions::SEND_VOICE_MESSAGES)
    .union(Permissions::STREAM)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::USE_EXTERNAL_STICKERS)
    .union(Permissions::USE_EXTERNAL_SOUNDS)
    .union(Permissions::USE_SOUNDBOARD)
    .union(Permissions::USE_VAD)
    .bits();
const MAY_MANAGE_ROLES: u64 = Permissions::MANAGE_ROLES.union(Permissions::ADMINISTRATOR).bits();

impl Guild {
    /// The first of two problems if the member may not manage roles, and the second if this one is too high for them.
    fn check_member(
        &self,
        member: &Member,
        role: &Role,
        [lacks_permission, too_high]: [RoleProblem; 2],
    ) -> Result<(), RoleProblem> {
        // Of two roles at one position, the older is the higher.
        let height = |role: &Role| (role.position, std::cmp::Reverse(role.id));
        if self.roles_of(member).all(|held| held.permissions & MAY_MANAGE_ROLES == 0) {
            return Err(lacks_permission);
        }
        if self.roles_of(member).map(height).max() > Some(height(role)) { Ok(()) } else { Err(too_high) }
    }

    /// The role, if it gives its holders nothing but perks, in the server and in each channel.
    fn harmless_role(&self, id: ids::RoleId, channels: &[Channel]) -> Result<&Role, RoleProblem> {
        let (role, everyone) = (self.role(id.get()).ok_or(RoleProblem::Gone)?, self.id.get());
        if role.managed || role.id == everyone {
            return Err(RoleProblem::Managed);
        }
        let common = self.role(everyone).map_or(0, |role| role.permissions);
        let in_channels = channels.iter().map(|channel| {
            (
                Some(channel.id.get()),
                channel.overwrite(0, &[id.get()]) & !channel.overwrite(common, &[everyone]),
            )
        });
        let mut gains = [(None, role.permissions & !common)].into_iter().chain(in_channels);
        match gains.find(|(_, gained)| gained & !PERKS != 0) {
            Some((channel, gained)) => Err(RoleProblem::Powerful { rights: gained & !PERKS, channel }),
            None => Ok(role),
        }
    }
}

fn unsaved(error: impl ToString) -> RestError {
    RestError::Unanswered(error.to_string())
}

impl Context {
    /// Whether the bot may hand a role out, and the admin too if one is given.
    pub(super) async fn check_role(
        &self,
        server: ServerId,
        id: ids::RoleId,
        admin: Option<ids::UserId>,
    ) -> Result<Result<(), RoleProblem>, RestError> {
        let me = self
            .identity
            .get()
            .ok_or_else(|| RestError::Unanswered("the bot is not connected yet".to_owned()))?;
        let guild_id = server.get().into();
        let (guild, channels, bot) = tokio::try_join!(
            self.rest.get::<Guild>(Route::Guild { guild_id }),
            self.rest.get::<Vec<Channel>>(Route::GuildChannels { guild_id }),
            self.rest.member(server, me.user.get()),
        )?;
        let admin = match admin.filter(|admin| guild.owner_id != admin.get()) {
            Some(admin) => Some(self.rest.member(server, admin.get()).await?),
            None => None,
        };
        let verdict = guild.harmless_role(id, &channels).and_then(|role| {
            let link = link_for_roles(me.application, server);
            guild.check_member(
                &bot,
                role,
                [RoleProblem::BotLacksPermission { link }, RoleProblem::AboveBot],
            )?;
            admin.map_or(Ok(()), |admin| {
                guild.check_member(
                    &admin,
                    role,
                    [RoleProblem::CallerLacksPermission, RoleProblem::AboveCaller],
                )
            })
        });
        if verdict.is_ok() && guild.mfa_level == Some(MfaLevel::Elevated) {
            // Only a try shows whether the bot's owner has 2FA. This one leaves the bot's own roles as they are.
            let has_it = bot.roles.iter().any(|&held| held == id.get());
            let own = Holder { server, user: ids::UserId::new(me.user.get()), role: id };
            match self.change_role(own, if has_it { LightMethod::Put } else { LightMethod::Delete }).await {
                Err(error) if error.code() == Some(code::TWO_FACTOR_REQUIRED) => {
                    return Ok(Err(RoleProblem::OwnerLacksSecondFactor));
                }
                Err(error) if error.may_pass() => return Err(error),
                _ => {}
            }
        }
        Ok(verdict)
    }

    /// Makes the changes, and stores a problem that stops one. An error means that it should be tried again.
    pub(super) async fn change_roles(&self, server: ServerId, changes: RoleChanges) -> Result<(), RestError> {
        let mut problem = None;
        for holder in changes.take {
            match self.remove_role(holder).await {
                Ok(()) => self.app.note_role_taken(holder).await.map_err(unsaved)?,
                Err(error) if error.may_pass() => return Err(error),
                Err(_) if problem.is_some() => {}
                Err(_) => {
                    problem = self
                        .check_role(server, holder.role, None)
                        .await?
                        .err()
                        .or(Some(RoleProblem::Refused));
                }
            }
        }
        // The role is checked even with nobody to give it to, as it may have gained rights since `/setup`.
        if let Some(role) = changes.role
            && let Err(found) = self.check_role(server, role, None).await?
        {
            return self.app.note_role_problem(server, Some(found)).await.map_err(unsaved);
        }
        for holder in changes.give {
            // The record comes first, so that a role is taken back even if the answer to this call is lost.
            if self.app.note_role_given(holder).await.map_err(unsaved)? {
                match self.change_role(holder, LightMethod::Put).await {
                    Err(error) if error.may_pass() => return Err(error),
                    Err(error) if error.code() != Some(code::UNKNOWN_MEMBER) => {
                        problem = problem.or(Some(RoleProblem::Refused));
                    }
                    _ => {}
                }
            }
        }
        self.app.note_role_problem(server, problem).await.map_err(unsaved)
    }

    /// Succeeds too if the member or the role is gone.
    pub(super) async fn remove_role(&self, holder: Holder) -> Result<(), RestError> {
        match self.change_role(holder, LightMethod::Delete).await {
            Err(error) if matches!(error.code(), Some(code::UNKNOWN_MEMBER | code::UNKNOWN_ROLE)) => Ok(()),
            outcome => outcome,
        }
    }

    async fn change_role(&self, holder: Holder, method: LightMethod) -> Result<(), RestError> {
        let route = Route::GuildMemberRole {
            guild_id: holder.server.get().into(),
            user_id: holder.user.get().into(),
            role_id: holder.role.get().into(),
        };
        self.rest.call(Request::new(route, method)).await.map(drop)
    }
}
