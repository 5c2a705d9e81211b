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
    /// Whether a saved stroke betters a solve even if it gains no point, as in a duel.
    pub ranks_by_strokes: bool,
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
        let (failed_list, tries) = match rules {
            Rules::Classic => (Some(PENALTY_STROKES), Tries::One),
            Rules::Nudge => (None, Tries::Best),
        };
        Self { hint: PENALTY_STROKES, failed_list, tries, ranks_by_strokes: false }
    }

    pub fn practice(rules: Rules) -> Self {
        Self { hint: 0, failed_list: None, ..Self::ranked(rules) }
    }
}
