//! The copies that an upgrade or a restore leaves beside the database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, TimeDelta};
use sqlx::Connection;

use super::columns::time;
use super::file::{self, FileError, beside, unwritable};
use crate::game::Time;

pub const KEPT_FOR: TimeDelta = TimeDelta::days(30);
const TIME_FORMAT: &str = "%Y-%m-%dT%H%M%S%.3fZ";

pub struct KeptCopy {
    pub path: PathBuf,
    pub expires_at: Time,
}

pub(super) fn before_restore(database: &Path, now: Time) -> PathBuf {
    beside(database, &format!(".before-restore-{}", now.format(TIME_FORMAT)))
}

/// Only the very names that Parbot gives count, so a copy that the host has renamed is theirs to keep.
fn is_kept_copy(ending: &str) -> bool {
    let format = ending.strip_prefix(".format-").and_then(|rest| rest.strip_suffix(".backup"));
    let time = ending.strip_prefix(".before-restore-");
    format.is_some_and(|format| format.parse::<u32>().is_ok())
        || time.is_some_and(|time| NaiveDateTime::parse_from_str(time, TIME_FORMAT).is_ok())
}

/// Each copy with its file's time. A log whose database was lost has the name of that database.
fn files(database: &Path) -> Vec<(PathBuf, Time)> {
    let database = beside(database, "");
    let own_name = database.file_name().unwrap_or_default().to_string_lossy();
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let name = name.strip_suffix("-wal").unwrap_or(&name);
        let path = database.with_file_name(name);
        let counts = is_kept_copy(name.strip_prefix(&*own_name)?) && (path == entry.path() || !path.exists());
        counts.then_some((path, entry.metadata().ok()?.modified().ok()?.into()))
    };
    let folder = fs::read_dir(file::nearest_folder(&database));
    let mut files: Vec<_> = folder.into_iter().flatten().flatten().filter_map(read).collect();
    files.sort();
    files
}

async fn last_use(copy: &Path) -> Option<Time> {
    let mut db = file::read_copy(copy).await.ok()?;
    let alive_at = sqlx::query_scalar!("SELECT alive_at FROM instance").fetch_one(&mut db).await;
    db.close().await.ok();
    alive_at.ok().map(time)
}

pub async fn list(database: &Path, now: Time) -> Vec<KeptCopy> {
    let mut copies = Vec::new();
    for (path, written_at) in files(database) {
        // If the clock was behind when the file was written, the data in it is newer than the file.
        let used_at = last_use(&path).await.filter(|&used_at| used_at <= now);
        let made_at = written_at.max(used_at.unwrap_or(written_at));
        copies.push(KeptCopy { path, expires_at: made_at + KEPT_FOR });
    }
    copies
}

/// A file that was written by a clock that was ahead would be kept for too long, so its age counts from now.
pub fn correct_times(database: &Path, now: Time) {
    for (path, _) in files(database).into_iter().filter(|&(_, written_at)| written_at > now) {
        File::options().write(true).open(path).and_then(|file| file.set_modified(now.into())).ok();
    }
}

/// `now` must be a time that can be trusted.
pub async fn delete_expired(database: &Path, now: Time) -> Result<(), FileError> {
    for KeptCopy { path, expires_at } in list(database, now).await {
        if expires_at <= now {
            let name = path.clone();
            // Deleting a large file takes too long for a thread that answers presses.
            let removed = tokio::task::spawn_blocking(move || file::remove(&name)).await;
            removed.map_err(|error| unwritable(&path)(error.into()))??;
            tracing::info!(file = %path.display(), "deleted a copy from before an upgrade or a restore");
        }
    }
    Ok(())
}
