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
    Link, REQUIRED_RIGHTS,
    rest::{RestError, code},
};
use crate::app::request::{Caller, Setup, Site, Survey};

impl Link {
    pub(super) async fn survey(&self, caller: &Caller, setup: &Setup) -> Option<Survey> {
        let site = self
            .app
            .site(caller, setup)
            .await
            .inspect_err(|error| tracing::error!(%error, "could not read a server"))
            .ok()?;
        let survey =
            self.survey_site(GuildId::new(caller.server.get()), self.identity.get()?.user, site).await;
        survey
            .inspect_err(|error| tracing::warn!(%error, server = %caller.server, "could not look up rights"))
            .ok()
    }

    async fn survey_site(&self, guild_id: GuildId, user_id: UserId, site: Site) -> Result<Survey, RestError> {
        let channel_id = ChannelId::new(site.channel.get());
        let (guild, channel, me) = tokio::join!(
            self.rest.get::<PartialGuild>(Route::Guild { guild_id }),
            self.rest.get::<GuildChannel>(Route::Channel { channel_id }),
            self.rest.get::<Member>(Route::GuildMember { guild_id, user_id }),
        );
        let channel = match channel {
            Err(error) if error.code() == Some(code::NO_ACCESS) => {
                return Ok(Survey::MissingRights(vec![REQUIRED_RIGHTS[0].1]));
            }
            Err(error) if error.code() == Some(code::UNKNOWN_CHANNEL) => return Ok(Survey::BadChannel),
            other => other?,
        };
        if channel.guild_id != guild_id || !matches!(channel.kind, ChannelType::Text | ChannelType::News) {
            return Ok(Survey::BadChannel);
        }
        let guild = guild?;
        let rights = guild.user_permissions_in(&channel, &me?);
        let missing: Vec<&str> = REQUIRED_RIGHTS
            .iter()
            .filter(|(right, _)| !rights.contains(*right))
            .map(|(_, name)| *name)
            .collect();
        if !missing.is_empty() {
            return Ok(Survey::MissingRights(missing));
        }

        let mut post_is_gone = false;
        if let Some(post) = site.post {
            match self
                .rest
                .get::<IgnoredAny>(Route::ChannelMessage { channel_id, message_id: post.get().into() })
                .await
            {
                Err(error) if error.code() == Some(code::UNKNOWN_MESSAGE) => post_is_gone = true,
                other => _ = other?,
            }
        }
        let role_is_pingable = site.ping_role.is_none_or(|role| {
            guild
                .roles
                .get(&RoleId::new(role.get()))
                .is_some_and(|role| role.mentionable || rights.contains(Permissions::MENTION_EVERYONE))
        });
        Ok(Survey::Fit {
            can_delete: rights.contains(Permissions::MANAGE_MESSAGES),
            role_is_pingable,
            post_is_gone,
        })
    }
}
