//! A day that has closed, as one member played it.

use super::progress::Progress;
use crate::app::reply::Outcome;
use crate::app::{App, Result};
use crate::game::day::Day;
use crate::game::ids::ServerId;
use crate::game::{Date, Time};
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::days;
use crate::view;

impl App {
    pub(crate) async fn closed_day(&self, server: ServerId, date: Date, now: Time) -> Result<Day> {
        let today = self.today(server, now).await?;
        let day = days::get(&mut *self.store.read().await?, server, date).await?;
        if day.as_ref().map_or(date >= today, |day| day.is_live(now)) {
            return Err(UserError::NotClosed.into());
        }
        Ok(day.ok_or(UserError::NoDaily(date))?)
    }

    pub(crate) async fn past_day(&self, caller: &Caller, date: Date, now: Time) -> Result<Outcome> {
        let day = self.closed_day(caller.server, date, now).await?;
        let progress = Progress::of_day(&mut *self.store.read().await?, &day, caller.player.id, now).await?;
        let attempts: Vec<_> = progress.into_iter().filter_map(|progress| progress.attempt).collect();
        Ok(Outcome::replace(view::past_day::show(caller.language, &day, caller.player.id, &attempts)))
    }
}
