//! Asks Discord what the bot may do in a channel, for `/setup`.
//!
//! A command that works proves nothing, as answering one needs no rights, and serenity drops the
//! rights that come with a chosen channel. So they are worked out from the server's roles.

use serde::de::IgnoredAny;
use serenity::{
    all::{ChannelId, ChannelType, GuildChannel, GuildId, Member, PartialGuild, Permissions, RoleId, UserId},
    http::Route,
};

use super::{
    Context, REQUIRED_RIGHTS,
    rest::{RestError, code},
};
use crate::app::channel::{ChannelInspector, ChannelQuery, ChannelReport};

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
        let (guild, channel, me) = tokio::join!(
            self.rest.get::<PartialGuild>(Route::Guild { guild_id }),
            self.rest.get::<GuildChannel>(Route::Channel { channel_id }),
            self.rest.get::<Member>(Route::GuildMember { guild_id, user_id }),
        );
        let channel = match channel {
            Err(error) if error.code() == Some(code::NO_ACCESS) => {
                return Ok(ChannelReport::MissingPermissions(vec![REQUIRED_RIGHTS[0].1]));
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
        let rights = guild.user_permissions_in(&channel, &me?);
        let missing: Vec<&str> = REQUIRED_RIGHTS
            .iter()
            .filter(|(right, _)| !rights.contains(*right))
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
                .is_some_and(|role| role.mentionable || rights.contains(Permissions::MENTION_EVERYONE))
        });
        Ok(ChannelReport::Usable {
            can_delete: rights.contains(Permissions::MANAGE_MESSAGES),
            role_is_pingable,
            post_is_gone,
        })
    }
}
