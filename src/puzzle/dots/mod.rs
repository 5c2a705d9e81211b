//! Think-a-Dot.
//!
//! A marble falls through gates that each send it left or right and then flip. The puzzle is solved when
//! the dots on the gates show the target pattern. A nudge flips one gate.

mod count;
mod explain;
mod ideas;
mod methods;
mod notation;
mod nudges;
mod pattern;
mod solve;

use std::fmt;
use std::ops::RangeInclusive;

pub use pattern::Pattern;

use super::board::check_size;
use super::definition::{Definition, PuzzlePosition};
use super::phrase::Phrase;
use super::{
    Board, BoardError, Counts, ExplainError, Explanation, Kind, Method, Moves, Plan, Press, Rules, Solution,
    Unsolvable,
};
use crate::catalogue::{Language, t};

const MAX_HOLES: usize = 5;
const HOLES: RangeInclusive<u8> = 3..=MAX_HOLES as u8;

pub(super) const DEFINITION: Definition = Definition {
    key: "dots",
    name: "Think-a-Dot",
    name_id: "puzzle-name-dots",
    reversible: false,
    last_undoes_first: false,
    nudges_come_first: false,
    least_buttons_in_a_race: 4,
    hardest: (board(5), 11),
    example_position: "YBY/BB/YBY > BBY/BB/BYB",
    example_moves: ["A1 C4", "A1 N5 C2"],
    parts: |board| 3 * board.buttons - 1,
    numbered_parts: true,
    draw_any: |board, random_below| {
        count::draw(board, 0..=u32::MAX, random_below).expect("a board has positions")
    },
    describe: |board, language| t!(language, "size-dots", holes = board.buttons),
    read: notation::read,
    draw: count::draw,
    census: Some(count::census),
};

impl Board {
    /// A Think-a-Dot board. The toy has three holes.
    ///
    /// # Errors
    ///
    /// Unless there are from 3 to 5 holes.
    pub fn dots(holes: u8) -> Result<Board, BoardError> {
        check_size("size-wrong-holes", HOLES, holes.into()).map(board)
    }
}

const fn board(holes: u8) -> Board {
    Board { kind: Kind::Dots, buttons: holes, base: 2, rules: Rules::Classic }
}

/// The pattern on show and the one to reach. It prints as `YBY/BB/YBY > BBY/BB/BYB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    start: Pattern,
    target: Pattern,
    rules: Rules,
}

impl Position {
    fn new(start: Pattern, target: Pattern) -> Self {
        Self { start, target, rules: Rules::Classic }
    }

    /// How many holes a marble can be dropped into.
    pub fn holes(&self) -> u8 {
        self.start.holes()
    }

    /// The pattern on show now.
    pub fn start(&self) -> Pattern {
        self.start
    }

    /// The pattern to reach.
    pub fn target(&self) -> Pattern {
        self.target
    }

    /// One bit for each gate in reading order, set where it differs from the target.
    fn wrong(&self) -> u16 {
        self.start.bits() ^ self.target.bits()
    }
}

impl PuzzlePosition for Position {
    fn board(&self) -> Board {
        board(self.holes()).with_rules(self.rules)
    }

    fn is_solved(&self) -> bool {
        self.start == self.target
    }

    fn after(&self, press: Press) -> super::Position {
        super::Position::Dots(Self { start: self.start.pressed(press), ..*self })
    }

    fn with_rules(&self, rules: Rules) -> super::Position {
        super::Position::Dots(Self { rules, ..*self })
    }

    fn solution_with_nudges(&self) -> Solution {
        nudges::solve(*self)
    }

    fn plan(&self, solution: Moves) -> Plan {
        ideas::plan(*self, solution)
    }

    fn reason(&self, press: Press) -> Phrase {
        ideas::reason(*self, press)
    }

    fn nudges_alone(&self) -> Moves {
        nudges::alone(*self)
    }

    fn in_short(&self) -> String {
        self.start.to_string()
    }

    fn why_unsolvable(&self, language: Language) -> String {
        solve::why_unsolvable(*self, language)
    }

    fn counts(&self) -> Option<Counts> {
        solve::solve(*self)
    }

    fn explain(&self, method: Method) -> Result<Explanation, ExplainError> {
        let counts = self.counts().ok_or(Unsolvable(super::Position::Dots(*self)))?;
        explain::explain(*self, method, counts)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} > {}{}", self.start, self.target, self.rules.suffix())
    }
}
