//! The game's time, worked out from a system clock that may be wrong.
//!
//! The game's time never runs backward, so a closed day stays closed. It stands still while the clock is
//! behind, and it follows a jump forward only once that has lasted. The one way back is for a leap of days
//! that the clock itself takes back, since no daily would otherwise come until that far date.

use chrono::TimeDelta;

use super::Time;

/// A clock may be corrected by this much without being doubted.
const TOLERANCE: TimeDelta = TimeDelta::minutes(2);
/// How long a jump forward must last before it is believed. A machine that has slept makes one too.
pub const PROBATION: TimeDelta = TimeDelta::minutes(10);
/// A smaller error is waited out.
const LEAP: TimeDelta = TimeDelta::days(2);
/// For an hour after a leap of this length, nothing is erased for its age.
const LONG_LEAP: TimeDelta = TimeDelta::days(90);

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
pub struct Reading {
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
        };
        timeline.advance_to(clock);
        timeline
    }

    /// Returns the game's time.
    pub fn read(&mut self, Reading { clock, elapsed, moved }: Reading) -> Time {
        let before = self.reached.time;
        self.clock = clock;
        self.expected += elapsed + moved;
        let has_jumped = clock - self.expected.max(before) > TOLERANCE;
        let is_doubted = has_jumped && self.doubted_for < PROBATION;
        if is_doubted {
            self.doubted_for += elapsed;
            self.advance_to(self.expected);
        } else {
            self.doubted_for = TimeDelta::zero();
            self.advance_to(clock);
            if clock >= before {
                self.expected = clock;
            }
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

    /// Whether the time has stood long enough to erase something by it.
    pub fn is_settled(&self) -> bool {
        self.reached.leap.is_none_or(|leap| {
            leap.to - leap.from < LONG_LEAP || self.reached.time - leap.to > TimeDelta::hours(1)
        })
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
            timeline.read(Reading {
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
