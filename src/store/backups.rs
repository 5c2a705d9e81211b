//! The folder of automatic backups. Each is named by the database and the time at which it was made.

use std::fs;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use chrono::{NaiveDateTime, TimeDelta};
use serde::Deserialize;
use sqlx::Connection;

use super::erasure_log::ErasureFile;
use super::file::{self, FileError, beside, unwritable};
use super::kept_copies;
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
    pub database: PathBuf,
    pub folder: PathBuf,
    keep: usize,
    /// `None` if backups are off.
    pub every: Option<TimeDelta>,
}

pub struct Backup {
    pub made_at: Time,
    pub path: PathBuf,
}

/// The backups in the folder, oldest first.
#[derive(Default)]
pub struct Listing {
    pub own: Vec<Backup>,
    /// Those of another database under the same name, such as one that was lost, and any that cannot be read.
    pub others: Vec<Backup>,
}

impl Listing {
    pub fn newest(&self, now: Time) -> Option<Time> {
        self.own.last().map(|backup| backup.made_at).filter(|&time| time <= now)
    }

    /// What to tell the host about the backups that are not of this database.
    pub fn warning(&self) -> Option<String> {
        let newest = self.others.last()?.path.display();
        Some(format!(
            "found backups that are not of the present database, or cannot be read ({} in all). If the \
             database was lost, stop the bot and run `parbot restore {newest}`. Otherwise \
             move or delete them, as the bot never will",
            self.others.len()
        ))
    }
}

impl Backups {
    pub fn new(database: &Path, settings: &BackupSettings) -> Self {
        Self {
            database: database.to_owned(),
            folder: database.parent().unwrap_or(Path::new("")).join(&settings.folder),
            keep: settings.keep,
            every: (settings.keep > 0).then(|| TimeDelta::hours(settings.every_hours.get().into())),
        }
    }

    fn prefix(&self) -> String {
        format!("{}-", self.database.file_stem().unwrap_or_default().to_string_lossy())
    }

    /// A backup from the future was made by a wrong clock, and counts as oldest.
    pub async fn list(&self, now: Time) -> Listing {
        let prefix = self.prefix();
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let time =
                NaiveDateTime::parse_from_str(name.strip_prefix(&prefix)?.strip_suffix(".db")?, TIME_FORMAT)
                    .ok()?;
            Some(Backup { made_at: time.and_utc(), path: entry.path() })
        };
        let mut backups: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(read).collect();
        let mut listing = Listing::default();
        if backups.is_empty() {
            return listing;
        }
        backups.sort_by_key(|backup| (backup.made_at <= now, backup.made_at));
        let own = file::secret(file::read_only(&self.database).await).await;
        for backup in backups {
            match (file::secret(file::read_copy(&backup.path).await).await, &own) {
                (Some(secret), Some(own)) if secret.0 == own.0 => listing.own.push(backup),
                _ => listing.others.push(backup),
            }
        }
        listing
    }

    /// Every copy that is known to hold this database's data, or that may.
    pub async fn copies(&self, now: Time) -> Vec<PathBuf> {
        let kept = kept_copies::list(&self.database, now).await.into_iter().map(|copy| copy.path);
        self.list(now).await.own.into_iter().map(|backup| backup.path).chain(kept).collect()
    }

    /// Fails if the file of erasures is there and cannot be read.
    pub async fn check_erasures(&self) -> Result<(), FileError> {
        let secret = file::secret(file::read_only(&self.database).await).await;
        secret.map_or(Ok(()), |secret| ErasureFile::new(&self.folder, &secret).read().map(drop))
    }

    /// Writes a backup and checks it. Only then are the oldest of the same database deleted.
    pub async fn make(&self, now: Time) -> Result<PathBuf, FileError> {
        fs::create_dir_all(&self.folder).map_err(unwritable(&self.folder))?;
        let size = |path: PathBuf| path.metadata().map_or(0, |file| file.len());
        let needed = size(self.database.clone()) + size(beside(&self.database, "-wal")) + SPARE_BYTES;
        let free = fs4::available_space(&self.folder).map_err(unwritable(&self.folder))?;
        if free < needed {
            return Err(FileError::NoRoom {
                folder: self.folder.clone(),
                free_mib: free >> 20,
                needed_mib: needed >> 20,
            });
        }
        // The name is fixed so that the next try replaces what a killed one left.
        let unchecked = self.folder.join(format!("{}unchecked", self.prefix()));
        file::copy_to(&self.database, &unchecked).await?;
        file::check(&unchecked).await.inspect_err(|_| _ = fs::remove_file(&unchecked))?;
        let name = |time: Time| self.folder.join(format!("{}{}.db", self.prefix(), time.format(TIME_FORMAT)));
        // Another database's backup from the same minute must not be overwritten.
        let mut made_at = now;
        while name(made_at).exists() {
            made_at -= TimeDelta::minutes(1);
        }
        let target = name(made_at);
        file::put_in_place(&unchecked, &target)?;
        for old in self.list(now).await.own.iter().rev().skip(self.keep) {
            tokio::fs::remove_file(&old.path).await.map_err(unwritable(&old.path))?;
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
