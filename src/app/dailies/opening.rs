//! Opening a server's next day: dealing its scrambles and queueing their post.

use chrono::Days;

use crate::app::{App, compute};
use crate::game::calendar::{Opening, PUNCTUAL};
use crate::game::day::{Day, DayPlan};
use crate::game::deal::DAYS_WITHOUT_REPEAT;
use crate::game::ids::ServerId;
use crate::game::server::Server;
use crate::game::standings::monday_of;
use crate::game::{Time, division};
use crate::store::{self, Change, Db, days, divisions, instance, outbox, servers};

/// What the calendar says of a server whose time has come.
enum Due {
    Day(DayPlan),
    /// The day that is due would be too short, or has been used, so the server waits for the next.
    NotBefore(Time),
}

async fn due(db: &mut Db, id: ServerId, now: Time) -> store::Result<Option<(Server, Due)>> {
    let Some(server) = servers::get(db, id).await?.filter(|server| server.is_due(now)) else {
        return Ok(None);
    };
    let past = days::past(db, id).await?;
    let due = DayPlan::due(&server, &past, now)
        .map_or_else(|| Due::NotBefore(server.schedule.opening(&past, now).due_at), Due::Day);
    Ok(Some((server, due)))
}

impl App {
    /// Opens the day that is due in a server, if one is.
    ///
    /// The scrambles are dealt and a week's divisions are cut before taking the writer, so that presses wait for
    /// neither. If the settings change in between, both are done again.
    pub(crate) async fn open_due_day(&self, id: ServerId, now: Time) -> store::Result<()> {
        if due(&mut *self.store.read().await?, id, now).await?.is_none() {
            return Ok(());
        }
        let _turn = self.opening_turns.lock(id).await;
        loop {
            let mut reader = self.store.read().await?;
            let Some((_, found)) = due(&mut reader, id, now).await? else { return Ok(()) };
            let mut dealt = None;
            if let Due::Day(plan) = found {
                let (date, week) = (plan.opening.date, monday_of(plan.opening.date));
                let recent =
                    days::scrambles_since(&mut reader, id, date - Days::new(DAYS_WITHOUT_REPEAT)).await?;
                let members = match days::past(&mut reader, id).await?.last {
                    Some((last, _)) if last < week => divisions::strengths(&mut reader, id, week).await?,
                    _ => Vec::new(),
                };
                drop(reader);
                let (ladder, secret) = (self.settings.ladder.clone(), self.secret.clone());
                let deal = move || (plan.deal(&ladder, &secret, &recent), division::cut(members, week), plan);
                dealt = Some(compute(deal).await);
            } else {
                drop(reader);
            }
            let mut db = self.store.write().await?;
            // A false leap of the clock may have been undone meanwhile.
            let now = now.min(self.now());
            match (due(&mut db, id, now).await?, dealt) {
                (Some((server, Due::NotBefore(next_post_at))), _) => {
                    servers::save(&mut db, &Server { next_post_at, ..server }).await?
                }
                (Some((server, Due::Day(current))), Some((day, cut, plan))) if current == plan => {
                    divisions::add(&mut db, id, monday_of(day.date), &cut, now).await?;
                    self.store_day(&mut db, server, &day, plan.opening, now).await?
                }
                _ => continue,
            }
            return db.commit().await;
        }
    }

    async fn store_day(
        &self,
        db: &mut Change,
        server: Server,
        day: &Day,
        opening: Opening,
        now: Time,
    ) -> store::Result<()> {
        let timeline = self.timeline();
        instance::set_reached(db, timeline.reached()).await?;
        servers::save(db, &Server { next_post_at: day.closes_at, ..server }).await?;
        days::open(db, day, now, opening.downtime(now, timeline.skipped_until()), opening.is_short(now))
            .await?;
        let opened_at = if now - opening.due_at > PUNCTUAL { now } else { opening.due_at };
        days::set_reminder_time(db, day, server.schedule.reminder_time(opened_at, day.closes_at, now))
            .await?;
        outbox::update_roles(db, server.id, now).await?;
        // A day that was due before this process began may have been posted by another, from a database that has
        // since been replaced by a backup. Its post is looked for before it is sent.
        outbox::add_post(db, day, server.channel, opening.due_at, opening.due_at < self.started_at).await
    }

    /// Commits a change to a server's settings, and then opens the day that this makes due. Returns whether
    /// one was due, and sets the server's next post to the one after it.
    pub(crate) async fn commit_settings(
        &self,
        mut db: Change,
        server: &mut Server,
        now: Time,
    ) -> store::Result<bool> {
        let past = days::past(&mut db, server.id).await?;
        server.next_post_at = server.schedule.opening(&past, now).due_at;
        servers::save(&mut db, server).await?;
        let plan = DayPlan::due(server, &past, now);
        db.commit().await?;
        let Some(plan) = plan else { return Ok(false) };
        server.next_post_at = plan.opening.closes_at;
        // The settings are saved whatever happens here, and the scheduler opens the day if this fails.
        if let Err(error) = self.open_due_day(server.id, now).await {
            tracing::warn!(%error, server = %server.id, "could not open a day yet");
        }
        Ok(true)
    }
}
