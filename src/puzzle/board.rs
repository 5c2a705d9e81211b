//! A puzzle at one size.

use std::fmt;
use std::ops::RangeInclusive;

use rand::RngExt;

use super::phrase::{Phrase, phrase};
use super::{Census, Kind, Position, Press, Rules};
use crate::catalogue::Language;

/// The most buttons on any board.
pub(super) const MAX_BUTTONS: usize = 10;

/// A puzzle, its size and its rules. It prints as its size.
///
/// ```
/// use parbot::puzzle::Board;
///
/// let classic = Board::reels(9, 9)?;
/// assert_eq!(classic.to_string(), "9 reels, base 9");
/// assert_eq!(classic.census().gods_number(), 32);
/// assert!(Board::dots(6).is_err());
/// # Ok::<(), parbot::puzzle::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) kind: Kind,
    pub(super) buttons: u8,
    /// How many states each moving part has: the digits of a reel, the two sides of a gate.
    pub(super) base: u8,
    pub(super) rules: Rules,
}

/// A size that the puzzle does not come in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
pub struct BoardError(pub(super) Phrase);

impl BoardError {
    /// The sizes that are allowed, and the one that was given.
    #[doc(hidden)]
    pub fn in_words(&self, language: Language) -> String {
        self.0.in_words(language)
    }
}

/// Returns `given` if it is allowed, and otherwise the message with this id.
pub(super) fn check_size(
    id: &'static str,
    allowed: RangeInclusive<u8>,
    given: usize,
) -> Result<u8, BoardError> {
    let refusal = || BoardError(phrase!(id, least = *allowed.start(), most = *allowed.end(), given = given));
    u8::try_from(given).ok().filter(|size| allowed.contains(size)).ok_or_else(refusal)
}

impl Board {
    /// The puzzle.
    pub fn kind(self) -> Kind {
        self.kind
    }

    /// The size, such as `9 reels, base 9`.
    #[doc(hidden)]
    pub fn in_words(&self, language: Language) -> String {
        (self.kind.definition().describe)(*self, language)
    }

    /// The rules, which are the classic ones unless others were chosen.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// The same puzzle and size under other rules.
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Board {
        Board { rules, ..self }
    }

    /// Every nudge that the rules allow: each reel up and then each reel down, or each gate in reading order.
    pub fn nudges(self) -> Vec<Press> {
        let row = |reverse| (0..self.parts()).map(move |part| Press::nudge(self.kind, part, reverse));
        row(false).chain(row(true)).filter(|&nudge| self.has(nudge)).collect()
    }

    /// A list of moves to show as an example.
    #[doc(hidden)]
    pub fn example_moves(self) -> &'static str {
        self.kind.definition().example_moves[usize::from(self.rules == Rules::Nudge)]
    }

    /// How many reels or gates there are.
    pub(super) fn parts(self) -> u8 {
        (self.kind.definition().parts)(self)
    }

    /// Draws evenly from all positions that presses can solve.
    #[doc(hidden)]
    pub fn draw_any(self, rng: &mut impl rand::Rng) -> Position {
        (self.kind.definition().draw_any)(self, &mut |limit| rng.random_range(0..limit))
            .with_rules(self.rules)
    }

    /// How many buttons there are: one for each reel or hole.
    pub fn buttons(self) -> u8 {
        self.buttons
    }

    /// Every forward press from A on, then every reverse press if the puzzle has them.
    pub fn presses(self) -> Vec<Press> {
        let row = |reverse| (0..self.buttons).map(move |button| Press::new(self.kind, button, reverse));
        row(false).chain(row(true)).filter(|&press| self.has(press)).collect()
    }

    /// Counts the positions that presses alone can solve, by their fewest presses, whatever the rules.
    /// The counts are calculated, not searched for.
    ///
    /// Reels and Think-a-Dot both offer a census. For a puzzle that offers none, it is empty.
    pub fn census(self) -> Census {
        Census::new(self.kind.definition().census.map(|count| count(self)).unwrap_or_default())
    }

    /// Draws evenly from the positions whose par by presses alone is in `pars`, if there are any.
    #[doc(hidden)]
    pub fn draw(self, pars: RangeInclusive<u32>, rng: &mut impl rand::Rng) -> Option<Position> {
        (self.kind.definition().draw)(self, pars, &mut |limit| rng.random_range(0..limit))
            .map(|position| position.with_rules(self.rules))
    }

    /// The net count for each button, with the last reel button folded into A.
    #[doc(hidden)]
    pub fn tally(self, presses: &[Press]) -> Vec<i32> {
        let mut counts = vec![0; self.buttons.into()];
        for press in presses.iter().filter(|&&press| self.has(press) && !press.is_nudge()) {
            counts[usize::from(press.button())] += i32::from(press.sign());
        }
        if self.kind.definition().last_undoes_first {
            let last = counts.pop().unwrap_or(0);
            counts[0] -= last;
        }
        counts
    }

    /// The board that a race uses in place of this one.
    #[doc(hidden)]
    pub fn for_a_race(self) -> Board {
        Board { buttons: self.buttons.max(self.kind.definition().least_buttons_in_a_race), ..self }
    }

    /// Whether the move can be made on this board, under its rules.
    pub fn has(self, press: Press) -> bool {
        let exists = match press.is_nudge() {
            true => self.rules == Rules::Nudge && press.button() < self.parts(),
            false => press.button() < self.buttons,
        };
        press.kind() == self.kind && exists && (!press.is_reverse() || self.kind.definition().reversible)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.in_words(Language::ENGLISH))
    }
}
