//! Deletes all the data of a server or of a member, a few rows at a time.

use super::batch_jobs::BatchJobId;
use super::statement::Statement;
use super::{Db, Result, Run};
use crate::game::ids::{Participant, ServerId, UserId};

/// Runs each deletion in turn until one finds a row, and returns whether one did.
async fn delete_some<const N: usize>(db: &mut Db, deletions: [Statement<'_>; N]) -> Result<bool> {
    for deletion in deletions {
        if deletion.changes(db).await? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Hides a server at once, so that nothing more is posted or played while its rows go.
pub async fn begin_server(db: &mut Db, server: ServerId) -> Result<()> {
    sqlx::query!("UPDATE servers SET erasing = 1, paused = 1 WHERE id = ?", server).run(db).await?;
    sqlx::query!("DELETE FROM removals WHERE server_id = ?", server).run(db).await?;
    sqlx::query!(
        "UPDATE rounds SET state = 'lapsed' WHERE server_id = ? AND state IN ('invited', 'open')",
        server
    )
    .run(db)
    .await?;
    sqlx::query!("UPDATE instance SET erasures = erasures + 1").run(db).await
}

pub async fn is_erasing(db: &mut Db, server: ServerId) -> Result<bool> {
    Ok(sqlx::query!("SELECT id FROM batch_jobs WHERE kind = 'erase-server' AND server_id = ?", server)
        .fetch_optional(db)
        .await?
        .is_some())
}

/// Deletes some of a server's rows, names first. Returns whether more may be left.
pub async fn server_step(db: &mut Db, server: ServerId) -> Result<bool> {
    let deletions = [
        sqlx::query!(
            "DELETE FROM players
             WHERE server_id = ?1 AND user_id IN (
                 SELECT user_id FROM players WHERE server_id = ?1 LIMIT 200)",
            server
        ),
        sqlx::query!(
            "DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE server_id = ? LIMIT 200)",
            server
        ),
        sqlx::query!(
            "DELETE FROM attempts WHERE id IN (SELECT id FROM attempts WHERE server_id = ? LIMIT 50)",
            server
        ),
        sqlx::query!(
            "DELETE FROM results
             WHERE (server_id, date, user_id, puzzle) IN (
                 SELECT server_id, date, user_id, puzzle FROM results WHERE server_id = ? LIMIT 100)",
            server
        ),
        sqlx::query!(
            "DELETE FROM totals
             WHERE (server_id, period, first_date, puzzle, user_id) IN (
                 SELECT server_id, period, first_date, puzzle, user_id FROM totals
                 WHERE server_id = ? LIMIT 100)",
            server
        ),
        sqlx::query!(
            "DELETE FROM division_members
             WHERE (server_id, week, division, user_id) IN (
                 SELECT server_id, week, division, user_id FROM division_members WHERE server_id = ? LIMIT 200)",
            server
        ),
        sqlx::query!(
            "DELETE FROM days
             WHERE server_id = ?1 AND date IN (SELECT date FROM days WHERE server_id = ?1 LIMIT 50)",
            server
        ),
        sqlx::query!(
            "DELETE FROM duels
             WHERE number IN (SELECT number FROM duels WHERE server_id = ? LIMIT 200)",
            server
        ),
        sqlx::query!(
            "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds WHERE server_id = ? LIMIT 200)",
            server
        ),
        sqlx::query!("DELETE FROM servers WHERE id = ?", server),
    ];
    delete_some(db, deletions).await
}

/// Takes a member's id and name out of the records that others share. In rounds and duels a number that
/// stands for nobody takes the id's place, so their opponents' ratings stay as they were.
pub async fn begin_member(
    db: &mut Db,
    user: UserId,
    server: Option<ServerId>,
    job: BatchJobId,
) -> Result<()> {
    let nobody = Participant::Erased(job.0);
    for statement in [
        sqlx::query!(
            "DELETE FROM role_holders WHERE user_id = ? AND coalesce(server_id = ?, 1)",
            user,
            server
        ),
        // The duels of an excluded member count for nothing, and must not come to count.
        sqlx::query!(
            "DELETE FROM duels
             WHERE (host_id = ?1 OR opponent_id = ?1) AND coalesce(server_id = ?2, 1)
               AND server_id IN (SELECT server_id FROM players WHERE user_id = ?1 AND excluded)",
            user,
            server
        ),
        sqlx::query!(
            "UPDATE rounds SET unrated = 'struck'
             WHERE (host_id = ?1 OR opponent_id = ?1) AND coalesce(server_id = ?2, 1) AND state = 'open' AND opponent_id
               AND server_id IN (SELECT server_id FROM players WHERE user_id = ?1 AND excluded)",
            user,
            server
        ),
        sqlx::query!(
            "UPDATE ratings SET player_id = ?3 WHERE player_id = ?1 AND coalesce(server_id = ?2, 1)",
            user,
            server,
            nobody
        ),
        // A replay that is under way has read their id, so it must begin again.
        sqlx::query!(
            "UPDATE servers SET ratings_stale = ratings_stale + 1
             WHERE ratings_stale AND id IN (SELECT server_id FROM players WHERE user_id = ?)",
            user
        ),
        sqlx::query!(
            "UPDATE duels
             SET host_id = iif(host_id = ?1, ?3, host_id),
                 opponent_id = iif(opponent_id = ?1, ?3, opponent_id)
             WHERE (host_id = ?1 OR opponent_id = ?1) AND coalesce(server_id = ?2, 1)",
            user,
            server,
            nobody
        ),
        sqlx::query!(
            "UPDATE rounds
             SET host_id = iif(host_id = ?1, ?3, host_id),
                 opponent_id = iif(opponent_id = ?1, ?3, opponent_id)
             WHERE (host_id = ?1 OR opponent_id = ?1) AND coalesce(server_id = ?2, 1)",
            user,
            server,
            nobody
        ),
        sqlx::query!(
            "UPDATE admin_actions SET admin_id = NULL, admin_name = NULL
             WHERE admin_id = ? AND coalesce(server_id = ?, 1)",
            user,
            server
        ),
        sqlx::query!(
            "UPDATE admin_actions SET player_id = NULL, player_name = NULL
             WHERE player_id = ? AND coalesce(server_id = ?, 1)",
            user,
            server
        ),
        sqlx::query!("DELETE FROM players WHERE user_id = ? AND coalesce(server_id = ?, 1)", user, server),
    ] {
        statement.run(db).await?;
    }
    Ok(())
}

/// Deletes some of a member's rows in one server or in all, names first. Returns whether more may be left.
pub async fn member_step(db: &mut Db, user: UserId, server: Option<ServerId>) -> Result<bool> {
    let deletions = [
        sqlx::query!("DELETE FROM players WHERE user_id = ? AND coalesce(server_id = ?, 1)", user, server),
        sqlx::query!(
            "DELETE FROM division_members WHERE user_id = ? AND coalesce(server_id = ?, 1)",
            user,
            server
        ),
        sqlx::query!("DELETE FROM outbox WHERE user_id = ? AND coalesce(server_id = ?, 1)", user, server),
        sqlx::query!(
            "DELETE FROM attempts
             WHERE id IN (SELECT id FROM attempts WHERE user_id = ? AND coalesce(server_id = ?, 1) LIMIT 50)",
            user,
            server
        ),
        sqlx::query!(
            "DELETE FROM results
             WHERE (server_id, date, user_id, puzzle) IN (
                 SELECT server_id, date, user_id, puzzle FROM results
                 WHERE user_id = ? AND coalesce(server_id = ?, 1) LIMIT 100)",
            user,
            server
        ),
        sqlx::query!(
            "DELETE FROM totals
             WHERE (server_id, period, first_date, puzzle, user_id) IN (
                 SELECT server_id, period, first_date, puzzle, user_id FROM totals
                 WHERE user_id = ? AND coalesce(server_id = ?, 1) LIMIT 100)",
            user,
            server
        ),
    ];
    delete_some(db, deletions).await
}
