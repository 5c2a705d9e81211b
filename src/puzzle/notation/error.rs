//! The error for unreadable text, and safe quoting of that text.

use crate::catalogue::{Language, t};
use crate::fold::is_invisible;
use crate::puzzle::Kind;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::text::one_of;

const MAX_QUOTED_CHARS: usize = 30;

/// Text that cannot be read. It prints as plain text: the cause, the piece at fault and an example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
pub struct ParseError {
    /// Any typed text in it has been made safe by [`quote`].
    cause: Phrase,
    /// `None` stands for a position of each puzzle, when the text looks like none of them.
    example: Option<&'static str>,
}

impl ParseError {
    pub(in crate::puzzle) fn new(cause: Phrase, example: &'static str) -> Self {
        Self { cause, example: Some(example) }
    }

    pub(super) fn of_any_puzzle(cause: Phrase) -> Self {
        Self { cause, example: None }
    }

    /// The cause, the piece at fault and an example.
    #[doc(hidden)]
    pub fn in_words(&self, language: Language) -> String {
        let example = match self.example {
            Some(example) => example.to_owned(),
            None => one_of(Kind::ALL.iter().map(|kind| kind.definition().example_position), language),
        };
        t!(language, "parse-error", cause = self.cause.in_words(language), example = example)
    }
}

/// Puts a user's text in quotation marks, cut short and with nothing that could control a terminal.
pub fn quote(piece: &str) -> String {
    let mut visible = piece
        .trim()
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !is_invisible(c));
    let shown: String = visible.by_ref().take(MAX_QUOTED_CHARS).collect();
    let cut = if visible.next().is_some() { "…" } else { "" };
    format!("\"{shown}{cut}\"")
}
