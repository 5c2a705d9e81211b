//! Carries out the hand methods of Think-a-Dot. Each has three stages.

use super::pattern::Gate;
use super::solve::{CYCLE, Marbles, by_rows};
use super::{MAX_HOLES, Pattern, Position, board};
use crate::puzzle::{self, ExplainError, Kind, Method, Moves};

const TOY_HOLES: u8 = 3;

/// The toy's gates in the order of their numbers, which begin at 1.
const GATES: [Gate; 8] = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2)];

/// Marbles go into `hole` until the numbered `gates` match the target.
#[derive(Clone, Copy)]
pub(super) struct Until {
    pub hole: usize,
    pub gates: &'static [usize],
}

pub(super) const COUNTER: [Until; 3] = [
    Until { hole: 0, gates: &[1] },
    Until { hole: 1, gates: &[2, 4, 6] },
    Until { hole: 2, gates: &[3, 5, 7] },
];

pub(super) const SIDES: [Until; 3] = [
    Until { hole: 1, gates: &[2] },
    Until { hole: 0, gates: &[1, 4, 6] },
    Until { hole: 2, gates: &[3, 5, 8] },
];

/// A weighted sum of gates that, modulo 8, rises by 1 for a marble in `hole` and falls by 1 for one in B.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub hole: usize,
    /// Each gate's number and weight.
    pub weights: [(usize, i8); 4],
}

pub(super) const SCORES: [Score; 2] = [
    Score { hole: 0, weights: [(1, 5), (2, 1), (4, 2), (6, 4)] },
    Score { hole: 2, weights: [(2, 7), (3, 3), (5, 6), (8, 4)] },
];

impl Score {
    /// Each weight where its gate sends right, and 0 where it sends left.
    pub(super) fn terms(&self, pattern: Pattern) -> [i8; 4] {
        self.weights.map(|(gate, weight)| if sends_right(pattern, gate) { weight } else { 0 })
    }

    pub(super) fn of(&self, pattern: Pattern) -> i8 {
        self.terms(pattern).iter().sum()
    }
}

impl Position {
    /// The marbles that a hand method drops, before they are reduced to the optimum.
    ///
    /// # Errors
    ///
    /// If the position cannot be solved, or the method is not for its board.
    #[doc(hidden)]
    pub fn by_hand(self, method: Method) -> Result<Moves, ExplainError> {
        puzzle::Position::Dots(self).solve()?;
        let stages = stages(self, method)?.map(|counts| Moves::from_counts(Kind::Dots, &counts));
        Ok(stages.iter().flat_map(Moves::presses).copied().collect())
    }
}

/// The marbles of each stage, for a solvable position.
pub(super) fn stages(position: Position, method: Method) -> Result<[Marbles; 3], ExplainError> {
    match method {
        Method::Steps | Method::Rows => Ok(by_rows(position)),
        _ if position.holes() != TOY_HOLES => Err(ExplainError::WrongMethod {
            method,
            board: board(position.holes()),
            fitting: &[Method::Steps, Method::Rows],
        }),
        Method::Counter => Ok(by_watching(position, COUNTER)),
        Method::Sides => Ok(by_watching(position, SIDES)),
        Method::Binary => Ok(by_scores(position)),
    }
}

fn by_watching(Position { mut start, target, .. }: Position, plan: [Until; 3]) -> [Marbles; 3] {
    plan.map(|Until { hole, gates }| {
        let mut count = 0;
        while count < CYCLE && gates.iter().any(|&gate| sends_right(start, gate) != sends_right(target, gate))
        {
            start = start.dropped(hole);
            count += 1;
        }
        only(hole, count)
    })
}

fn by_scores(Position { start, target, .. }: Position) -> [Marbles; 3] {
    let centre = i8::from(sends_right(start, 2) != sends_right(target, 2));
    let [left, right] =
        SCORES.map(|score| only(score.hole, (score.of(target) - score.of(start) + centre).rem_euclid(CYCLE)));
    [only(1, centre), left, right]
}

fn sends_right(pattern: Pattern, gate: usize) -> bool {
    let (row, col) = GATES[gate - 1];
    pattern.sends_right(row, col)
}

fn only(hole: usize, count: i8) -> Marbles {
    let mut counts = [0; MAX_HOLES];
    counts[hole] = count;
    counts
}
