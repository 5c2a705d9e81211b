//! The game's time, worked out from a system clock that may be wrong.
//!
//! The game's time never runs backward, so a closed day stays closed. It stands still while the clock is
//! behind, and it follows a jump forward only once that has lasted. The one way back is for a leap of days
//! that the clock itself takes back, since no daily would otherwise come until that far date.
//!
//! Every id from Discord holds the time at which it was made. That is a second opinion on the clock.

use chrono::TimeDelta;

use super::Time;

/// A clock may be corrected by this much without being doubted.
const TOLERANCE: TimeDelta = TimeDelta::minutes(2);
/// How long a jump forward must last before it is believed. A machine that has slept makes one too.
pub const PROBATION: TimeDelta = TimeDelta::minutes(10);
/// A smaller error is waited out.
const LEAP: TimeDelta = TimeDelta::days(2);
/// An error under this erases nothing that anyone would miss.
const HARMLESS: TimeDelta = TimeDelta::hours(1);
/// After a larger step, a clock that Discord has not confirmed must last this long before anything is erased by it.
const SETTLING: TimeDelta = TimeDelta::days(1);
/// A move that takes longer than this to arrive is judged by when it did.
const LONGEST_DELIVERY: TimeDelta = TimeDelta::minutes(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leap {
    pub from: Time,
    pub to: Time,
}

/// The part of a timeline that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reached {
    pub time: Time,
    pub leap: Option<Leap>,
}

/// One look at the clock.
#[derive(Clone, Copy, Debug)]
pub struct ClockReading {
    pub clock: Time,
    /// The time since the last reading, by a timer that nobody can set.
    pub elapsed: TimeDelta,
    /// How far the clock was moved on purpose since then, as in the playground.
    pub moved: TimeDelta,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    Trusted,
    Behind,
    JumpedAhead,
}

#[derive(Clone, Debug)]
pub struct Timeline {
    reached: Reached,
    clock: Time,
    /// What the clock would show had it not jumped.
    expected: Time,
    doubted_for: TimeDelta,
    /// All the game time that has gone by in steps during which no member was kept waiting.
    skipped: TimeDelta,
    skipped_until: Option<Time>,
    /// All the time that has passed while the game's stood still, less what the game's has made up since.
    stood: TimeDelta,
    /// Where the last step of over [`HARMLESS`] led.
    stepped_to: Option<Time>,
    /// Discord's time, carried on by the timer from the newest id.
    discord: Option<Time>,
}

impl Timeline {
    /// At a start there is nothing to check a later clock against, so it is believed.
    pub fn resume(reached: Reached, clock: Time) -> Self {
        let zero = TimeDelta::zero();
        let mut timeline = Self {
            reached,
            clock,
            expected: clock.max(reached.time),
            doubted_for: zero,
            skipped: zero,
            skipped_until: None,
            stood: zero,
            stepped_to: Some(clock)
                .filter(|_| clock - reached.time > HARMLESS)
                .or(reached.leap.map(|leap| leap.to)),
            discord: None,
        };
        timeline.advance_to(clock);
        timeline
    }

    /// Returns the game's time.
    pub fn read(&mut self, ClockReading { clock, elapsed, moved }: ClockReading) -> Time {
        let (before, was_behind) = (self.reached.time, self.clock_state() == ClockState::Behind);
        self.discord = self.discord.map(|time| time + elapsed + moved);
        self.clock = clock;
        self.expected += elapsed + moved;
        let expected = self.expected;
        let has_jumped = clock - expected.max(before) > TOLERANCE;
        let is_doubted = has_jumped && self.doubted_for < PROBATION;
        if is_doubted {
            self.doubted_for += elapsed;
            self.advance_to(self.expected);
        } else {
            self.doubted_for = TimeDelta::zero();
            self.advance_to(clock);
            if clock - expected.max(before) > HARMLESS {
                self.stepped_to = Some(clock);
            }
            if clock >= before {
                self.expected = clock;
            }
        }
        if was_behind || self.clock_state() == ClockState::Behind {
            // A step beyond where the clock should be is taken for a machine that slept, which is time that passed.
            let made_up = self.reached.time.min(expected.max(before)) - before;
            self.stood += elapsed + moved.max(TimeDelta::zero()) - made_up;
        }
        let extra = self.reached.time - before - elapsed;
        if extra > TimeDelta::seconds(1) && (is_doubted || !has_jumped) {
            self.skipped += extra;
            self.skipped_until = Some(self.reached.time);
        }
        self.reached.time
    }

    fn advance_to(&mut self, time: Time) {
        if time - self.reached.time > LEAP {
            self.reached.leap = Some(Leap { from: self.reached.time, to: time });
        }
        self.reached.time = self.reached.time.max(time);
    }

    /// Takes in the time of an event's id, and returns the game's time at which the event is judged.
    ///
    /// The delay is measured between Discord's own times. If it were measured against a clock that is a minute fast,
    /// a member could read the solution in the recap and still send it before the close.
    pub fn note_event(&mut self, sent: Time) -> Time {
        let discord = self.discord.map_or(sent, |time| time.max(sent));
        self.discord = Some(discord);
        let delay = discord - sent;
        if delay <= LONGEST_DELIVERY { self.reached.time - delay } else { self.reached.time }
    }

    /// Takes in the time of a message that the bot has just sent, which undoes any drift of the timer.
    pub fn note_sent(&mut self, sent: Time) {
        self.discord = Some(sent);
    }

    /// Discord's time, or the game's until an id has told it.
    pub fn discord_time(&self) -> Time {
        self.discord.unwrap_or(self.reached.time)
    }

