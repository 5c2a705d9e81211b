//! Leaderboards, divisions, stats and champions.

pub mod champions;
pub(super) mod divisions;
pub(super) mod recount;
mod stats;
mod tables;
