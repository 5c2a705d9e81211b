//! Drops what people write beside a list: the numbers of its steps, and remarks after `//`.

use super::tokens::{is_notation, names_a_move};

/// Whether a word is written as moves are, like `D+2` or `DD`.
fn is_move(word: &str) -> bool {
    word.starts_with(char::is_alphabetic)
        && is_notation(word)
        && names_a_move(word)
        && (is_marked(word) || !(word.contains(char::is_lowercase) || word == "I"))
}

fn is_marked(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit() || c == '+' || c == '-')
}

/// The `2` of `2. C-2` or `2)C-2`, and what follows its mark.
fn step_number(word: &str) -> Option<(usize, &str)> {
    let (number, rest) = word.split_once(['.', ')'])?;
    let is_step = number.starts_with(char::is_numeric) && (rest.is_empty() || is_move(rest));
    Some((number.parse().ok().filter(|_| is_step)?, rest))
}

/// Takes tidied text. A remark ends with its line. A command's option has no line breaks, so in text of one
/// line it ends at the next move that has a sign or a count.
pub(super) fn without_notes(text: &str) -> String {
    let (mut kept, mut step) = (String::new(), 0);
    let is_one_line = !text.contains('\n');
    for line in text.replace("//", " // ").lines() {
        let (mut has_moves, mut is_remark) = (false, false);
        let mut words = line.split(' ').peekable();
        while let Some(mut word) = words.next() {
            if let Some((number, rest)) = step_number(word)
                && number == step + 1
                && (step > 0 || !has_moves)
                && (!rest.is_empty()
                    || words.peek().is_some_and(|next| next.starts_with(char::is_alphabetic)))
                && !kept.trim_end_matches([' ', ',']).ends_with(|c: char| step == 0 && c.is_numeric())
            {
                (step, word) = (number, rest);
            }
            is_remark |= has_moves && word == "//";
            is_remark &= !(is_one_line && is_marked(word) && is_move(word));
            if !is_remark {
                has_moves = has_moves || is_move(word);
                kept.extend([word, " "]);
            }
        }
        kept.pop();
        kept.push('\n');
    }
    kept.trim().to_owned()
}
