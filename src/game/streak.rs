//! Streaks: consecutive dailies with at least one ranked solve.

use chrono::TimeDelta;

use super::standings::Merit;

/// A daily during which the bot was down for longer than this breaks no streak.
pub const EXCUSING_DOWNTIME: TimeDelta = TimeDelta::hours(6);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    /// Counts over dailies in date order, each solved or not. Excused days are left out by the caller.
    pub fn over(solved: impl IntoIterator<Item = bool>) -> Self {
        solved.into_iter().fold(Self::default(), |streak, solved| {
            let current = if solved { streak.current + 1 } else { 0 };
            Self { current, best: streak.best.max(current) }
        })
    }
}

impl Merit for Streak {
    fn amount(&self) -> u32 {
        self.current
    }
}
