//! The time to open a large database of stored format 1, which includes backing it up and migrating it.

use std::path::Path;
use std::time::Instant;

use parbot::store::Store;

use crate::figures::percentile_ms;
use crate::large_database;

const PLAYERS: u32 = 1_000;
const DAYS: u32 = 365;
const RUNS: usize = 3;

fn megabytes(path: &Path) -> f64 {
    path.metadata().unwrap().len() as f64 / 1e6
}

pub async fn run() {
    let source = tempfile::tempdir().unwrap();
    let original = source.path().join("format-1.db");
    large_database::write_format_1(&original, PLAYERS, DAYS).await;
    println!("{PLAYERS} players, {DAYS} days, both puzzles: {:.0} MB", megabytes(&original));

    let mut times = Vec::new();
    for run in 1..=RUNS {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("parbot.db");
        std::fs::copy(&original, &path).unwrap();
        // Flushing the copy now keeps that work out of the measurement.
        std::fs::File::open(&path).unwrap().sync_all().unwrap();

        let started = Instant::now();
        let store = Store::open(&path).await.unwrap();
        let elapsed = started.elapsed();
        store.close().await;
        println!(
            "  run {run}: {:.1} s, backup {:.0} MB, migrated file {:.0} MB",
            elapsed.as_secs_f64(),
            megabytes(&folder.path().join("parbot.db.format-1.backup")),
            megabytes(&path)
        );
        times.push(elapsed);
    }
    println!("backup and migration: median {:.1} s", percentile_ms(&mut times, 50) / 1e3);
}
