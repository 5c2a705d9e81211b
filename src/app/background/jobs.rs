//! Work that comes due with time. Each pass asks the database what is due, so nothing is missed if
//! the bot was not running at a given minute.

use std::time::Duration;

use chrono::TimeDelta;

use crate::app::App;
use crate::app::rounds::round_result;
use crate::game::Time;
use crate::game::day::RECENT_FOR;
use crate::game::round::PSEUDONYMS_KEPT_FOR;
use crate::store::{self, days, instance, outbox, retention, rounds, servers};

const HEARTBEAT_EVERY: TimeDelta = TimeDelta::minutes(1);
/// A longer gap between heartbeats is downtime.
const OUTAGE: TimeDelta = TimeDelta::minutes(3);
const SWEEP_EVERY: TimeDelta = TimeDelta::hours(1);
const KEPT_AFTER_REMOVAL: TimeDelta = TimeDelta::days(30);
/// Leaves the writer to presses when many days are due. Days still open several times faster than
/// Discord takes their posts, and a player who comes early opens their own.
const BETWEEN_OPENINGS: Duration = Duration::from_millis(2);

#[derive(Default)]
pub(crate) struct LastRuns {
    /// When the last heartbeat was stored, and the time skipped until then. None while the gateway is down.
    heartbeat: Option<(Time, TimeDelta)>,
    sweep: Option<Time>,
}

impl App {
    /// Does all that is due. `online` says whether members can reach the bot; `progress` is called as
    /// long as work is getting done.
    pub async fn run_jobs(&self, online: bool, progress: impl Fn()) -> store::Result<()> {
        let mut last = self.jobs.lock().await;
        self.check_clock().await?;
        let timeline = self.timeline();
        let (now, skipped) = (timeline.reached().time, timeline.skipped());
        let is_due = |since: Option<Time>, every| since.is_none_or(|since| (now - since).abs() >= every);

        if !online {
            if last.heartbeat.is_some() {
                let mut db = self.store.write().await?;
                instance::set_offline(&mut db, true).await?;
                db.commit().await?;
            }
            last.heartbeat = None;
        } else if is_due(last.heartbeat.map(|beat| beat.0), HEARTBEAT_EVERY) {
            self.record_uptime(now, last.heartbeat.map(|(_, before)| skipped - before), true).await?;
            last.heartbeat = Some((now, skipped));
        }

        let ended = rounds::due(&mut *self.store.read().await?, now).await?;
        for round in ended {
            let mut db = self.store.write().await?;
            round_result::follow_time(&mut db, round, now).await?;
            db.commit().await?;
        }
        let due = servers::due(&mut *self.store.read().await?, now).await?;
        let mut outcome = Ok(());
        for (opened, id) in due.into_iter().enumerate() {
            if opened > 0 {
                tokio::time::sleep(BETWEEN_OPENINGS).await;
            }
            match self.open_due_day(id, now).await {
                Ok(()) => progress(),
                // One server's bad row must not hold up the others.
                Err(error @ store::Error::Damaged { .. }) => outcome = Err(error),
                Err(error) => return Err(error),
            }
        }

        while outbox::has_reminders_due(&mut *self.store.read().await?, now).await? {
            let mut db = self.store.write().await?;
            outbox::add_reminders(&mut db, now).await?;
            db.commit().await?;
        }

        // While the gateway is down, a server may have added the bot again unnoticed.
        if online && is_due(last.sweep, SWEEP_EVERY) && timeline.is_settled() {
            self.sweep(now, &progress).await?;
            last.sweep = Some(now);
        }
        outcome.inspect(|()| progress())
    }

    /// Notes that the bot is up, and charges any gap to the days and turns that were open. The part of the gap that
    /// was `skipped`, as in the playground, is not downtime. There is no such part after a start or a lost gateway.
    pub(crate) async fn record_uptime(
        &self,
        now: Time,
        skipped: Option<TimeDelta>,
        online: bool,
    ) -> store::Result<()> {
        let mut db = self.store.write().await?;
        let since =
            instance::set_alive(&mut db, now).await? + skipped.unwrap_or_default().max(TimeDelta::zero());
        instance::set_reached(&mut db, self.timeline().reached()).await?;
        instance::set_offline(&mut db, !online).await?;
        // Several short outages add up in a turn.
        if skipped.is_none() || now - since > OUTAGE {
            rounds::add_downtime(&mut db, since, now).await?;
        }
        if now - since > OUTAGE {
            tracing::info!(minutes = (now - since).num_minutes(), "back after downtime");
            days::add_downtime(&mut db, since, now).await?;
            rounds::set_disrupted(&mut db, since).await?;
        }
        db.commit().await
    }

    /// Stores why the last backup failed, if it did, where `parbot doctor` finds it.
    pub async fn note_backup(&self, error: Option<&str>) -> store::Result<()> {
        let mut db = self.store.write().await?;
        instance::set_backup_error(&mut db, error).await?;
        db.commit().await
    }

    async fn sweep(&self, now: Time, progress: &impl Fn()) -> store::Result<()> {
        let removed =
            servers::removed_before(&mut *self.store.read().await?, now - KEPT_AFTER_REMOVAL).await?;
        for server in removed {
            self.begin_erasing_server(server).await?;
            tracing::info!(%server, "erasing a server that the bot was removed from");
            progress();
        }
        let mut db = self.store.write().await?;
        retention::delete_ended_restrictions(&mut db, now).await?;
        retention::delete_old_invitations(&mut db, now - TimeDelta::days(1)).await?;
        retention::delete_cards(&mut db, now - RECENT_FOR).await?;
        retention::clear_round_pseudonyms(&mut db, now - PSEUDONYMS_KEPT_FOR).await?;
        while retention::delete_expired_attempts(&mut db, now).await?
            || retention::delete_old_day_totals(&mut db, now).await?
        {
            db.commit().await?;
            db = self.store.write().await?;
        }
        db.commit().await
    }
}
