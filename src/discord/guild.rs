//! A server's roles, channels and members, as Discord's REST API gives them.
//!
//! These hold only what is needed. serenity's own types fail on any odd part of an answer, such as a sticker
//! without a format, and its `Permissions` drops the bits that it does not know.

use serde::{Deserialize, Deserializer};
use serenity::all::{ChannelId, ChannelType, GuildId, MfaLevel, RoleId, TargetId, Timestamp, UserId};
use serenity::http::Route;

use super::rest::{Rest, RestError};
use crate::game::ids::ServerId;

fn bits<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

#[derive(Deserialize)]
pub struct Guild {
    pub id: GuildId,
    pub owner_id: UserId,
    pub roles: Vec<Role>,
    pub mfa_level: Option<MfaLevel>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    #[serde(deserialize_with = "bits")]
    pub permissions: u64,
    pub position: i32,
    pub managed: bool,
    pub mentionable: bool,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    pub guild_id: Option<GuildId>,
    #[serde(rename = "type")]
    pub kind: ChannelType,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: TargetId,
    #[serde(deserialize_with = "bits")]
    allow: u64,
    #[serde(deserialize_with = "bits")]
    deny: u64,
}

#[derive(Deserialize)]
pub struct Member {
    pub roles: Vec<RoleId>,
    pub communication_disabled_until: Option<Timestamp>,
}

impl Guild {
    pub fn role(&self, id: u64) -> Option<&Role> {
        self.roles.iter().find(|role| role.id == id)
    }

    /// A member's roles, with @everyone.
    pub fn roles_of(&self, member: &Member) -> impl Iterator<Item = &Role> {
        self.roles.iter().filter(|role| role.id == self.id.everyone_role() || member.roles.contains(&role.id))
    }
}

impl Channel {
    /// What is held after the channel's overwrites for these roles or members.
    pub fn overwrite(&self, held: u64, targets: &[u64]) -> u64 {
        let overwrites = self.permission_overwrites.iter().filter(|it| targets.contains(&it.id.get()));
        let (allow, deny) = overwrites.fold((0, 0), |(allow, deny), it| (allow | it.allow, deny | it.deny));
        held & !deny | allow
    }
}

impl Rest {
    pub(super) async fn member(&self, server: ServerId, user: u64) -> Result<Member, RestError> {
        self.get(Route::GuildMember { guild_id: server.get().into(), user_id: user.into() }).await
    }
}
