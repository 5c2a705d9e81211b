//! Cuts text into numbers and the words of one language.

use crate::fold;

/// No date or time has more, and the limit bounds the readings that must be tried.
const MOST_PIECES: usize = 10;
const LETTERS_OF_AN_ABBREVIATION: usize = 3;

/// Words and phrases with what they mean. Case, accents and punctuation are ignored.
#[derive(Debug)]
pub struct Lexicon<M>(Vec<(String, M)>);

pub(super) enum Piece<M> {
    Digits(String),
    Word {
        /// The Spanish `mar` is both Tuesday and March.
        meanings: Vec<M>,
        touches_digits: bool,
    },
}

/// Invisible characters become spaces too, because they may be all that separates the parts of a date.
fn spaced(text: &str) -> String {
    let text = fold::bare_text(text);
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl<M> FromIterator<(String, M)> for Lexicon<M> {
    fn from_iter<I: IntoIterator<Item = (String, M)>>(words: I) -> Self {
        let words = words.into_iter().map(|(word, meaning)| (spaced(&word), meaning));
        Self(words.filter(|(word, _)| word.contains(char::is_alphabetic)).collect())
    }
}

impl<M: Copy + PartialEq> Lexicon<M> {
    /// Returns `None` if a word is unknown. `may_shorten` picks the words whose beginning is enough.
    pub(super) fn pieces(&self, text: &str, may_shorten: fn(M) -> bool) -> Option<Vec<Piece<M>>> {
        let text = spaced(text);
        let (mut pieces, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() && pieces.len() < MOST_PIECES {
            let run = |belongs: fn(char) -> bool| &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
            let touches_digits = text[..text.len() - rest.len()].ends_with(|c: char| c.is_ascii_digit());
            let (len, piece) = match (self.longest_at(rest), run(|c| c.is_ascii_digit())) {
                (Some(found), _) => {
                    let meanings = self.meanings(|word, _| word == found);
                    (found.len(), Piece::Word { meanings, touches_digits })
                }
                (None, "") => {
                    let start = run(char::is_alphabetic);
                    let meanings =
                        self.meanings(|word, meaning| may_shorten(meaning) && word.starts_with(start));
                    if start.chars().count() < LETTERS_OF_AN_ABBREVIATION || meanings.is_empty() {
                        return None;
                    }
                    (start.len(), Piece::Word { meanings, touches_digits })
                }
                (None, digits) => (digits.len(), Piece::Digits(digits.to_owned())),
            };
            pieces.push(piece);
            rest = rest[len..].trim_start();
        }
        rest.is_empty().then_some(pieces)
    }

    /// Only a script that has letter case is expected to put spaces between its words.
    fn longest_at(&self, text: &str) -> Option<&str> {
        let is_whole = |word: &&str| {
            let runs_on =
                |after: &str| word.ends_with(char::is_lowercase) && after.starts_with(char::is_lowercase);
            text.strip_prefix(word).is_some_and(|after| !runs_on(after))
        };
        self.0.iter().map(|(word, _)| word.as_str()).filter(is_whole).max_by_key(|word| word.len())
    }

    fn meanings(&self, fits: impl Fn(&str, M) -> bool) -> Vec<M> {
        let mut meanings = Vec::new();
        for (word, meaning) in &self.0 {
            if fits(word, *meaning) && !meanings.contains(meaning) {
                meanings.push(*meaning);
            }
        }
        meanings
    }
}
