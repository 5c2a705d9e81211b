//! `/remind` and `/mydata`.

use super::reply::Outcome;
use super::{App, Result};
use crate::game::Time;
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::restrictions::Restriction;
use crate::store::{attempts, erasure, players, servers, user_export};
use crate::view::message::Message;
use crate::view::{self};

impl App {
    pub(super) async fn remind(&self, caller: &Caller, enabled: bool) -> Result<Outcome> {
        let mut db = self.store.write().await?;
        if enabled {
            servers::get(&mut db, caller.server).await?.ok_or(UserError::NotSetUp)?;
            players::save(&mut db, caller.server, &caller.player).await?;
        }
        players::set_remind(&mut db, caller.server, caller.player.id, enabled).await?;
        db.commit().await?;
        Ok(Outcome::private(view::personal::reminders(caller.language, enabled)))
    }

    pub(super) async fn export_my_data(&self, caller: &Caller) -> Result<Outcome> {
        let data = user_export::user_data(&mut *self.store.read().await?, caller.player.id).await?;
        Ok(Outcome::private(view::personal::export(caller.language, &data)))
    }

    pub(super) async fn delete_my_data(&self, caller: &Caller, now: Time) -> Result<Message> {
        let user = caller.player.id;
        let mut db = self.store.write().await?;
        // Deleting must not buy a second ranked attempt.
        for attempt in attempts::at_live_dailies(&mut db, user, now).await? {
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
        erasure::erase_user(&mut db, user).await?;
        db.commit().await?;
        Ok(view::personal::deleted(caller.language))
    }
}
