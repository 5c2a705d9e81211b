//! Leaderboards, divisions, stats and champions.

pub mod champions;
pub(super) mod divisions;
mod ratings;
pub(super) mod recount;
mod stats;
mod tables;
