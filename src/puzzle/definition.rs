//! What a puzzle's folder must supply: one [`Definition`] and a position that implements [`PuzzlePosition`].

use std::fmt;
use std::ops::RangeInclusive;

use super::{Board, Counts, ExplainError, Explanation, Method, ParseError, Position, Press, Solution};

/// A source of randomness, which returns an evenly random number below its argument.
pub(super) type RandomBelow<'a> = &'a mut dyn FnMut(u64) -> u64;

/// The outcome of reading a position. The number is the base that was assumed if the text gave none.
pub(super) type ParsedPosition = Result<(Position, Option<u8>), ParseError>;

/// What is true of a puzzle whatever its position.
pub(super) struct Definition {
    pub key: &'static str,
    pub name: &'static str,
    /// Whether a button can also be pressed in reverse.
    pub reversible: bool,
    /// Whether the last button is only A in reverse, and so needs no count of its own.
    pub last_undoes_first: bool,
    pub example_position: &'static str,
    pub example_moves: &'static str,
    /// Puts a board's size into words.
    pub describe: fn(Board) -> String,
    /// Reads tidied text, or returns `None` if it does not look like this puzzle at all.
    pub read: fn(&str) -> Option<ParsedPosition>,
    /// Reads exactly the text that one of this puzzle's positions prints.
    pub read_stored: fn(&str) -> Option<Position>,
    /// Draws evenly from the positions whose par is in the range, if there are any.
    pub draw: fn(Board, RangeInclusive<u32>, RandomBelow) -> Option<Position>,
    /// Counts the solvable positions at par 0, 1, 2 and so on. A puzzle need not offer this.
    pub census: Option<fn(Board) -> Vec<u64>>,
}

/// What can be done with one puzzle's position. A puzzle need not offer the methods that have a default.
pub(super) trait PuzzlePosition: fmt::Display {
    fn board(&self) -> Board;

    fn is_solved(&self) -> bool;

    /// Returns the position after a press, which the caller has checked to be on this board.
    fn after(&self, press: Press) -> Position;

    /// Returns a solution with the fewest strokes, if there is a solution.
    fn solution(&self) -> Option<Solution>;

    /// Gives the reason why there is no solution. It is called only when there is none.
    fn why_unsolvable(&self) -> String;

    /// Returns the fewest presses alone that solve the position, if their order does not matter.
    fn counts(&self) -> Option<Counts> {
        None
    }

    /// Carries out a hand method.
    fn explain(&self, _method: Method) -> Result<Explanation, ExplainError> {
        Err(ExplainError::NoMethod(self.board()))
    }
}
