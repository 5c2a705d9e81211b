//! Lays out the tables of an explanation, for a monospace font.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use super::phrase::phrase;
use super::text::joined;
use super::{Moves, Position, Press, Step};
use crate::catalogue::t;

/// The narrowest column of labels.
const LEAST_COLUMNS: usize = 7;

/// A label, and the state that stands beside it.
pub(super) type Row = (String, String);

/// Joins the rows, with every state starting in the same column.
pub(super) fn labelled(rows: impl IntoIterator<Item = Row>) -> String {
    let rows: Vec<Row> = rows.into_iter().collect();
    let columns = rows.iter().map(|(label, _)| label.width() + 1).fold(LEAST_COLUMNS, usize::max);
    joined(rows.iter().map(|(label, state)| format!("{label}{}{state}", padding(label, columns))), "\n")
}

/// Right-aligns a value or a heading. The standard formatter would count a wide character as one column.
pub(super) fn right(value: impl Display, columns: usize) -> String {
    let text = value.to_string();
    padding(&text, columns) + &text
}

fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

/// Plays the moves, with a row for the position after each button.
pub(super) fn trace(mut position: Position, moves: &Moves) -> Vec<Row> {
    let play = |run: &[Press]| {
        let run = Moves::from_iter(run.iter().copied());
        position = position.play(&run);
        (run.to_string(), position.inner().in_short())
    };
    moves.runs().map(play).collect()
}

/// The step that ends an explanation by playing its solution from the start.
pub(super) fn playing(id: &'static str, position: Position, moves: Moves) -> Step {
    Step::with_table(phrase!(id, moves = moves.to_string(), par = moves.strokes()), move |language| {
        let start = (t!(language, "explain-table-start"), position.inner().in_short());
        labelled([start].into_iter().chain(trace(position, &moves)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_and_long_labels_keep_the_columns_straight() {
        let table = |label: &str| labelled([(label.into(), "1".into()), ("A+1".into(), "2".into())]);
        assert_eq!(table("開始"), "開始   1\nA+1    2");
        assert_eq!(table("Ausgangs"), "Ausgangs 1\nA+1      2");
        assert_eq!(right("前", 4), "  前");
    }
}
