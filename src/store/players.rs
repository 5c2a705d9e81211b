//! Players' names and their wish to be reminded.

use super::{Db, Result, Run};
use crate::game::ids::{ChannelId, ServerId, UserId};
use crate::game::player::Player;

pub struct Known {
    pub name: String,
    pub wants_reminders: bool,
    /// Discord refused a reminder, and the member has not been told yet.
    pub remind_refused: bool,
    /// How many reminders they have had since they last played.
    pub reminders_unheeded: u32,
    /// The tag of the language of their reminders, if they have ever asked for any.
    pub language: Option<String>,
}

pub async fn get(db: &mut Db, server: ServerId, user: UserId) -> Result<Option<Known>> {
    let known = sqlx::query_as!(
        Known,
        r#"SELECT name, remind AS "wants_reminders: bool", remind_refused AS "remind_refused: bool",
                  reminders_unheeded AS "reminders_unheeded: u32", language
           FROM players
           WHERE server_id = ? AND user_id = ?"#,
        server,
        user
    );
    Ok(known.fetch_optional(db).await?)
}

/// Adds a player, or brings their name up to date.
pub async fn save(db: &mut Db, server: ServerId, player: &Player) -> Result<()> {
    sqlx::query!(
        "INSERT INTO players (server_id, user_id, name) VALUES (?1, ?2, ?3)
         ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3",
        server,
        player.id,
        player.name
    )
    .run(db)
    .await
}

pub async fn set_remind(db: &mut Db, server: ServerId, user: UserId, remind: bool) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET remind = ?, remind_refused = 0 WHERE server_id = ? AND user_id = ?",
        remind,
        server,
        user
    )
    .run(db)
    .await
}

/// Counts a reminder that was sent, and turns reminders off if that makes `most` with no play.
pub async fn count_reminder(db: &mut Db, server: ServerId, user: UserId, most: u32) -> Result<()> {
    sqlx::query!(
        "UPDATE players
         SET reminders_unheeded = reminders_unheeded + 1, remind = remind AND reminders_unheeded + 1 < ?
         WHERE server_id = ? AND user_id = ?",
        most,
        server,
        user
    )
    .run(db)
    .await
}

pub async fn heed_reminders(db: &mut Db, server: ServerId, user: UserId) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET reminders_unheeded = 0
         WHERE server_id = ? AND user_id = ? AND reminders_unheeded > 0",
        server,
        user
    )
    .run(db)
    .await
}

/// Turns a member's reminders off, to be told at their next command.
pub async fn set_remind_refused(db: &mut Db, server: ServerId, user: UserId) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET remind = 0, remind_refused = 1 WHERE server_id = ? AND user_id = ?",
        server,
        user
    )
    .run(db)
    .await
}

/// The channel of the bot's direct messages with a member, which is the same for every server.
pub async fn direct_channel(db: &mut Db, user: UserId) -> Result<Option<ChannelId>> {
    Ok(sqlx::query_scalar!(
        r#"SELECT max(dm_channel_id) AS "id?: ChannelId" FROM players WHERE user_id = ?"#,
        user
    )
    .fetch_one(db)
    .await?)
}

pub async fn set_direct_channel(db: &mut Db, user: UserId, channel: ChannelId) -> Result<()> {
    sqlx::query!("UPDATE players SET dm_channel_id = ? WHERE user_id = ?", channel, user).run(db).await
}

/// The server's player with the next id, or its first.
pub async fn after(db: &mut Db, server: ServerId, user: Option<UserId>) -> Result<Option<UserId>> {
    let id = sqlx::query_scalar!(
        "SELECT user_id FROM players WHERE server_id = ? AND user_id > ? ORDER BY user_id LIMIT 1",
        server,
        user.unwrap_or(UserId(i64::MIN))
    );
    Ok(id.fetch_optional(db).await?.map(UserId))
}

/// A player under the name that they last had, unless their data has been erased.
pub async fn named(db: &mut Db, server: ServerId, id: UserId) -> Result<Option<Player>> {
    Ok(get(db, server, id).await?.map(|known| Player { id, name: known.name }))
}

/// The servers in which a member has played.
pub async fn servers_of(db: &mut Db, user: UserId) -> Result<Vec<ServerId>> {
    Ok(sqlx::query_scalar!(r#"SELECT server_id AS "id!: ServerId" FROM players WHERE user_id = ?"#, user)
        .fetch_all(db)
        .await?)
}

pub async fn set_language(db: &mut Db, server: ServerId, user: UserId, tag: &str) -> Result<()> {
    sqlx::query!("UPDATE players SET language = ? WHERE server_id = ? AND user_id = ?", tag, server, user)
        .run(db)
        .await
}
