//! What admins can find out about how results were made.

use super::columns::{ms, time};
use super::{Db, Result, attempts};
use crate::game::attempt::Attempt;
use crate::game::ids::{AttemptId, ServerId, UserId};
use crate::game::moderation::{MS_FOR_A_STROKE, Participation, READING_MS, TimedSolve};
use crate::game::player::Player;
use crate::game::{Date, Time};
use crate::puzzle::Kind;

/// A player's attempts at a date's dailies, and at rounds begun in a span of time, with their stored actions.
pub async fn attempts_of(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    date: Date,
    (from, to): (Time, Time),
) -> Result<Vec<(Attempt, Vec<String>)>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts
           WHERE user_id = ? AND +server_id = ?
             AND (date = ? OR round_id IS NOT NULL AND started_at >= ? AND started_at < ?)
           ORDER BY date IS NULL, id"#,
        user,
        server,
        date,
        ms(from),
        ms(to)
    );
    let mut found = Vec::new();
    for id in ids.fetch_all(&mut *db).await? {
        let actions = sqlx::query_scalar!(
            "SELECT action FROM actions WHERE attempt_id = ? AND withdrawn_screen IS NULL ORDER BY number",
            id
        )
        .fetch_all(&mut *db)
        .await?;
        found.extend(attempts::get(db, AttemptId(id)).await?.map(|attempt| (attempt, actions)));
    }
    Ok(found)
}

/// Who played each of a server's dailies since a date, oldest first.
pub async fn participation(db: &mut Db, server: ServerId, since: Date) -> Result<Vec<Participation>> {
    let days = sqlx::query_as!(
        Participation,
        r#"SELECT date AS "date!: Date", count(user_id) AS "players!: u32",
               count(user_id) FILTER (WHERE NOT EXISTS (
                   SELECT 1 FROM attempts AS earlier INDEXED BY attempts_by_user
                   WHERE earlier.user_id = played.user_id AND earlier.server_id = ?1 AND earlier.date < days.date
               )) AS "new!: u32",
               count(solve_ms) AS "finished!: u32"
           FROM days
           LEFT JOIN (SELECT date, user_id, max(solve_ms) AS solve_ms FROM attempts
                      WHERE server_id = ?1 AND date >= ?2
                      GROUP BY date, user_id) AS played USING (date)
           WHERE server_id = ?1 AND date >= ?2 AND NOT premature
           GROUP BY date ORDER BY date"#,
        server,
        since
    );
    Ok(days.fetch_all(db).await?)
}

/// Ranked solves of sealed scrambles since a time that were quicker than a person could be, newest first. An open
/// duel is left out, since an admin may be its other player.
pub async fn doubtful_solves(
    db: &mut Db,
    server: ServerId,
    since: Time,
    most: u32,
) -> Result<Vec<TimedSolve>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "id!: UserId", name AS "name!", at AS "at!: i64", puzzle AS "kind!: Kind",
               par AS "par!: u32", took AS "took!: i64"
           FROM (SELECT server_id, user_id, started_at AS at, puzzle, results.par, race_ms AS took
                 FROM results
                 CROSS JOIN attempts USING (server_id, date, user_id, puzzle)
                 WHERE server_id = ?1 AND date >= ?2 AND race_ms < ?4 + ?5 * results.par
                 UNION ALL
                 SELECT rounds.server_id, user_id, started_at, puzzle, par, solve_ms
                 FROM rounds
                 CROSS JOIN attempts ON round_id = rounds.id
                 CROSS JOIN round_results ON attempt_id = attempts.id
                 WHERE rounds.server_id = ?1 AND closes_at >= ?3 AND solve_ms < ?4 + ?5 * par
                   AND (opponent_id IS NULL OR state = 'closed'))
           JOIN players USING (server_id, user_id)
           WHERE NOT excluded
           ORDER BY at DESC LIMIT ?6"#,
        server,
        since.date_naive(),
        ms(since),
        READING_MS,
        MS_FOR_A_STROKE,
        most
    );
    let solves = rows.map(|row| TimedSolve {
        player: Player { id: row.id, name: row.name },
        at: time(row.at),
        kind: row.kind,
        par: row.par,
        ms: row.took,
    });
    Ok(solves.fetch_all(db).await?)
}
