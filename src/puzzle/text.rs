//! Joins values into text, for explanations and error messages.

/// Joins values into one line.
pub(super) fn joined(values: impl IntoIterator<Item = impl ToString>, between: &str) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(between)
}
