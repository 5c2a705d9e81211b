//! Presses, lists of them, and their canonical text.

use std::{fmt, iter};

use super::{Board, Kind, ParseError, notation};

/// One press of a reel button, or one marble. It prints as `D+` or `D-` for reels and as `A` for a marble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Press {
    kind: Kind,
    button: u8,
    reverse: bool,
}

impl Press {
    pub(super) fn new(kind: Kind, button: u8, reverse: bool) -> Self {
        Self { kind, button, reverse }
    }

    /// The button or hole, where 0 is A.
    pub fn button(self) -> u8 {
        self.button
    }

    /// Whether the press turns the reels backward.
    pub fn is_reverse(self) -> bool {
        self.reverse
    }

    pub(super) fn kind(self) -> Kind {
        self.kind
    }

    pub(super) fn sign(self) -> i8 {
        if self.reverse { -1 } else { 1 }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match (self.kind.rules().reversible, self.reverse) {
            (false, _) => "",
            (true, false) => "+",
            (true, true) => "-",
        };
        write!(f, "{}{sign}", letter(self.button.into()))
    }
}

/// The letter on a button, where 0 is A.
pub(super) fn letter(button: usize) -> char {
    char::from(b'A' + button as u8)
}

/// Presses in the order they were written. They print with runs merged: `D+2 E-2`, or `A1 C4`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves(Vec<Press>);

impl Moves {
    /// Reads moves as people type them. Blank text is the empty list.
    ///
    /// ```
    /// use parbot::puzzle::{Board, Moves};
    ///
    /// let toy = Board::dots(3)?;
    /// assert_eq!(Moves::parse("a-c-c-c-c", toy)?.to_string(), "A1 C4");
    /// assert_eq!(Moves::parse("(1, 0, 4)", toy)?.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a list of moves on this board, has two readings, is over 2,000 characters long
    /// or holds more than 500 presses.
    pub fn parse(text: &str, board: Board) -> Result<Moves, ParseError> {
        notation::read_moves(text, board)
    }

    /// Whether the text is surely meant as moves on this board, and not as chat that happens to read so.
    #[doc(hidden)]
    pub fn is_plain_list(text: &str, board: Board) -> bool {
        notation::is_plain_list(text, board)
    }

    /// The presses, one by one.
    pub fn presses(&self) -> &[Press] {
        &self.0
    }

    /// The number of presses.
    pub fn len(&self) -> usize {
        self.0.len()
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
        let mut gap = "";
        for run in self.runs() {
            write!(f, "{gap}{}{}", run[0], run.len())?;
            gap = " ";
        }
        Ok(())
    }
}
