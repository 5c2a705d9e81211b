//! An optimal solution, as a sequence of moves that needs no allocation.

use std::{fmt, iter};

use super::board::MAX_BUTTONS;
use super::moves::write_runs;
use super::{Board, Kind, Moves, Press};

/// There is room for two runs for each button of the largest board.
const MAX_RUNS: usize = 2 * MAX_BUTTONS;

/// One move that is made several times in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Run {
    pub press: Press,
    pub times: u8,
}

/// An optimal solution: a sequence of moves with the fewest strokes.
///
/// Where several solutions are equally short the solver always picks the same one, so positions that have
/// the same answers have equal solutions. It prints as canonical moves, and as nothing at par 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Solution {
    /// Solutions for different puzzles or numbers of buttons are unequal, even if they print alike.
    kind: Kind,
    buttons: u8,
    /// The runs come first, and neighbours have different moves, so that equal sequences compare equal.
    runs: [Option<Run>; MAX_RUNS],
}

impl Solution {
    /// Keeps the runs in order, drops the empty ones, and merges neighbours that have the same move.
    ///
    /// It panics if more than [`MAX_RUNS`] are left, which would be a fault in a solver.
    pub(super) fn new(board: Board, runs: impl IntoIterator<Item = Run>) -> Self {
        let mut kept: [Option<Run>; MAX_RUNS] = [None; MAX_RUNS];
        let mut len = 0;
        for run in runs.into_iter().filter(|run| run.times > 0) {
            match kept[..len].last_mut() {
                Some(Some(last)) if last.press == run.press => last.times += run.times,
                _ => {
                    kept[len] = Some(run);
                    len += 1;
                }
            }
        }
        Self { kind: board.kind, buttons: board.buttons, runs: kept }
    }

    /// The fewest strokes that solve the position. A press costs one stroke, and a nudge two.
    pub fn par(self) -> u32 {
        self.runs().map(|run| run.press.cost() * u32::from(run.times)).sum()
    }

    /// The moves, in the order in which to make them.
    pub fn moves(self) -> Moves {
        self.runs().flat_map(|run| iter::repeat_n(run.press, run.times.into())).collect()
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.runs.iter().map_while(|&run| run)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_runs(f, self.runs().map(|run| (run.press, run.times.into())))
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("kind", &self.kind)
            .field("buttons", &self.buttons)
            .field("moves", &self.to_string())
            .finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn solution(runs: &[(u8, u8)]) -> Solution {
        let run = |&(hole, times): &(u8, u8)| Run { press: Press::new(Kind::Dots, hole, false), times };
        Solution::new(Board::dots(3).unwrap(), runs.iter().map(run))
    }

    #[test]
    fn the_order_of_runs_is_kept() {
        let there_and_back = solution(&[(2, 1), (0, 3), (2, 2)]);
        assert_eq!((there_and_back.to_string().as_str(), there_and_back.par()), ("C1 A3 C2", 6));
        assert_ne!(solution(&[(0, 1), (1, 1)]), solution(&[(1, 1), (0, 1)]));
    }

    #[test]
    fn equal_sequences_are_equal_however_they_were_split() {
        assert_eq!(solution(&[(0, 1), (1, 0), (0, 2)]), solution(&[(0, 3)]));
    }

    #[test]
    fn twenty_runs_fit() {
        assert_eq!(solution(&[(0, 1), (1, 2)].repeat(10)).par(), 30);
    }
}
