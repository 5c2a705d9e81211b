//! All SQL. Queries are plain functions over a connection, which [`Store`] lends for reading or writing.

pub mod admin_actions;
mod attempt_rows;
pub mod attempts;
pub mod backups;
pub mod batch_jobs;
mod columns;
pub mod day_table;
pub mod days;
pub mod divisions;
pub mod duels;
pub mod erasure;
pub mod erasure_log;
pub mod exclusions;
pub mod false_leap;
pub mod file;
pub mod inspection;
pub mod instance;
pub mod kept_copies;
pub mod learning;
mod migration;
pub mod outbox;
mod owner;
pub mod players;
pub mod ratings;
pub mod restore;
pub mod restrictions;
pub mod results;
pub mod retention;
pub mod role_holders;
pub mod rounds;
pub mod scores;
pub mod servers;
mod statement;
pub mod steps;
pub mod streaks;
pub mod totals;
pub mod user_export;
mod watch;
mod writer;

use std::ops::DerefMut;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sqlx::SqlitePool;
use sqlx::migrate::Migrator;
use sqlx::sqlite::SqlitePoolOptions;
use statement::Run;
use tokio::sync::Mutex;
pub use writer::{Change, StepTurn};

use crate::game::ids::AttemptId;

pub type Db = sqlx::SqliteConnection;
pub type Result<T> = std::result::Result<T, Error>;

pub static MIGRATIONS: Migrator = sqlx::migrate!();

const READERS: u32 = 3;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// Shared, because one failed commit fails every change in its group.
    #[error("{0}")]
    Sql(Arc<sqlx::Error>),
    #[error("the database holds an unreadable {what}: {text:?}")]
    Damaged { what: &'static str, text: String },
    #[error("the database is closed")]
    Closed,
    #[error(transparent)]
    Lost(#[from] watch::Loss),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        // A column that `columns` cannot read comes back wrapped in sqlx's error.
        let own = std::error::Error::source(&error).and_then(|source| source.downcast_ref().cloned());
        own.unwrap_or_else(|| Self::Sql(Arc::new(error)))
    }
}

/// An open, migrated database, which no other bot process can open meanwhile.
pub struct Store {
    writer: writer::Writer,
    readers: SqlitePool,
    lock: std::fs::File,
    watch: watch::Watch,
    /// Holds the file of erasures, and is locked while that is written.
    backup_folder: Arc<Mutex<PathBuf>>,
}

impl Store {
    pub async fn open(path: &Path) -> std::result::Result<Self, file::FileError> {
        Self::open_with(path, &MIGRATIONS).await
    }

    pub async fn open_with(path: &Path, migrations: &Migrator) -> std::result::Result<Self, file::FileError> {
        let (db, lock) = file::open(path, migrations).await?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .test_before_acquire(false)
            .connect_lazy_with(file::options(path).read_only(true));
        let watch = watch::Watch::start(path)
            .map_err(|source| file::FileError::Unwritable { path: path.to_owned(), source })?;
        let backup_folder = Arc::new(Mutex::new(path.with_file_name("")));
        Ok(Self { writer: writer::Writer::start(db), readers, lock, watch, backup_folder })
    }

    /// Keeps the file of erasures there, and not beside the database.
    pub fn with_backup_folder(self, folder: PathBuf) -> Self {
        Self { backup_folder: Arc::new(Mutex::new(folder)), ..self }
    }

    /// A connection that sees what has been committed.
    pub async fn read(&self) -> Result<impl DerefMut<Target = Db> + use<>> {
        self.watch.check()?;
        Ok(self.readers.acquire().await?)
    }

    /// Waits for a turn at the one writer. Others wait meanwhile, so do nothing slow before the commit.
    /// A turn sees the earlier changes of its group, which readers see only once the group is committed.
    pub async fn write(&self) -> Result<Change> {
        let (change, _) = self.writer.turn(None).await?;
        self.watch.check()?;
        Ok(change)
    }

    /// The same, for one step of an attempt.
    pub async fn write_step(&self, attempt: AttemptId) -> Result<StepTurn> {
        let (change, row) = self.writer.turn(Some(attempt)).await?;
        self.watch.check()?;
        Ok(StepTurn { change, row })
    }

    /// Completes once a change has been committed that may have made an outbox item due.
    pub async fn outbox_wakeup(&self) {
        self.writer.outbox_wakeup.notified().await;
    }

    /// Closes every connection, which folds the write-ahead log into the file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.watch.stop();
        self.lock.unlock().ok();
    }
}
