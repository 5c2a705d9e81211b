//! Reads the rows of ranked solves. Only `scores` changes them, and it keeps their summaries right.

use std::ops::RangeInclusive;

use super::columns::count;
use super::{Db, Result, attempts};
use crate::game::Date;
use crate::game::ids::{AttemptId, ServerId, UserId};
use crate::game::play::Stroke;
use crate::game::player::Player;
use crate::game::score::{DetailedScore, Score};
use crate::puzzle::Kind;

/// The results of a day that count in its standings, in order of their players' ids.
pub async fn of_day(db: &mut Db, server: ServerId, date: Date) -> Result<Vec<(Player, Score)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "id: UserId", name, puzzle AS "kind: Kind", strokes, par, points, race_ms,
               reached_at
           FROM results
           CROSS JOIN players USING (server_id, user_id)
           WHERE server_id = ? AND date = ? AND NOT excluded
           ORDER BY user_id"#,
        server,
        date
    );
    let results = rows.map(|row| {
        let [strokes, par, points] = [row.strokes, row.par, row.points].map(count);
        (
            Player { id: row.id, name: row.name },
            Score {
                date,
                kind: row.kind,
                strokes,
                par,
                points,
                race_ms: row.race_ms,
                reached_at: row.reached_at,
            },
        )
    });
    Ok(results.fetch_all(db).await?)
}

pub async fn of_player(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    dates: RangeInclusive<Date>,
) -> Result<Vec<Score>> {
    let scores = sqlx::query_as!(
        Score,
        r#"SELECT date AS "date: Date", puzzle AS "kind: Kind", strokes AS "strokes: u32", par AS "par: u32",
               points AS "points: u32", race_ms, reached_at
           FROM results INDEXED BY results_by_player
           WHERE server_id = ? AND user_id = ? AND date BETWEEN ? AND ?
           ORDER BY date"#,
        server,
        user,
        dates.start(),
        dates.end()
    );
    Ok(scores.fetch_all(db).await?)
}

/// A result's place among those of its puzzle and day, and their number. A day is timed for all or for none.
pub async fn place(db: &mut Db, server: ServerId, score: Score) -> Result<(u32, u32)> {
    let row = sqlx::query!(
        r#"SELECT count(*) FILTER (WHERE points > ?4 OR points = ?4 AND race_ms < ?5) AS "ahead!: u32",
               count(*) AS "solvers!: u32"
           FROM results
           WHERE server_id = ?1 AND date = ?2 AND puzzle = ?3
             AND user_id NOT IN (SELECT user_id FROM players WHERE server_id = ?1 AND excluded)"#,
        server,
        score.date,
        score.kind,
        score.points,
        score.race_ms
    );
    Ok(row.map(|row| (row.ahead + 1, row.solvers)).fetch_one(db).await?)
}

/// All the results of a day, with how they were made.
pub async fn in_detail(db: &mut Db, server: ServerId, date: Date) -> Result<Vec<DetailedScore>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user!: UserId", name, excluded, id AS "attempt?: AttemptId",
               puzzle AS "kind: Kind", strokes, results.par, points, race_ms, solve_ms AS "solve_ms?",
               reached_at,
               EXISTS (SELECT 1 FROM actions
                       WHERE attempt_id = id AND withdrawn_screen IS NULL
                         AND (action = 'hint' OR action LIKE 'advice %')) AS "has_hints!: bool"
           FROM results
           CROSS JOIN players USING (server_id, user_id)
           LEFT JOIN attempts USING (server_id, date, user_id, puzzle)
           WHERE server_id = ? AND date = ?
           ORDER BY user_id"#,
        server,
        date
    );
    let mut detailed = Vec::new();
    for row in rows.fetch_all(&mut *db).await? {
        // A hint may have come after the best solve, which only replaying the attempt can tell.
        let mut hints = 0;
        if let Some(id) = row.attempt.filter(|_| row.has_hints) {
            let history = attempts::get(db, id).await?.map(|attempt| attempt.play.scored_history());
            hints = history.iter().flatten().filter(|stroke| matches!(stroke, Stroke::Hint)).count() as u32;
        }
        let [strokes, par, points] = [row.strokes, row.par, row.points].map(count);
        detailed.push(DetailedScore {
            player: Player { id: row.user, name: row.name },
            score: Score {
                date,
                kind: row.kind,
                strokes,
                par,
                points,
                race_ms: row.race_ms,
                reached_at: row.reached_at,
            },
            time_ms: row.race_ms.or(row.solve_ms),
            hints,
            is_excluded: row.excluded != 0,
        });
    }
    Ok(detailed)
}
