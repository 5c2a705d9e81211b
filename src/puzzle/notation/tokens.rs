//! Cuts a tidied move list into tokens.

use std::ops::Range;

use super::tidy::LONG_DASH;
use super::{ARROW, is_bracket, quote};
use crate::puzzle::board::MAX_BUTTONS;
use crate::puzzle::phrase::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    /// A button, where 0 is A. It may be beyond the board.
    Button(u8),
    /// A nudge of a reel, where 0 is A.
    NudgeReel(u8),
    /// A nudge of a gate, by its number as written.
    NudgeGate(usize),
    /// A count. One that overflows becomes `usize::MAX`, since any large count is refused later.
    Number(usize),
    Plus,
    Minus,
    Prime,
    /// The machine's reverse button, by name.
    Yellow,
    /// Ends a move: a comma, a line break, an arrow.
    Break,
}

impl Symbol {
    pub fn begins_move(self) -> bool {
        matches!(self, Self::Button(_) | Self::NudgeReel(_) | Self::NudgeGate(_))
    }

    pub fn is_sign(self) -> bool {
        matches!(self, Self::Plus | Self::Minus)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub symbol: Symbol,
    pub span: Range<usize>,
}

/// Words that people put around moves, and what they stand for. None can be spelt with buttons alone.
const WORDS: &[(&str, Option<Symbol>)] = &[
    ("yellow", Some(Symbol::Yellow)),
    ("once", Some(Symbol::Number(1))),
    ("twice", Some(Symbol::Number(2))),
    ("then", Some(Symbol::Break)),
    ("down", Some(Symbol::Prime)),
    ("up", None),
    ("and", None),
    ("with", None),
    ("press", None),
    ("button", None),
    ("hole", None),
    ("marble", None),
    ("marbles", None),
    ("time", None),
    ("times", None),
];

/// A run of letters is scanned again after each nudge in it, so this bounds the work.
const MAX_RUN_WITH_NUDGES: usize = 24;

/// Returns the tokens, or the cause for refusing the text.
pub(super) fn tokens(text: &str) -> Result<Vec<Token>, Phrase> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
        let unknown = || phrase!("parse-not-a-move", piece = quote(word_around(text, start)));
        let digit_follows = rest[first.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
        let (symbol, len) = match first {
            'a'..='z' | 'A'..='Z' => {
                let word = run(|c| c.is_ascii_alphabetic());
                if let Some(&(_, symbol)) = WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)) {
                    (symbol, word.len())
                } else if has_a_syllable_in_n(word)
                    || (word.len() > MAX_RUN_WITH_NUDGES && word.contains(['n', 'N']))
                {
                    return Err(unknown());
                } else if let Some((nudge, len)) = nudge(word, rest) {
                    (Some(nudge), len)
                } else if word.eq_ignore_ascii_case("nudge") {
                    return Err(phrase!("parse-nudge-of-nothing", piece = quote(word)));
                } else {
                    // A nudge may be run together with the presses before it, as in `AAN5`.
                    let nudge_at =
                        word.find(['n', 'N']).filter(|&at| nudge(&word[at..], &rest[at..]).is_some());
                    let word = &word[..nudge_at.unwrap_or(word.len())];
                    tokens.extend(buttons(word, &rest[word.len()..], start));
                    (None, word.len())
                }
            }
            '0'..='9' => {
                let digits = run(|c| c.is_ascii_digit());
                (Some(Symbol::Number(digits.parse().unwrap_or(usize::MAX))), digits.len())
            }
            '.' if digit_follows => {
                return Err(phrase!("parse-fraction", piece = quote(word_around(text, start))));
            }
            '+' => (Some(Symbol::Plus), 1),
            LONG_DASH if rest[first.len_utf8()..].starts_with(ARROW) => (None, first.len_utf8()),
            '-' | LONG_DASH => (Some(Symbol::Minus), first.len_utf8()),
            '\'' => (Some(Symbol::Prime), 1),
            ',' | ';' | '.' | '/' | '\n' | ARROW => (Some(Symbol::Break), 1),
            ' ' | ':' | '=' | '*' | '`' | '"' => (None, 1),
            _ if is_bracket(first) => (None, 1),
            _ => return Err(unknown()),
        };
        tokens.extend(symbol.map(|symbol| Token { symbol, span: start..start + len }));
        start += len;
    }
    Ok(tokens)
}

