//! Opening a server's day, and finding or beginning a player's attempt at it.

use chrono::{Days, TimeDelta};

use super::{App, Result};
use crate::{
    game::{
        Date, Time,
        attempt::{Attempt, Purpose, Unranked},
        calendar::Schedule,
        day::{Daily, Day},
        deal::{
            DAYS_WITHOUT_REPEAT, {self},
        },
        ids::{AttemptId, ServerId, UserId},
        ladder::Rung,
        play::distance,
        server::{Mode, Server},
        typed_time,
    },
    request::{Caller, error::UserError},
    store::{
        Db, attempts,
        days::{
            Restriction, {self},
        },
        outbox, players, servers, {self},
    },
};

/// A day that opens later than this may have been posted already, from a database that has since been
/// replaced by a backup. Its post is looked for before it is sent.
const LATE: TimeDelta = TimeDelta::minutes(2);

impl App {
    /// Draws a date's scrambles and queues their post. The caller commits, then rings for the outbox_wakeup.
    pub(super) async fn open_day(
        &self,
        db: &mut Db,
        server: &mut Server,
        date: Date,
        due_at: Time,
        now: Time,
    ) -> store::Result<()> {
        let mut dailies = Vec::new();
        for &kind in &server.puzzles {
            let used = match server.mode {
                Mode::Open => {
                    days::scrambles_since(db, server.id, kind, date - Days::new(DAYS_WITHOUT_REPEAT)).await?
                }
                Mode::Race => Vec::new(),
            };
            let rung = self.rules.ladder.daily(kind, date, server.mode);
            let position = deal::draw(&rung, &used, &mut self.secret.daily_rng(server.id, date, kind));
            dailies.push(Daily { position, par: distance(position) });
        }
        server.next_post_at = server.schedule.closes_at(date);
        servers::save(db, server).await?;
        let day = Day {
            server: server.id,
            date,
            mode: server.mode,
            closes_at: server.next_post_at,
            voided: false,
            dailies,
        };
        days::open(db, &day, now, now - due_at).await?;
        outbox::add_post(db, &day, server.channel, due_at, now - due_at > LATE).await
    }

    /// Opens the day that is due, if one is. Returns whether it did.
    pub(super) async fn open_if_due(
        &self,
        db: &mut Db,
        server: &mut Server,
        now: Time,
    ) -> store::Result<bool> {
        if !server.is_due(now) {
            return Ok(false);
        }
        let mut date = server.schedule.date_due(now);
        // A zone's rules can change between releases, and a date must never come twice.
        if let Some(latest) = days::latest(db, server.id).await? {
            date = date.max(latest.date + Days::new(1));
        }
        let due_at = server.schedule.opens_at(date).min(now);
        self.open_day(db, server, date, due_at, now).await?;
        Ok(true)
    }

    pub(super) async fn catch_up(&self, id: ServerId, now: Time) -> store::Result<Option<Server>> {
        let mut db = self.store.write().await?;
        let Some(mut server) = servers::get(&mut db, id).await? else { return Ok(None) };
        self.open_if_due(&mut db, &mut server, now).await?;
        db.commit().await?;
        self.outbox_wakeup.notify_one();
        Ok(Some(server))
    }

    /// A server as of now. A player who comes before the scheduler has reached their server opens its day.
    pub(super) async fn server(&self, id: ServerId, now: Time) -> store::Result<Option<Server>> {
        let server = servers::get(&mut *self.store.read().await?, id).await?;
        match server {
            Some(server) if server.is_due(now) => self.catch_up(id, now).await,
            other => Ok(other),
        }
    }

    /// The scrambles that are open in a server.
    pub async fn open_dailies(&self, id: ServerId) -> store::Result<Vec<Daily>> {
        let day = days::live(&mut *self.store.read().await?, id, self.clock.now()).await?;
        Ok(day.map(|day| day.dailies).unwrap_or_default())
    }

