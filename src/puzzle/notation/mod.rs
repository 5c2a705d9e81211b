//! Reads what people type. Each puzzle reads its own positions; moves and tidying are shared.

mod chat;
mod doubts;
mod error;
mod moves;
mod notes;
mod pieces;
mod tidy;
mod tokens;

use std::borrow::Cow;
use std::str::FromStr;

pub use chat::Chat;
pub use error::{ParseError, quote};
pub use tidy::MAX_TEXT_CHARS;
pub(super) use tidy::{ARROW, is_bracket};

use super::phrase::phrase;
use super::text::{find_word, replaced};
use super::{Board, Kind, Moves, Position, Rules};

impl Moves {
    /// Reads moves as people type them. Blank text is the empty list.
    ///
    /// ```
    /// use parbot::puzzle::{Board, Moves};
    ///
    /// let toy = Board::dots(3)?;
    /// assert_eq!(Moves::parse("a-c-c-c-c", toy)?.to_string(), "A1 C4");
    /// assert_eq!(Moves::parse("(1, 0, 4)", toy)?.len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not a list of moves on this board, has two readings, is over 2,000 characters long
    /// or holds more than 500 presses.
    pub fn parse(text: &str, board: Board) -> Result<Moves, ParseError> {
        moves::read_moves(text, board)
    }
}

impl Position {
    /// Parses a position, and also returns its base if the text did not give one.
    ///
    /// # Errors
    ///
    /// If the text is no position of any puzzle, has two readings or is over 2,000 characters long.
    #[doc(hidden)]
    pub fn read(typed: &str) -> Result<(Position, Option<u8>), ParseError> {
        let refuse = ParseError::of_any_puzzle;
        let tidied = tidy::tidy(typed).map_err(refuse)?;
        let text = tidy::without_directions(&tidied);
        let (text, rules) = without_rules(replaced(without_label(&text).into(), "(assumed)", " "));
        if text.trim().is_empty() {
            return Err(refuse(phrase!("parse-no-position")));
        }
        let parsed = Kind::ALL.iter().find_map(|kind| (kind.definition().read)(&text));
        let (position, assumed_base) =
            parsed.unwrap_or_else(|| Err(refuse(phrase!("parse-not-a-position", piece = quote(&text)))))?;
        if has_empty_cell(typed, &['\t']) || has_empty_cell(&tidied, &[',', ';']) {
            let cause = phrase!("parse-empty-cell", piece = quote(&typed.replace('\t', "⇥")));
            return Err(ParseError::new(cause, position.board().kind().definition().example_position));
        }
        Ok((position.with_rules(rules), assumed_base))
    }
}

impl FromStr for Position {
    type Err = ParseError;

    /// # Errors
    ///
    /// If the text is no position of any puzzle, has two readings or is over 2,000 characters long.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).map(|(position, _)| position)
    }
}

/// Drops the number of an item in a list, as in `2) 1 2 3 4`, which would be read as one more reel. A mark that
/// comes again, as in `7: 0: 2`, is a separator.
fn without_label(text: &str) -> &str {
    let number = text.strip_prefix(is_bracket).unwrap_or(text);
    let marked = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let Some(rest) = marked.strip_prefix([')', ']', '.', ':']) else { return text };
    let (mark, item) = (&marked[..1], rest.trim_start());
    let is_label = marked.len() < number.len()
        && (rest.starts_with(' ') || mark == ")")
        && !item
            .trim_start_matches(|c: char| c.is_ascii_digit() || is_bracket(c) && !mark.contains(c))
            .starts_with(mark);
    // In `(702) base 9` the number is the position.
    let is_position = |kind: &Kind| (kind.definition().read)(item).is_some_and(|read| read.is_ok());
    let has_digits = item.starts_with(|c: char| c.is_ascii_digit());
    if is_label && (has_digits || Kind::ALL.iter().any(is_position)) { item } else { text }
}

/// Whether a row with a digit in each cell lacks one, which would make it a board with one reel too few.
/// Empty cells at its end do not count, as a spreadsheet pads every row to the length of the longest.
fn has_empty_cell(row: &str, separators: &[char]) -> bool {
    if !separators.iter().any(|&separator| row.contains(separator)) {
        return false;
    }
    let content = |cell| tidy::tidy(cell).unwrap_or_default().replace(is_bracket, " ").trim().to_owned();
    let cells: Vec<String> = row.split(separators).map(content).collect();
    let is_digit = |cell: &String| matches!(cell.as_bytes(), [b'0'..=b'9'] | [b'0'..=b'9', b' ' | b'.', ..]);
    let before_last = &cells[..cells.iter().rposition(is_digit).unwrap_or(0)];
    before_last.iter().any(is_digit) && before_last.iter().any(String::is_empty)
}

/// Takes the word that asks for the nudge rules out of a position, wherever it stands.
fn without_rules(text: Cow<'_, str>) -> (Cow<'_, str>, Rules) {
    let find = |word: &str| Some((find_word(&text, word)?, word.len()));
    let Some(short) = find("nudge") else { return (text, Rules::Classic) };
    let (at, len) = find("with nudges").or_else(|| find("nudges")).unwrap_or(short);
    (format!("{} {}", &text[..at], &text[at + len..]).trim().to_owned().into(), Rules::Nudge)
}