    pub fn stood(&self) -> TimeDelta {
        self.stood
    }

    /// How far the game's time is ahead of Discord's, by which members read a time in a message.
    pub fn lead(&self) -> TimeDelta {
        self.discord.map(|time| self.reached.time - time).filter(|&lead| lead > TOLERANCE).unwrap_or_default()
    }

    pub fn reached(&self) -> Reached {
        self.reached
    }

    pub fn skipped(&self) -> TimeDelta {
        self.skipped
    }

    pub fn skipped_until(&self) -> Option<Time> {
        self.skipped_until
    }

    pub fn clock_state(&self) -> ClockState {
        match self.clock - self.reached.time {
            error if error > TOLERANCE => ClockState::JumpedAhead,
            error if error < -TOLERANCE => ClockState::Behind,
            _ => ClockState::Trusted,
        }
    }

    /// The last leap and the true time, if the clock has returned to where it could be without that leap.
    pub fn false_leap(&self) -> Option<(Leap, Time)> {
        let leap = self.reached.leap?;
        let earliest_true_time = leap.from + (self.reached.time - leap.to) - TOLERANCE;
        (self.reached.time - self.clock > LEAP && (earliest_true_time..leap.to).contains(&self.clock))
            .then_some((leap, self.clock))
    }

    /// Whether the time is sure enough to erase something by it.
    pub fn is_settled(&self) -> bool {
        self.discord.is_some_and(|time| self.reached.time - time < HARMLESS)
            || self.stepped_to.is_none_or(|step| self.reached.time - step >= SETTLING)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: TimeDelta = TimeDelta::seconds(1);
    const YEAR: TimeDelta = TimeDelta::days(365);

    fn start() -> Time {
        "2026-03-02T10:00:00Z".parse().unwrap()
    }

    fn started_with(error: TimeDelta) -> Timeline {
        Timeline::resume(Reached { time: start(), leap: None }, start() + error)
    }

    /// Reads the clock each second, wrong by `error`, and gives the seconds of game time since the start.
    fn run(timeline: &mut Timeline, seconds: std::ops::RangeInclusive<i32>, error: TimeDelta) -> i64 {
        let read = |second| {
            timeline.read(ClockReading {
                clock: start() + SECOND * second + error,
                elapsed: SECOND,
                moved: TimeDelta::zero(),
            })
        };
        (seconds.map(read).max().unwrap() - start()).num_seconds()
    }

    #[test]
    fn a_short_jump_ahead_is_ignored_and_a_lasting_one_is_believed() {
        let mut timeline = started_with(TimeDelta::zero());
        assert_eq!((run(&mut timeline, 1..=2, YEAR), timeline.clock_state()), (2, ClockState::JumpedAhead));
        assert_eq!(
            (run(&mut timeline, 3..=4, TimeDelta::zero()), timeline.clock_state()),
            (4, ClockState::Trusted)
        );
        assert_eq!(run(&mut timeline, 5..=700, TimeDelta::hours(1)), 4_300);
        assert_eq!(timeline.skipped(), TimeDelta::zero(), "a machine that slept was down");
    }

    #[test]
    fn time_stands_still_while_the_clock_is_behind_and_that_is_no_downtime() {
        let mut timeline = started_with(TimeDelta::days(-30));
        assert_eq!((run(&mut timeline, 1..=900, TimeDelta::days(-30)), timeline.false_leap()), (0, None));
        assert_eq!(run(&mut timeline, 901..=901, TimeDelta::zero()), 901);
        assert_eq!(timeline.skipped().num_seconds(), 900);
    }

    #[test]
    fn time_that_passes_while_the_games_stands_still_is_counted_until_it_is_made_up() {
        let mut timeline = started_with(TimeDelta::zero());
        run(&mut timeline, 1..=900, TimeDelta::hours(-1));
        assert_eq!(timeline.stood().num_seconds(), 900);
        run(&mut timeline, 901..=901, TimeDelta::zero());
        assert_eq!(timeline.stood().num_seconds(), 0);
    }

    #[test]
    fn a_step_settles_when_discord_agrees_or_after_a_day() {
        for error in [TimeDelta::hours(2), TimeDelta::days(29)] {
            let mut timeline = started_with(error);
            timeline.note_event(start());
            assert!(!timeline.is_settled());
            let mut confirmed = timeline.clone();
            confirmed.note_event(start() + error);
            assert!(confirmed.is_settled());
            timeline.read(ClockReading {
                clock: start() + error + SETTLING,
                elapsed: SETTLING,
                moved: TimeDelta::zero(),
            });
            assert!(timeline.is_settled());
        }
    }

    #[test]
    fn an_event_is_judged_by_its_delay_and_a_fast_clock_is_no_delay() {
        let mut timeline = started_with(SECOND * 90);
        timeline.note_sent(start());
        let judged =
            [0, 30, 121].map(|delay| (timeline.note_event(start() - SECOND * delay) - start()).num_seconds());
        assert_eq!(judged, [90, 60, 90]);
    }

    #[test]
    fn a_leap_is_false_only_if_the_clock_returns_to_where_it_left() {
        let mut timeline = started_with(YEAR);
        run(&mut timeline, 1..=2, YEAR);
        assert!(!timeline.is_settled());
        run(&mut timeline, 3..=3, TimeDelta::days(-30));
        assert_eq!(timeline.false_leap(), None);
        run(&mut timeline, 4..=4, TimeDelta::zero());
        assert_eq!(
            timeline.false_leap(),
            Some((Leap { from: start(), to: start() + YEAR }, start() + SECOND * 4))
        );
    }
}
