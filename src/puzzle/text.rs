//! Searches typed text, and joins values into text for explanations and error messages.

use std::borrow::Cow;

use crate::catalogue::{Language, t};

/// Where an ASCII word first begins, in either case.
pub(super) fn find_word(text: &str, word: &str) -> Option<usize> {
    text.as_bytes().windows(word.len()).position(|window| window.eq_ignore_ascii_case(word.as_bytes()))
}

/// Like [`str::replace`], but copies nothing if there is nothing to replace.
pub(super) fn replaced<'a>(text: Cow<'a, str>, from: &str, to: &str) -> Cow<'a, str> {
    if text.contains(from) { text.replace(from, to).into() } else { text }
}

/// Joins values into one line.
pub(super) fn joined(values: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(between)
}

/// Joins alternatives, as in `steps or rows`.
pub(super) fn one_of<'a>(values: impl IntoIterator<Item = &'a str>, language: Language) -> String {
    let either = |first, second| t!(language, "parse-or", first = first, second = second);
    values.into_iter().map(str::to_owned).reduce(either).unwrap_or_default()
}
