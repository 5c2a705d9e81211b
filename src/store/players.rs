//! Players' names and their wish to be reminded.

use super::{Db, Result};
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;

pub async fn name(db: &mut Db, server: ServerId, user: UserId) -> Result<Option<String>> {
    let name =
        sqlx::query_scalar!("SELECT name FROM players WHERE server_id = ? AND user_id = ?", server.0, user.0);
    Ok(name.fetch_optional(db).await?)
}

/// Adds a player, or brings their name up to date.
pub async fn save(db: &mut Db, server: ServerId, player: &Player) -> Result<()> {
    sqlx::query!(
        "INSERT INTO players (server_id, user_id, name) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3",
        server.0,
        player.id.0,
        player.name
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_remind(db: &mut Db, server: ServerId, user: UserId, remind: bool) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET remind = ? WHERE server_id = ? AND user_id = ?",
        remind,
        server.0,
        user.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn wants_reminder(db: &mut Db, server: ServerId, user: UserId) -> Result<bool> {
    let remind = sqlx::query_scalar!(
        "SELECT remind FROM players WHERE server_id = ? AND user_id = ?",
        server.0,
        user.0
    );
    Ok(remind.fetch_optional(db).await? == Some(1))
}

pub async fn all(db: &mut Db, server: ServerId) -> Result<Vec<UserId>> {
    let ids = sqlx::query_scalar!("SELECT user_id FROM players WHERE server_id = ?", server.0);
    Ok(ids.fetch_all(db).await?.into_iter().map(UserId).collect())
}
