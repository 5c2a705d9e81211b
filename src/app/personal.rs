//! A member's own name and reminders.

use super::reply::{Outcome, Reply};
use super::{App, Result};
use crate::game::ids::{ServerId, UserId};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::{self, Db, exclusions, outbox, players, servers};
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
