//! Streaks: consecutive dailies with at least one ranked solve.

use chrono::TimeDelta;

use super::Date;
use super::standings::{RankKey, Ranked};

/// A daily during which the bot was down for longer than this breaks no streak.
const EXCUSING_DOWNTIME: TimeDelta = TimeDelta::hours(6);

/// What decides whether players had a fair chance to solve a day.
#[derive(Clone, Copy, Debug)]
pub struct DayRecord {
    pub date: Date,
    pub posted: bool,
    /// It is void, was so while it was open, or was short.
    pub excused: bool,
    pub downtime: TimeDelta,
}

impl DayRecord {
    /// Whether missing this day breaks a streak.
    pub fn is_required(self) -> bool {
        self.posted && !self.excused && self.downtime <= EXCUSING_DOWNTIME
    }
}

/// A player's streaks as they stood at their last solve. This is what is stored, because it changes only
/// when their results do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StreakSummary {
    pub last_solved: Option<Date>,
    /// The length of the streak that `last_solved` belongs to.
    pub last: u32,
    pub best: u32,
}

impl StreakSummary {
    /// Counts over a server's days in date order, each with whether the player solved it.
    pub fn of(days: impl IntoIterator<Item = (DayRecord, bool)>) -> Self {
        let (mut summary, mut length) = (Self::default(), 0);
        for (day, solved) in days {
            if solved {
                length += 1;
                summary = Self { last_solved: Some(day.date), last: length, best: summary.best.max(length) };
            } else if day.is_required() {
                length = 0;
            }
        }
        summary
    }

    /// The streak now, given the date of the latest required day that has closed.
    pub fn current(self, last_required: Option<Date>) -> Streak {
        let is_broken = self.last_solved < last_required;
        Streak { current: if is_broken { 0 } else { self.last }, best: self.best }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Ranked for Streak {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.current, time_ms: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(day: usize) -> Date {
        Date::from_ymd_opt(2026, 3, day as u32 + 1).unwrap()
    }

    /// One letter a day: Solved, Missed, Voided, Unposted, Down for over six hours, down for Exactly six,
    /// or solved on a day with a long Outage.
    fn summary(days: &str) -> StreakSummary {
        StreakSummary::of(days.chars().enumerate().map(|(day, letter)| {
            let downtime = match letter {
                'D' | 'O' => EXCUSING_DOWNTIME + TimeDelta::milliseconds(1),
                'E' => EXCUSING_DOWNTIME,
                _ => TimeDelta::zero(),
            };
            let record =
                DayRecord { date: date(day), posted: letter != 'U', excused: letter == 'V', downtime };
            (record, matches!(letter, 'S' | 'O'))
        }))
    }

    #[test]
    fn a_missed_day_ends_a_streak_and_the_best_is_kept() {
        assert_eq!(summary("SSSMSSM"), StreakSummary { last_solved: Some(date(5)), last: 2, best: 3 });
        assert_eq!(summary("MM"), StreakSummary::default());
    }

    #[test]
    fn a_day_without_a_fair_chance_breaks_nothing_and_counts_only_if_solved() {
        let lengths = ["SVS", "SUS", "SDS", "SOS", "SES"].map(|days| summary(days).last);
        assert_eq!(lengths, [2, 2, 2, 3, 1]);
    }

    #[test]
    fn a_streak_stands_until_a_later_required_day_has_closed() {
        let lengths =
            [None, Some(date(1)), Some(date(2))].map(|closed| summary("SS").current(closed).current);
        assert_eq!(lengths, [2, 2, 0]);
    }
}
