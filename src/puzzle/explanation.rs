//! The shape of a worked solution, and the pieces of one that every puzzle needs.

use std::fmt::Display;

use super::{Board, Moves, Press, Solution, Unsolvable};

/// A way to solve a position by hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Method {
    /// The usual method of either puzzle.
    Steps,
    /// Think-a-Dot, a row at a time.
    Rows,
    /// Three-hole Think-a-Dot, with its diagonals as binary counters.
    Counter,
    /// Three-hole Think-a-Dot, the centre and then each side.
    Sides,
    /// The counts of `Sides`, by arithmetic.
    Binary,
}

impl Method {
    /// Every method, the usual one first.
    pub const ALL: &'static [Method] = &[Self::Steps, Self::Rows, Self::Counter, Self::Sides, Self::Binary];

    /// The name by which a player asks for the method.
    pub fn key(self) -> &'static str {
        match self {
            Self::Steps => "steps",
            Self::Rows => "rows",
            Self::Counter => "counter",
            Self::Sides => "sides",
            Self::Binary => "binary",
        }
    }

    /// The method with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Method> {
        Self::ALL.iter().copied().find(|method| method.key() == key)
    }
}

/// A hand method carried out on one position, in at most 3,000 characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Names the puzzle and the method.
    pub title: String,
    /// The work, in order.
    pub steps: Vec<Step>,
    /// Where the work leads.
    pub solution: Solution,
}

/// One step of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Plain prose.
    pub text: String,
    /// Lines for a monospace font, at most 32 columns wide so that a phone does not wrap them.
    pub table: Option<String>,
}

impl Step {
    pub(super) fn new(text: impl Into<String>, rows: impl IntoIterator<Item = String>) -> Self {
        let rows: Vec<String> = rows.into_iter().collect();
        Self { text: text.into(), table: (!rows.is_empty()).then(|| rows.join("\n")) }
    }
}

/// Why a position has no explanation by the method asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExplainError {
    /// No method would help.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// The puzzle offers no hand method.
    #[error("{} has no hand method to explain.", .0.kind().name())]
    NoMethod(Board),
    /// The method is for another puzzle or size.
    #[error(
        "The {} method does not fit {} with {board}. Use {} instead.",
        method.key(),
        board.kind().name(),
        fitting.iter().map(|method| method.key()).collect::<Vec<_>>().join(" or ")
    )]
    WrongMethod {
        /// The method asked for.
        method: Method,
        /// The board of the position.
        board: Board,
        /// The methods that would work.
        fitting: &'static [Method],
    },
}

/// A table row that shows a state beside its label.
pub(super) fn row(label: &str, state: impl Display) -> String {
    format!("{label:<7}{state}")
}

/// Plays the moves on `state`, with a table row for the state after each button.
pub(super) fn trace<S: Copy, T: Display>(
    mut state: S,
    moves: &Moves,
    press: fn(S, Press) -> S,
    show: fn(S) -> T,
) -> Vec<String> {
    let play = |run: &[Press]| {
        state = run.iter().copied().fold(state, press);
        row(&Moves::from_iter(run.iter().copied()).to_string(), show(state))
    };
    moves.runs().map(play).collect()
}
