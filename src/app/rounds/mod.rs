//! Rounds and duels.

mod duel;
pub(super) mod round;
pub(super) mod round_result;
