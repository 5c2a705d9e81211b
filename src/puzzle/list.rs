//! The list of puzzles, and the two enums that follow from it.

use super::Board;
use super::definition::{Definition, PuzzlePosition};
use super::phrase::{Phrase, phrase};
use crate::catalogue::{Language, t};

macro_rules! puzzles {
    ($($(#[$doc:meta])* $name:ident in $folder:ident,)+) => {
        /// One of the puzzles.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind {
            $($(#[$doc])* $name,)+
        }

        /// A position of any puzzle, solvable or not. It prints as canonical text, which parses back.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Position {
            $($(#[$doc])* $name(super::$folder::Position),)+
        }

        impl Kind {
            /// Every puzzle, in the order in which they are shown.
            pub const ALL: &'static [Kind] = &[$(Kind::$name),+];

            pub(super) fn definition(self) -> &'static Definition {
                match self {
                    $(Kind::$name => &super::$folder::DEFINITION,)+
                }
            }
        }

        impl Position {
            pub(super) fn inner(&self) -> &dyn PuzzlePosition {
                match self {
                    $(Position::$name(position) => position,)+
                }
            }
        }
    };
}

puzzles! {
    /// Doc Brown's Accelerating Reel puzzle.
    Reels in reels,
    /// Think-a-Dot.
    Dots in dots,
}

impl Kind {
    /// The short name for commands and storage, such as `dots`.
    pub fn key(self) -> &'static str {
        self.definition().key
    }

    /// The name to show people, such as `Think-a-Dot`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The [`name`](Self::name) in a language.
    #[doc(hidden)]
    pub fn name_in(self, language: Language) -> String {
        t!(language, self.definition().name_id)
    }

    pub(super) fn name_phrase(self) -> Phrase {
        phrase!(self.definition().name_id)
    }

    /// Whether the last button is only A in reverse.
    #[doc(hidden)]
    pub fn last_undoes_first(self) -> bool {
        self.definition().last_undoes_first
    }

    /// Whether a player who looks one move ahead nudges and then presses, and not the other way round.
    #[doc(hidden)]
    pub fn nudges_come_first(self) -> bool {
        self.definition().nudges_come_first
    }

    /// The board that needs the most strokes, and a par with nudges that is high for it.
    #[doc(hidden)]
    pub fn hardest(self) -> (Board, u32) {
        self.definition().hardest
    }

    /// The puzzle with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Kind> {
        Self::ALL.iter().copied().find(|kind| kind.key() == key)
    }
}
