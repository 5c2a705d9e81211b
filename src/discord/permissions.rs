//! The permissions that the bot needs, and whether it has them in a channel, for `/setup`.
//!
//! Answering a command needs no permissions, so a working command proves nothing, and serenity drops the
//! permissions that Discord sends with a chosen channel. So they are worked out from the server's roles.

use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, ChannelType, GuildId, MfaLevel, Permissions, UserId};
use serenity::http::Route;

use super::guild::{Channel, Guild, Member};
use super::rest::{RestError, code};
use super::{Context, Identity};
use crate::app::inspector::{ChannelInspector, ChannelQuery, ChannelReport, NewThread};
use crate::app::standings::champions::Holder;
use crate::game::ids::{self, ServerId};
use crate::game::role::RoleProblem;
use crate::request::error::{DiscussError, Permission};

/// What the bot needs in its channel.
const REQUIRED_PERMISSIONS: [(Permissions, Permission); 5] = [
    (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
    (Permissions::SEND_MESSAGES, Permission::SendMessages),
    (Permissions::EMBED_LINKS, Permission::EmbedLinks),
    (Permissions::ATTACH_FILES, Permission::AttachFiles),
    // The outbox reads the history to find out whether a post was sent.
    (Permissions::READ_MESSAGE_HISTORY, Permission::ReadMessageHistory),
];

/// What Discuss needs there.
const THREAD_PERMISSIONS: Permissions =
    Permissions::CREATE_PRIVATE_THREADS.union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The link that adds the bot to a server. It also asks for Manage Messages and for threads, which are optional.
pub fn invite_link(application: ApplicationId) -> String {
    link_with(application, Permissions::empty())
}

/// The link that gives the bot Manage Roles in a server. It replaces the bot's permissions, so it names them all.
pub(super) fn link_for_roles(application: ApplicationId, server: ServerId) -> String {
    format!("{}&guild_id={server}", link_with(application, Permissions::MANAGE_ROLES))
}

fn link_with(application: ApplicationId, more: Permissions) -> String {
    let permissions = REQUIRED_PERMISSIONS
        .iter()
        .fold(Permissions::MANAGE_MESSAGES | THREAD_PERMISSIONS | more, |all, (permission, _)| {
            all | *permission
        })
        .bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

/// Applies the roles, and then the channel's overwrites for everyone, for the roles and for the member.
/// A bot cannot own a server, so owners need no rule.
fn permissions_in(guild: &Guild, channel: &Channel, user: UserId, member: &Member) -> Permissions {
    let granted = guild.roles_of(member).fold(0, |all, role| all | role.permissions);
    if Permissions::from_bits_truncate(granted).administrator() {
        return Permissions::all();
    }
    let layers =
        [vec![guild.id.get()], member.roles.iter().map(|role| role.get()).collect(), vec![user.get()]];
    Permissions::from_bits_truncate(
        layers.iter().fold(granted, |held, targets| channel.overwrite(held, targets)),
    )
}

impl ChannelInspector for Context {
    async fn inspect_role(
        &self,
        server: ServerId,
        role: ids::RoleId,
        admin: ids::UserId,
    ) -> Option<Result<(), RoleProblem>> {
        self.check_role(server, role, Some(admin))
            .await
            .inspect_err(|error| tracing::warn!(%error, %server, "could not look up a role"))
            .ok()
    }

    async fn take_role(&self, holder: Holder) -> bool {
        self.remove_role(holder).await.is_ok()
    }

    async fn start_thread(&self, thread: &NewThread) -> Result<ids::ChannelId, DiscussError> {
        self.open_thread(thread).await
    }

    async fn reopen_thread(&self, server: ServerId, thread: ids::ChannelId) -> Result<(), DiscussError> {
        self.unarchive_thread(server, thread).await
    }

    async fn add_to_thread(
        &self,
        server: ServerId,
        thread: ids::ChannelId,
        user: ids::UserId,
    ) -> Result<(), DiscussError> {
        self.join_thread(server, thread, user).await
    }

    async fn inspect(&self, query: ChannelQuery) -> Option<ChannelReport> {
        let report = self.channel_report(*self.identity.get()?, query).await;
        report
            .inspect_err(|error| tracing::warn!(%error, server = %query.server, "could not look up rights"))
            .ok()
    }
}

impl Context {
    /// Whether a moderator has timed the bot out. Discord then refuses its messages with the code for missing
    /// permissions. This is false if Discord cannot be asked.
    pub(super) async fn is_timed_out(&self, server: ServerId) -> bool {
        let Some(me) = self.identity.get() else { return false };
        let until =
            self.rest.member(server, me.user.get()).await.ok().and_then(|it| it.communication_disabled_until);
        until.is_some_and(|until| until.unix_timestamp() > self.app.clock().now().timestamp())
    }

    async fn channel_report(&self, me: Identity, query: ChannelQuery) -> Result<ChannelReport, RestError> {
        let guild_id = GuildId::new(query.server.get());
        let channel_id = query.channel.get().into();
        let (guild, channel, bot_member) = tokio::join!(
            self.rest.get::<Guild>(Route::Guild { guild_id }),
            self.rest.get::<Channel>(Route::Channel { channel_id }),
            self.rest.member(query.server, me.user.get()),
        );
        // Without the `bot` scope, an install gives a server the commands and no bot user.
        if guild
            .as_ref()
            .is_err_and(|error| matches!(error.code(), Some(code::UNKNOWN_GUILD | code::NO_ACCESS)))
        {
            return Ok(ChannelReport::NotInvited(invite_link(me.application)));
        }
        let channel = match channel {
            Err(error) if error.code() == Some(code::NO_ACCESS) => {
                return Ok(ChannelReport::MissingPermissions(vec![Permission::ViewChannel]));
            }
            Err(error) if error.code() == Some(code::UNKNOWN_CHANNEL) => {
                return Ok(ChannelReport::BadChannel);
            }
            other => other?,
        };
        if channel.guild_id != Some(guild_id)
            || !matches!(channel.kind, ChannelType::Text | ChannelType::News)
        {
            return Ok(ChannelReport::BadChannel);
        }
        let guild = guild?;
        let permissions = permissions_in(&guild, &channel, me.user, &bot_member?);
        let missing: Vec<Permission> = REQUIRED_PERMISSIONS
            .iter()
            .filter(|(permission, _)| !permissions.contains(*permission))
            .map(|(_, name)| *name)
            .collect();
        if !missing.is_empty() {
            return Ok(ChannelReport::MissingPermissions(missing));
        }

        let mut post_is_gone = false;
        if let Some(post) = query.post {
            match self
                .rest
                .get::<IgnoredAny>(Route::ChannelMessage { channel_id, message_id: post.get().into() })
                .await
            {
                Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) => post_is_gone = true,
                other => _ = other?,
            }
        }
        let role_is_pingable = query.ping_role.is_none_or(|role| {
            guild
                .role(role.get())
                .is_some_and(|role| role.mentionable || permissions.contains(Permissions::MENTION_EVERYONE))
        });
        Ok(ChannelReport::Usable {
            // Where 2FA is required, deleting also depends on the account of the bot's owner. The first reply settles it.
            can_delete: permissions.contains(Permissions::MANAGE_MESSAGES)
                && guild.mfa_level != Some(MfaLevel::Elevated),
            // An announcement channel can have no private threads.
            can_discuss: channel.kind == ChannelType::Text && permissions.contains(THREAD_PERMISSIONS),
            role_is_pingable,
            post_is_gone,
        })
    }
}
