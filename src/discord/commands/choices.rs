//! The types whose values a member picks from a list.

use crate::catalogue::Language;
use crate::game::Keyed;
use crate::game::ladder::Level;
use crate::game::server::{Difficulty, Mode};
use crate::game::standings::Period;
use crate::puzzle::{Kind, Method, Rules};

pub trait Choice: Sized {
    /// The words that Discord offers, in the order in which it shows them.
    fn choices() -> Vec<&'static str>;

    fn from_choice(choice: &str) -> Option<Self>;
}

/// Offers every value of each type under its key.
macro_rules! choice_by_key {
    ($($name:ident),+) => {$(
        impl Choice for $name {
            fn choices() -> Vec<&'static str> {
                Self::ALL.iter().map(|value| value.key()).collect()
            }

            fn from_choice(choice: &str) -> Option<Self> {
                Self::from_key(choice)
            }
        }
    )+};
}

choice_by_key!(Difficulty, Kind, Level, Method, Mode, Period, Rules);

/// The choice that means every puzzle.
const ALL_PUZZLES: &str = "both";

/// A selection of puzzles is either all of them or a single one.
impl Choice for Vec<Kind> {
    fn choices() -> Vec<&'static str> {
        [ALL_PUZZLES].into_iter().chain(Kind::choices()).collect()
    }

    fn from_choice(choice: &str) -> Option<Self> {
        match choice {
            ALL_PUZZLES => Some(Kind::ALL.to_vec()),
            _ => Some(vec![Kind::from_choice(choice)?]),
        }
    }
}

/// The choice that follows the server's own locale.
const AUTOMATIC: &str = "auto";

impl Choice for Option<Language> {
    fn choices() -> Vec<&'static str> {
        [AUTOMATIC].into_iter().chain(Language::all().map(Language::tag)).collect()
    }

    fn from_choice(choice: &str) -> Option<Self> {
        if choice == AUTOMATIC {
            Some(None)
        } else {
            Language::all().find(|language| language.tag() == choice).map(Some)
        }
    }
}
