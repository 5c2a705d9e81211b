//! Joins values into text, for explanations and error messages.

use crate::catalogue::{Language, t};

/// Joins values into one line.
pub(super) fn joined(values: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(between)
}

/// Joins alternatives, as in `steps or rows`.
pub(super) fn one_of<'a>(values: impl IntoIterator<Item = &'a str>, language: Language) -> String {
    let either = |first, second| t!(language, "parse-or", first = first, second = second);
    values.into_iter().map(str::to_owned).reduce(either).unwrap_or_default()
}
