//! The list of puzzles, and the two enums that follow from it.

use super::definition::{Definition, PuzzlePosition};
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

    /// The puzzle with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Kind> {
        Self::ALL.iter().copied().find(|kind| kind.key() == key)
    }
}
