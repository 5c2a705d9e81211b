//! Deletes all the data of a server or of a member.

use super::{Db, Result};
use crate::game::ids::{ServerId, UserId};

/// Deletes a server's oldest day, or once there is none, the rest. Returns whether more is left.
/// A long history goes a step at a time so that other servers' presses get their turns in between.
pub async fn erase_server_step(db: &mut Db, server: ServerId) -> Result<bool> {
    let oldest = sqlx::query!(
        "DELETE FROM days WHERE server_id = ?1 AND date = (SELECT min(date) FROM days WHERE server_id = ?1)",
        server.0
    );
    if oldest.execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(true);
    }
    sqlx::query!("DELETE FROM attempts WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM totals WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM players WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM servers WHERE id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM removals WHERE server_id = ?", server.0).execute(db).await?;
    Ok(false)
}

pub async fn erase_user(db: &mut Db, user: UserId) -> Result<()> {
    sqlx::query!("DELETE FROM attempts WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM results WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM totals WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM outbox WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM players WHERE user_id = ?", user.0).execute(db).await?;
    Ok(())
}
