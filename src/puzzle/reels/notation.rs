//! Reads a reel position: its digits, and its base if given.

use std::borrow::Cow;

use super::{BASES, DEFINITION, Position, board};
use crate::puzzle::definition::ParsedPosition;
use crate::puzzle::notation::{ARROW, is_bracket};
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::text::find_word;
use crate::puzzle::{self, ParseError, quote};

const BASE_WORD: &str = "base";

/// Rewrites the German `Basis 9` and the Japanese `9進`, which the bot prints, as `base 9`.
fn with_english_base(text: &str) -> Cow<'_, str> {
    if let Some((before, after)) = text.split_once('進') {
        let digits = before.strip_suffix("10").or_else(|| before.strip_suffix(|c: char| c.is_ascii_digit()));
        let (digits, base) = before.split_at(digits.unwrap_or(before).len());
        return format!("{digits} {BASE_WORD} {base} {}", after.trim_start_matches(['数', '法'])).into();
    }
    match find_word(text, "basis") {
        Some(at) => format!("{}{BASE_WORD}{}", &text[..at], &text[at + 5..]).into(),
        None => text.into(),
    }
}

pub(super) fn read(text: &str) -> Option<ParsedPosition> {
    let text = &*with_english_base(text);
    let base_at = find_word(text, BASE_WORD);
    let starts_with_digit = text.chars().find(|c| c.is_alphanumeric()).is_some_and(|c| c.is_ascii_digit());
    (starts_with_digit || base_at.is_some())
        .then(|| position(text, base_at).map_err(|cause| ParseError::new(cause, DEFINITION.example_position)))
}

fn position(text: &str, base_at: Option<usize>) -> Result<(puzzle::Position, Option<u8>), Phrase> {
    let (digits, given) = match base_at {
        None => (digits(text)?, None),
        Some(at) => {
            let (base, after) = base(&text[at..])?;
            let (before, after) = (digits(&text[..at])?, digits(after)?);
            if !before.is_empty() && !after.is_empty() {
                return Err(phrase!("parse-digits-after-base", piece = quote(&text[at..])));
            }
            (if before.is_empty() { after } else { before }, Some(base))
        }
    };
    // These are the two classic machines.
    let usual = if digits.len() == 9 && !digits.contains(&9) { 9 } else { 10 };
    let board = board(digits.len(), given.unwrap_or(usual).into())
        .map_err(|reason| phrase!("parse-wrong-size", piece = quote(text), reason = reason.0))?;
    if let Some(&digit) = digits.iter().find(|&&digit| digit >= board.base) {
        return Err(phrase!(
            "parse-digit-too-high",
            digit = digit,
            base = board.base,
            highest = board.base - 1
        ));
    }
    Ok((puzzle::Position::Reels(Position::new(board, &digits)), given.is_none().then_some(usual)))
}

/// Reads `base 9` from the start of the text, and returns what follows it.
fn base(text: &str) -> Result<(u8, &str), Phrase> {
    let number = text[BASE_WORD.len()..].trim_start_matches([' ', ':', '=', '-', ',', ';']);
    let (number, after) = number.split_at(number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len()));
    let base = number.parse().map_err(|_| {
        phrase!("parse-no-base", piece = quote(text), least = *BASES.start(), most = *BASES.end())
    })?;
    Ok((base, after))
}

fn digits(text: &str) -> Result<Vec<u8>, Phrase> {
    let is_separator = |c| matches!(c, ' ' | '\n' | ',' | ';' | ':' | '/' | ARROW) || is_bracket(c);
    let text = text.trim_end_matches('.');
    // Skipping a spreadsheet's empty cell would answer for a board with one reel too few.
    if text.trim_matches(is_separator).split([',', ';']).skip(1).any(|cell| cell.trim().is_empty()) {
        return Err(phrase!("parse-empty-place", piece = quote(text)));
    }
    let mut digits = Vec::with_capacity(text.len());
    let mut in_blocks = None;
    for piece in text.split(is_separator).filter(|piece| !piece.is_empty()) {
        // A dash may stand between digits, but before one it would be a minus sign.
        for group in piece.as_bytes().split(|&byte| byte == b'-') {
            if group.is_empty() || !group.iter().all(u8::is_ascii_digit) {
                return Err(phrase!("parse-not-a-digit", piece = quote(piece)));
            }
            // `702 424 253` is digits in blocks, whereas `7 10 2` is more likely a mistake.
            let in_blocks =
                *in_blocks.get_or_insert_with(|| group.len() >= 3 || group == text.trim().as_bytes());
            if !in_blocks && group.len() > 1 {
                let piece = quote(&String::from_utf8_lossy(group));
                return Err(phrase!("parse-joined-digits", piece = piece, count = group.len()));
            }
            digits.extend(group.iter().map(|byte| byte - b'0'));
        }
    }
    Ok(digits)
}
