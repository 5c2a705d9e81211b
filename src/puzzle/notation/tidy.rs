//! Undoes what keyboards, phones and chat do to text, so that the readers meet one spelling of each sign.

use super::{Cause, quote};
use crate::fold;

/// The longest text that is read.
pub const MAX_TEXT_CHARS: usize = 2000;

/// What every kind of arrow becomes.
pub(in crate::puzzle) const ARROW: char = '>';

/// Returns the text in plain signs and without its wrapping, or the cause for refusing it.
pub(super) fn tidy(text: &str) -> Result<String, Cause> {
    if let Some((limit, _)) = text.char_indices().nth(MAX_TEXT_CHARS) {
        return Err(Cause::TooLong { piece: quote(&text[..limit]), limit: MAX_TEXT_CHARS });
    }
    let plain: String = fold::plain_text(text).chars().map(plain_sign).collect();
    let mut inner = plain.trim();
    // These marks are bold or italic markup, and the single quotes that the Windows command prompt passes on.
    for mark in ['*', '_', '\''] {
        while let Some(unwrapped) = inner.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark)) {
            inner = unwrapped.trim();
        }
    }
    Ok(inner.replace("->", ">").replace("=>", ">"))
}

/// Returns the one spelling that the notation uses for a sign.
fn plain_sign(c: char) -> char {
    match c {
        '➕' => '+',
        '‘' | '’' | '′' | '´' | 'ʼ' => '\'',
        '×' | '✕' | '✖' => '*',
        '→' | '↓' | '⇒' | '⇨' | '➔' | '➜' | '➡' | '⟶' | '⬇' => ARROW,
        '、' | '•' | '·' => ',',
        '|' | '`' | '"' | '“' | '”' => ' ',
        _ => c,
    }
}

/// Brackets carry no meaning in any notation.
pub(in crate::puzzle) fn is_bracket(c: char) -> bool {
    matches!(c, '(' | ')' | '[' | ']' | '{' | '}')
}
