//! Tells a move list from chat, much of which can be spelt with the letters A to J.

use super::moves::read_written;
use super::tidy::tidy;
use crate::puzzle::Board;

/// Whether the text reads as two moves or more, has a digit, sign or prime, and holds no ordinary word.
pub(super) fn is_plain_list(text: &str, board: Board) -> bool {
    let Ok(text) = tidy(text) else { return false };
    let Ok(written) = read_written(&text, board) else { return false };
    // A letter that is repeated without a mark counts as one move, so that `gg +1` is chat.
    let moves = written.chunk_by(|a, b| !a.marked && a.press.button() == b.press.button()).count();
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic() && !is_mark(c));
    moves >= 2 && text.contains(is_mark) && !words.any(|word| is_ordinary_word(word, board))
}

fn is_mark(c: char) -> bool {
    matches!(c, '0'..='9' | '+' | '-' | '\'')
}

/// Whether different buttons run together with no mark, as in `bad`, or with only the apostrophe of `I'd`.
fn is_ordinary_word(word: &str, board: Board) -> bool {
    let word = word.to_ascii_lowercase();
    let is_button = |letter: u8| (b'a'..b'a' + board.buttons()).contains(&letter) || letter == b'n';
    let mixed = word.as_bytes().windows(2).any(|pair| pair[0] != pair[1]);
    matches!(word.as_str(), "i'd" | "he'd" | "n1ce") || (mixed && word.bytes().all(is_button))
}
