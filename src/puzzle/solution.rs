//! What a solver returns: an optimal solution, or the reason why there is none.

use std::fmt;

use super::board::MAX_BUTTONS;
use super::{Kind, Moves, Position};

/// An optimal solution: one count for each button, since the order of presses never matters.
///
/// Where several solutions are equally short the solver always picks the same one, so positions that have
/// the same answers have equal solutions. It prints as canonical moves, and as nothing at par 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    kind: Kind,
    len: u8,
    counts: [i8; MAX_BUTTONS],
}

impl Solution {
    pub(super) fn new(kind: Kind, counts: &[i8]) -> Self {
        let mut padded = [0; MAX_BUTTONS];
        padded[..counts.len()].copy_from_slice(counts);
        Self { kind, len: counts.len() as u8, counts: padded }
    }

    /// The fewest presses that solve the position.
    pub fn par(self) -> u32 {
        self.counts.iter().map(|count| u32::from(count.unsigned_abs())).sum()
    }

    /// The presses, from A on.
    pub fn moves(self) -> Moves {
        Moves::from_counts(self.kind, self.counts())
    }

    /// The signed counts, in the shape of [`Board::tally`](super::Board::tally).
    #[doc(hidden)]
    pub fn counts(&self) -> &[i8] {
        &self.counts[..self.len.into()]
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().fmt(f)
    }
}

/// No presses solve the position. It prints as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.inner().why_unsolvable())]
pub struct Unsolvable(pub(super) Position);
