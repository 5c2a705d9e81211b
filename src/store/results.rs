//! Ranked solves. Whatever changes them brings the summaries up to date in the same transaction.

use std::ops::RangeInclusive;

use super::{
    Db, Result,
    columns::{count, read},
    summaries,
};
use crate::{
    game::{
        Date,
        ids::{ServerId, UserId},
        player::Player,
        score::Score,
    },
    puzzle::Kind,
};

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

pub async fn add(db: &mut Db, server: ServerId, user: UserId, score: Score) -> Result<()> {
    sqlx::query!(
        "INSERT INTO results (server_id, date, user_id, puzzle, strokes, par, points, race_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        server.0,
        score.date,
        user.0,
        score.kind.key(),
        score.strokes,
        score.par,
        score.points,
        score.race_ms
    )
    .execute(&mut *db)
    .await?;
    summaries::refresh(db, server, user, score.date).await
}

/// Removes a player's results of a day, or one of them.
pub async fn remove(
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
    .execute(&mut *db)
    .await?;
    summaries::refresh(db, server, user, date).await
}

/// Everyone's results of a day, in order of their ids.
pub async fn of_day(db: &mut Db, server: ServerId, date: Date) -> Result<Vec<(Player, Score)>> {
    let rows = sqlx::query_as!(
        Row,
        r#"SELECT user_id, name, date AS "date: Date", puzzle, strokes, par, points, race_ms
           FROM results CROSS JOIN players USING (server_id, user_id) WHERE server_id = ? AND date = ? ORDER BY user_id"#,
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

/// A result's place among the day's solves of its puzzle, and how many of those there are.
pub async fn place(db: &mut Db, server: ServerId, score: Score) -> Result<(u32, u32)> {
    let row = sqlx::query!(
        r#"SELECT count(*) AS "solvers!: i64",
               count(*) FILTER (WHERE points > ?4 OR (points = ?4 AND race_ms < ?5)) AS "ahead!: i64"
           FROM results WHERE server_id = ?1 AND date = ?2 AND puzzle = ?3"#,
        server.0,
        score.date,
        score.kind.key(),
        score.points,
        score.race_ms
    )
    .fetch_one(db)
    .await?;
    Ok((count(row.ahead) + 1, count(row.solvers)))
}
