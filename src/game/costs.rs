//! What the actions other than moves do to the count of strokes.

use crate::puzzle::Rules;

/// What a hint, or a typed list that solves nothing, costs in a ranked contest.
pub const PENALTY_STROKES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    pub hint: u32,
    /// What a typed list that solves nothing costs instead of being played. With `None` it is played.
    pub failed_list: Option<u32>,
    pub tries: Tries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tries {
    /// Every move counts, even if it is undone, and the first solve ends the attempt.
    One,
    /// Undo and Reset give their strokes back, the player may solve again, and the best solve counts.
    Best,
}

impl Costs {
    pub fn ranked(rules: Rules) -> Self {
        match rules {
            Rules::Classic => {
                Self { hint: PENALTY_STROKES, failed_list: Some(PENALTY_STROKES), tries: Tries::One }
            }
            Rules::Nudge => Self { hint: PENALTY_STROKES, failed_list: None, tries: Tries::Best },
        }
    }

    pub fn practice(rules: Rules) -> Self {
        Self { hint: 0, failed_list: None, ..Self::ranked(rules) }
    }
}
