//! Members whom an admin keeps out of a server's standings.

use super::{Db, Result, Run, ratings};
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
        true => sqlx::query!(
            "INSERT OR IGNORE INTO exclusions (server_id, pseudonym) VALUES (?, ?)",
            server,
            pseudonym
        ),
        false => {
            sqlx::query!("DELETE FROM exclusions WHERE server_id = ? AND pseudonym = ?", server, pseudonym)
        }
    };
    let changed = change.changes(db).await?;
    copy_to_player(db, server, user, pseudonym).await?;
    if changed {
        ratings::set_stale(db, server).await?;
    }
    Ok(changed)
}

pub async fn applies(db: &mut Db, server: ServerId, pseudonym: &[u8]) -> Result<bool> {
    Ok(sqlx::query!(
        "SELECT server_id FROM exclusions WHERE server_id = ? AND pseudonym = ?",
        server,
        pseudonym
    )
    .fetch_optional(db)
    .await?
    .is_some())
}

/// The excluded members, each with their name unless their data has been erased.
pub async fn list(db: &mut Db, server: ServerId) -> Result<Vec<Option<Player>>> {
    let all = sqlx::query_scalar!("SELECT count(*) FROM exclusions WHERE server_id = ?", server)
        .fetch_one(&mut *db)
        .await?;
    let named = sqlx::query_as!(
        Player,
        r#"SELECT user_id AS "id: UserId", name FROM players WHERE server_id = ? AND excluded"#,
        server
    );
    let named = named.fetch_all(db).await?.into_iter().map(Some);
    Ok(named.chain(std::iter::repeat(None)).take(all as usize).collect())
}

/// Makes the player's row agree with the list of exclusions.
pub async fn copy_to_player(db: &mut Db, server: ServerId, user: UserId, pseudonym: &[u8]) -> Result<()> {
    sqlx::query!(
        "UPDATE players SET excluded = NOT excluded
         WHERE server_id = ?1 AND user_id = ?2
           AND excluded != EXISTS (SELECT 1 FROM exclusions WHERE server_id = ?1 AND pseudonym = ?3)",
        server,
        user,
        pseudonym
    )
    .run(db)
    .await
}
