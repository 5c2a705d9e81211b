//! What a ranked solve is worth.

use super::Date;
use super::player::Player;
use crate::puzzle::Kind;

/// A ranked solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub date: Date,
    pub kind: Kind,
    pub strokes: u32,
    pub par: u32,
    pub points: u32,
    pub race_ms: Option<i64>,
    /// When the points were earned, in milliseconds since 1970.
    pub reached_at: i64,
}

#[derive(Clone, Debug)]
pub struct DetailedScore {
    pub player: Player,
    pub score: Score,
    /// The time from the first board to the solve, whether or not it breaks ties.
    pub time_ms: Option<i64>,
    /// The hints that the solve paid for.
    pub hints: u32,
    pub is_excluded: bool,
}

impl Score {
    pub fn over_par(&self) -> u32 {
        self.strokes.saturating_sub(self.par)
    }
}

/// A solve at par earns 100 points, and any solve earns at least 10.
pub fn points(par: u32, strokes: u32) -> u32 {
    const FULL_POINTS: u32 = 100;
    const LEAST_POINTS: u32 = 10;
    (FULL_POINTS * par / strokes.max(1)).max(LEAST_POINTS)
}

#[cfg(test)]
mod tests {
    use super::points;

    #[test]
    fn points_are_par_over_strokes_rounded_down_with_a_floor_of_ten() {
        let at_par_ten = [10, 11, 12, 20, 99, 101, 1_000].map(|strokes| points(10, strokes));
        assert_eq!(at_par_ten, [100, 90, 83, 50, 10, 10, 10]);
    }
}
