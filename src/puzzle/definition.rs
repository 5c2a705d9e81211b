//! What a puzzle's folder must supply: one [`Definition`] and a position that implements [`PuzzlePosition`].

use std::fmt;
use std::ops::RangeInclusive;

use super::phrase::Phrase;
use super::{
    Board, Counts, ExplainError, Explanation, Method, Moves, ParseError, Plan, Position, Press, Rules,
    Solution, Step,
};
use crate::catalogue::Language;

/// A source of randomness, which returns an evenly random number below its argument.
pub(super) type RandomBelow<'a> = &'a mut dyn FnMut(u64) -> u64;

/// The outcome of reading a position. The number is the base that was assumed if the text gave none.
pub(super) type ParsedPosition = Result<(Position, Option<u8>), ParseError>;

/// What is true of a puzzle whatever its position.
pub(super) struct Definition {
    pub key: &'static str,
    pub name: &'static str,
    /// The id of the name in the catalogue.
    pub name_id: &'static str,
    /// Whether a button can also be pressed in reverse.
    pub reversible: bool,
    /// Whether the last button is only A in reverse, and so needs no count of its own.
    pub last_undoes_first: bool,
    /// Whether a player who looks one move ahead nudges and then presses, and not the other way round.
    pub nudges_come_first: bool,
    /// A narrower board has too few answers of one par to give racers different ones.
    pub least_buttons_in_a_race: u8,
    /// The board that needs the most strokes, and the highest par with nudges that a few dozen draws find on it.
    pub hardest: (Board, u32),
    pub example_position: &'static str,
    /// A list of moves without a nudge, and one with.
    pub example_moves: [&'static str; 2],
    /// How many reels or gates a board has. Each can be nudged.
    pub parts: fn(Board) -> u8,
    /// Whether a nudge names its part by a number from 1, and not by a button's letter.
    pub numbered_parts: bool,
    /// Draws evenly from all positions that presses can solve.
    pub draw_any: fn(Board, RandomBelow) -> Position,
    /// Puts a board's size into words.
    pub describe: fn(Board, Language) -> String,
    /// Reads tidied text, or returns `None` if it does not look like this puzzle at all.
    pub read: fn(&str) -> Option<ParsedPosition>,
    /// Draws evenly from the positions whose par by presses alone is in the range, if there are any.
    pub draw: fn(Board, RangeInclusive<u32>, RandomBelow) -> Option<Position>,
    /// Counts the solvable positions at par 0, 1, 2 and so on. A puzzle need not offer this.
    pub census: Option<fn(Board) -> Vec<u64>>,
}

/// What can be done with one puzzle's position. A puzzle need not offer the methods that have a default.
pub(super) trait PuzzlePosition: fmt::Display {
    fn board(&self) -> Board;

    fn with_rules(&self, rules: Rules) -> Position;

    fn is_solved(&self) -> bool;

    /// Returns the position after a press, which the caller has checked to be on this board.
    fn after(&self, press: Press) -> Position;

    /// Returns a solution with the fewest presses and no nudge, if there is one. A puzzle without
    /// [`counts`](Self::counts) must supply this.
    fn solution(&self) -> Option<Solution> {
        self.counts().map(Counts::solution)
    }

    /// Returns a solution with the fewest strokes when parts may be nudged.
    fn solution_with_nudges(&self) -> Solution;

    /// Names the idea of a solution that the solver gave, and puts its moves in the clearest order.
    fn plan(&self, solution: Moves) -> Plan;

    /// Says why a move of the plan helps.
    fn reason(&self, press: Press) -> Phrase;

    /// The step of an explanation that shows the board's aid, if it has one, before and after some nudges.
    fn aid(&self, _nudges: &Moves) -> Option<Step> {
        None
    }

    /// For a position that presses cannot solve: the nudges that it needs before they can, and how much is wrong.
    fn distance_from_presses(&self) -> (u32, u32) {
        (1, self.nudges_alone().strokes())
    }

    /// Returns the cheapest solution that has no press.
    fn nudges_alone(&self) -> Moves;

    /// The position in a few columns, for a row of a table.
    fn in_short(&self) -> String;

    /// Gives the reason why there is no solution. It is called only when there is none.
    fn why_unsolvable(&self, language: Language) -> String;

    /// Returns the fewest presses alone that solve the position, if their order does not matter.
    fn counts(&self) -> Option<Counts> {
        None
    }

    /// Carries out a hand method.
    fn explain(&self, _method: Method) -> Result<Explanation, ExplainError> {
        Err(ExplainError::NoMethod(self.board()))
    }
}
