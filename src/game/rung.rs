//! One day of the ladder: a board, and what a scramble on it must be like.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::depth::Depth;
use super::scramble::Scramble;
use crate::puzzle::{Board, Position};

/// A rung is refused if this many draws find nothing that fits it, as dealing from it would be too slow.
const DRAWS_FOR_AN_EXAMPLE: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    board: Board,
    pars: RangeInclusive<u32>,
    /// A rung under the classic rules has none.
    depth: Option<Depth>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("par must be [lowest, highest] between 1 and {gods_number}, the most that {board} can need")]
pub struct BandError {
    board: Board,
    gods_number: u32,
}

impl Rung {
    /// A rung whose band holds at least one scramble.
    pub fn new(board: Board, pars: RangeInclusive<u32>) -> Result<Self, BandError> {
        let gods_number = board.census().gods_number();
        if pars.is_empty() || *pars.start() == 0 || *pars.end() > gods_number {
            return Err(BandError { board, gods_number });
        }
        Ok(Self { board, pars, depth: None })
    }

    /// A rung under the nudge rules. Only [`Rung::example`] can tell whether anything fits it.
    pub fn with_depth(board: Board, pars: RangeInclusive<u32>, depth: Depth) -> Self {
        Self { board, pars, depth: Some(depth) }
    }

    /// The same demands on another board.
    pub fn on(&self, board: Board) -> Self {
        Self { board, ..self.clone() }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn pars(&self) -> RangeInclusive<u32> {
        self.pars.clone()
    }

    /// A position that presses can solve, for [`Rung::admit`] to judge.
    pub fn candidate(&self, rng: &mut impl Rng) -> Position {
        match self.depth {
            Some(_) => self.board.draw_any(rng),
            None => self.board.draw(self.pars(), rng).expect("the band holds a scramble"),
        }
    }

    /// Solves a candidate, and returns it if it fits.
    pub fn admit(&self, position: Position) -> Option<Scramble> {
        let Some(depth) = self.depth else { return Scramble::new(position).ok() };
        // Par is never above the fewest presses alone, which a formula gives far sooner than the solver.
        let by_presses = position.counts()?.par();
        if by_presses < *self.pars.start() || (depth == Depth::Plain && by_presses > *self.pars.end()) {
            return None;
        }
        Scramble::new(position)
            .ok()
            .filter(|&scramble| self.pars.contains(&scramble.par) && depth.admits(scramble))
    }

    /// A scramble that fits, which is the same at every call.
    pub fn example(&self) -> Option<Scramble> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        (0..DRAWS_FOR_AN_EXAMPLE).find_map(|_| self.admit(self.candidate(&mut rng)))
    }
}
