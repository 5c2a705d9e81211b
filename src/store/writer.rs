//! The one writer. It lends its connection to each change in the order they asked, inside a savepoint,
//! and commits all that were waiting together, so that they share one flush to disk.
//!
//! Each statement is a trip to SQLite's thread and back, which costs more than most statements do. So a plain press
//! only reads during its turn, needs no savepoint, and leaves a step that is written together with the others.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::Connection;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::steps::{self, Step};
use super::{Db, Error, Result, Run, Store};
use crate::game::ids::AttemptId;

/// Bounds how long the first change of a group waits for the last.
const MAX_GROUP: usize = 64;

struct Waiter {
    /// The attempt, if the turn is for a step.
    step_of: Option<AttemptId>,
    turn: oneshot::Sender<Result<Change>>,
}

/// Tells a change whether it reached the disk.
type Receipt = oneshot::Sender<Result<()>>;
type ConnectionReturn = oneshot::Sender<(Db, Ending)>;

enum Ending {
    Keep(Receipt, Option<Step>),
    /// Nothing was written, and nothing failed.
    Pass,
    Undo,
}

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
    pub async fn commit(self) -> Result<()> {
        self.commit_with(None).await
    }

    async fn commit_with(mut self, step: Option<Step>) -> Result<()> {
        let (receipt, durable) = oneshot::channel();
        self.give_back(Ending::Keep(receipt, step));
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

    fn give_back(&mut self, ending: Ending) {
        if let Some((db, writer)) = self.lent.take() {
            writer.send((db, ending)).ok();
        }
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        self.give_back(Ending::Undo);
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

/// A turn at the writer that can add one step to one attempt's log, and must write nothing else.
pub struct StepTurn(pub(super) Change);

impl StepTurn {
    pub fn reader(&mut self) -> &mut Db {
        &mut self.0
    }

    /// Returns once the step is on disk.
    pub async fn commit(self, step: Step) -> Result<()> {
        self.0.commit_with(Some(step)).await
    }

    pub fn pass(mut self) {
        self.0.give_back(Ending::Pass);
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

    pub async fn turn(&self, step_of: Option<AttemptId>) -> Result<Change> {
        let (turn, given) = oneshot::channel();
        self.queue.send(Waiter { step_of, turn }).map_err(|_| Error::Closed)?;
        given.await.unwrap_or(Err(Error::Closed))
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
            waiter.turn.send(Err(error.clone())).ok();
        }
        sqlx::query("ROLLBACK").run(&mut db).await.ok();
        return Some(db);
    }

    let (mut receipts, mut steps) = (Vec::new(), Vec::<Step>::new());
    let mut outcome = Ok(());
    let mut next = Some(first);
    let mut served = 0;
    while let Some(Waiter { step_of, turn }) = next.take() {
        if step_of.is_none_or(|attempt| steps.iter().any(|step| step.attempt == attempt)) {
            outcome = steps::add(&mut db, std::mem::take(&mut steps)).await;
        }
        // Savepoints are left to pile up: ROLLBACK TO takes the newest, and COMMIT releases them all.
        // While there is nothing to keep, the transaction itself serves as one.
        let has_savepoint = step_of.is_none() && !receipts.is_empty();
        if has_savepoint && outcome.is_ok() {
            outcome = sqlx::query("SAVEPOINT change").run(&mut db).await;
        }
        if let Err(error) = &outcome {
            turn.send(Err(error.clone())).ok();
            break;
        }
        let (back, returned) = oneshot::channel();
        turn.send(Ok(Change {
            lent: Some((db, back)),
            outbox_wakeup: outbox_wakeup.clone(),
            wakes_outbox: false,
        }))
        .ok();
        let ending;
        (db, ending) = returned.await.ok()?;
        match ending {
            Ending::Keep(receipt, step) => {
                receipts.push(receipt);
                steps.extend(step);
            }
            Ending::Pass => {}
            // This fails when SQLite has dropped the whole transaction, as it may on a full disk.
            Ending::Undo if has_savepoint => outcome = sqlx::query("ROLLBACK TO change").run(&mut db).await,
            Ending::Undo => break,
        }
        served += 1;
        if outcome.is_ok() && served < MAX_GROUP {
            next = waiters.try_recv().ok();
        }
    }

    if outcome.is_ok() {
        outcome = steps::add(&mut db, steps).await;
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
