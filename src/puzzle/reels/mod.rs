//! Doc Brown's Accelerating Reel puzzle.
//!
//! A press turns every reel by its distance from the button, forward or backward. The puzzle is solved when
//! all reels show the same digit. A nudge turns one reel by one.

mod bends;
mod count;
mod explain;
mod ideas;
mod notation;
mod nudges;
mod solve;

use std::fmt;
use std::ops::RangeInclusive;

pub use bends::Bend;

use super::board::{MAX_BUTTONS, check_size};
use super::definition::{Definition, PuzzlePosition, RandomBelow};
use super::phrase::Phrase;
use super::text::joined;
use super::{
    Board, BoardError, Counts, ExplainError, Explanation, Kind, Method, Moves, Plan, Press, Rules, Solution,
    Step, Unsolvable,
};
use crate::catalogue::{Language, t};

const REELS: RangeInclusive<u8> = 3..=MAX_BUTTONS as u8;
const BASES: RangeInclusive<u8> = 3..=10;

pub(super) const DEFINITION: Definition = Definition {
    key: "reels",
    name: "Reels",
    name_id: "puzzle-name-reels",
    reversible: true,
    last_undoes_first: true,
    nudges_come_first: true,
    least_buttons_in_a_race: 3,
    // Base 9 needs more strokes than base 10.
    hardest: (Board { kind: Kind::Reels, buttons: 10, base: 9, rules: Rules::Classic }, 16),
    example_position: "7 0 2 4 2 4 2 5 3 base 9",
    example_moves: ["A+2 C-1", "A+2 C-1 NB+1"],
    parts: |board| board.buttons,
    numbered_parts: false,
    draw_any,
    describe: |board, language| t!(language, "size-reels", reels = board.buttons, base = board.base),
    read: notation::read,
    draw: count::draw,
    census: Some(count::census),
};

impl Board {
    /// A board of reels that each show a digit below `base`.
    ///
    /// # Errors
    ///
    /// Unless both numbers are from 3 to 10.
    pub fn reels(reels: u8, base: u8) -> Result<Board, BoardError> {
        board(reels.into(), base.into())
    }
}

fn board(reels: usize, base: usize) -> Result<Board, BoardError> {
    let buttons = check_size("size-wrong-reels", REELS, reels)?;
    Ok(Board {
        kind: Kind::Reels,
        buttons,
        base: check_size("size-wrong-base", BASES, base)?,
        rules: Rules::Classic,
    })
}

/// Every solvable position comes from as many shifts and lists of counts as any other, so this is even.
fn draw_any(board: Board, random_below: RandomBelow) -> super::Position {
    let mut random_digit = || random_below(board.base.into()) as u8;
    let solved = Position::new(board, &vec![random_digit(); board.buttons.into()]);
    super::Position::Reels(
        (0..board.buttons.into())
            .fold(solved, |position, button| position.turned(button, random_digit() as i8)),
    )
}

/// The digits on the reels. It prints as `7 0 2 4 2 4 2 5 3 base 9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    /// The entries beyond the last reel are zero, so that equal positions compare equal.
    digits: [u8; MAX_BUTTONS],
}

impl Position {
    /// The digit on each reel, from the left.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.board.buttons.into()]
    }

    /// How many digits each reel has.
    pub fn base(&self) -> u8 {
        self.board.base
    }

    /// The digits must be as many as the board has reels, and below its base.
    fn new(board: Board, digits: &[u8]) -> Self {
        let mut position = Self { board, digits: [0; MAX_BUTTONS] };
        position.digits[..digits.len()].copy_from_slice(digits);
        position
    }

    /// The position after `count` presses of a button, which are reverse presses if it is negative.
    fn turned(mut self, button: usize, count: i8) -> Self {
        let Board { buttons, base, .. } = self.board;
        for (reel, digit) in self.digits[..buttons.into()].iter_mut().enumerate() {
            let turn = i32::from(count) * reel.abs_diff(button) as i32;
            *digit = (i32::from(*digit) + turn).rem_euclid(base.into()) as u8;
        }
        self
    }

    fn turned_by_all(self, counts: &[i8]) -> Self {
        counts.iter().enumerate().fold(self, |position, (button, &count)| position.turned(button, count))
    }

    fn after_all(self, moves: &[Press]) -> Self {
        moves.iter().copied().fold(self, Self::pressed)
    }

    fn pressed(mut self, press: Press) -> Self {
        if !press.is_nudge() {
            return self.turned(press.button().into(), press.sign());
        }
        let digit = &mut self.digits[usize::from(press.button())];
        *digit = (*digit as i8 + press.sign()).rem_euclid(self.board.base as i8) as u8;
        self
    }
}

impl PuzzlePosition for Position {
    fn board(&self) -> Board {
        self.board
    }

    fn is_solved(&self) -> bool {
        self.digits().iter().all(|&digit| digit == self.digits[0])
    }

    fn after(&self, press: Press) -> super::Position {
        super::Position::Reels(self.pressed(press))
    }

    fn with_rules(&self, rules: Rules) -> super::Position {
        super::Position::Reels(Self { board: self.board.with_rules(rules), ..*self })
    }

    fn solution_with_nudges(&self) -> Solution {
        nudges::solve(self)
    }

    fn plan(&self, solution: Moves) -> Plan {
        ideas::plan(self, &solution)
    }

    fn reason(&self, press: Press) -> Phrase {
        ideas::reason(self, press)
    }

    fn aid(&self, nudges: &Moves) -> Option<Step> {
        Some(ideas::table_of_bends(*self, nudges))
    }

    fn distance_from_presses(&self) -> (u32, u32) {
        ideas::distance_from_presses(self)
    }

    fn nudges_alone(&self) -> Moves {
        nudges::alone(self)
    }

    fn in_short(&self) -> String {
        joined(self.digits(), " ")
    }

    fn why_unsolvable(&self, language: Language) -> String {
        solve::why_unsolvable(self, language)
    }

    fn counts(&self) -> Option<Counts> {
        solve::solve(self)
    }

    fn explain(&self, method: Method) -> Result<Explanation, ExplainError> {
        let counts = self.counts().ok_or(Unsolvable(super::Position::Reels(*self)))?;
        match method {
            Method::Steps => Ok(explain::explain(*self, counts)),
            _ => Err(ExplainError::WrongMethod { method, board: self.board, fitting: &[Method::Steps] }),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = String::with_capacity(2 * MAX_BUTTONS);
        digits.extend(self.digits().iter().flat_map(|digit| [char::from(b'0' + digit), ' ']));
        write!(f, "{digits}base {}{}", self.base(), self.board.rules.suffix())
    }
}
