//! The rows of ranked solves. They are changed only through `scores`, which keeps their summaries right.

use std::ops::RangeInclusive;

use super::columns::{count, json_rows, read};
use super::{Db, Result, attempts};
use crate::game::Date;
use crate::game::ids::{AttemptId, ServerId, UserId};
use crate::game::play::Stroke;
use crate::game::player::Player;
use crate::game::score::{DetailedScore, Score};
use crate::game::standings::RankKey;
use crate::puzzle::Kind;

struct Row {
    user_id: i64,
    name: String,
    date: Date,
    puzzle: String,
    strokes: i64,
    par: i64,
    points: i64,
    race_ms: Option<i64>,
}

impl Row {
    fn score(&self) -> Result<Score> {
        Ok(Score {
            date: self.date,
            kind: read("puzzle", &self.puzzle, Kind::from_key)?,
            strokes: count(self.strokes),
            par: count(self.par),
            points: count(self.points),
            race_ms: self.race_ms,
        })
    }
}

/// Stores a result, in place of the one that it improves on.
pub(super) async fn save(db: &mut Db, server: ServerId, user: UserId, score: Score) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO results (server_id, date, user_id, puzzle, strokes, par, points, race_ms)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        server.0,
        score.date,
        user.0,
        score.kind.key(),
        score.strokes,
        score.par,
        score.points,
        score.race_ms
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Removes a player's results of a day, or one of them.
pub(super) async fn delete(
    db: &mut Db,
    server: ServerId,
    date: Date,
    user: UserId,
    kind: Option<Kind>,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM results WHERE server_id = ? AND date = ? AND user_id = ? AND coalesce(puzzle = ?, 1)",
        server.0,
        date,
        user.0,
        kind.map(Kind::key)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The results of a day that count in its standings, in order of their players' ids.
pub async fn of_day(db: &mut Db, server: ServerId, date: Date) -> Result<Vec<(Player, Score)>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT user_id, name, date AS "date: Date", puzzle, strokes, par, points, race_ms
           FROM results CROSS JOIN players USING (server_id, user_id) WHERE server_id = ? AND date = ? AND NOT excluded ORDER BY user_id"#,
        server.0,
        date
    );
    let with_player =
        |row: Row| row.score().map(|score| (Player { id: UserId(row.user_id), name: row.name }, score));
    rows.fetch_all(db).await?.into_iter().map(with_player).collect()
}

pub async fn of_player(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    dates: RangeInclusive<Date>,
) -> Result<Vec<Score>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT user_id, '' AS "name!: String", date AS "date: Date", puzzle, strokes, par, points, race_ms
           FROM results INDEXED BY results_by_player
           WHERE server_id = ? AND user_id = ? AND date BETWEEN ? AND ? ORDER BY date"#,
        server.0,
        user.0,
        dates.start(),
        dates.end()
    );
    rows.fetch_all(db).await?.iter().map(Row::score).collect()
}

/// What each of a day's solves of one puzzle is ranked by.
pub async fn rank_keys(db: &mut Db, server: ServerId, date: Date, kind: Kind) -> Result<Vec<RankKey>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(points, race_ms)) AS "json!: String"
           FROM results WHERE server_id = ?1 AND date = ?2 AND puzzle = ?3
             AND user_id NOT IN (SELECT user_id FROM players WHERE server_id = ?1 AND excluded)"#,
        server.0,
        date,
        kind.key()
    );
    let rows = json_rows("list of results", &json.fetch_one(db).await?)?;
    Ok(rows.into_iter().map(|(amount, time_ms)| RankKey { amount, time_ms }).collect())
}

/// All the results of a day, with how they were made.
pub async fn in_detail(db: &mut Db, server: ServerId, date: Date) -> Result<Vec<DetailedScore>> {
    // An attempt from format 1 ends with its solve, and its id is its first event. Ids begin with the time.
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user_id!", name, excluded, id AS "attempt?", puzzle, strokes, results.par, points, race_ms,
                  coalesce(race_ms, solve_ms, (SELECT (max(event_id) >> 22) - (id >> 22) FROM actions WHERE attempt_id = id)) AS "took?: i64",
                  (SELECT count(*) FROM actions WHERE attempt_id = id AND withdrawn_screen IS NULL
                     AND (action = 'hint' OR action LIKE 'advice %')) AS "hints!: i64"
           FROM results CROSS JOIN players USING (server_id, user_id) LEFT JOIN attempts USING (server_id, date, user_id, puzzle)
           WHERE server_id = ? AND date = ? ORDER BY user_id"#,
        server.0,
        date
    );
    let mut detailed = Vec::new();
    for row in rows.fetch_all(&mut *db).await? {
        let score = Score {
            date,
            kind: read("puzzle", &row.puzzle, Kind::from_key)?,
            strokes: count(row.strokes),
            par: count(row.par),
            points: count(row.points),
            race_ms: row.race_ms,
        };
        // A hint may have come after the best solve, which only replaying the attempt can tell.
        let mut hints = 0;
        if let Some(id) = row.attempt.filter(|_| row.hints > 0) {
            let history =
                attempts::get(db, AttemptId(id)).await?.map(|attempt| attempt.play.scored_history());
            hints = history.iter().flatten().filter(|stroke| matches!(stroke, Stroke::Hint)).count() as u32;
        }
        let player = Player { id: UserId(row.user_id), name: row.name };
        detailed.push(DetailedScore {
            player,
            score,
            time_ms: row.took,
            hints,
            is_excluded: row.excluded != 0,
        });
    }
    Ok(detailed)
}
