//! A member's own name, reminders and erasure.

use super::reply::{Outcome, Reply};
use super::{App, Result};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::chores::{self, Chore};
use crate::store::restrictions::Restriction;
use crate::store::{self, attempts, outbox, players, servers};
use crate::view::admin::Progress;
use crate::view::{self};

impl App {
    pub(super) async fn remind(&self, caller: &Caller, enabled: bool) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        if enabled {
            let server = servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
            players::save(&mut db, caller.server, &caller.player).await?;
            if players::direct_channel(&mut db, caller.player.id).await?.is_none() {
                outbox::add_direct_channel(&mut db, &server, caller.player.id, self.now()).await?;
            }
        }
        players::set_remind(&mut db, caller.server, caller.player.id, enabled).await?;
        db.commit().await?;
        Ok(Outcome::private(view::personal::reminders(caller.language, enabled)))
    }

    /// Erases a member's data in one server, or in all.
    pub(super) async fn erase_member(
        &self,
        user: UserId,
        server: Option<ServerId>,
        now: Time,
    ) -> Result<Progress> {
        let mut db = self.store.write().await?;
        // Deleting must not buy a second ranked attempt.
        for attempt in attempts::at_live_dailies(&mut db, user, now).await? {
            if let Some(date) = attempt.daily_date()
                && server.is_none_or(|server| server == attempt.server)
            {
                self.restrict(
                    &mut db,
                    attempt.server,
                    date,
                    user,
                    Restriction::RankedAttempt(attempt.kind()),
                )
                .await?;
            }
        }
        let chore = chores::add(&mut db, Chore::EraseMember { user, server }).await?;
        db.commit().await?;
        Ok(self.work_at(chore).await)
    }

    /// Keeps a known player's name current, and stores nothing about anyone else. Returns whether they have yet to
    /// be told that a reminder was refused.
    pub(super) async fn greet(&self, caller: &Caller) -> store::Result<bool> {
        let known = players::get(&mut *self.store.read().await?, caller.server, caller.player.id).await?;
        let Some(known) = known else { return Ok(false) };
        if known.name != caller.player.name {
            let mut db = self.store.write().await?;
            players::save(&mut db, caller.server, &caller.player).await?;
            db.commit().await?;
        }
        Ok(known.remind_refused)
    }

    /// Adds the news to an answer that only the member sees.
    pub(super) async fn tell_of_refused_reminder(
        &self,
        caller: &Caller,
        outcome: &mut Outcome,
    ) -> store::Result<()> {
        let Reply::Private(message) = &mut outcome.reply else { return Ok(()) };
        view::personal::tell_of_refused_reminder(caller.language, message);
        let mut db = self.store.write().await?;
        players::set_remind(&mut db, caller.server, caller.player.id, false).await?;
        db.commit().await
    }
}
