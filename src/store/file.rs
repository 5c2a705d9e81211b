//! The database as a file: locking, checking its version, migrating and copying it.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::migrate::{MigrateError, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection};

use super::Db;
use crate::game::secret::Secret;

/// SQLite's result codes.
const READ_ONLY: u8 = 8;
const IO_ERROR: u8 = 10;
const CORRUPT: u8 = 11;
const FULL: u8 = 13;
const CANNOT_OPEN: u8 = 14;
const NOT_A_DATABASE: u8 = 26;

/// Short enough that a player hears "not saved" within Discord's three seconds.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("another Parbot process is using it; stop that one first")]
    InUse,
    #[error("some other program has it open; close that first")]
    OpenElsewhere,
    #[error(
        "it has format {found}, from a newer Parbot, and this one reads up to {known}; it was left \
         untouched. Upgrade Parbot, or restore the backup made before that upgrade"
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
    #[error(
        "the file is mounted by itself, so its -wal file, which holds the latest play, would be lost with \
         the container; mount the folder that it is in"
    )]
    MountedAlone,
    #[error(
        "the disk of {} has {free_mib} MiB free, and a backup needs {needed_mib} to leave room for play",
        folder.display()
    )]
    NoRoom { folder: PathBuf, free_mib: u64, needed_mib: u64 },
    #[error("cannot read {}: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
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

pub(super) fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |source| FileError::Unreadable { path: path.to_owned(), source }
}

/// SQLite names neither the file nor the cause, so this looks for them.
fn diagnose(path: &Path, error: sqlx::Error) -> FileError {
    let Some(failure) = error.as_database_error() else { return error.into() };
    // The low byte of an extended code is the plain one.
    let code = failure.code().and_then(|code| code.parse::<u32>().ok()).map_or(0, |code| code as u8);
    if matches!(code, CORRUPT | NOT_A_DATABASE) {
        return FileError::Damaged(failure.message().to_owned());
    }
    if !matches!(code, READ_ONLY | IO_ERROR | FULL | CANNOT_OPEN) {
        return error.into();
    }
    // The handle is not closed, because that would drop the locks that this process has on the file.
    if code == CANNOT_OPEN
        && let Err(source) = File::open(path).map(std::mem::forget)
    {
        return unreadable(path)(source);
    }
    let folder = nearest_folder(path);
    if code == FULL || fs4::available_space(folder).is_ok_and(|free| free < 1 << 20) {
        return unwritable(path)(io::Error::other("no space is left on the disk"));
    }
    match tempfile::tempfile_in(folder) {
        Err(source) => unwritable(folder)(source.kind().into()),
        Ok(_) => unwritable(path)(io::Error::other(failure.message())),
    }
}

/// The nearest folder above a path that exists.
pub(super) fn nearest_folder(path: &Path) -> &Path {
    path.ancestors().skip(1).find(|folder| folder.exists()).unwrap_or(Path::new("."))
}

pub(super) fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
        // 512 KiB for each connection. The system's cache is behind it, and commits empty a reader's.
        .pragma("cache_size", "-512")
}

/// A file beside the database. Links are followed, so that every path to it agrees on the name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push(suffix);
    name.into()
}

/// Opens a file for writing. A new one is for its owner only, as the database holds the secret.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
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

/// Whether a bot has the database open. It creates no lock file, which might shut the bot's user out.
pub(super) fn is_in_use(path: &Path) -> Result<bool, FileError> {
    match beside(path, ".lock").exists().then(|| lock(path)) {
        Some(Err(FileError::InUse)) => Ok(true),
        other => other.transpose().map(|_| false),
    }
}

pub(super) fn refuse_lone_mount(path: &Path) -> Result<(), FileError> {
    // Only Linux has this list, and containers run on Linux.
    let mounts = std::fs::read("/proc/self/mountinfo").unwrap_or_default();
    let is_alone = path.is_file() && is_mount_point(&beside(path, ""), &String::from_utf8_lossy(&mounts));
    if is_alone { Err(FileError::MountedAlone) } else { Ok(()) }
}

fn is_mount_point(path: &Path, mounts: &str) -> bool {
    let escaped = path.to_string_lossy().replace('\\', r"\134").replace(' ', r"\040");
    mounts.lines().any(|mount| mount.split(' ').nth(4) == Some(&escaped))
}

/// Where a restore prepares the backup.
pub(super) fn staged(path: &Path) -> PathBuf {
    beside(path, ".restoring")
}

/// The endings of the files that SQLite keeps beside a database.
pub(super) const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Deletes a copy of the database, if it is there, with its companions.
pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    for suffix in COMPANIONS.into_iter().chain([""]) {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        if let Err(error) = std::fs::remove_file(&name)
            && error.kind() != io::ErrorKind::NotFound
        {
            return Err(unwritable(name.as_ref())(error));
        }
    }
    Ok(())
}

