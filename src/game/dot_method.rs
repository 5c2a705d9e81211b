//! The gates of Think-a-Dot as the lessons number them: from 1, row by row.

use crate::puzzle::{Position, Press};

/// The gates that differ from the target, on a Think-a-Dot position under the nudge rules.
pub fn wrong_gates(position: Position) -> Vec<u8> {
    position.nudges_alone().presses().iter().map(|nudge| nudge.button() + 1).collect()
}

/// The gates that a move would flip, from the top down.
pub fn flipped_gates(position: Position, press: Press) -> Vec<u8> {
    let Position::Dots(dots) = position else { return Vec::new() };
    if press.is_nudge() {
        return vec![press.button() + 1];
    }
    let first_of_row = [1, dots.holes() + 1, 2 * dots.holes()];
    dots.start().path(press.button()).into_iter().map(|(row, col)| first_of_row[row] + col as u8).collect()
}
