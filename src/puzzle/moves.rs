//! Lists of moves, their cost and their canonical text.

use std::fmt::{self, Write};
use std::iter;

use super::{Kind, Press};

/// Presses in the order they were written. They print with runs merged: `D+2 E-2`, or `A1 C4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<Press>);

impl Moves {
    /// The presses, one by one.
    pub fn presses(&self) -> &[Press] {
        &self.0
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The total cost of the moves.
    pub fn strokes(&self) -> u32 {
        self.0.iter().map(|press| press.cost()).sum()
    }

    /// Whether there is no press.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Spells out one signed count for each button, from A on.
    pub(super) fn from_counts(kind: Kind, counts: &[i8]) -> Moves {
        let run = |(button, &count): (u8, &i8)| {
            iter::repeat_n(Press::new(kind, button, count < 0), count.unsigned_abs().into())
        };
        (0..).zip(counts).flat_map(run).collect()
    }

    /// Splits the list wherever the press changes.
    pub(super) fn runs(&self) -> impl Iterator<Item = &[Press]> {
        self.0.chunk_by(PartialEq::eq)
    }
}

impl FromIterator<Press> for Moves {
    fn from_iter<I: IntoIterator<Item = Press>>(presses: I) -> Self {
        Self(presses.into_iter().collect())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_runs(f, self.runs().map(|run| (run[0], run.len())))
    }
}

/// Writes each press with its count, in one piece, since a JSON writer has a cost for every piece.
pub(super) fn write_runs(
    f: &mut fmt::Formatter<'_>,
    runs: impl Iterator<Item = (Press, usize)>,
) -> fmt::Result {
    let mut text = String::with_capacity(64);
    for (press, times) in runs {
        if press.is_numbered() {
            text.push_str(&format!("{press} ").repeat(times));
        } else {
            press.spell(&mut text);
            write!(text, "{times} ")?;
        }
    }
    f.write_str(text.trim_end())
}