/// Whether the text has only tokens, and only buttons that some board has.
pub(super) fn is_notation(text: &str) -> bool {
    let is_beyond = |token: &Token| matches!(token.symbol, Symbol::Button(button) | Symbol::NudgeReel(button) if usize::from(button) >= MAX_BUTTONS);
    tokens(text).is_ok_and(|tokens| !tokens.iter().any(is_beyond))
}

/// Whether the text has a button or a nudge, and not only numbers or words such as `then`.
pub(super) fn names_a_move(text: &str) -> bool {
    tokens(text).is_ok_and(|tokens| tokens.iter().any(|token| token.symbol.begins_move()))
}

/// Whether letters go on after `na`, `ne` or `ni`, as in `banana` and `nice`, which could be spelt with nudges.
fn has_a_syllable_in_n(word: &str) -> bool {
    word.as_bytes()
        .windows(3)
        .any(|three| matches!(three, [b'n' | b'N', b'a' | b'e' | b'i', next] if *next != b'x'))
}

/// Reads `NC`, `N5`, `nudge C` or `nudge gate 5` from the start of `text`, whose first run of letters is
/// `word`. Returns the symbol and the bytes that it takes up.
fn nudge(word: &str, text: &str) -> Option<(Symbol, usize)> {
    let word = word.to_ascii_lowercase();
    let prefix = ["nudge", "n"].into_iter().find(|prefix| word.starts_with(prefix))?;
    // Any other word that begins with an N is not a nudge, and is better reported as what it is.
    let is_move_letter = |c: char| matches!(c, 'a'..='j' | 'n' | 'x');
    if !word[prefix.len()..].chars().skip(1).all(is_move_letter) {
        return None;
    }
    let mut rest = text[prefix.len()..].trim_start_matches(' ');
    for noun in ["reel ", "gate "] {
        if rest.get(..noun.len()).is_some_and(|start| start.eq_ignore_ascii_case(noun)) {
            rest = rest[noun.len()..].trim_start_matches(' ');
        }
    }
    let digits = &rest[..rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len())];
    let (symbol, len) = match rest.bytes().next()? {
        b'0'..=b'9' => (Symbol::NudgeGate(digits.parse().unwrap_or(usize::MAX)), digits.len()),
        // `nudge and` names no reel.
        _ if word == prefix
            && rest.get(1..)?.starts_with(|c: char| c.is_ascii_alphabetic() && !"xX".contains(c)) =>
        {
            return None;
        }
        letter if letter.is_ascii_alphabetic() => (Symbol::NudgeReel(letter.to_ascii_uppercase() - b'A'), 1),
        _ => return None,
    };
    Some((symbol, text.len() - rest.len() + len))
}

/// Each letter of a word is a button, except for a last `x` that means "times".
fn buttons(word: &str, after: &str, start: usize) -> impl Iterator<Item = Token> {
    let count_follows = after.trim_start_matches([' ', '+', '-']).starts_with(|c: char| c.is_ascii_digit());
    let group_follows = word.len() == 1 && after.starts_with(is_bracket);
    let letters = word.strip_suffix(['x', 'X']).filter(|_| count_follows || group_follows).unwrap_or(word);
    (start..).zip(letters.bytes()).map(|(at, letter)| Token {
        symbol: Symbol::Button(letter.to_ascii_uppercase() - b'A'),
        span: at..at + 1,
    })
}

/// The piece of text around byte `at`, out to the nearest spaces.
pub(super) fn word_around(text: &str, at: usize) -> &str {
    let start = text[..at].rfind([' ', '\n']).map_or(0, |space| space + 1);
    let end = text[at..].find([' ', '\n']).map_or(text.len(), |space| at + space);
    &text[start..end]
}
