//! Opening a server's next day: dealing its scrambles and queueing their post.

use chrono::{Days, TimeDelta};

use super::{App, compute};
use crate::game::Time;
use crate::game::day::{Day, DayPlan};
use crate::game::deal::DAYS_WITHOUT_REPEAT;
use crate::game::ids::ServerId;
use crate::game::server::Server;
use crate::store::{self, Change, Db, days, outbox, servers};

/// A day that opens later than this may have been posted already, from a database that has since been
/// replaced by a backup. Its post is looked for before it is sent.
const LATE: TimeDelta = TimeDelta::minutes(2);

/// A server and the day that it should open now, if one is due.
async fn due_plan(db: &mut Db, id: ServerId, now: Time) -> store::Result<Option<(Server, DayPlan)>> {
    let Some(server) = servers::get(db, id).await?.filter(|server| server.is_due(now)) else {
        return Ok(None);
    };
    let latest = days::latest_date(db, id).await?;
    Ok(DayPlan::due(&server, latest, now).map(|plan| (server, plan)))
}

async fn store_day(db: &mut Change, server: Server, day: &Day, due_at: Time, now: Time) -> store::Result<()> {
    servers::save(db, &Server { next_post_at: day.closes_at, ..server }).await?;
    days::open(db, day, now, now - due_at).await?;
    outbox::add_post(db, day, server.channel, due_at, now - due_at > LATE).await
}

impl App {
    /// Opens the day that is due in a server, if one is.
    ///
    /// The scrambles are dealt before taking the writer, so that presses never wait for a solver. If the
    /// settings change in between, they are dealt again.
    pub(super) async fn open_due_day(&self, id: ServerId, now: Time) -> store::Result<()> {
        loop {
            let mut reader = self.store.read().await?;
            let Some((_, plan)) = due_plan(&mut reader, id, now).await? else { return Ok(()) };
            let since = plan.opening.date - Days::new(DAYS_WITHOUT_REPEAT);
            let recent = days::scrambles_since(&mut reader, id, since).await?;
            drop(reader);

            let (ladder, secret) = (self.settings.ladder.clone(), self.secret.clone());
            let (day, plan) = compute(move || (plan.deal(&ladder, &secret, &recent), plan)).await;

            let mut db = self.store.write().await?;
            if let Some((server, _)) =
                due_plan(&mut db, id, now).await?.filter(|(_, current)| *current == plan)
            {
                store_day(&mut db, server, &day, plan.opening.due_at, now).await?;
                return db.commit().await;
            }
        }
    }

    /// Commits a change to a server's settings, and then opens the day that this makes due. Returns whether
    /// one was due, and sets the server's next post to the one after it.
    pub(super) async fn commit_settings(
        &self,
        mut db: Change,
        server: &mut Server,
        now: Time,
    ) -> store::Result<bool> {
        servers::save(&mut db, server).await?;
        let plan = DayPlan::due(server, days::latest_date(&mut db, server.id).await?, now);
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
