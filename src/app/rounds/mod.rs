//! Rounds and duels.

mod duel;
pub(super) mod duel_result;
mod limits;
pub(super) mod round;
pub(super) mod round_result;
pub(super) mod start;
