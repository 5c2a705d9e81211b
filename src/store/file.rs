//! The database as a file: locking, checking its version, migrating and copying it.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::Db;

/// Short enough that a player hears "not saved" within Discord's three seconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("another Parbot process is using it; stop that one first")]
    InUse,
    #[error(
        "it has format {found}, from a newer Parbot, and this one reads up to {known}; it was left untouched. \
         Upgrade Parbot, or restore the backup made before that upgrade"
    )]
    TooNew { found: i64, known: i64 },
    #[error("it belongs to some other program, and was left untouched")]
    Foreign,
    #[error("there is no such file")]
    Missing,
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("it holds no data")]
    Empty,
    #[error("the disk has {free_mib} MiB free, and a backup needs {needed_mib} to leave room for play")]
    NoRoom { free_mib: u64, needed_mib: u64 },
    #[error("{} already exists; choose another name", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {source}", path.display())]
    Unwritable { path: PathBuf, source: io::Error },
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    #[error("{0}")]
    Migration(#[from] MigrateError),
}

pub(super) fn unwritable(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |source| FileError::Unwritable { path: path.to_owned(), source }
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
        // 512 KiB for each connection. The system's cache is behind it, and a reader's is emptied by every commit.
        .pragma("cache_size", "-512")
}

/// A file beside the database. Links are followed, so that every path to it agrees on the name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Opens a file for writing. A new one is for its owner only, as the database holds the secret.
fn create_private(path: &Path) -> io::Result<File> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(false).open(path)
}

fn touch(path: &Path) -> Result<File, FileError> {
    create_private(path).map_err(unwritable(path))
}

/// The operating system drops the lock when the process ends, however it ends.
pub(super) fn lock(path: &Path) -> Result<File, FileError> {
    let path = beside(path, ".lock");
    let file = touch(&path)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(FileError::InUse),
        Err(TryLockError::Error(error)) => Err(unwritable(&path)(error)),
    }
}

fn newest(migrations: &Migrator) -> i64 {
    migrations.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(super) async fn read_only(path: &Path) -> Result<Db, FileError> {
    if !path.is_file() {
        return Err(FileError::Missing);
    }
    Ok(options(path).read_only(true).connect().await?)
}

/// The last migration applied, or 0 for an empty database.
async fn format(db: &mut Db, migrations: &Migrator) -> Result<i64, FileError> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'").fetch_all(&mut *db).await?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return if tables.is_empty() { Ok(0) } else { Err(FileError::Foreign) };
    }
    let found =
        sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations").fetch_one(db).await?;
    let known = newest(migrations);
    if found > known { Err(FileError::TooNew { found, known }) } else { Ok(found) }
}

pub(super) async fn open(path: &Path, migrations: &Migrator) -> Result<(Db, File), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(unwritable(folder))?;
    }
    if !path.is_file() {
        touch(path)?;
    }
    let lock = lock(path)?;

    let mut looking = read_only(path).await?;
    let found = format(&mut looking, migrations).await;
    looking.close().await?;
    match found? {
        0 => tracing::warn!(path = %path.display(), "starting with a new, empty database"),
        old if old < newest(migrations) => {
            let copy = beside(path, &format!(".format-{old}.backup"));
            copy_to(path, &copy).await?;
            tracing::info!(backup = %copy.display(), "backed up the database before migrating it");
        }
        _ => {}
    }

    let mut db = options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // What a member deletes must not linger in free pages.
        .pragma("secure_delete", "ON")
        // Savepoints need scratch space, and a container may have no writable temporary folder.
        .pragma("temp_store", "MEMORY")
        .pragma("journal_size_limit", "16777216")
        .connect()
        .await?;
    migrations.run(&mut db).await?;
    Ok((db, lock))
}

/// Writes a consistent copy, which appears under its name only once it is whole.
pub(super) async fn copy_to(path: &Path, target: &Path) -> Result<(), FileError> {
    let mut db = read_only(path).await?;
    // The name is fixed so that the next try replaces what a killed one left, which holds members' data.
    let partial = std::path::absolute(beside(target, ".partial")).map_err(unwritable(target))?;
    for leftover in [beside(&partial, "-journal"), partial.clone()] {
        tokio::fs::remove_file(leftover).await.ok();
    }
    let file = create_private(&partial).map_err(unwritable(target))?;
    let partial = tempfile::TempPath::try_from_path(partial).map_err(unwritable(target))?;
    sqlx::query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(&mut db).await?;
    db.close().await?;
    // Flushing a large copy takes seconds, which must not be spent on a thread that answers presses.
    tokio::fs::File::from_std(file).sync_all().await.map_err(unwritable(target))?;
    partial.persist(target).map_err(|failure| unwritable(target)(failure.error))
}

/// Copies a database that a running bot may be using. It never overwrites.
pub async fn backup(path: &Path, target: &Path) -> Result<(), FileError> {
    if target.exists() {
        return Err(FileError::Exists(target.to_owned()));
    }
    copy_to(path, target).await
}

#[derive(Debug, PartialEq, Eq)]
pub enum Condition {
    /// There is no file yet, and one can be made.
    Absent,
    /// The file holds no tables.
    Empty,
    Sound {
        format: i64,
        needs_migrating: bool,
        in_use: bool,
    },
}

/// Reads a whole database to see that it is sound, and returns its format.
pub(super) async fn check(path: &Path) -> Result<i64, FileError> {
    let mut db = read_only(path).await?;
    let checked = async {
        let format = format(&mut db, &super::MIGRATIONS).await?;
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut db).await?;
        if verdict == "ok" { Ok(format) } else { Err(FileError::Damaged(verdict)) }
    }
    .await;
    db.close().await?;
    checked
}

/// Examines a database without creating or changing it.
pub async fn examine(path: &Path) -> Result<Condition, FileError> {
    if !path.exists() {
        let folder = path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."));
        tempfile::tempfile_in(folder).map_err(unwritable(folder))?;
        return Ok(Condition::Absent);
    }
    touch(path)?;
    let in_use = match lock(path) {
        Err(FileError::InUse) => true,
        other => other.map(|_| false)?,
    };
    let format = check(path).await?;
    if format == 0 {
        return Ok(Condition::Empty);
    }
    Ok(Condition::Sound { format, needs_migrating: format < newest(&super::MIGRATIONS), in_use })
}
