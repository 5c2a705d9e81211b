//! Opening each day, a player's attempts at its puzzles, sharing them and looking back on them.

pub(super) mod day;
mod opening;
mod past;
pub(super) mod progress;
pub(super) mod sealed;
pub(super) mod sharing;
