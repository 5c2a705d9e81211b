//! The one writer. It lends its connection to each change in the order they asked, inside a savepoint,
//! and commits all that were waiting together, so that they share one flush to disk.
//!
//! Each statement is a trip to SQLite's thread and back, which costs more than most statements do. So plain presses
//! that wait together share one query for their attempts and one insert for their steps, and need no savepoint.

use std::collections::{HashMap, VecDeque};
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use sqlx::Connection;
use tokio::sync::{Notify, mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::attempt_rows::{self, AttemptRow};
use super::steps::{self, Step};
use super::{Db, Error, Result, Run, Store};
use crate::game::attempt::Attempt;
use crate::game::ids::AttemptId;

/// Bounds how long the first change of a group waits for the last.
const MAX_GROUP: usize = 64;

struct Waiter {
    /// The attempt, if the turn is for a step.
    step_of: Option<AttemptId>,
    turn: oneshot::Sender<Result<(Change, Option<AttemptRow>)>>,
}

/// The changes that wait, in order.
struct Waiters {
    /// Those at the front that have been looked at.
    seen: VecDeque<Waiter>,
    others: mpsc::UnboundedReceiver<Waiter>,
}

impl Waiters {
    async fn wait_for_one(&mut self) -> Option<Waiter> {
        match self.seen.pop_front() {
            None => self.others.recv().await,
            first => first,
        }
    }

    fn take_one(&mut self) -> Option<Waiter> {
        self.seen.pop_front().or_else(|| self.others.try_recv().ok())
    }

    /// The attempts of the steps that wait before any other change.
    fn next_steps(&mut self) -> impl Iterator<Item = AttemptId> {
        self.seen.extend(std::iter::from_fn(|| self.others.try_recv().ok()));
        self.seen.iter().map_while(|waiter| waiter.step_of)
    }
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
pub struct StepTurn {
    pub(super) change: Change,
    pub(super) row: Option<AttemptRow>,
}

impl StepTurn {
    /// The attempt as it stands, if there is one. It can be taken once.
    pub async fn take_attempt(&mut self) -> Result<Option<Attempt>> {
        let Some(row) = self.row.take() else { return Ok(None) };
        attempt_rows::replay(&mut self.change, row).await.map(Some)
    }

    pub fn reader(&mut self) -> &mut Db {
        &mut self.change
    }

    /// Returns once the step is on disk.
    pub async fn commit(self, step: Step) -> Result<()> {
        self.change.commit_with(Some(step)).await
    }

    pub fn pass(mut self) {
        self.change.give_back(Ending::Pass);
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
        let (queue, others) = mpsc::unbounded_channel();
        let waiters = Waiters { seen: VecDeque::new(), others };
        let (closing, task) = (CancellationToken::new(), TaskTracker::new());
        let outbox_wakeup = Arc::new(Notify::new());
        let (log_clearings, clearings) = mpsc::unbounded_channel();
        task.spawn(run(db, waiters, clearings, outbox_wakeup.clone(), closing.clone()));
        task.close();
        Self { queue, log_clearings, closing, task, outbox_wakeup }
    }

    pub(super) async fn turn(&self, step_of: Option<AttemptId>) -> Result<(Change, Option<AttemptRow>)> {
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
    mut waiters: Waiters,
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
            first = waiters.wait_for_one() => first,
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
    waiters: &mut Waiters,
    outbox_wakeup: &Arc<Notify>,
) -> Option<Db> {
    if let Err(error) = sqlx::query("BEGIN IMMEDIATE").run(&mut db).await {
        // The database is locked. Every waiting change fails now, and not each after its own timeout.
        for waiter in std::iter::once(first).chain(std::iter::from_fn(|| waiters.take_one())) {
            waiter.turn.send(Err(error.clone())).ok();
        }
        sqlx::query("ROLLBACK").run(&mut db).await.ok();
        return Some(db);
    }

    let (mut receipts, mut steps, mut rows) = (Vec::new(), Vec::new(), HashMap::new());
    let mut outcome = Ok(());
    let mut next = Some(first);
    let mut served = 0;
    while let Some(Waiter { step_of, turn }) = next.take() {
        // Each row is used once, so a second step of one attempt reads it again, after the first is written.
        let mut row = step_of.and_then(|attempt| rows.remove(&attempt));
        if row.is_none() {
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
        if let Some(attempt) = step_of.filter(|_| row.is_none()) {
            let ids = [attempt].into_iter().chain(waiters.next_steps()).take(MAX_GROUP - served);
            rows = match attempt_rows::fetch(&mut db, &Vec::from_iter(ids)).await {
                Ok(rows) => rows,
                Err(error) => {
                    turn.send(Err(error)).ok();
                    break;
                }
            };
            row = rows.remove(&attempt);
        }
        let (back, returned) = oneshot::channel();
        let change =
            Change { lent: Some((db, back)), outbox_wakeup: outbox_wakeup.clone(), wakes_outbox: false };
        turn.send(Ok((change, row))).ok();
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
            next = waiters.take_one();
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
