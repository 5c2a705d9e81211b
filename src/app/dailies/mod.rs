//! Opening each day, and a player's attempts at its puzzles.

pub(super) mod day;
mod opening;
pub(super) mod progress;
pub(super) mod sealed;
