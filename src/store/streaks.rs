//! Each player's streak summary, and the facts about days from which `game::streak` works it out.

use chrono::TimeDelta;
use futures_util::TryStreamExt;

use super::columns::{count, json_rows, ms, read};
use super::{Db, Result, Run};
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;
use crate::game::streak::{DayRecord, Streak, StreakSummary};
use crate::game::{Date, Time};

fn day_record(date: Date, posted: i64, excused: i64, down_ms: i64) -> DayRecord {
    DayRecord { date, posted: posted != 0, excused: excused != 0, downtime: TimeDelta::milliseconds(down_ms) }
}

/// Reads a JSON list of days, each with whether it was solved.
fn solved_days(json: &str) -> Result<Vec<(DayRecord, bool)>> {
    let day = |(date, posted, excused, down_ms, solved): (String, i64, i64, i64, i64)| {
        Ok((
            day_record(read("date", &date, |date| date.parse().ok())?, posted, excused, down_ms),
            solved != 0,
        ))
    };
    json_rows("list of days", json)?.into_iter().map(day).collect()
}

/// A server's days up to a date, each with whether anybody solved it.
pub async fn days_of_server(db: &mut Db, server: ServerId, until: Date) -> Result<Vec<(DayRecord, bool)>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(
                   date, posted, voided OR excused, down_ms,
                   EXISTS (SELECT 1 FROM results
                           CROSS JOIN players USING (server_id, user_id)
                           WHERE server_id = ?1 AND date = days.date AND NOT excluded)
               ) ORDER BY date) AS "json!: String"
           FROM days
           WHERE server_id = ?1 AND date <= ?2 AND NOT premature"#,
        server,
        until
    );
    solved_days(&json.fetch_one(db).await?)
}

/// A server's days, each with whether a player solved it.
pub async fn days_of_player(db: &mut Db, server: ServerId, user: UserId) -> Result<Vec<(DayRecord, bool)>> {
    // Days before a player's first solve and after their last cannot change the summary.
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(
                   date, posted, voided OR excused, down_ms,
                   EXISTS (SELECT 1 FROM results INDEXED BY results_by_player
                           WHERE user_id = ?2 AND server_id = ?1 AND date = days.date)
               ) ORDER BY date) AS "json!: String"
           FROM days
           WHERE server_id = ?1 AND NOT premature
             AND date >= (SELECT min(date) FROM results WHERE user_id = ?2 AND server_id = ?1)
             AND date <= (SELECT max(date) FROM results WHERE user_id = ?2 AND server_id = ?1)"#,
        server,
        user
    );
    solved_days(&json.fetch_one(db).await?)
}

/// Recalculates a player's streak summary from their results.
pub async fn refresh(db: &mut Db, server: ServerId, user: UserId) -> Result<()> {
    let summary = StreakSummary::of(days_of_player(db, server, user).await?);
    sqlx::query!(
        "UPDATE players SET last_solved = ?, last_streak = ?, best_streak = ?
         WHERE server_id = ? AND user_id = ?",
        summary.last_solved,
        summary.last,
        summary.best,
        server,
        user
    )
    .run(db)
    .await
}

/// The date of the latest closed day that a streak had to include.
async fn last_required_date(db: &mut Db, server: ServerId, now: Time) -> Result<Option<Date>> {
    let mut newest_first = sqlx::query!(
        r#"SELECT date AS "date: Date", posted, voided OR excused AS "excused!: i64", down_ms FROM days
           WHERE server_id = ? AND +closes_at <= ? AND NOT premature
           ORDER BY date DESC"#,
        server,
        ms(now)
    )
    .fetch(db);
    while let Some(row) = newest_first.try_next().await? {
        if day_record(row.date, row.posted, row.excused, row.down_ms).is_required() {
            return Ok(Some(row.date));
        }
    }
    Ok(None)
}

/// A player's best streak, if their last one has ended and this is the first call since.
pub async fn take_news_of_end(db: &mut Db, server: ServerId, user: UserId, now: Time) -> Result<Option<u32>> {
    let last_required = last_required_date(db, server, now).await?;
    let best = sqlx::query_scalar!(
        r#"UPDATE players SET streak_end_told = last_solved
           WHERE server_id = ? AND user_id = ? AND last_streak > 1 AND last_solved < ?
             AND streak_end_told IS NOT last_solved
           RETURNING best_streak AS "best!: u32""#,
        server,
        user,
        last_required
    );
    Ok(best.fetch_all(db).await?.pop())
}

/// The streaks of everyone who has ever solved, or only one player's.
pub async fn list(
    db: &mut Db,
    server: ServerId,
    only: Option<UserId>,
    now: Time,
) -> Result<Vec<(Player, Streak)>> {
    let last_required = last_required_date(db, server, now).await?;
    let rows = sqlx::query!(
        r#"SELECT user_id, name, last_solved AS "last_solved?: Date", last_streak, best_streak,
               (SELECT min(reached_at) FROM results
                WHERE server_id = players.server_id AND date = last_solved AND user_id = players.user_id
               ) AS "reached_at?: i64"
           FROM players
           WHERE server_id = ? AND best_streak > 0 AND user_id BETWEEN ? AND ? AND excluded <= ?"#,
        server,
        only.map_or(i64::MIN, |user| user.0),
        only.map_or(i64::MAX, |user| user.0),
        only.is_some()
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let summary = StreakSummary {
            last_solved: row.last_solved,
            last: count(row.last_streak),
            best: count(row.best_streak),
        };
        let streak = Streak { reached_at: row.reached_at.unwrap_or(0), ..summary.current(last_required) };
        (Player { id: UserId(row.user_id), name: row.name }, streak)
    });
    Ok(rows.collect())
}
