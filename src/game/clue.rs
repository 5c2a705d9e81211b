//! What the post tells everybody about the way to par.

use crate::puzzle::{Idea, Kind, Plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The fewest nudges that a solution at par has.
    Nudges(u32),
    /// Par has nudges, which can all wait until the last marble has fallen.
    NudgesLast,
    /// No solution at par has all its nudges last.
    Steering,
}

impl Clue {
    pub fn of(kind: Kind, plan: &Plan) -> Self {
        match plan.nudges().len() as u32 {
            _ if plan.idea == Idea::Steering => Self::Steering,
            1.. if !kind.nudges_come_first() => Self::NudgesLast,
            count => Self::Nudges(count),
        }
    }
}
