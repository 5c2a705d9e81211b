//! The method that the Think-a-Dot lessons teach. Gates are numbered from 1, row by row.

use crate::puzzle::{Position, Press};

/// The gates that differ from the target, on a Think-a-Dot position.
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

/// The marbles that fix the rows from the top down, and each row from left to right.
#[derive(Clone, Debug)]
pub struct Rows {
    /// For the top, middle and bottom row, how many marbles go into each hole.
    pub marbles: [Vec<i32>; 3],
}

impl Rows {
    /// If marbles alone cannot solve the position, these leave the last gate wrong.
    pub fn of(mut position: Position) -> Self {
        let holes = position.board().presses();
        let mut gate = 0;
        // Below the top row a gate is fixed from the next hole, which flips no gate to the left of it.
        let marbles = [(1, 0), (2, 1), (4, 1)].map(|(batch, first_hole)| {
            let mut counts = vec![0; holes.len()];
            for hole in first_hole..holes.len() {
                gate += 1;
                if wrong_gates(position).contains(&gate) {
                    counts[hole] = batch;
                    position = (0..batch).fold(position, |position, _| position.press(holes[hole]));
                }
            }
            counts
        });
        Self { marbles }
    }

    /// The marbles for each hole, over all rows.
    pub fn counts(&self) -> Vec<i32> {
        (0..self.marbles[0].len()).map(|hole| self.marbles.iter().map(|row| row[hole]).sum()).collect()
    }

    pub fn strokes(&self) -> u32 {
        self.marbles.iter().flatten().map(|count| count.unsigned_abs()).sum()
    }
}

/// The counts themselves, then with 2, 4 and 6 added to each, wrapping at 8. All four do the same.
pub fn shortcuts(counts: &[i32]) -> [Vec<i32>; 4] {
    [0, 2, 4, 6].map(|added| counts.iter().map(|count| (count + added) % 8).collect())
}
