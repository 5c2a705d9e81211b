//! Members whom an admin keeps out of a server's standings.

use super::{Db, Result};
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;

/// Returns whether this changed anything.
pub async fn set(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    pseudonym: &[u8],
    excluded: bool,
) -> Result<bool> {
    let change = match excluded {
        true => {
            sqlx::query!(
                "INSERT OR IGNORE INTO exclusions (server_id, pseudonym) VALUES (?, ?)",
                server.0,
                pseudonym
            )
            .execute(&mut *db)
            .await?
        }
        false => {
            sqlx::query!("DELETE FROM exclusions WHERE server_id = ? AND pseudonym = ?", server.0, pseudonym)
                .execute(&mut *db)
                .await?
        }
    };
    copy_to_player(db, server, user, pseudonym).await?;
    Ok(change.rows_affected() > 0)
}

pub async fn applies(db: &mut Db, server: ServerId, pseudonym: &[u8]) -> Result<bool> {
    Ok(sqlx::query!(
        "SELECT server_id FROM exclusions WHERE server_id = ? AND pseudonym = ?",
        server.0,
        pseudonym
    )
    .fetch_optional(db)
    .await?
    .is_some())
}

/// The excluded members, each with their name unless their data has been erased.
pub async fn list(db: &mut Db, server: ServerId) -> Result<Vec<Option<Player>>> {
    let all = sqlx::query_scalar!("SELECT count(*) FROM exclusions WHERE server_id = ?", server.0);
    let all = all.fetch_one(&mut *db).await?;
    let named = sqlx::query!("SELECT user_id, name FROM players WHERE server_id = ? AND excluded", server.0);
    let named = named
        .fetch_all(db)
        .await?
        .into_iter()
        .map(|row| Some(Player { id: UserId(row.user_id), name: row.name }));
    Ok(named.chain(std::iter::repeat(None)).take(all as usize).collect())
}

/// Makes the player's row agree with the list of exclusions.
pub async fn copy_to_player(db: &mut Db, server: ServerId, user: UserId, pseudonym: &[u8]) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET excluded = NOT excluded WHERE server_id = ?1 AND user_id = ?2
           AND excluded != EXISTS (SELECT 1 FROM exclusions WHERE server_id = ?1 AND pseudonym = ?3)",
        server.0,
        user.0,
        pseudonym
    )
    .execute(db)
    .await?;
    Ok(())
}
