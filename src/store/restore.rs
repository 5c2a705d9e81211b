//! Puts a backup in the database's place.
//!
//! The backup and the old database are first each made into one whole file. One rename then switches from the
//! one to the other, so a kill at any moment leaves either of them.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::erasure_log::{self, ErasureFile};
use super::file::{self, COMPANIONS, FileError, beside, unreadable, unwritable};
use super::kept_copies;
use super::owner::{Owner, is_roots};
use crate::game::Time;

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("the backup cannot be used: {0}")]
    Backup(FileError),
    #[error("the database cannot be replaced: {0}")]
    Database(#[from] FileError),
    #[error("that file is the database itself")]
    SameFile,
}

pub struct Restored {
    /// The copy of the old database, if there was one.
    pub kept: Option<PathBuf>,
    /// There was no database before, and nothing showed that the bot runs as another user than root.
    pub is_left_to_root: bool,
}

/// `backup_folder` is where the bot will look for the erasures that the backup lacks.
pub async fn restore(
    database: &Path,
    backup: &Path,
    backup_folder: &Path,
    now: Time,
) -> Result<Restored, RestoreError> {
    // If a path is a link, the file that it leads to is meant.
    let (database, backup) = (&beside(database, ""), &beside(backup, ""));
    if backup == database {
        return Err(RestoreError::SameFile);
    }
    file::refuse_lone_mount(database)?;
    let owner = Owner::of(database, backup);
    let new_folders = owner.create_folder(database.parent().unwrap_or(Path::new("")))?;
    let (_lock, lock_file) = (file::lock(database)?, beside(database, ".lock"));
    owner.take(&lock_file)?;

    let outcome = replace(database, backup, backup_folder, &owner, now).await;
    file::remove(&file::staged(database)).ok();
    if !database.exists() {
        fs::remove_file(lock_file).ok();
        new_folders.into_iter().for_each(|folder| _ = fs::remove_dir(folder));
    }
    let kept = outcome?;
    let is_left_to_root = kept.is_none() && database.metadata().is_ok_and(|file| is_roots(&file));
    Ok(Restored { kept, is_left_to_root })
}

async fn replace(
    database: &Path,
    backup: &Path,
    backup_folder: &Path,
    owner: &Owner,
    now: Time,
) -> Result<Option<PathBuf>, RestoreError> {
    let staged = file::staged(database);
    stage(backup, &staged, owner).await.map_err(|error| match error {
        FileError::Unwritable { .. } => RestoreError::Database(error),
        _ => RestoreError::Backup(error),
    })?;
    let kept = kept_copies::before_restore(database, now);
    let had_database = database.exists();
    if had_database {
        match file::fold_log(database).await {
            // A damaged database is the usual reason for a restore.
            Ok(()) | Err(FileError::Damaged(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    gather_erasures(&staged, database, backup, backup_folder, owner).await?;
    if had_database {
        copy(database, &kept, owner).inspect_err(|_| _ = fs::remove_file(&kept))?;
    }
    // Only a damaged or missing database still has these, and SQLite would apply them to the backup.
    for suffix in COMPANIONS {
        if beside(database, suffix).exists() {
            file::put_in_place(&beside(database, suffix), &beside(&kept, suffix))?;
        }
    }
    file::put_in_place(&staged, database)?;
    Ok(had_database.then_some(kept))
}

/// SQLite works on a copy, so the backup's folder may be read-only, and what is checked is what will be used.
async fn stage(backup: &Path, staged: &Path, owner: &Owner) -> Result<(), FileError> {
    if !backup.is_file() && backup.try_exists().is_ok() {
        return Err(FileError::Missing);
    }
    if file::is_in_use(backup).unwrap_or(false) {
        return Err(FileError::InUse);
    }
    file::remove(staged)?;
    copy(backup, staged, owner)?;
    if beside(backup, "-wal").exists() {
        copy(&beside(backup, "-wal"), &beside(staged, "-wal"), owner)?;
    }
    if file::check(staged).await? == 0 {
        return Err(FileError::Empty);
    }
    file::fold_log(staged).await
}

fn copy(from: &Path, to: &Path, owner: &Owner) -> Result<(), FileError> {
    let mut source = File::open(from).map_err(unreadable(from))?;
    let mut target = file::create_private(to).map_err(unwritable(to))?;
    owner.take(to)?;
    io::copy(&mut source, &mut target).and_then(|_| target.sync_all()).map_err(unwritable(to))
}

/// Adds to the bot's file of erasures those that lie beside the backup, which may have come from another
/// machine, and those that the old database had not yet written out.
async fn gather_erasures(
    staged: &Path,
    database: &Path,
    backup: &Path,
    backup_folder: &Path,
    owner: &Owner,
) -> Result<(), FileError> {
    let Some(secret) = file::secret(Ok(file::read_copy(staged).await?)).await else { return Ok(()) };
    let mut erasures = ErasureFile::new(file::nearest_folder(backup), &secret).read()?;
    if file::secret(file::read_copy(database).await).await.is_some_and(|old| old.0 == secret.0) {
        erasures.extend(erasure_log::in_copy(database).await);
    }
    erasures.retain(|_, erasure| erasure.pseudonym.is_some());
    ErasureFile::new(backup_folder, &secret).update(erasures, owner)
}
