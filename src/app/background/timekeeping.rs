//! Feeds the clock to the game's timeline, and acts on what that finds.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use chrono::TimeDelta;

use crate::app::App;
use crate::clock::Clock;
use crate::game::Time;
use crate::game::ids::{EventId, MessageId};
use crate::game::timeline::{ClockReading, ClockState, Reached, Timeline};
use crate::request::Caller;
use crate::store::{self, false_leap, outbox, rounds};

pub(crate) struct Timekeeper(Mutex<State>);

struct State {
    timeline: Timeline,
    /// The timer and the clock's deliberate offset at the last reading.
    read_at: (Instant, TimeDelta),
    logged: ClockState,
    /// How much of the time that the game stood still has been taken off the stored waits.
    taken_off: TimeDelta,
}

impl State {
    fn new(reached: Reached, clock: &Clock) -> Self {
        let (now, offset) = clock.reading();
        Self {
            timeline: Timeline::resume(reached, now),
            read_at: (Instant::now(), offset),
            logged: ClockState::Trusted,
            taken_off: TimeDelta::zero(),
        }
    }
}

impl Timekeeper {
    pub fn new(reached: Reached, clock: &Clock) -> Self {
        Self(Mutex::new(State::new(reached, clock)))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    fn read_clock(&self) -> MutexGuard<'_, State> {
        let mut state = self.time.lock();
        let ((clock, offset), timer) = (self.clock.reading(), Instant::now());
        let (last_timer, last_offset) = std::mem::replace(&mut state.read_at, (timer, offset));
        let elapsed = TimeDelta::from_std(timer - last_timer).unwrap_or_default();
        state.timeline.read(ClockReading { clock, elapsed, moved: offset - last_offset });
        state
    }

    /// The timeline as of this moment.
    pub(crate) fn timeline(&self) -> Timeline {
        self.read_clock().timeline.clone()
    }

    /// The game's time, which every rule uses in place of the clock's.
    pub fn now(&self) -> Time {
        self.timeline().reached().time
    }

    /// The time by which a member's play is judged: when Discord took it, if it has arrived soon enough.
    pub(crate) fn time_of(&self, caller: &Caller) -> Time {
        self.read_clock().timeline.note_event(caller.event.time())
    }

    pub(crate) fn note_time_of_message(&self, message: MessageId) {
        self.read_clock().timeline.note_sent(EventId(message.0).time());
    }

    /// A time for measuring short waits, which goes on while the game's stands still.
    pub(crate) fn steady_time(&self) -> Time {
        let timeline = self.timeline();
        timeline.reached().time + timeline.stood()
    }

    /// Whether the time is sure enough to erase something for its age.
    pub fn is_time_settled(&self) -> bool {
        self.timeline().is_settled()
    }

    /// Only the calendar waits for a clock that is behind. Rounds and retries are brought nearer as time passes.
    async fn shorten_waits(&self) -> store::Result<()> {
        let timeline = self.timeline();
        let due = timeline.stood() - self.time.lock().taken_off;
        if due.abs() >= TimeDelta::seconds(1) {
            let mut db = self.store.write().await?;
            // A wait for another invitation runs for up to a day after the last.
            let recent = timeline.reached().time - TimeDelta::days(1);
            rounds::move_back(&mut db, due, Time::UNIX_EPOCH, recent).await?;
            outbox::bring_nearer(&mut db, due).await?;
            db.commit().await?;
            self.time.lock().taken_off += due;
        }
        Ok(())
    }

    /// Undoes a false leap of the clock, and logs any change in how far the clock is trusted.
    pub(crate) async fn check_clock(&self) -> store::Result<()> {
        let before = self.timeline();
        if let Some((leap, now)) = before.false_leap() {
            let mut db = self.store.write().await?;
            let dailies = false_leap::undo(&mut db, leap, before.reached().time, now).await?;
            db.commit().await?;
            *self.time.lock() = State::new(Reached { time: now, leap: None }, &self.clock);
            tracing::error!(from = %leap.from, to = %leap.to, dailies, "the clock leapt ahead and came back; the dailies that it opened are closed, and the calendar goes on from today");
        }
        self.shorten_waits().await?;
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
