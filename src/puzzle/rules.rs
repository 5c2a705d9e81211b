//! What a puzzle's folder must supply: one [`Rules`] value and a position that implements [`Play`].

use std::fmt;
use std::ops::RangeInclusive;

use super::{Board, ExplainError, Explanation, Method, ParseError, Position, Press, Solution};

/// Returns an evenly random number below its argument.
pub(super) type Dice<'a> = &'a mut dyn FnMut(u64) -> u64;

/// A position, and its base if the text left that to be assumed.
pub(super) type Reading = Result<(Position, Option<u8>), ParseError>;

/// What is true of a puzzle whatever its position.
pub(super) struct Rules {
    pub key: &'static str,
    pub name: &'static str,
    /// Whether a button can also be pressed in reverse.
    pub reversible: bool,
    /// Whether the last button is only A in reverse, and so needs no count of its own.
    pub last_undoes_first: bool,
    pub example_position: &'static str,
    pub example_moves: &'static str,
    pub describe: fn(Board) -> String,
    /// Reads tidied text, or returns `None` if it does not look like this puzzle at all.
    pub read: fn(&str) -> Option<Reading>,
    /// Counts the solvable positions at par 0, 1, 2 and so on.
    pub census: fn(Board) -> Vec<u64>,
    pub draw: fn(Board, RangeInclusive<u32>, Dice) -> Option<Position>,
}

/// What can be done with one puzzle's position.
pub(super) trait Play: fmt::Display {
    fn board(&self) -> Board;
    fn is_solved(&self) -> bool;
    /// The press is known to be on this board.
    fn after(&self, press: Press) -> Position;
    fn solution(&self) -> Option<Solution>;
    /// Asked only when there is no solution.
    fn why_unsolvable(&self) -> String;
    fn explain(&self, method: Method, solution: Solution) -> Result<Explanation, ExplainError>;
}