/// Gives a file that is whole and flushed its name, in one step that also lasts through a power cut.
pub(super) fn put_in_place(file: &Path, target: &Path) -> Result<(), FileError> {
    std::fs::rename(file, target).map_err(unwritable(target))?;
    // Windows and some network file systems cannot flush a folder.
    File::open(nearest_folder(target)).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn newest(migrations: &Migrator) -> i64 {
    migrations.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub(super) async fn read_only(path: &Path) -> Result<Db, FileError> {
    match path.metadata() {
        Ok(file) if file.is_file() => {
            options(path).read_only(true).connect().await.map_err(|error| diagnose(path, error))
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(unreadable(path)(error)),
        _ => Err(FileError::Missing),
    }
}

/// Opens a copy that nothing writes to. This leaves no file beside it, and works in a read-only folder.
pub(super) async fn read_copy(path: &Path) -> Result<Db, FileError> {
    options(path).read_only(true).immutable(true).connect().await.map_err(|error| diagnose(path, error))
}

/// The secret, which a database shares only with its copies. Every format has it in the same place.
pub(super) async fn secret(opened: Result<Db, FileError>) -> Option<Secret> {
    let mut db = opened.ok()?;
    let bytes = sqlx::query_scalar::<_, Vec<u8>>("SELECT secret FROM instance").fetch_one(&mut db).await;
    db.close().await.ok();
    bytes.ok()?.try_into().ok().map(Secret)
}

/// Moves all that the write-ahead log holds into the file, which is then the whole database.
pub(super) async fn fold_log(path: &Path) -> Result<(), FileError> {
    let mut db = options(path).connect().await.map_err(|error| diagnose(path, error))?;
    let folded = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await;
    db.close().await?;
    folded.map_err(|error| diagnose(path, error))?;
    // The last connection to close deletes the log, so one that remains is in use by another program.
    if beside(path, "-wal").exists() && path.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(FileError::OpenElsewhere);
    }
    Ok(())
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
    refuse_lone_mount(path)?;
    let lock = lock(path)?;
    // What a killed restore left holds members' data.
    remove(&staged(path)).ok();
    // A kill during the change to WAL mode leaves a journal, which only a connection that may write can undo.
    if beside(path, "-journal").exists() {
        fold_log(path).await?;
    }

    let mut looking = read_only(path).await?;
    let found = format(&mut looking, migrations).await;
    looking.close().await?;
    let found = found?;
    if found == 0 {
        tracing::warn!(path = %path.display(), "starting with a new, empty database");
    } else if found < newest(migrations) {
        let copy = beside(path, &format!(".format-{found}.backup"));
        copy_to(path, &copy).await?;
        tracing::info!(backup = %copy.display(), "backed up the database before migrating it");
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
    if (1..=2).contains(&found) {
        migrations.run_to(2, &mut db).await?;
        super::migration::fill_in_practice(&mut db).await?;
    }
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
    let written = sqlx::query("VACUUM INTO ?").bind(partial.to_string_lossy()).execute(&mut db).await;
    db.close().await?;
    written.map_err(|error| diagnose(&partial, error))?;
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
        // SQLite reads the missing end of a page as zeros, which its own check may accept.
        let page_size: u32 = sqlx::query_scalar("PRAGMA page_size").fetch_one(&mut db).await?;
        if !path.metadata().map_err(unreadable(path))?.len().is_multiple_of(page_size.into()) {
            return Err(FileError::Damaged("it ends in the middle of a page".to_owned()));
        }
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut db).await?;
        if verdict == "ok" { Ok(format) } else { Err(FileError::Damaged(verdict)) }
    }
    .await;
    db.close().await?;
    checked.map_err(|error| match error {
        FileError::Sql(error) => diagnose(path, error),
        other => other,
    })
}

/// Examines a database without creating or changing it.
pub async fn examine(path: &Path) -> Result<Condition, FileError> {
    if !path.exists() {
        let folder = nearest_folder(path);
        tempfile::tempfile_in(folder).map_err(unwritable(folder))?;
        return Ok(Condition::Absent);
    }
    touch(path)?;
    refuse_lone_mount(path)?;
    let in_use = is_in_use(path)?;
    let format = check(path).await?;
    if format == 0 {
        return Ok(Condition::Empty);
    }
    Ok(Condition::Sound { format, needs_migrating: format < newest(&super::MIGRATIONS), in_use })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_a_mount_point_only_under_its_own_name() {
        let mounts = "61 50 8:1 /srv/a.db /my\\040data/a.db rw - ext4 /dev/sda1 rw\n\
                      62 50 8:1 /srv /data rw - ext4 /dev/sda1 rw";
        let found =
            ["/my data/a.db", "/srv/a.db", "/data/a.db"].map(|path| is_mount_point(path.as_ref(), mounts));
        assert_eq!(found, [true, false, false]);
    }
}
