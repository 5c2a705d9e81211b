//! The ideas that lead to par under the nudge rules. Hints, reviews, recaps and lessons all use these names.

use strum::IntoStaticStr;

use super::phrase::{Phrase, phrase};
use super::{Moves, Position, Press, Unsolvable};
use crate::catalogue::Language;

/// Each puzzle's ideas are in order from the simplest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Idea {
    /// A whole bend is that many presses.
    Flat,
    /// A nudge between two halves clears both.
    Sandwich,
    /// A nudge beside a lone half moves it two reels along.
    Hop,
    /// A half that is pushed off either end lands on A.
    Ends,
    /// A bend that wraps round moves A's by half a turn.
    OverTheTop,
    /// Nudges that each save nothing pay together.
    LoseToWin,
    /// A marble pays when it fixes more than it breaks.
    Follow,
    /// A wrong top gate takes an odd number of marbles, and a right one an even number.
    TopGates,
    /// A nudge turns a gate before a marble comes.
    Steering,
}

impl Idea {
    /// The key of the lesson that teaches it.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// Its name, which is that of its lesson.
    pub fn name(self, language: Language) -> String {
        self.name_phrase().in_words(language)
    }

    pub(super) fn name_phrase(self) -> Phrase {
        phrase!("idea", key = self.key())
    }
}

/// A way to par, in the order in which it is easiest to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The least simple of the ideas that it uses.
    pub idea: Idea,
    /// On Reels it has the fewest nudges that par allows. On Think-a-Dot it steers only if par needs that.
    pub moves: Moves,
}

impl Plan {
    /// Its nudges, in order.
    pub fn nudges(&self) -> Moves {
        self.moves.presses().iter().copied().filter(|press| press.is_nudge()).collect()
    }
}

impl Position {
    /// Runs the solver, and names the idea behind its solution.
    ///
    /// # Errors
    ///
    /// If the position cannot be solved.
    #[doc(hidden)]
    pub fn plan(self) -> Result<Plan, Unsolvable> {
        Ok(self.inner().plan(self.solve()?.moves()))
    }

    /// One sentence on why a move of the plan helps. It runs no solver and names no later move, so a hint gives
    /// away only what was paid for.
    #[doc(hidden)]
    pub fn reason(self, press: Press, language: Language) -> String {
        self.inner().reason(press).in_words(language)
    }

    /// How far presses are from solving it: the nudges that must come first, and then the size of what is left.
    #[doc(hidden)]
    pub fn distance_from_presses(self) -> (u32, u32) {
        self.counts().map_or_else(|| self.inner().distance_from_presses(), |counts| (0, counts.par()))
    }
}
