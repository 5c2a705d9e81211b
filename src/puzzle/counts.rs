//! A solution by presses alone, for puzzles in which the order of presses does not matter.

use std::fmt;

use super::board::MAX_BUTTONS;
use super::solution::Run;
use super::{Board, Press, Solution};

/// How often to press each button. A negative count means reverse presses. It prints as its solution does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Counts {
    board: Board,
    len: u8,
    /// The entries from `len` on are zero.
    counts: [i8; MAX_BUTTONS],
}

impl Counts {
    pub(super) fn new(board: Board, counts: &[i8]) -> Self {
        let mut padded = [0; MAX_BUTTONS];
        padded[..counts.len()].copy_from_slice(counts);
        Self { board, len: counts.len() as u8, counts: padded }
    }

    /// The counts from A on, in the shape of [`Board::tally`]: the last reel button has none.
    pub fn as_slice(&self) -> &[i8] {
        &self.counts[..self.len.into()]
    }

    /// The number of presses.
    pub fn par(self) -> u32 {
        self.counts.iter().map(|count| u32::from(count.unsigned_abs())).sum()
    }

    /// The presses as a sequence, from A on.
    pub fn solution(self) -> Solution {
        let run = |(button, &count): (u8, &i8)| Run {
            press: Press::new(self.board.kind, button, count < 0),
            times: count.unsigned_abs(),
        };
        Solution::new(self.board, (0..).zip(self.as_slice()).map(run))
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.solution().fmt(f)
    }
}
