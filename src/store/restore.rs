//! Puts a backup in the database's place.

use std::fs;
use std::path::{Path, PathBuf};

use super::file::{self, FileError, beside, unwritable};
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

/// Returns where the old database was moved to, if there was one. Nothing is touched before a sound copy of the
/// backup lies beside it.
pub async fn restore(database: &Path, backup: &Path, now: Time) -> Result<Option<PathBuf>, RestoreError> {
    if let Some(folder) = database.parent() {
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
    }
    // If the path is a link, the file that it leads to is replaced.
    let database = &beside(database, "");
    let _lock = file::lock(database)?;
    if beside(backup, "") == *database {
        return Err(RestoreError::SameFile);
    }
    if file::check(backup).await.map_err(RestoreError::Backup)? == 0 {
        return Err(RestoreError::Backup(FileError::Empty));
    }
    let copy = beside(database, ".restoring");
    file::copy_to(backup, &copy).await?;
    take_owner(&copy, database).map_err(unwritable(&copy))?;

    let kept = beside(database, &format!(".before-restore-{}", now.format("%Y-%m-%dT%H%M%S%.3fZ")));
    let had_database = database.exists();
    // The log goes first, since an old log beside the restored file would be applied to it.
    for suffix in ["-shm", "-wal", ""] {
        let old = beside(database, suffix);
        if old.exists() {
            fs::rename(&old, beside(&kept, suffix)).map_err(unwritable(&old))?;
        }
    }
    fs::rename(&copy, database).map_err(unwritable(database))?;
    Ok(had_database.then_some(kept))
}

/// When root restores, the bot's own user must still be able to open the file and its lock.
#[cfg(unix)]
fn take_owner(copy: &Path, database: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = std::path::absolute(database)?.with_file_name("");
    let model = database.metadata().or_else(|_| folder.metadata())?;
    if copy.metadata()?.uid() == 0 {
        for path in [copy, &beside(database, ".lock")] {
            chown(path, Some(model.uid()), Some(model.gid()))?;
        }
    }
    Ok(())
}

#[cfg(not(unix))]
fn take_owner(_: &Path, _: &Path) -> std::io::Result<()> {
    Ok(())
}
