//! Each player's totals for every week, every month and all time, and for recent days.

use super::columns::{count, json_rows, puzzle_filter};
use super::{Db, Result, Run, results};
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;
use crate::game::standings::{Period, Season, Total};
use crate::game::{Date, Keyed};
use crate::puzzle::Kind;

/// The `period` and `first_date` columns. `None` is all time.
fn season_columns(season: Option<Season>) -> (&'static str, String) {
    match season {
        Some(Season::Week(monday)) => (Period::Week.key(), monday.to_string()),
        Some(Season::Month(first)) => (Period::Month.key(), first.to_string()),
        None => (Period::All.key(), String::new()),
    }
}

/// Recalculates a player's totals for a date, its week and its month, and for all time.
pub(super) async fn refresh(db: &mut Db, server: ServerId, user: UserId, date: Date) -> Result<()> {
    let [week, month] = Season::all_of(date);
    let dates =
        *week.dates().start().min(month.dates().start())..=*week.dates().end().max(month.dates().end());
    let scores = results::of_player(db, server, user, dates).await?;
    for season in [week, month] {
        let of_puzzle =
            |kind| season.total(scores.iter().copied().filter(|score| is_chosen(kind, score.kind.key())));
        replace(db, server, user, season_columns(Some(season)), of_puzzle).await?;
    }
    let of_puzzle = |kind| {
        let of_day = scores.iter().filter(|score| score.date == date && is_chosen(kind, score.kind.key()));
        of_day.map(|&score| Total::of(&[score])).sum()
    };
    replace(db, server, user, (Period::Today.key(), date.to_string()), of_puzzle).await?;
    // Months add up to all time, and there are far fewer of them than results.
    let months = months(db, server, user).await?;
    let of_puzzle =
        |kind| months.iter().filter(|(puzzle, _)| is_chosen(kind, puzzle)).map(|(_, total)| *total).sum();
    replace(db, server, user, season_columns(None), of_puzzle).await
}

fn is_chosen(choice: Option<Kind>, puzzle_key: &str) -> bool {
    choice.is_none_or(|kind| kind.key() == puzzle_key)
}

/// Writes a player's rows of one season: one for each puzzle that they solved, and one for all puzzles.
async fn replace(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    (period, first_date): (&str, String),
    total_of: impl Fn(Option<Kind>) -> Total,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM totals INDEXED BY totals_by_player
         WHERE user_id = ? AND server_id = ? AND period = ? AND first_date = ?",
        user,
        server,
        period,
        first_date
    )
    .run(db)
    .await?;
    for kind in Kind::ALL.iter().copied().map(Some).chain([None]) {
        let total = total_of(kind);
        if total.solves == 0 {
            continue;
        }
        sqlx::query!(
            "INSERT INTO totals (server_id, period, first_date, puzzle, user_id,
                 points, solves, at_par, strokes, par, race_ms, reached_at, spare)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12,
                 iif(?3 > (SELECT unsplit_until FROM servers WHERE id = ?1), ?13, 0))",
            server,
            period,
            first_date,
            puzzle_filter(kind),
            user,
            total.points,
            total.solves,
            total.at_par,
            total.strokes,
            total.par,
            total.race_ms,
            total.reached_at,
            total.spare
        )
        .run(db)
        .await?;
    }
    Ok(())
}

/// A player's total for each month and single puzzle, with the puzzle's key.
async fn months(db: &mut Db, server: ServerId, user: UserId) -> Result<Vec<(String, Total)>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(puzzle, points, solves, at_par, strokes, par, race_ms, reached_at))
               AS "json!: String"
           FROM totals INDEXED BY totals_by_player
           WHERE user_id = ? AND server_id = ? AND period = ? AND puzzle != ''"#,
        user,
        server,
        Period::Month.key()
    );
    let rows = json_rows("list of totals", &json.fetch_one(db).await?)?.into_iter();
    let total = |(puzzle, points, solves, at_par, strokes, par, race_ms, reached_at)| {
        (puzzle, Total { points, solves, at_par, strokes, par, race_ms, spare: 0, reached_at })
    };
    Ok(rows.map(total).collect())
}

/// The totals that count in the standings of a season or all time, or only one player's.
pub async fn list(
    db: &mut Db,
    server: ServerId,
    season: Option<Season>,
    kind: Option<Kind>,
    only: Option<UserId>,
) -> Result<Vec<(Player, Total)>> {
    let (period, first_date) = season_columns(season);
    // A range of ids lets one query use the primary key for one player and for all of them.
    let rows = sqlx::query!(
        "SELECT user_id, name, points, solves, at_par, strokes, par, race_ms, spare, reached_at
         FROM totals
         CROSS JOIN players USING (server_id, user_id)
         WHERE server_id = ? AND period = ? AND first_date = ? AND puzzle = ? AND user_id BETWEEN ? AND ?
           AND excluded <= ?",
        server,
        period,
        first_date,
        puzzle_filter(kind),
        only.map_or(i64::MIN, |user| user.0),
        only.map_or(i64::MAX, |user| user.0),
        only.is_some()
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let total = Total {
            points: count(row.points),
            solves: count(row.solves),
            at_par: count(row.at_par),
            strokes: count(row.strokes),
            par: count(row.par),
            race_ms: row.race_ms,
            spare: count(row.spare),
            reached_at: row.reached_at,
        };
        (Player { id: UserId(row.user_id), name: row.name }, total)
    });
    Ok(rows.collect())
}

/// The totals with the most points in a season. Their tie may yet be broken.
pub async fn highest(
    db: &mut Db,
    server: ServerId,
    season: Season,
    kind: Option<Kind>,
) -> Result<Vec<(Player, Total)>> {
    let (period, first_date) = season_columns(Some(season));
    let rows = sqlx::query!(
        r#"WITH season AS MATERIALIZED (
               SELECT user_id, points, race_ms, spare, reached_at
               FROM totals
               WHERE server_id = ?1 AND period = ?2 AND first_date = ?3 AND puzzle = ?4
                 AND EXISTS (SELECT 1 FROM players
                             WHERE server_id = ?1 AND user_id = totals.user_id AND NOT excluded))
           SELECT user_id AS "id!: UserId", name AS "name!", points AS "points!: u32", race_ms,
               spare AS "spare!: u32", reached_at AS "reached_at!"
           FROM season
           CROSS JOIN players USING (user_id)
           WHERE server_id = ?1 AND points = (SELECT max(points) FROM season)"#,
        server,
        period,
        first_date,
        puzzle_filter(kind)
    );
    let totals = rows.map(|row| {
        (
            Player { id: row.id, name: row.name },
            Total {
                points: row.points,
                race_ms: row.race_ms,
                spare: row.spare,
                reached_at: row.reached_at,
                ..Total::default()
            },
        )
    });
    Ok(totals.fetch_all(db).await?)
}
