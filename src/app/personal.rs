//! A member's own name, reminders and erasure.

use super::reply::{Outcome, Reply};
use super::{App, Result, moderation};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::AdminAction;
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::batch_jobs::{self, BatchJob};
use crate::store::restrictions::Restriction;
use crate::store::{self, Db, attempts, erasure, exclusions, outbox, players, rounds, servers};
use crate::view::admin::Progress;
use crate::view::{self};

impl App {
    pub(super) async fn remind(&self, caller: &Caller, enabled: bool) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        if enabled {
            let server = servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
            self.save_player(&mut db, caller).await?;
            players::set_language(&mut db, caller.server, caller.player.id, caller.language.tag()).await?;
            if players::direct_channel(&mut db, caller.player.id).await?.is_none() {
                outbox::add_direct_channel(&mut db, &server, caller.player.id, self.now()).await?;
            }
        }
        players::set_remind(&mut db, caller.server, caller.player.id, enabled).await?;
        db.commit().await?;
        Ok(Outcome::private(view::personal::reminders(caller.language, enabled)))
    }

    /// Erases a member's data in every server, or for an admin in theirs.
    pub(super) async fn erase_member(
        &self,
        user: UserId,
        admin: Option<&Caller>,
        now: Time,
    ) -> Result<Progress> {
        let server = admin.map(|admin| admin.server);
        let mut db = self.store.write().await?;
        // Deleting must not buy a second ranked attempt.
        for attempt in attempts::in_open_contests(&mut db, user, now).await? {
            if server.is_some_and(|server| server != attempt.server) {
                continue;
            }
            if let Some(round) = attempt.contest.round() {
                rounds::restrict(&mut db, round, &self.secret.pseudonym_in_round(round, user)).await?;
                outbox::update_round(&mut db, round, false, now).await?;
            }
            if let Some(date) = attempt.daily_date() {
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
        let job = batch_jobs::add(&mut db, BatchJob::EraseMember { user, server }).await?;
        for played_in in players::servers_of(&mut db, user).await? {
            if server.is_none_or(|server| server == played_in) {
                outbox::follow_standings(&mut db, played_in, now).await?;
            }
        }
        erasure::begin_member(&mut db, user, server, job).await?;
        if let Some(admin) = admin
            && servers::get(&mut db, admin.server).await?.is_some()
        {
            // The record leaves out whom it was, as that would keep what was to be erased.
            moderation::log(&mut db, admin, AdminAction::Forget, (None, None), now).await?;
        }
        db.commit().await?;
        Ok(self.work_at(job).await)
    }

    /// Adds the caller to their server's players, or brings their name up to date.
    pub(super) async fn save_player(&self, db: &mut Db, caller: &Caller) -> store::Result<()> {
        let (server, user) = (caller.server, caller.player.id);
        players::save(db, server, &caller.player).await?;
        exclusions::copy_to_player(db, server, user, &self.secret.pseudonym_in_server(server, user)).await
    }

    pub(super) async fn is_excluded(
        &self,
        db: &mut Db,
        server: ServerId,
        user: UserId,
    ) -> store::Result<bool> {
        exclusions::applies(db, server, &self.secret.pseudonym_in_server(server, user)).await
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
