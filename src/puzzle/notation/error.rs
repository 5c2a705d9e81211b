//! The error for unreadable text, and safe quoting of that text.

use crate::fold::is_invisible;

const MAX_QUOTED_CHARS: usize = 30;

/// Text that cannot be read. It prints as plain text: the cause, the piece at fault and an example.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    pub(in crate::puzzle) fn new(cause: String, example: &str) -> Self {
        Self(format!("{cause} Example: {example}"))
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
