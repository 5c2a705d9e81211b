//! Notices when the database or its write-ahead log is deleted or replaced under the bot.
//!
//! SQLite goes on writing to the files that it has open, and all that it wrote is gone once they are closed.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::file::beside;

/// The offset in SQLite's header of the byte that is 2 in WAL mode.
const MODE_OFFSET: usize = 18;
const WAL_MODE: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Loss {
    #[error(
        "the database was deleted or replaced under the bot; stop the bot, put a backup in place with \
         `parbot restore`, and start it again"
    )]
    Database,
    #[error(
        "the database's -wal file was deleted or replaced under the bot; stop the bot without killing it, \
         which saves what it holds, and start it again"
    )]
    Log,
}

/// A file's device and inode. The inode cannot be given to another file while SQLite has this one open.
type Identity = (u64, u64);

#[cfg(unix)]
fn identity(path: &Path) -> io::Result<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let a file that SQLite has open be deleted or renamed.
#[cfg(not(unix))]
fn identity(path: &Path) -> io::Result<Identity> {
    path.metadata().map(|_| (0, 0))
}

pub(super) struct Watch {
    files: [(Loss, PathBuf, Identity); 2],
    /// It stays open until SQLite has closed the database, because closing any handle on a file drops all of
    /// the process's locks on it.
    database: Mutex<Option<File>>,
    loss: OnceLock<Loss>,
}

impl Watch {
    /// The writer must have the database open in WAL mode.
    pub fn start(path: &Path) -> io::Result<Self> {
        let watched = |loss, path: PathBuf| identity(&path).map(|identity| (loss, path, identity));
        Ok(Self {
            files: [
                watched(Loss::Database, std::path::absolute(path)?)?,
                watched(Loss::Log, beside(path, "-wal"))?,
            ],
            database: Some(File::open(path)?).into(),
            loss: OnceLock::new(),
        })
    }

    /// A loss is final, as there is no telling what happened to the files meanwhile.
    pub fn check(&self) -> Result<(), Loss> {
        match self.loss.get().copied().or_else(|| self.look()) {
            Some(loss) => Err(*self.loss.get_or_init(|| loss)),
            None => Ok(()),
        }
    }

    pub fn stop(&self) {
        self.database.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    fn look(&self) -> Option<Loss> {
        let mut database = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        if was_overwritten(database.as_mut()?) {
            return Some(Loss::Database);
        }
        let moved = self.files.iter().find(|(_, path, original)| match identity(path) {
            Ok(present) => present != *original,
            Err(error) => error.kind() == ErrorKind::NotFound,
        });
        moved.map(|(loss, ..)| *loss)
    }
}

/// `cp` keeps the inode of the file that it overwrites. But no backup or empty file is in WAL mode.
fn was_overwritten(database: &mut File) -> bool {
    let mut header = [0; MODE_OFFSET + 1];
    match database.rewind().and_then(|()| database.read_exact(&mut header)) {
        Ok(()) => header[MODE_OFFSET] != WAL_MODE,
        Err(error) => error.kind() == ErrorKind::UnexpectedEof,
    }
}
