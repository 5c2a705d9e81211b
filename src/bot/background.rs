//! The loops that do what comes due without a request: jobs, batch jobs and backups.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use tokio::time::sleep;

use crate::app::App;
use crate::discord::Context;
use crate::game::Time;
use crate::store::backups::Backups;
use crate::store::{self, kept_copies};

pub const SCHEDULER_TICK: Duration = Duration::from_secs(1);
const BACKUP_TICK: Duration = Duration::from_secs(60);
const BETWEEN_TIDYINGS: TimeDelta = TimeDelta::hours(1);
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

/// Makes a backup whenever the newest is too old, and deletes what has been kept long enough.
pub async fn run_backups(context: Arc<Context>, backups: Backups) {
    let mut clock_changes = context.app.clock().moves();
    let (mut newest, mut failed_at, mut listed_at, mut tidied_at) = (None, None, None, None);
    loop {
        // The time is read before the verdict on it, or a leap between the two would be trusted.
        let (now, may_delete) = (context.app.now(), context.app.is_time_settled());
        let is_due = |last: Option<Time>, wait| last.is_none_or(|last| (now - last).abs() >= wait);
        if let Some(every) = backups.every {
            let wants_one = |newest| is_due(newest, every) && is_due(failed_at, AFTER_A_FAILED_BACKUP);
            // Listing opens every backup, so it is not done at each tick.
            if wants_one(newest) || is_due(listed_at, BETWEEN_TIDYINGS) {
                newest = backups.list(now).await.newest(now);
            }
            if wants_one(newest) {
                let succeeded = back_up(&context, &backups, now).await;
                newest = backups.list(now).await.newest(now);
                failed_at = (!succeeded).then_some(now);
            }
            context.monitor.last_backup.set(newest.map_or(0, |time| time.timestamp()));
        }
        if may_delete && is_due(tidied_at, BETWEEN_TIDYINGS) {
            tidy(&context.app, &backups, now).await;
            (tidied_at, listed_at) = (Some(now), None);
        }
        if is_due(listed_at, BETWEEN_TIDYINGS) {
            context.app.list_erasures().await;
            listed_at = Some(now);
        }
        tokio::select! {
            () = sleep(BACKUP_TICK) => {}
            _ = clock_changes.changed() => {}
        }
    }
}

/// It reads on a connection of its own, so play goes on meanwhile. Returns whether it succeeded.
async fn back_up(context: &Context, backups: &Backups, now: Time) -> bool {
    let outcome = backups.make(now).await;
    match &outcome {
        Ok(file) => tracing::info!(file = %file.display(), "backed up the database"),
        Err(error) => tracing::error!(%error, "the backup failed, and will be tried again in an hour"),
    }
    let error = outcome.err().map(|error| error.to_string());
    context.app.note_backup(error.as_deref()).await.ok();
    context.monitor.backed_up(error.is_none());
    error.is_none()
}

async fn tidy(app: &App, backups: &Backups, now: Time) {
    if let Err(error) = kept_copies::delete_expired(&backups.database, now).await {
        tracing::error!(%error, "cannot delete a copy that has expired");
    }
    if let Err(error) = app.drop_old_erasures(&backups.copies(now).await, now).await {
        tracing::warn!(%error, "cannot drop the records of old erasures");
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
