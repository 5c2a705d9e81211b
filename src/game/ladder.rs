//! The weekly ladder: each weekday's board and band of par, for each puzzle.

use std::collections::HashMap;

use chrono::Datelike;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::depth::Depth;
use super::rung::Rung;
use super::server::{Difficulty, Mode};
use super::{Date, Keyed};
use crate::puzzle::{Kind, Rules};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
    /// The hardest boards that there are, which are for practice only.
    Hardest,
}

impl Level {
    pub fn weekdays() -> &'static [Self] {
        &Self::ALL[..7]
    }

    pub fn of(date: Date) -> Self {
        Self::ALL[date.weekday().num_days_from_monday() as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

impl Difficulty {
    /// The rung that a date uses. Every week rises from Monday to Sunday.
    pub fn level(self, date: Date) -> Level {
        use Level::*;
        let week = match self {
            Self::Gentle => [Monday, Monday, Tuesday, Tuesday, Tuesday, Wednesday, Wednesday],
            Self::Standard => return Level::of(date),
            Self::Hard => [Thursday, Thursday, Friday, Friday, Saturday, Sunday, Sunday],
        };
        week[Level::of(date) as usize]
    }
}

/// The rung that a race uses in place of an open day's.
pub fn for_a_race(rung: &Rung) -> Rung {
    rung.on(rung.board().for_a_race())
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: HashMap<(Rules, Kind, Level), Rung>,
}

impl Ladder {
    /// Builds a whole ladder by asking for each puzzle's rung on each weekday, under the classic rules first.
    pub fn build<E>(mut rung: impl FnMut(Rules, Kind, Level) -> Result<Rung, E>) -> Result<Self, E> {
        let mut rungs = HashMap::new();
        for rules in [Rules::Classic, Rules::Nudge] {
            for &kind in Kind::ALL {
                for &level in Level::weekdays() {
                    rungs.insert((rules, kind, level), rung(rules, kind, level)?);
                }
            }
        }
        Ok(Self { rungs })
    }

    /// The rung of a weekday's level.
    pub fn daily(&self, kind: Kind, level: Level, rules: Rules, mode: Mode) -> Rung {
        let rung = &self.rungs[&(rules, kind, level)];
        if mode == Mode::Race { for_a_race(rung) } else { rung.clone() }
    }

    pub fn practice(&self, kind: Kind, level: Level, rules: Rules) -> Rung {
        if let Some(rung) = self.rungs.get(&(rules, kind, level)) {
            return rung.clone();
        }
        let (board, least_par) = kind.hardest();
        let board = board.with_rules(rules);
        if rules == Rules::Nudge {
            return Rung::with_depth(board, least_par..=u32::MAX, Depth::Deep);
        }
        let most = board.census().gods_number();
        Rung::new(board, most..=most).expect("some position needs God's number")
    }
}
