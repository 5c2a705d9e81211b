//! What admins have done, and which solves deserve their attention.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::player::Player;
use super::{Date, Time};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum AdminAction {
    Setup,
    Pause,
    Resume,
    Void,
    RemoveResult,
    Restore,
    Exclude,
    Include,
    Forget,
    EndRound,
    Inspect,
}

#[derive(Clone, Debug)]
pub struct AdminRecord {
    pub at: Time,
    /// `None` once that member's data has been erased.
    pub admin: Option<Player>,
    pub action: AdminAction,
    pub date: Option<Date>,
    pub player: Option<Player>,
}

/// A solve of a sealed scramble, with the time from when it was shown.
#[derive(Clone, Debug)]
pub struct TimedSolve {
    pub player: Player,
    pub at: Time,
    pub kind: Kind,
    pub par: u32,
    pub ms: i64,
}

/// Who began a daily on one date.
#[derive(Clone, Copy, Debug)]
pub struct Participation {
    pub date: Date,
    pub players: u32,
    /// Those who had never begun one in the server before.
    pub new: u32,
    /// Those who solved at least one.
    pub finished: u32,
}

/// The least time in which a person can take a board in, and then enter each stroke of par.
pub const READING_MS: i64 = 2_000;
pub const MS_FOR_A_STROKE: i64 = 250;
