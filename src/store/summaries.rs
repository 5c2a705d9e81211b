//! Totals and streaks. They only summarise results, so that a leaderboard costs the same however long
//! the history is; [`refresh`] rebuilds a player's from their results.

use super::{
    Db, Result,
    columns::{count, filter, ms},
    results,
};
use crate::{
    game::{
        Date, Time,
        ids::{ServerId, UserId},
        player::Player,
        standings::{Season, Total},
        streak::{EXCUSING_DOWNTIME, Streak},
    },
    puzzle::Kind,
};

/// `None` is all time.
fn season_key(season: Option<Season>) -> String {
    match season {
        Some(Season::Week(monday)) => format!("week {monday}"),
        Some(Season::Month(first)) => format!("month {first}"),
        None => "all".to_owned(),
    }
}

/// Recalculates everything of a player's that a date bears on.
pub async fn refresh(db: &mut Db, server: ServerId, user: UserId, date: Date) -> Result<()> {
    refresh_totals(db, server, user, date).await?;
    refresh_streak(db, server, user).await
}

async fn refresh_totals(db: &mut Db, server: ServerId, user: UserId, date: Date) -> Result<()> {
    let [week, month] = Season::all_of(date);
    let dates =
        *week.dates().start().min(month.dates().start())..=*week.dates().end().max(month.dates().end());
    let scores = results::of_player(db, server, user, dates).await?;
    sqlx::query!(
        "DELETE FROM totals INDEXED BY totals_by_player WHERE user_id = ? AND server_id = ? AND season IN (?, ?, 'all')",
        user.0,
        server.0,
        season_key(Some(week)),
        season_key(Some(month))
    )
    .execute(&mut *db)
    .await?;
    for season in [week, month] {
        for kind in Kind::ALL.iter().copied().map(Some).chain([None]) {
            let total = season
                .total(scores.iter().copied().filter(|score| kind.is_none_or(|kind| kind == score.kind)));
            if total.solves == 0 {
                continue;
            }
            sqlx::query!(
                "INSERT INTO totals (server_id, season, puzzle, user_id, points, solves, at_par, strokes, par, race_ms)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                server.0,
                season_key(Some(season)),
                filter(kind),
                user.0,
                total.points,
                total.solves,
                total.at_par,
                total.strokes,
                total.par,
                total.race_ms
            )
            .execute(&mut *db)
            .await?;
        }
    }
    sqlx::query!(
        "INSERT INTO totals (server_id, season, puzzle, user_id, points, solves, at_par, strokes, par, race_ms)
         SELECT server_id, 'all', puzzle, user_id, sum(points), sum(solves), sum(at_par), sum(strokes), sum(par),
             iif(count(race_ms) = count(*), sum(race_ms), NULL)
         FROM totals INDEXED BY totals_by_player
         WHERE user_id = ? AND server_id = ? AND season BETWEEN 'month 0' AND 'month 9999' GROUP BY puzzle",
        user.0,
        server.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn refresh_streak(db: &mut Db, server: ServerId, user: UserId) -> Result<()> {
    // One character a day up to the last solve: 1 solved, 0 missed, nothing if the day is excused.
    let row = sqlx::query!(
        r#"SELECT max(date) AS "last_solved?: Date",
               group_concat(CASE
                   WHEN EXISTS (SELECT 1 FROM results INDEXED BY results_by_player
                                WHERE user_id = ?2 AND server_id = ?1 AND date = days.date) THEN '1'
                   WHEN posted AND NOT voided AND down_ms <= ?3 THEN '0'
               END, '' ORDER BY date) AS "marks?: String"
           FROM days WHERE server_id = ?1 AND date <= (SELECT max(date) FROM results WHERE user_id = ?2 AND server_id = ?1)"#,
        server.0,
        user.0,
        EXCUSING_DOWNTIME.num_milliseconds()
    )
    .fetch_one(&mut *db)
    .await?;
    let streak = Streak::over(row.marks.unwrap_or_default().bytes().map(|mark| mark == b'1'));
    sqlx::query!(
        "UPDATE players SET last_solved = ?, last_streak = ?, best_streak = ? WHERE server_id = ? AND user_id = ?",
        row.last_solved,
        streak.current,
        streak.best,
        server.0,
        user.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Everyone's totals for a season or all time, or only one player's.
pub async fn totals(
    db: &mut Db,
    server: ServerId,
    season: Option<Season>,
    kind: Option<Kind>,
    only: Option<UserId>,
) -> Result<Vec<(Player, Total)>> {
    let rows = sqlx::query!(
        "SELECT user_id, name, points, solves, at_par, strokes, par, race_ms FROM totals CROSS JOIN players USING (server_id, user_id)
         WHERE server_id = ? AND season = ? AND puzzle = ? AND user_id BETWEEN ? AND ?",
        server.0,
        season_key(season),
        filter(kind),
        only.map_or(i64::MIN, |user| user.0),
        only.map_or(i64::MAX, |user| user.0)
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let total = Total {
            points: count(row.points),
            solves: count(row.solves),
            at_par: count(row.at_par),
            strokes: count(row.strokes),
            par: count(row.par),
            race_ms: row.race_ms,
        };
        (Player { id: UserId(row.user_id), name: row.name }, total)
    });
    Ok(rows.collect())
}

/// The streaks of everyone who has ever solved, or only one player's.
pub async fn streaks(
    db: &mut Db,
    server: ServerId,
    only: Option<UserId>,
    now: Time,
) -> Result<Vec<(Player, Streak)>> {
    // A streak stands unless a day that counts has closed since its last solve.
    let rows = sqlx::query!(
        r#"SELECT user_id, name, best_streak,
               iif(last_solved < (SELECT date FROM days
                                  WHERE server_id = ?1 AND closes_at <= ?2 AND posted AND NOT voided AND down_ms <= ?3
                                  ORDER BY date DESC LIMIT 1), 0, last_streak) AS "current!: i64"
           FROM players WHERE server_id = ?1 AND best_streak > 0 AND user_id BETWEEN ?4 AND ?5"#,
        server.0,
        ms(now),
        EXCUSING_DOWNTIME.num_milliseconds(),
        only.map_or(i64::MIN, |user| user.0),
        only.map_or(i64::MAX, |user| user.0)
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let streak = Streak { current: count(row.current), best: count(row.best_streak) };
        (Player { id: UserId(row.user_id), name: row.name }, streak)
    });
    Ok(rows.collect())
}
