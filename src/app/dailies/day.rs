//! Finding a server's daily, and beginning a player's attempt at it.

use super::sealed::Sealed;
use crate::app::{App, Result};
use crate::catalogue::Language;
use crate::game::attempt::{Attempt, Struck, Unranked};
use crate::game::calendar::Schedule;
use crate::game::day::{Day, DayPlan};
use crate::game::ids::{ServerId, UserId};
use crate::game::scramble::Scramble;
use crate::game::server::{DEFAULT_RULES, Mode};
use crate::game::{Date, Time};
use crate::puzzle::Rules;
use crate::request::Caller;
use crate::request::error::UserError;
use crate::store::restrictions::Restriction;
use crate::store::{self, Change, Db, attempts, days, servers};

/// The day of a date, or else the one that is open.
pub(crate) async fn find_day(db: &mut Db, server: ServerId, date: Option<Date>, now: Time) -> Result<Day> {
    let server = servers::get(db, server).await?.ok_or(UserError::NotSetUp)?;
    Ok(match date {
        Some(date) => days::get(db, server.id, date).await?.ok_or(UserError::NoDaily(date))?,
        None if server.paused => days::live(db, server.id, now).await?.ok_or(UserError::Paused)?,
        None => days::live(db, server.id, now).await?.ok_or(UserError::NothingOpen(server.next_post_at))?,
    })
}

impl App {
    /// The day that is open in a server.
    pub async fn live_day(&self, id: ServerId) -> store::Result<Option<Day>> {
        days::live(&mut *self.store.read().await?, id, self.now()).await
    }

    /// The rules that a server's lessons and help follow: those of its open daily, or else of its next.
    pub(crate) async fn rules(&self, server: ServerId) -> store::Result<Rules> {
        let mut db = self.store.read().await?;
        Ok(match days::live(&mut db, server, self.now()).await? {
            Some(day) => day.rules(),
            None => servers::get(&mut db, server).await?.map_or(DEFAULT_RULES, |server| server.rules),
        })
    }

    /// The language of what everyone in the caller's server sees.
    pub(crate) async fn public_language(&self, caller: &Caller) -> store::Result<Language> {
        let server = servers::get(&mut *self.store.read().await?, caller.server).await?;
        Ok(server.map_or(caller.language, |server| Language::of_locale(server.public_locale())))
    }

    /// The date that "today" means in a server: that of the daily which is open or due, or else the calendar's.
    pub(crate) async fn today(&self, id: ServerId, now: Time) -> store::Result<Date> {
        let mut db = self.store.read().await?;
        let Some(server) = servers::get(&mut db, id).await? else {
            return Ok(Schedule::default().zone.date(now));
        };
        let past = days::past(&mut db, id).await?;
        let due = DayPlan::due(&server, &past, now).map(|plan| plan.opening.date);
        let open = past.last.filter(|&(_, closes_at)| now < closes_at).map(|(date, _)| date);
        Ok(open.or(due).unwrap_or_else(|| server.schedule.zone.date(now)))
    }

    /// Deals the scramble that a player gets for a daily, and only then takes a turn at the writer, so that
    /// other players' presses never wait for a solver.
    pub(crate) async fn deal_then_write(
        &self,
        day: &Day,
        daily: Scramble,
        user: UserId,
    ) -> store::Result<(Scramble, Change)> {
        if day.mode == Mode::Open {
            return Ok((daily, self.store.write().await?));
        }
        let server = servers::get(&mut *self.store.read().await?, day.server).await?;
        let generation = server.map_or(0, |server| server.generation);
        let rng = self.secret.race_rng(day.server, generation, day.date, daily.kind(), user);
        self.deal_sealed(Sealed::Daily(day, daily.kind()), daily, Vec::new(), rng).await
    }

    /// Begins a player's one attempt at a daily.
    pub(crate) async fn begin_daily(
        &self,
        db: &mut Db,
        caller: &Caller,
        day: &Day,
        scramble: Scramble,
        now: Time,
    ) -> Result<Attempt> {
        // The day may have been voided or erased since it was read.
        let day = days::get(db, day.server, day.date).await?.ok_or(UserError::NoDaily(day.date))?;
        let mut attempt =
            Attempt::new(attempts::new_id(db, now).await?, caller.start(), day.contest(), scramble);
        if attempt.policy().timed {
            attempt.delivery_ms = None;
        }
        attempt.struck =
            Struck::first_of([day.voided, false, self.is_excluded(db, day.server, attempt.user).await?]);
        if self.is_restricted(db, &day, attempt.user, Restriction::RankedAttempt(scramble.kind())).await? {
            attempt.unranked = Some(Unranked::Spent);
        }
        self.save_player(db, caller).await?;
        attempts::begin(db, &attempt, now).await?;
        Ok(attempt)
    }
}
