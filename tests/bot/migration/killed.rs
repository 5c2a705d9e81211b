//! The real binary, killed while it migrates a large database.

use std::path::Path;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use rustix::process::Signal;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection};

use super::{REOPENED_AT, Servers};
use crate::as_player::rows;
use crate::large_database;
use crate::process::Process;

const PLAYERS: u32 = 200;
const DAYS: u32 = 60;
/// On a busy machine the migration can finish before the signal arrives.
const TRIES: usize = 10;
const BACKUP: &str = "parbot.db.format-1.backup";

/// The format 1 columns of the tables that hold members' history, none of which starting the bot changes.
/// Format 2 splits `attempts.purpose` in two, so the test of exports covers that column.
const HISTORY: [(&str, &str); 6] = [
    ("days", "server_id, date, mode, opened_at, closes_at, voided"),
    ("dailies", "server_id, date, puzzle, position, par"),
    ("players", "server_id, user_id, name, remind, last_solved, last_streak, best_streak"),
    ("attempts", "id, server_id, user_id, date, puzzle, scramble, started_at, unranked, ended, shared"),
    ("actions", "attempt_id, number, event_id, at, action"),
    ("results", "server_id, date, user_id, puzzle, strokes, par, points, race_ms"),
];

async fn query<T>(path: &Path, sql: &str) -> T
where
    (T,): for<'r> sqlx::FromRow<'r, sqlx::sqlite::SqliteRow>,
    T: Send + Unpin,
{
    let mut db = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    let value = sqlx::query_scalar(AssertSqlSafe(sql)).fetch_one(&mut db).await.unwrap();
    db.close().await.unwrap();
    value
}

async fn stored_format(path: &Path) -> i64 {
    query(path, "SELECT max(version) FROM _sqlx_migrations").await
}

async fn assert_same_history(path: &Path, original: &Path) {
    assert_eq!(query::<String>(path, "PRAGMA quick_check").await, "ok");
    for (table, columns) in HISTORY {
        let sql = format!(
            "SELECT json_group_array(json_array({columns})) FROM (SELECT * FROM {table} ORDER BY {columns})"
        );
        // `assert_eq!` would print megabytes.
        assert!(
            query::<String>(path, &sql).await == query::<String>(original, &sql).await,
            "{table} differs"
        );
    }
}

/// Starts the binary on a copy of `original`, and kills it once it has made its backup and has written to
/// the write-ahead log. Returns `None` if the migration had committed by then.
async fn kill_while_migrating(original: &Path) -> Option<Servers> {
    let servers = Servers::offline(REOPENED_AT).await;
    let harness = &servers.harness;
    std::fs::copy(original, &harness.settings.database).unwrap();
    harness.skip(TimeDelta::zero());
    let bot = Process::spawn(&mut harness.parbot(&["run"]), harness.folder.path());

    let log_has_pages = || harness.path("parbot.db-wal").metadata().is_ok_and(|file| file.len() > 4096);
    let started = Instant::now();
    while !(harness.path(BACKUP).exists() && log_has_pages()) {
        assert!(started.elapsed() < Duration::from_secs(60), "the migration did not start");
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    bot.end(Signal::KILL).await;

    // Opening the database would recover it, and that is the next start's job, so a copy is examined.
    for suffix in ["", "-wal"] {
        let [from, to] = ["parbot.db", "killed.db"].map(|name| harness.path(&format!("{name}{suffix}")));
        std::fs::copy(from, to).unwrap();
    }
    (stored_format(&harness.path("killed.db")).await == 1).then_some(servers)
}

#[tokio::test]
async fn a_kill_during_the_migration_loses_nothing_and_the_next_start_finishes_it() {
    let folder = tempfile::tempdir().unwrap();
    let original = folder.path().join("original.db");
    large_database::write_format_1(&original, PLAYERS, DAYS).await;
    let mut killed = None;
    for _ in 0..TRIES {
        killed = kill_while_migrating(&original).await;
        if killed.is_some() {
            break;
        }
    }
    let servers = killed.expect("every kill came after the migration had committed");
    let harness = &servers.harness;

    let bot = harness.run().await;
    harness.wait_for_posts(servers.race_channel, 1).await;
    let leaderboard = harness.admin.slash("/leaderboard period:all").await.message();
    assert!(bot.end(Signal::TERM).await.success());

    let database = &harness.settings.database;
    assert_eq!(stored_format(database).await, parbot::store::MIGRATIONS.iter().last().unwrap().version);
    assert_same_history(database, &original).await;
    let best: u32 = query(&original, "SELECT max(points) FROM totals WHERE season = 'all'").await;
    assert_eq!(rows(&leaderboard)[0].2, best);
    assert_eq!(stored_format(&harness.path(BACKUP)).await, 1);
    assert_same_history(&harness.path(BACKUP), &original).await;
}
