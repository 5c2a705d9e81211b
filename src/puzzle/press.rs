//! One move, its cost and its canonical text.

use std::fmt;

use super::Kind;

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

    /// The strokes that this move costs.
    #[doc(hidden)]
    pub fn cost(self) -> u32 {
        1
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
        let sign = match (self.kind.definition().reversible, self.reverse) {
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
