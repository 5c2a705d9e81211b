//! The permissions that the bot needs, and whether it has them in a channel, for `/setup`.
//!
//! Answering a command needs no permissions, so a working command proves nothing, and serenity drops the
//! permissions that Discord sends with a chosen channel. So they are worked out from the server's roles.

use serde::de::IgnoredAny;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, GuildChannel, GuildId, Member, PartialGuild, Permissions, RoleId,
    UserId,
};
use serenity::http::Route;

use super::Context;
use super::rest::{RestError, code};
use crate::app::channel::{ChannelInspector, ChannelQuery, ChannelReport};
use crate::request::error::Permission;

/// What the bot needs in its channel.
const REQUIRED_PERMISSIONS: [(Permissions, Permission); 5] = [
    (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
    (Permissions::SEND_MESSAGES, Permission::SendMessages),
    (Permissions::EMBED_LINKS, Permission::EmbedLinks),
    (Permissions::ATTACH_FILES, Permission::AttachFiles),
    // The outbox reads the history to find out whether a post was sent.
    (Permissions::READ_MESSAGE_HISTORY, Permission::ReadMessageHistory),
];

/// The link that adds the bot to a server. It also asks for Manage Messages, which is optional.
pub fn invite_link(application: ApplicationId) -> String {
    let permissions = REQUIRED_PERMISSIONS
        .iter()
        .fold(Permissions::MANAGE_MESSAGES, |all, (permission, _)| all | *permission)
        .bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

impl ChannelInspector for Context {
    async fn inspect(&self, query: ChannelQuery) -> Option<ChannelReport> {
        let report = self.channel_report(self.identity.get()?.user, query).await;
        report
            .inspect_err(|error| tracing::warn!(%error, server = %query.server, "could not look up rights"))
            .ok()
    }
}

impl Context {
    async fn channel_report(&self, user_id: UserId, query: ChannelQuery) -> Result<ChannelReport, RestError> {
        let guild_id = GuildId::new(query.server.get());
        let channel_id = ChannelId::new(query.channel.get());
        let (guild, channel, bot_member) = tokio::join!(
            self.rest.get::<PartialGuild>(Route::Guild { guild_id }),
            self.rest.get::<GuildChannel>(Route::Channel { channel_id }),
            self.rest.get::<Member>(Route::GuildMember { guild_id, user_id }),
        );
        let channel = match channel {
            Err(error) if error.code() == Some(code::NO_ACCESS) => {
                return Ok(ChannelReport::MissingPermissions(vec![Permission::ViewChannel]));
            }
            Err(error) if error.code() == Some(code::UNKNOWN_CHANNEL) => {
                return Ok(ChannelReport::BadChannel);
            }
            other => other?,
        };
        if channel.guild_id != guild_id || !matches!(channel.kind, ChannelType::Text | ChannelType::News) {
            return Ok(ChannelReport::BadChannel);
        }
        let guild = guild?;
        let permissions = guild.user_permissions_in(&channel, &bot_member?);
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
                .roles
                .get(&RoleId::new(role.get()))
                .is_some_and(|role| role.mentionable || permissions.contains(Permissions::MENTION_EVERYONE))
        });
        Ok(ChannelReport::Usable {
            can_delete: permissions.contains(Permissions::MANAGE_MESSAGES),
            role_is_pingable,
            post_is_gone,
        })
    }
}
