//! The folder of automatic backups. Each is named by the database and the time at which it was made.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, TimeDelta};
use serde::Deserialize;
use sqlx::Connection;

use super::file::{self, FileError, beside, unwritable};
use crate::game::Time;

const TIME_FORMAT: &str = "%Y-%m-%dT%H%MZ";
/// A backup that filled the disk would stop all play, so this much must stay free.
const SPARE_BYTES: u64 = 64 << 20;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BackupSettings {
    /// 0 turns backups off.
    pub keep: usize,
    pub every_hours: NonZeroU32,
    /// A relative path starts at the database's folder.
    pub folder: PathBuf,
}

pub struct Backups {
    database: PathBuf,
    pub folder: PathBuf,
    keep: usize,
    pub every: TimeDelta,
}

impl Backups {
    /// Returns `None` if backups are off.
    pub fn new(database: &Path, settings: &BackupSettings) -> Option<Self> {
        let folder = database.parent().unwrap_or(Path::new("")).join(&settings.folder);
        let every = TimeDelta::hours(settings.every_hours.get().into());
        (settings.keep > 0).then(|| Self {
            database: database.to_owned(),
            folder,
            keep: settings.keep,
            every,
        })
    }

    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// This database's backups, oldest first. One from the future was made by a wrong clock, and counts as oldest.
    fn list(&self, now: Time) -> Vec<(Time, PathBuf)> {
        let prefix = self.prefix();
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let time =
                NaiveDateTime::parse_from_str(name.strip_prefix(&prefix)?.strip_suffix(".db")?, TIME_FORMAT)
                    .ok()?;
            Some((time.and_utc(), entry.path()))
        };
        let mut backups: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(read).collect();
        backups.sort_by_key(|&(time, _)| (time <= now, time));
        backups
    }

    pub fn newest(&self, now: Time) -> Option<Time> {
        self.list(now).last().map(|&(time, _)| time).filter(|&time| time <= now)
    }

    /// Writes a backup and checks it. Only then are the oldest deleted.
    pub async fn make(&self, now: Time) -> Result<PathBuf, FileError> {
        fs::create_dir_all(&self.folder).map_err(unwritable(&self.folder))?;
        let size = |path: PathBuf| path.metadata().map_or(0, |file| file.len());
        let needed = size(self.database.clone()) + size(beside(&self.database, "-wal")) + SPARE_BYTES;
        let free = fs4::available_space(&self.folder).map_err(unwritable(&self.folder))?;
        if free < needed {
            return Err(FileError::NoRoom { free_mib: free >> 20, needed_mib: needed >> 20 });
        }
        // The name is fixed so that the next try replaces what a killed one left.
        let unchecked = self.folder.join(format!("{}unchecked", self.prefix()));
        file::copy_to(&self.database, &unchecked).await?;
        file::check(&unchecked).await.inspect_err(|_| _ = fs::remove_file(&unchecked))?;
        let target = self.folder.join(format!("{}{}.db", self.prefix(), now.format(TIME_FORMAT)));
        fs::rename(&unchecked, &target).map_err(unwritable(&target))?;
        for (_, old) in self.list(now).iter().rev().skip(self.keep) {
            tokio::fs::remove_file(old).await.map_err(unwritable(old))?;
        }
        Ok(target)
    }

    /// Why the last backup failed, as the bot noted it. A database in an older format has no such note.
    pub async fn last_error(&self) -> Option<String> {
        let mut db = file::read_only(&self.database).await.ok()?;
        let error = sqlx::query_scalar!("SELECT backup_error FROM instance").fetch_one(&mut db).await;
        db.close().await.ok();
        error.ok()?
    }
}
