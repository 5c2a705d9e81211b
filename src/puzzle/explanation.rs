//! The shape of a worked solution, and the reasons why there may be none.

use std::fmt;
use std::sync::Arc;

use super::phrase::Phrase;
use super::text::one_of;
use super::{Board, Solution, Unsolvable};
use crate::catalogue::{Language, t};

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
#[derive(Clone, Debug)]
pub struct Explanation {
    pub(super) title: Phrase,
    /// The work, in order.
    pub steps: Vec<Step>,
    /// Where the work leads.
    pub solution: Solution,
}

impl Explanation {
    /// Names the puzzle and the method.
    #[doc(hidden)]
    pub fn title(&self, language: Language) -> String {
        self.title.in_words(language)
    }
}

/// One step of an [`Explanation`].
#[derive(Clone)]
pub struct Step {
    text: Phrase,
    /// A table is laid out for one language, since its columns follow the width of its headings.
    table: Option<Arc<dyn Fn(Language) -> String + Send + Sync>>,
}

impl Step {
    pub(super) fn new(text: Phrase) -> Self {
        Self { text, table: None }
    }

    pub(super) fn with_table(
        text: Phrase,
        table: impl Fn(Language) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { text, table: Some(Arc::new(table)) }
    }

    /// Plain prose.
    #[doc(hidden)]
    pub fn text(&self, language: Language) -> String {
        self.text.in_words(language)
    }

    /// Lines for a monospace font, at most 32 columns wide so that a phone does not wrap them.
    #[doc(hidden)]
    pub fn table(&self, language: Language) -> Option<String> {
        self.table.as_ref().map(|table| table(language))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// Why a position has no explanation by the method asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
pub enum ExplainError {
    /// No method would help.
    Unsolvable(Unsolvable),
    /// The puzzle offers no hand method.
    NoMethod(Board),
    /// The method is for another puzzle or size.
    WrongMethod {
        /// The method asked for.
        method: Method,
        /// The board of the position.
        board: Board,
        /// The methods that would work.
        fitting: &'static [Method],
    },
}

impl ExplainError {
    /// The reason, with the methods that would work.
    #[doc(hidden)]
    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::Unsolvable(reason) => reason.in_words(language),
            Self::NoMethod(board) => {
                t!(language, "explain-no-method", puzzle = board.kind().name_in(language))
            }
            Self::WrongMethod { method, board, fitting } => t!(
                language,
                "explain-wrong-method",
                method = method.key(),
                puzzle = board.kind().name_in(language),
                size = board.in_words(language),
                fitting = one_of(fitting.iter().map(|method| method.key()), language),
            ),
        }
    }
}

// `#[from]` would also make the reason this error's source, and a report would then print it twice.
impl From<Unsolvable> for ExplainError {
    fn from(reason: Unsolvable) -> Self {
        Self::Unsolvable(reason)
    }
}
