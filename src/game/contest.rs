//! What an attempt is played for, and the policy that follows from that.
//!
//! Other code asks the [`Policy`] what is allowed, and never infers it from the kind of contest. A new kind
//! therefore has to state every rule here before the program compiles.

use chrono::TimeDelta;

use super::climb::Height;
use super::costs::Costs;
use super::ids::RoundId;
use super::ladder::Level;
use super::lessons::Lesson;
use super::server::Mode;
use super::{Date, Time};
use crate::puzzle::Rules;

pub const PRACTICE_KEPT_FOR: TimeDelta = TimeDelta::days(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Daily {
        date: Date,
        mode: Mode,
        closes_at: Time,
    },
    /// One board of a round or duel, from 0.
    Round {
        id: RoundId,
        board: u8,
        boards: u8,
        is_duel: bool,
        /// In a duel it is the end of the player's own turn.
        closes_at: Time,
    },
    Practice(Level),
    /// Practice at the member's own level, which its outcome moves.
    Climb(Height),
    /// A closed daily, played again as practice.
    PastDaily {
        date: Date,
        number: u32,
    },
    /// Practice on a position that the player has typed.
    OwnPosition,
    Lesson(Lesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Policy {
    /// Whether a solve earns points.
    pub ranked: bool,
    /// Whether the time from the start to the solve breaks ties.
    pub timed: bool,
    pub costs: Costs,
    /// A solve after this moment does not count.
    pub closes_at: Option<Time>,
    /// How long an attempt is kept after its last use. `None` keeps it until someone deletes it.
    pub kept_for: Option<TimeDelta>,
    /// Whether `/solve` holds back positions that would give an unfinished attempt away.
    pub guarded: bool,
    /// Whether the board may show the strokes still needed.
    pub coached: bool,
    /// Whether the board may show the sums of the hand method.
    pub has_working: bool,
}

impl Contest {
    pub fn policy(self, rules: Rules) -> Policy {
        match self {
            Self::Daily { mode, closes_at, .. } => Policy {
                ranked: true,
                timed: mode == Mode::Race,
                costs: Costs::ranked(rules),
                closes_at: Some(closes_at),
                kept_for: None,
                guarded: true,
                coached: false,
                has_working: false,
            },
            Self::Round { closes_at, is_duel, .. } => Policy {
                ranked: true,
                timed: true,
                costs: Costs { ranks_by_strokes: is_duel, ..Costs::ranked(rules) },
                closes_at: Some(closes_at),
                kept_for: None,
                guarded: true,
                coached: false,
                has_working: false,
            },
            Self::Practice(_) | Self::PastDaily { .. } | Self::OwnPosition | Self::Lesson(_) => Policy {
                ranked: false,
                timed: false,
                costs: Costs::practice(rules),
                closes_at: None,
                kept_for: Some(PRACTICE_KEPT_FOR),
                guarded: false,
                coached: true,
                has_working: rules == Rules::Classic,
            },
            // The strokes still needed would lead to par by trial alone.
            Self::Climb(_) => {
                Policy { coached: false, has_working: false, ..Self::OwnPosition.policy(rules) }
            }
        }
    }

    pub fn round(self) -> Option<RoundId> {
        if let Self::Round { id, .. } = self { Some(id) } else { None }
    }

    pub fn is_duel(self) -> bool {
        matches!(self, Self::Round { is_duel: true, .. })
    }

    /// The date of the daily, if this is one.
    pub fn daily_date(self) -> Option<Date> {
        if let Self::Daily { date, .. } = self { Some(date) } else { None }
    }
}
