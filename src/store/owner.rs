//! Gives what root creates to the user that the bot runs as.

use std::fs::{self, Metadata};
use std::path::Path;

use super::file::{FileError, nearest_folder, unwritable};

/// The user who must be able to open the bot's files, known by something that they own.
pub(super) struct Owner(Option<Metadata>);

impl Owner {
    /// For a process that is the bot itself.
    pub const SELF: Self = Self(None);

    /// Whoever owns the database. Without one, whoever owns its folder or else the backup, root aside.
    pub fn of(database: &Path, backup: &Path) -> Self {
        let mut others = [nearest_folder(database), backup].into_iter().flat_map(Path::metadata);
        Self(database.metadata().ok().or_else(|| others.find(|file| !is_roots(file))))
    }

    pub fn take(&self, path: &Path) -> Result<(), FileError> {
        match &self.0 {
            #[cfg(unix)]
            Some(model) if path.symlink_metadata().is_ok_and(|file| is_roots(&file)) => {
                use std::os::unix::fs::{MetadataExt, lchown};
                lchown(path, Some(model.uid()), Some(model.gid())).map_err(unwritable(path))
            }
            _ => Ok(()),
        }
    }

    /// Creates a folder and any that are missing above it. Returns the new ones, innermost first.
    pub fn create_folder<'a>(&self, folder: &'a Path) -> Result<Vec<&'a Path>, FileError> {
        let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
        let new: Vec<&Path> = folder.ancestors().take_while(is_missing).collect();
        fs::create_dir_all(folder).map_err(unwritable(folder))?;
        new.iter().try_for_each(|folder| self.take(folder))?;
        Ok(new)
    }
}

#[cfg(unix)]
pub(super) fn is_roots(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::uid(file) == 0
}

#[cfg(not(unix))]
pub(super) fn is_roots(_: &Metadata) -> bool {
    false
}
