//! Reads what people type. Each puzzle reads its own positions; moves and tidying are shared.

mod chat;
mod error;
mod moves;
mod tidy;
mod tokens;

pub(super) use chat::is_plain_list;
pub use error::{ParseError, quote};
pub(super) use moves::read_moves;
pub use tidy::MAX_TEXT_CHARS;
pub(super) use tidy::{ARROW, is_bracket};

use super::Kind;
use super::explanation::joined;
use super::rules::Reading;

/// Offers the text to each puzzle in turn.
pub(super) fn read_position(text: &str) -> Reading {
    let refuse = |cause: String| {
        let examples = Kind::ALL.iter().map(|kind| kind.rules().example_position);
        ParseError::new(cause, &joined(examples, " or "))
    };
    let text = tidy::tidy(text).map_err(refuse)?;
    if text.is_empty() {
        return Err(refuse("No position was given.".into()));
    }
    let reading = Kind::ALL.iter().find_map(|kind| (kind.rules().read)(&text));
    reading.unwrap_or_else(|| Err(refuse(format!("{} is not a position.", quote(&text)))))
}
