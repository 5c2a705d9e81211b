//! Leaderboards and `/stats` over a long history.

use std::time::{Duration, Instant};

use parbot::game::ids::{ServerId, UserId};
use parbot::standin::Actor;
use parbot::store::scores;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use crate::figures::{pairs, percentile_ms};
use crate::rig::{Rig, start};

const PLAYERS: usize = 1_000;
const SAMPLES: usize = 300;

/// Everyone solves both puzzles on every day up to today. Past seasons are summed in bulk, which is not
/// what is measured; the current ones, all time and the streaks come from the bot's own code.
fn history(server: u64, days: u32) -> String {
    let today = start().date_naive();
    format!(
        "WITH RECURSIVE back(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM back WHERE n + 1 < {days})
         INSERT INTO days (server_id, date, mode, opened_at, closes_at, down_ms, posted, reminded)
         SELECT server_id, date(date, -n || ' days'), mode, opened_at - n * 86400000, closes_at - n * 86400000, 0, 1, 1
         FROM back, days WHERE date = '{today}';
         INSERT INTO dailies
         SELECT days.server_id, days.date, puzzle, position, par FROM days, dailies WHERE days.date < '{today}';
         INSERT INTO results (server_id, date, user_id, puzzle, strokes, par, points, race_ms)
         SELECT {server}, date, user_id, puzzle, 12 + slips, 12, 1200 / (12 + slips), NULL
         FROM (SELECT date, user_id, column1 AS puzzle, (user_id / 4194304 + user_id + 7 * unixepoch(date) / 86400) % 5 AS slips
               FROM days CROSS JOIN players CROSS JOIN (VALUES ('dots'), ('reels')));
         INSERT INTO totals (server_id, period, first_date, puzzle, user_id, points, solves, at_par, strokes, par, race_ms)
         SELECT {server}, iif(season.column1, 'month', 'week'),
             iif(season.column1, date(date, 'start of month'), date(date, '-6 days', 'weekday 1')),
             iif(scope.column1, puzzle, ''), user_id, sum(points), count(*), sum(strokes = par), sum(strokes), sum(par), NULL
         FROM results, (VALUES (0), (1)) AS season, (VALUES (0), (1)) AS scope GROUP BY 2, 3, 4, 5;"
    )
}

pub async fn with_history(days: u32) -> (Rig, Vec<Actor>) {
    with_players(PLAYERS, days).await
}

pub async fn with_players(count: usize, days: u32) -> (Rig, Vec<Actor>) {
    let rig = Rig::new(|_| {}).await.with_parbot().await;
    let (players, server) = (rig.members(count), rig.discord.guild_of(rig.admin.channel));
    let options = SqliteConnectOptions::new()
        .filename(rig.folder.path().join("parbot.db"))
        .pragma("cache_size", "-500000");
    let mut db = options.connect().await.unwrap();
    let mut change = db.begin_with("BEGIN IMMEDIATE").await.unwrap();
    for (n, player) in players.iter().enumerate() {
        let player = parbot::game::player::Player { id: UserId::new(player.id), name: format!("Player {n}") };
        parbot::store::players::save(&mut change, ServerId::new(server), &player).await.unwrap();
    }
    sqlx::raw_sql(AssertSqlSafe(history(server, days))).execute(&mut *change).await.unwrap();
    for player in &players {
        scores::refresh(&mut change, ServerId::new(server), UserId::new(player.id), start().date_naive())
            .await
            .unwrap();
    }
    change.commit().await.unwrap();
    sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await.unwrap();
    (rig, players)
}

async fn times(players: &[Actor], line: &str) -> Vec<Duration> {
    let mut times = Vec::new();
    for player in players.iter().step_by(PLAYERS / SAMPLES).take(SAMPLES) {
        let sent = Instant::now();
        let answer = player.slash(line).await.message();
        times.push(sent.elapsed());
        assert!(answer.text().contains("1000 players") || answer.files.len() == 1, "{}", answer.text());
    }
    times
}

pub async fn run() {
    let (year, players) = with_history(365).await;
    let lines =
        ["today", "week", "month", "all", "streak"].map(|period| format!("/leaderboard period:{period}"));
    for line in lines.iter().map(String::as_str).chain(["/stats"]) {
        let mut times = times(&players, line).await;
        println!(
            "{line}: median {:.1} ms, p99 {:.1} ms",
            percentile_ms(&mut times, 50),
            percentile_ms(&mut times, 99)
        );
    }
    let (decade, veterans) = with_history(3_650).await;
    for line in &lines[..2] {
        println!("{line}");
        pairs(
            ["ten years, median ms", "one year", "ratio"],
            |a, b| a / b,
            async |long| percentile_ms(&mut times(if long { &veterans } else { &players }, line).await, 50),
        )
        .await;
    }
    year.finish().await;
    decade.finish().await;
}
