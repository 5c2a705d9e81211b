//! One move, its cost and its canonical text.

use std::fmt;

use super::Kind;

/// The strokes that a nudge costs.
pub(super) const NUDGE_COST: u8 = 2;

/// One move: a press of a reel button, a marble, or a nudge.
///
/// A press prints as `D+` or `D-`, and a marble as `A`. A nudge prints as `NC+` or `NC-` for a reel, and as
/// `N5` for a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Press {
    kind: Kind,
    button: u8,
    reverse: bool,
    nudge: bool,
}

impl Press {
    pub(super) fn new(kind: Kind, button: u8, reverse: bool) -> Self {
        Self { kind, button, reverse, nudge: false }
    }

    /// A nudge of a reel or a gate, counted from 0.
    pub(super) fn nudge(kind: Kind, part: u8, reverse: bool) -> Self {
        Self { kind, button: part, reverse, nudge: true }
    }

    /// Whether this is a nudge, which moves a single reel or gate.
    pub fn is_nudge(self) -> bool {
        self.nudge
    }

    /// Whether its text ends in a gate's number, so that no count can follow it.
    pub(super) fn is_numbered(self) -> bool {
        self.nudge && self.kind.definition().numbered_parts
    }

    /// The button or hole, where 0 is A. For a nudge it is the reel, or the gate in reading order from 0.
    pub fn button(self) -> u8 {
        self.button
    }

    /// Whether the press turns the reels backward.
    pub fn is_reverse(self) -> bool {
        self.reverse
    }

    /// The strokes that this move costs: two for a nudge, and otherwise one.
    pub fn cost(self) -> u32 {
        if self.nudge { NUDGE_COST.into() } else { 1 }
    }

    pub(super) fn kind(self) -> Kind {
        self.kind
    }

    /// Appends the canonical text, which costs far less than formatting it.
    pub(super) fn spell(self, text: &mut String) {
        if self.nudge {
            text.push('N');
        }
        if self.is_numbered() {
            return text.push_str(&(self.button + 1).to_string());
        }
        text.push(letter(self.button.into()));
        if self.kind.definition().reversible {
            text.push(if self.reverse { '-' } else { '+' });
        }
    }

    pub(super) fn sign(self) -> i8 {
        if self.reverse { -1 } else { 1 }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.spell(&mut text);
        f.write_str(&text)
    }
}

/// The letter on a button, where 0 is A.
pub fn letter(button: usize) -> char {
    char::from(b'A' + button as u8)
}