    /// The day of a date, or else the one that is open.
    pub(super) async fn day(
        &self,
        db: &mut Db,
        server: &Server,
        date: Option<Date>,
        now: Time,
    ) -> Result<Day> {
        Ok(match date {
            Some(date) => days::get(db, server.id, date).await?.ok_or(UserError::NoDaily(date))?,
            None if server.paused => days::live(db, server.id, now).await?.ok_or(UserError::Paused)?,
            None => {
                days::live(db, server.id, now).await?.ok_or(UserError::NothingOpen(server.next_post_at))?
            }
        })
    }

    /// The date that "today" means in a server: that of its open daily, or else the calendar's.
    pub(super) async fn today(&self, id: ServerId, now: Time) -> store::Result<Date> {
        let schedule = self.server(id, now).await?.map_or_else(Schedule::default, |server| server.schedule);
        let live = days::live(&mut *self.store.read().await?, id, now).await?;
        Ok(live.map_or_else(|| schedule.zone.date(now), |day| day.date))
    }

    pub(super) async fn read_date(&self, id: ServerId, typed: Option<&str>, now: Time) -> Result<Date> {
        let today = self.today(id, now).await?;
        let Some(typed) = typed else { return Ok(today) };
        Ok(typed_time::date(typed, today).ok_or_else(|| UserError::Date(typed.to_owned()))?)
    }

    /// Each of a day's puzzles with the player's attempt at it, if they have begun one.
    pub(super) async fn progress(
        &self,
        db: &mut Db,
        day: &Day,
        user: UserId,
        now: Time,
    ) -> store::Result<Vec<Progress>> {
        let mut progress = Vec::new();
        for &daily in &day.dailies {
            let attempt =
                attempts::at_daily(db, day, daily.kind(), user).await?.map(|attempt| attempt.as_of(now));
            progress.push(Progress { daily, attempt });
        }
        Ok(progress)
    }

    /// Begins a player's one attempt at a daily.
    pub(super) async fn begin(
        &self,
        db: &mut Db,
        caller: &Caller,
        day: &Day,
        daily: Daily,
        now: Time,
    ) -> store::Result<Attempt> {
        let (user, kind) = (caller.player.id, daily.kind());
        let scramble = match day.mode {
            Mode::Open => daily.position,
            Mode::Race => {
                let dealt = attempts::dealt(db, day, kind).await?;
                deal::draw(
                    &Rung::like(daily),
                    &dealt,
                    &mut self.secret.race_rng(day.server, day.date, kind, user),
                )
            }
        };
        let purpose = Purpose::Daily { date: day.date, mode: day.mode, closes_at: day.closes_at };
        let mut attempt = Attempt::new(AttemptId(caller.event.0), day.server, user, purpose, scramble);
        if day.voided {
            attempt.unranked = Some(Unranked::Voided);
        } else if self.is_barred(db, day, user, Restriction::RankedAttempt(kind)).await? {
            attempt.unranked = Some(Unranked::Spent);
        }
        players::save(db, day.server, &caller.player).await?;
        attempts::begin(db, &attempt, now).await?;
        Ok(attempt)
    }

    pub(super) async fn is_barred(
        &self,
        db: &mut Db,
        day: &Day,
        user: UserId,
        bar: Restriction,
    ) -> store::Result<bool> {
        days::is_barred(db, day, &self.secret.pseudonym(day.server, day.date, user), bar).await
    }

    pub(super) async fn bar(
        &self,
        db: &mut Db,
        server: ServerId,
        date: Date,
        user: UserId,
        bar: Restriction,
    ) -> store::Result<()> {
        days::bar(db, server, date, &self.secret.pseudonym(server, date, user), bar).await
    }
}

pub(super) struct Progress {
    pub daily: Daily,
    pub attempt: Option<Attempt>,
}

impl Progress {
    pub fn is_finished(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.play.end().is_some())
    }

    /// Whether a list would finish it. A sealed scramble cannot be solved before it is dealt.
    pub fn is_solved_by(&self, moves: &crate::puzzle::Moves, mode: Mode) -> bool {
        match &self.attempt {
            Some(attempt) => attempt.play.is_solved_by(moves),
            None => mode == Mode::Open && self.daily.position.play(moves).is_solved(),
        }
    }
}
