//! Feeds the clock to the game's timeline, and acts on what that finds.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use chrono::TimeDelta;

use super::App;
use crate::clock::Clock;
use crate::game::Time;
use crate::game::timeline::{ClockState, Reached, Reading, Timeline};
use crate::request::Caller;
use crate::store::{self, false_leap};

const LONGEST_DELIVERY: TimeDelta = TimeDelta::minutes(2);

pub(super) struct Timekeeper(Mutex<State>);

struct State {
    timeline: Timeline,
    /// The timer and the clock's deliberate offset at the last reading.
    read_at: (Instant, TimeDelta),
    logged: ClockState,
}

impl Timekeeper {
    pub fn new(reached: Reached, clock: &Clock) -> Self {
        let (now, offset) = clock.reading();
        Self(Mutex::new(State {
            timeline: Timeline::resume(reached, now),
            read_at: (Instant::now(), offset),
            logged: ClockState::Trusted,
        }))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// The timeline as of this moment.
    pub(super) fn timeline(&self) -> Timeline {
        let mut state = self.time.lock();
        let ((clock, offset), timer) = (self.clock.reading(), Instant::now());
        let (last_timer, last_offset) = std::mem::replace(&mut state.read_at, (timer, offset));
        let elapsed = TimeDelta::from_std(timer - last_timer).unwrap_or_default();
        state.timeline.read(Reading { clock, elapsed, moved: offset - last_offset });
        state.timeline.clone()
    }

    /// The game's time, which every rule uses in place of the clock's.
    pub fn now(&self) -> Time {
        self.timeline().reached().time
    }

    /// The time by which a member's play is judged: when Discord took it, if it has arrived soon enough.
    pub(super) fn time_of(&self, caller: &Caller) -> Time {
        let (sent, now) = (caller.event.time(), self.now());
        if (now - LONGEST_DELIVERY..now).contains(&sent) { sent } else { now }
    }

    /// Undoes a false leap of the clock, and logs any change in how far the clock is trusted.
    pub(super) async fn check_clock(&self) -> store::Result<()> {
        if let Some((leap, now)) = self.timeline().false_leap() {
            let mut db = self.store.write().await?;
            let dailies = false_leap::undo(&mut db, leap, now).await?;
            db.commit().await?;
            self.time.lock().timeline = Timeline::resume(Reached { time: now, leap: None }, now);
            tracing::error!(from = %leap.from, to = %leap.to, dailies, "the clock leapt ahead and came back; the dailies that it opened are closed, and the calendar goes on from today");
        }
        let timeline = self.timeline();
        let (state, clock, game) = (timeline.clock_state(), self.clock.now(), timeline.reached().time);
        if std::mem::replace(&mut self.time.lock().logged, state) != state {
            match state {
                ClockState::Trusted => tracing::info!(%clock, "the clock is trusted again"),
                ClockState::Behind => {
                    tracing::error!(%clock, %game, "the clock is behind a time that has passed already; no daily opens or closes until it catches up")
                }
                ClockState::JumpedAhead => {
                    tracing::warn!(%clock, %game, "the clock jumped ahead; it is followed only if that lasts ten minutes")
                }
            }
        }
        Ok(())
    }
}
