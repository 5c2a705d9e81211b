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
        Streak { current: if is_broken { 0 } else { self.last }, best: self.best, reached_at: 0 }
    }
}

/// The length of the streak that stands after some closed days.
pub fn length_after(days: &[(DayRecord, bool)]) -> u32 {
    let last_required = days.iter().rfind(|(day, _)| day.is_required()).map(|(day, _)| day.date);
    StreakSummary::of(days.iter().copied()).current(last_required).current
}

/// What a solve made of a player's streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakNews {
    pub length: u32,
    /// No earlier streak of theirs was as long.
    pub is_personal_best: bool,
}

impl StreakNews {
    /// Returns `None` unless they solved on that date.
    pub fn on(date: Date, days: &[(DayRecord, bool)]) -> Option<Self> {
        let days = &days[..=days.iter().position(|&(day, solved)| day.date == date && solved)?];
        let [before, after] =
            [&days[..days.len() - 1], days].map(|days| StreakSummary::of(days.iter().copied()));
        Some(Self { length: after.last, is_personal_best: after.last > before.best.max(1) })
    }

    pub fn is_round_number(self) -> bool {
        matches!(self.length, 7 | 14 | 30)
            || self.length.is_multiple_of(50)
            || self.length.is_multiple_of(365)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
    /// When its last day was first solved, in milliseconds since 1970, where a table needs that.
    pub reached_at: i64,
}

impl Ranked for Streak {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.current, reached_at: self.reached_at, ..RankKey::default() }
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
    fn records(days: &str) -> Vec<(DayRecord, bool)> {
        Vec::from_iter(days.chars().enumerate().map(|(day, letter)| {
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

    fn summary(days: &str) -> StreakSummary {
        StreakSummary::of(records(days))
    }

    #[test]
    fn a_personal_best_is_longer_than_every_earlier_streak_and_than_one_day() {
        let days = records("SSMSSS");
        let news =
            (0..6).map(|day| StreakNews::on(date(day), &days).map(|it| (it.length, it.is_personal_best)));
        assert_eq!(
            Vec::from_iter(news),
            [Some((1, false)), Some((2, true)), None, Some((1, false)), Some((2, false)), Some((3, true))]
        );
    }

    #[test]
    fn a_servers_streak_ends_with_a_day_that_nobody_solved() {
        assert_eq!(["", "SSM", "SMSS", "SSV"].map(|days| length_after(&records(days))), [0, 0, 2, 2]);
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
