//! The weekly ladder: each weekday's board and band of par, for each puzzle.

use std::{collections::HashMap, ops::RangeInclusive};

use chrono::Datelike;
use rand::{Rng, seq::IndexedRandom};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{Date, Keyed, scramble::Scramble, server::Mode};
use crate::puzzle::{Board, Kind};

/// The toy has too few answers of one par to give racers different ones.
const LEAST_HOLES_IN_A_RACE: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
    /// Positions that need God's number of presses on a classic board.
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

/// A board with a band of par that holds at least one scramble.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    board: Board,
    pars: RangeInclusive<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("par must be [lowest, highest] between 1 and {gods_number}, the most that {board} can need")]
pub struct BandError {
    board: Board,
    gods_number: u32,
}

impl Rung {
    pub fn new(board: Board, pars: RangeInclusive<u32>) -> Result<Self, BandError> {
        let gods_number = board.census().gods_number();
        if pars.is_empty() || *pars.start() == 0 || *pars.end() > gods_number {
            return Err(BandError { board, gods_number });
        }
        Ok(Self { board, pars })
    }

    /// The band of a position's own par.
    pub fn like(daily: Scramble) -> Self {
        Self { board: daily.position.board(), pars: daily.par..=daily.par }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn pars(&self) -> RangeInclusive<u32> {
        self.pars.clone()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ladder {
    rungs: HashMap<(Kind, Level), Rung>,
}

impl Ladder {
    /// Builds a whole ladder by asking for each puzzle's rung on each weekday.
    pub fn build<E>(mut rung: impl FnMut(Kind, Level) -> Result<Rung, E>) -> Result<Self, E> {
        let mut rungs = HashMap::new();
        for &kind in Kind::ALL {
            for &level in Level::weekdays() {
                rungs.insert((kind, level), rung(kind, level)?);
            }
        }
        Ok(Self { rungs })
    }

    pub fn daily(&self, kind: Kind, date: Date, mode: Mode) -> Rung {
        let mut rung = self.rungs[&(kind, Level::of(date))].clone();
        if mode == Mode::Race && kind == Kind::Dots {
            rung.board = Board::dots(rung.board.buttons().max(LEAST_HOLES_IN_A_RACE)).unwrap_or(rung.board);
        }
        rung
    }

    pub fn practice(&self, kind: Kind, level: Level, rng: &mut impl Rng) -> Rung {
        if let Some(rung) = self.rungs.get(&(kind, level)) {
            return rung.clone();
        }
        let classics = match kind {
            Kind::Reels => [Board::reels(10, 10), Board::reels(9, 9)],
            Kind::Dots => [Board::dots(3), Board::dots(5)],
        };
        let board = classics
            .choose(rng)
            .and_then(|board| board.as_ref().ok())
            .copied()
            .expect("the classic boards exist");
        let most = board.census().gods_number();
        Rung { board, pars: most..=most }
    }
}
