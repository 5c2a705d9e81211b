//! Builds a large database in stored format 1, by copying rows of a fixture in SQL.

use std::path::Path;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1-in-play.sqlite");

/// Writes the fixture to `path`, and adds `players` who each solved both puzzles on each of the `days`
/// before its first day. Every added attempt is a copy of one of Otter's two on that first day, which have
/// ten actions each, so it replays to the result that is stored with it.
pub async fn write_format_1(path: &Path, players: u32, days: u32) {
    std::fs::write(path, std::fs::read(FIXTURE).unwrap()).unwrap();
    let options = SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Off)
        .pragma("synchronous", "OFF")
        .pragma("cache_size", "-200000");
    let mut db = options.connect().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(history(players, days))).execute(&mut db).await.unwrap();
    // The bot leaves its database in this mode.
    sqlx::query("PRAGMA journal_mode = WAL").execute(&mut db).await.unwrap();
    db.close().await.unwrap();
}

fn history(players: u32, days: u32) -> String {
    format!(
        "BEGIN;
         CREATE TEMP TABLE originals AS
         SELECT attempts.* FROM attempts JOIN players USING (server_id, user_id)
         WHERE name = 'Otter' AND server_id = (SELECT min(id) FROM servers) AND date = (SELECT min(date) FROM days);

         CREATE TEMP TABLE added_days AS
         WITH RECURSIVE ages(n) AS (SELECT {days} UNION ALL SELECT n - 1 FROM ages WHERE n > 1)
         SELECT server_id, date AS original_date, date(date, -n || ' days') AS new_date, n * 86400000 AS age_ms
         FROM ages, (SELECT DISTINCT server_id, date FROM originals);

         CREATE TEMP TABLE added_players AS
         WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {players})
         SELECT 500000000000000000 + n AS new_user, 'Player ' || n AS name FROM numbers;

         INSERT INTO days
         SELECT days.server_id, new_date, mode, opened_at - age_ms, closes_at - age_ms, 0, 1, 1, 0
         FROM added_days JOIN days ON days.server_id = added_days.server_id AND date = original_date;

         INSERT INTO dailies
         SELECT dailies.server_id, new_date, puzzle, position, par
         FROM added_days JOIN dailies ON dailies.server_id = added_days.server_id AND date = original_date;

         INSERT INTO players
         SELECT server_id, new_user, name, 0, last_date, {days}, {days}
         FROM added_players, (SELECT server_id, max(new_date) AS last_date FROM added_days);

         -- Ids are snowflakes, so they carry the time of the attempt. The low bits make them unique.
         CREATE TEMP TABLE copies AS
         SELECT ((started_at - age_ms - 1420070400000) << 22) + row_number() OVER () AS new_id,
             originals.id AS original_id, new_user, new_date, age_ms
         FROM added_days CROSS JOIN originals CROSS JOIN added_players ORDER BY 1;

         INSERT INTO attempts
         SELECT new_id, server_id, new_user, purpose, new_date, puzzle, scramble, started_at - age_ms,
             unranked, ended, shared
         FROM copies CROSS JOIN originals ON id = original_id;

         INSERT INTO actions
         SELECT new_id, number, new_id + ((number + 1) << 22), at - age_ms, action
         FROM copies CROSS JOIN actions ON attempt_id = original_id;

         INSERT INTO results
         SELECT server_id, new_date, new_user, puzzle, strokes, par, points, race_ms
         FROM copies CROSS JOIN originals ON id = original_id
             CROSS JOIN results USING (server_id, date, user_id, puzzle);

         -- Each result counts in its week, its month and all time, both for its puzzle and for all puzzles.
         INSERT INTO totals
         SELECT server_id,
             CASE season.column1
                 WHEN 'week' THEN 'week ' || date(date, '-6 days', 'weekday 1')
                 WHEN 'month' THEN 'month ' || date(date, 'start of month')
                 ELSE 'all'
             END,
             iif(by_puzzle.column1, puzzle, ''), user_id,
             -- A week's points are those of its best five days, and here all days are equal.
             sum(points) * iif(season.column1 = 'week', min(count(DISTINCT date), 5), count(DISTINCT date))
                 / count(DISTINCT date),
             count(*), sum(strokes = par), sum(strokes), sum(par), NULL
         FROM results, (VALUES ('week'), ('month'), ('all')) AS season, (VALUES (0), (1)) AS by_puzzle
         WHERE user_id IN (SELECT new_user FROM added_players) GROUP BY 1, 2, 3, 4;
         COMMIT;"
    )
}
