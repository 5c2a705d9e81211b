//! The folder in which the playground keeps its database, and with `--data` the stand-in and the clock too.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::TimeDelta;
use serde_json::value::RawValue;
use tempfile::{NamedTempFile, TempDir};

use super::process::CommandError;
use crate::clock::Clock;
use crate::standin::StandIn;

const SAVED_DISCORD: &str = "discord.json";
/// The pause after each save, so that a burst of changes is saved once.
const BETWEEN_SAVES: Duration = Duration::from_secs(2);

pub(super) enum Folder {
    Temporary(TempDir),
    Kept(PathBuf),
}

impl Folder {
    pub fn open(kept: Option<PathBuf>) -> Result<Self, CommandError> {
        match kept {
            Some(path) => match std::fs::create_dir_all(&path) {
                Ok(()) => Ok(Self::Kept(path)),
                Err(error) => {
                    Err(CommandError::failed(format!("cannot use {} as a folder: {error}", path.display())))
                }
            },
            None => tempfile::tempdir()
                .map(Self::Temporary)
                .map_err(|error| CommandError::failed(format!("cannot make a temporary folder: {error}"))),
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Temporary(folder) => folder.path(),
            Self::Kept(path) => path,
        }
    }

    fn failure(&self, what: &str, error: &io::Error) -> CommandError {
        CommandError::failed(format!("cannot {what} {}: {error}", self.path().join(SAVED_DISCORD).display()))
    }

    /// Takes up the messages and the skipped time of the last run, if there was one.
    pub fn load(&self, discord: &StandIn, clock: &Clock) -> Result<(), CommandError> {
        let load = || {
            let file = std::fs::read(self.path().join(SAVED_DISCORD))?;
            let (skipped_ms, saved): (i64, &RawValue) = serde_json::from_slice(&file)?;
            clock.advance(TimeDelta::milliseconds(skipped_ms));
            io::Result::Ok(discord.load(saved)?)
        };
        match load() {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(self.failure("read", &error)),
            _ => Ok(()),
        }
    }

    /// Replaces the file in one step, so that a kill leaves the last one whole.
    pub fn save(&self, discord: &StandIn, clock: &Clock) -> Result<(), CommandError> {
        let Self::Kept(folder) = self else { return Ok(()) };
        let save = || {
            let mut file = NamedTempFile::new_in(folder)?;
            file.write_all(&serde_json::to_vec(&(clock.reading().1.num_milliseconds(), discord.save()?))?)?;
            file.persist(folder.join(SAVED_DISCORD))?;
            io::Result::Ok(())
        };
        save().map_err(|error| self.failure("write", &error))
    }

    /// Saves after every change, and returns only if that fails.
    pub async fn keep_saving(&self, discord: &StandIn, clock: &Clock) -> CommandError {
        loop {
            let changed = discord.changed();
            if let Err(error) = self.save(discord, clock) {
                return error;
            }
            changed.await;
            tokio::time::sleep(BETWEEN_SAVES).await;
        }
    }
}
