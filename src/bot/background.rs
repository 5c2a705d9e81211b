//! The loops that do what comes due without a request: jobs, batch jobs and backups.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use tokio::time::sleep;

use crate::discord::Context;
use crate::store::backups::Backups;
use crate::store::{self};

pub const SCHEDULER_TICK: Duration = Duration::from_secs(1);
const BACKUP_TICK: Duration = Duration::from_secs(60);
const AFTER_A_FAILED_BACKUP: TimeDelta = TimeDelta::hours(1);

pub async fn run_jobs(context: &Context) -> store::Result<()> {
    context.app.run_jobs(context.monitor.is_online(), || context.monitor.scheduler_worked()).await
}

/// Runs the jobs that are due, at every tick and whenever the clock is moved. A lasting failure is logged once.
pub async fn run_scheduler(context: &Context) {
    let mut clock_changes = context.app.clock().moves();
    let mut last_failure = None;
    loop {
        let outcome = context.catch_panic(run_jobs(context)).await;
        if let Some(Err(store::Error::Lost(_))) = outcome {
            context.monitor.database_lost();
        }
        let failure = failure_in(outcome);
        match &failure {
            _ if failure == last_failure => {}
            Some(error) => tracing::error!(%error, "the scheduler cannot work, and will keep trying"),
            None => tracing::info!("the scheduler works again"),
        }
        last_failure = failure;
        tokio::select! {
            () = sleep(SCHEDULER_TICK) => {}
            _ = clock_changes.changed() => {}
        }
    }
}

/// Finishes long work that a request began, or that the last process left.
pub async fn run_batch_jobs(context: Arc<Context>) {
    let mut is_failing = false;
    loop {
        let error = context.catch_panic(context.app.run_batch_jobs()).await.and_then(Result::err);
        if let Some(error) = error.as_ref().filter(|_| !is_failing) {
            tracing::error!(%error, "an erasure or recount cannot go on, and will be tried again");
        }
        is_failing = error.is_some();
        sleep(SCHEDULER_TICK).await;
    }
}

/// Why a pass of the scheduler failed, if it did. A pass that panicked has no outcome.
fn failure_in(outcome: Option<store::Result<()>>) -> Option<String> {
    match outcome {
        Some(outcome) => outcome.err().map(|error| error.to_string()),
        None => Some("a job panicked".to_owned()),
    }
}

/// Makes a backup whenever the newest is too old. It reads on a connection of its own, so play goes on meanwhile.
pub async fn run_backups(context: Arc<Context>, backups: Backups) {
    let mut clock_changes = context.app.clock().moves();
    let mut failed_at = None;
    loop {
        let now = context.app.now();
        let is_due =
            |last: Option<crate::game::Time>, wait| last.is_none_or(|last| (now - last).abs() >= wait);
        if is_due(backups.newest(now), backups.every) && is_due(failed_at, AFTER_A_FAILED_BACKUP) {
            let outcome = backups.make(now).await;
            match &outcome {
                Ok(file) => tracing::info!(file = %file.display(), "backed up the database"),
                Err(error) => {
                    tracing::error!(%error, "the backup failed, and will be tried again in an hour")
                }
            }
            failed_at = outcome.is_err().then_some(now);
            context.app.note_backup(outcome.err().map(|error| error.to_string()).as_deref()).await.ok();
            context.monitor.backed_up(failed_at.is_none());
        }
        context.monitor.last_backup.set(backups.newest(now).map_or(0, |time| time.timestamp()));
        tokio::select! {
            () = sleep(BACKUP_TICK) => {}
            _ = clock_changes.changed() => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_that_panicked_is_a_failure() {
        let passes = [None, Some(Err(store::Error::Closed)), Some(Ok(()))];
        assert_eq!(passes.map(|pass| failure_in(pass).is_some()), [true, true, false]);
    }
}
