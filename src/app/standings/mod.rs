//! Leaderboards, stats and champions.

pub mod champions;
pub(super) mod recount;
mod stats;
mod tables;
