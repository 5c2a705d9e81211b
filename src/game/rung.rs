//! One day of the ladder: a board, and what a scramble on it must be like.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, RngExt, SeedableRng};

use super::depth::Depth;
use super::scramble::{Scramble, spoiled};
use crate::puzzle::{Board, Idea, Position};

/// A rung is refused if this many draws find nothing that fits it, as dealing from it would be too slow.
const DRAWS_FOR_AN_EXAMPLE: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rung {
    board: Board,
    pars: RangeInclusive<u32>,
    /// A rung under the classic rules has none.
    depth: Option<Depth>,
    /// The fewest nudges that a solution at par may have.
    nudges: Option<RangeInclusive<u32>>,
    /// Whether par must need steering, or must not.
    steering: Option<bool>,
    /// The least simple idea on the way to par must be one of these.
    ideas: Option<RangeInclusive<Idea>>,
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
        Ok(Self { board, pars, depth: None, nudges: None, steering: None, ideas: None })
    }

    /// A rung under the nudge rules. Only [`Rung::example`] can tell whether anything fits it.
    pub fn with_depth(board: Board, pars: RangeInclusive<u32>, depth: Depth) -> Self {
        Self { board, pars, depth: Some(depth), nudges: None, steering: None, ideas: None }
    }

    /// The same rung, with demands on the way to par. Neither range may be empty.
    pub fn needing(self, nudges: Option<RangeInclusive<u32>>, steering: Option<bool>) -> Self {
        Self { nudges, steering, ..self }
    }

    pub fn with_ideas(self, ideas: RangeInclusive<Idea>) -> Self {
        Self { ideas: Some(ideas), ..self }
    }

    /// The least simple idea that a scramble may need, if the rung limits that.
    pub fn hardest_idea(&self) -> Option<Idea> {
        self.ideas.as_ref().map(|ideas| *ideas.end())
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

    /// A position for [`Rung::admit`] to judge. Presses can solve it, unless the rung asks for a number of nudges.
    pub fn candidate(&self, rng: &mut impl Rng) -> Position {
        match (self.depth, self.nudges.clone()) {
            (None, _) => self.board.draw(self.pars(), rng).expect("the band holds a scramble"),
            (Some(_), None) => self.board.draw_any(rng),
            (Some(_), Some(nudges)) => {
                spoiled(self.board, rng.random_range(nudges), rng.random_range(self.pars()), rng)
            }
        }
    }

    /// Solves a candidate, and returns it if it fits.
    pub fn admit(&self, position: Position) -> Option<Scramble> {
        let Some(depth) = self.depth else { return Scramble::new(position).ok() };
        // Par is never above the fewest presses alone, which a formula gives far sooner than the solver.
        let by_presses = position.counts().map_or(u32::MAX, |counts| counts.par());
        if by_presses < *self.pars.start() || (depth == Depth::Plain && by_presses > *self.pars.end()) {
            return None;
        }
        let plan = position.plan().ok()?;
        let scramble = Scramble { position, par: plan.moves.strokes() };
        let fits = self.pars.contains(&scramble.par)
            && self.nudges.as_ref().is_none_or(|nudges| nudges.contains(&(plan.nudges().len() as u32)))
            && self.ideas.as_ref().is_none_or(|ideas| ideas.contains(&plan.idea))
            && self.steering.is_none_or(|steering| steering == (plan.idea == Idea::Steering));
        (fits && depth.admits(scramble)).then_some(scramble)
    }

    /// A scramble that fits, which is the same at every call.
    pub fn example(&self) -> Option<Scramble> {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        (0..DRAWS_FOR_AN_EXAMPLE).find_map(|_| self.admit(self.candidate(&mut rng)))
    }
}
