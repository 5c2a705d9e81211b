//! Does long work in short turns at the writer, so that it never holds up another server.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::app::App;
use crate::app::standings::recount::recount;
use crate::store::batch_jobs::{self, BatchJob, BatchJobId};
use crate::store::{self, Db, erasure, outbox, players};
use crate::view::admin::Completion;

/// A turn ends at the first step that finishes after this time.
const TURN: Duration = Duration::from_millis(10);
/// The presses that waited for one turn commit in this time, and so do not share the next turn's large commit.
const BETWEEN_TURNS: Duration = Duration::from_millis(3);
/// How long the member who asked is kept waiting before they are told that it goes on by itself.
const PATIENCE: Duration = Duration::from_secs(10);
const BETWEEN_LOG_CLEARINGS: Duration = Duration::from_millis(200);

/// Does one small step, and returns whether more may be left.
async fn step(db: &mut Db, id: BatchJobId, job: BatchJob) -> store::Result<bool> {
    match job {
        BatchJob::EraseServer(server) => erasure::server_step(db, server).await,
        BatchJob::EraseMember { user, server } => erasure::member_step(db, user, server).await,
        BatchJob::Recount { server, date, done_until } => {
            let Some(user) = players::after(db, server, done_until).await? else { return Ok(false) };
            recount(db, server, date, user).await?;
            batch_jobs::set_done_until(db, id, user).await?;
            Ok(true)
        }
    }
}

impl App {
    /// Takes one turn at a batch job, and returns whether more may be left. Two tasks may work at the same batch job,
    /// as each step starts from what is stored.
    async fn take_turn(&self, id: BatchJobId) -> store::Result<bool> {
        let _one_at_a_time = self.batch_turn.lock().await;
        let mut db = self.store.write().await?;
        let end = Instant::now() + TURN;
        while let Some(job) = batch_jobs::get(&mut db, id).await? {
            if !step(&mut db, id, job).await? {
                batch_jobs::remove(&mut db, id).await?;
                if let BatchJob::Recount { server, date, .. } = job {
                    outbox::follow_day(&mut db, server, date, self.now()).await?;
                }
                db.commit().await?;
                self.log_needs_clearing.fetch_or(!matches!(job, BatchJob::Recount { .. }), Ordering::SeqCst);
                return Ok(false);
            }
            if Instant::now() >= end {
                db.commit().await?;
                sleep(BETWEEN_TURNS).await;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Works at a batch job that has just been committed. If that fails or takes long, `run_batch_jobs` finishes it.
    pub(crate) async fn work_at(&self, id: BatchJobId) -> Completion {
        let give_up_at = Instant::now() + PATIENCE;
        let work = async {
            while self.take_turn(id).await? {
                if Instant::now() >= give_up_at {
                    return Ok(Completion::Continuing);
                }
            }
            while !self.store.clear_log().await? {
                if Instant::now() >= give_up_at {
                    return Ok(Completion::Continuing);
                }
                sleep(BETWEEN_LOG_CLEARINGS).await;
            }
            store::Result::Ok(Completion::Done)
        };
        work.await
            .inspect_err(|error| tracing::warn!(%error, "long work was interrupted, and will go on"))
            .unwrap_or(Completion::Continuing)
    }

    /// Finishes every batch job, with a turn for each in rotation so that a long one delays no other.
    pub async fn run_batch_jobs(&self) -> store::Result<()> {
        loop {
            let waiting = batch_jobs::waiting(&mut *self.store.read().await?).await?;
            for &id in &waiting {
                self.take_turn(id).await?;
            }
            if self.log_needs_clearing.swap(false, Ordering::SeqCst)
                && !self.store.clear_log().await.unwrap_or(false)
            {
                self.log_needs_clearing.store(true, Ordering::SeqCst);
            }
            if waiting.is_empty() {
                return Ok(());
            }
        }
    }
}
