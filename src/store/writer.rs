//! The one writer. It lends its connection to each change in the order they asked, inside a savepoint,
//! and commits all that were waiting together, so that they share one flush to disk.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::Connection;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Db, Error, Result, Run, Store};

/// Bounds how long the first change of a group waits for the last.
const MAX_GROUP: usize = 64;

type Waiter = oneshot::Sender<Result<Change>>;
/// Tells a change whether it reached the disk.
type Receipt = oneshot::Sender<Result<()>>;
/// Returns the connection, with a receipt if the change is to be kept.
type ConnectionReturn = oneshot::Sender<(Db, Option<Receipt>)>;

/// Is told whether the write-ahead log could be emptied.
type LogClearing = oneshot::Sender<Result<bool>>;

/// A turn at the writer. Dropping it, by an early return or a panic, undoes what it wrote.
pub struct Change {
    lent: Option<(Db, ConnectionReturn)>,
    outbox_wakeup: Arc<Notify>,
    wakes_outbox: bool,
}

impl Change {
    /// Returns once the change is on disk.
    pub async fn commit(mut self) -> Result<()> {
        let (receipt, durable) = oneshot::channel();
        self.give_back(Some(receipt));
        durable.await.unwrap_or(Err(Error::Closed))?;
        if self.wakes_outbox {
            self.outbox_wakeup.notify_one();
        }
        Ok(())
    }

    /// Called by every query that can make an outbox item due, so that its callers need not know.
    pub(super) fn wake_outbox_on_commit(&mut self) {
        self.wakes_outbox = true;
    }

    fn give_back(&mut self, receipt: Option<Receipt>) {
        if let Some((db, writer)) = self.lent.take() {
            writer.send((db, receipt)).ok();
        }
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        self.give_back(None);
    }
}

impl Deref for Change {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.lent.as_ref().expect("held until the change ends").0
    }
}

impl DerefMut for Change {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.lent.as_mut().expect("held until the change ends").0
    }
}

pub struct Writer {
    queue: mpsc::UnboundedSender<Waiter>,
    log_clearings: mpsc::UnboundedSender<LogClearing>,
    closing: CancellationToken,
    task: TaskTracker,
    pub outbox_wakeup: Arc<Notify>,
}

impl Writer {
    pub fn start(db: Db) -> Self {
        let (queue, waiters) = mpsc::unbounded_channel();
        let (closing, task) = (CancellationToken::new(), TaskTracker::new());
        let outbox_wakeup = Arc::new(Notify::new());
        let (log_clearings, clearings) = mpsc::unbounded_channel();
        task.spawn(run(db, waiters, clearings, outbox_wakeup.clone(), closing.clone()));
        task.close();
        Self { queue, log_clearings, closing, task, outbox_wakeup }
    }

    pub async fn turn(&self) -> Result<Change> {
        let (waiter, turn) = oneshot::channel();
        self.queue.send(waiter).map_err(|_| Error::Closed)?;
        turn.await.unwrap_or(Err(Error::Closed))
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.task.wait().await;
    }
}

async fn run(
    mut db: Db,
    mut waiters: mpsc::UnboundedReceiver<Waiter>,
    mut clearings: mpsc::UnboundedReceiver<LogClearing>,
    outbox_wakeup: Arc<Notify>,
    closing: CancellationToken,
) {
    loop {
        let first = tokio::select! {
            biased;
            () = closing.cancelled() => break,
            Some(clearing) = clearings.recv() => {
                clearing.send(clear_log(&mut db).await).ok();
                continue;
            }
            first = waiters.recv() => first,
        };
        let Some(first) = first else { break };
        match run_group(db, first, &mut waiters, &outbox_wakeup).await {
            Some(returned) => db = returned,
            None => return,
        }
    }
    db.close().await.ok();
}

impl Store {
    /// Empties the write-ahead log, which still holds the old form of whatever was deleted. Returns false if
    /// a reader was in the way.
    pub async fn clear_log(&self) -> Result<bool> {
        let (clearing, cleared) = oneshot::channel();
        self.writer.log_clearings.send(clearing).map_err(|_| Error::Closed)?;
        cleared.await.unwrap_or(Err(Error::Closed))
    }
}

/// Every press waits while this waits for readers, so it gives them only a moment.
async fn clear_log(db: &mut Db) -> Result<bool> {
    let usual = super::file::BUSY_TIMEOUT.as_millis();
    sqlx::query("PRAGMA busy_timeout = 50").run(db).await?;
    let was_busy = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
    sqlx::query(sqlx::AssertSqlSafe(format!("PRAGMA busy_timeout = {usual}"))).run(db).await?;
    Ok(!was_busy?)
}

/// Runs one transaction. The connection fails to come back only while the runtime shuts down.
async fn run_group(
    mut db: Db,
    first: Waiter,
    waiters: &mut mpsc::UnboundedReceiver<Waiter>,
    outbox_wakeup: &Arc<Notify>,
) -> Option<Db> {
    if let Err(error) = sqlx::query("BEGIN IMMEDIATE").run(&mut db).await {
        // The database is locked. Every waiting change fails now, and not each after its own timeout.
        for waiter in std::iter::once(first).chain(std::iter::from_fn(|| waiters.try_recv().ok())) {
            waiter.send(Err(error.clone())).ok();
        }
        sqlx::query("ROLLBACK").run(&mut db).await.ok();
        return Some(db);
    }

    let mut receipts = Vec::new();
    let mut outcome = Ok(());
    let mut next = Some(first);
    let mut served = 0;
    while let Some(waiter) = next.take() {
        // Savepoints are left to pile up: ROLLBACK TO takes the newest, and COMMIT releases them all.
        // While there is nothing to keep, the transaction itself serves as one.
        let has_savepoint = !receipts.is_empty();
        if has_savepoint && let Err(error) = sqlx::query("SAVEPOINT change").run(&mut db).await {
            waiter.send(Err(error.clone())).ok();
            outcome = Err(error);
            break;
        }
        let (back, returned) = oneshot::channel();
        waiter
            .send(Ok(Change {
                lent: Some((db, back)),
                outbox_wakeup: outbox_wakeup.clone(),
                wakes_outbox: false,
            }))
            .ok();
        let receipt;
        (db, receipt) = returned.await.ok()?;
        match receipt {
            Some(receipt) => receipts.push(receipt),
            // This fails when SQLite has dropped the whole transaction, as it may on a full disk.
            None if has_savepoint => outcome = sqlx::query("ROLLBACK TO change").run(&mut db).await,
            None => break,
        }
        served += 1;
        if outcome.is_ok() && served < MAX_GROUP {
            next = waiters.try_recv().ok();
        }
    }

    if outcome.is_ok() && !receipts.is_empty() {
        outcome = sqlx::query("COMMIT").run(&mut db).await;
    }
    if outcome.is_err() || receipts.is_empty() {
        sqlx::query("ROLLBACK").run(&mut db).await.ok();
    }
    for receipt in receipts {
        receipt.send(outcome.clone()).ok();
    }
    Some(db)
}
