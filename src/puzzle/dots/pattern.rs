//! The gates of a board: how they are wired and coloured, and what a marble does to them.

use std::{fmt, iter};

use crate::puzzle::Press;

pub(super) const TOP: usize = 0;
pub(super) const MIDDLE: usize = 1;
pub(super) const BOTTOM: usize = 2;

/// A gate's row and column.
pub(super) type Gate = (usize, usize);

/// The dots on all gates. It prints row by row, `Y` for yellow and `B` for blue: `YBY/BB/YBY`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    holes: u8,
    /// For each row, bit `col` is set where the gate sends right.
    rows: [u8; 3],
}

impl Pattern {
    /// Whether the gate shows yellow. The three rows hold `holes`, `holes - 1` and `holes` gates.
    #[doc(hidden)]
    pub fn is_yellow(self, row: usize, col: usize) -> bool {
        self.sends_right(row, col) != self.is_corner((row, col))
    }

    /// Whether the gate sends the next marble right. A gate that does not exist does not.
    #[doc(hidden)]
    pub fn sends_right(self, row: usize, col: usize) -> bool {
        row <= BOTTOM && col < self.width(row) && self.rows[row] >> col & 1 == 1
    }

    /// The row and column of each gate that a marble would pass, or none if there is no such hole.
    #[doc(hidden)]
    pub fn path(self, hole: u8) -> Vec<(usize, usize)> {
        if hole < self.holes { self.fall(hole.into()).collect() } else { Vec::new() }
    }

    /// The pattern that tilting the toy leaves: every gate sends left.
    pub(super) fn tilted(holes: u8) -> Self {
        Self { holes, rows: [0; 3] }
    }

    pub(super) fn holes(self) -> u8 {
        self.holes
    }

    pub(super) fn width(self, row: usize) -> usize {
        usize::from(self.holes) - usize::from(row == MIDDLE)
    }

    /// Every gate, in reading order.
    pub(super) fn gates(self) -> impl Iterator<Item = Gate> {
        (TOP..=BOTTOM).flat_map(move |row| (0..self.width(row)).map(move |col| (row, col)))
    }

    /// Bit `col` is set for each gate of the row that differs in the other pattern.
    pub(super) fn differences(self, other: Pattern, row: usize) -> u8 {
        self.rows[row] ^ other.rows[row]
    }

    pub(super) fn flipped(mut self, (row, col): Gate) -> Self {
        self.rows[row] ^= 1 << col;
        self
    }

    pub(super) fn dropped(self, hole: usize) -> Self {
        self.fall(hole).fold(self, Self::flipped)
    }

    /// The pattern after `counts[0]` marbles in A, `counts[1]` in B, and so on.
    pub(super) fn dropped_all(mut self, counts: &[i8]) -> Self {
        for (hole, &count) in counts.iter().enumerate() {
            for _ in 0..count {
                self = self.dropped(hole);
            }
        }
        self
    }

    pub(super) fn pressed(self, press: Press) -> Self {
        if press.is_nudge() {
            self.gates().nth(press.button().into()).map_or(self, |gate| self.flipped(gate))
        } else {
            self.dropped(press.button().into())
        }
    }

    /// One bit for each gate in reading order, set where the gate sends right.
    pub(super) fn bits(self) -> u16 {
        let [top, middle, bottom] = self.rows.map(u16::from);
        top | middle << self.holes | bottom << (2 * self.holes - 1)
    }

    fn fall(self, hole: usize) -> impl Iterator<Item = Gate> {
        iter::successors(Some((TOP, hole)), move |&(row, col)| {
            // The gap that the marble falls into, where gap 0 is left of the row's first gate.
            let gap = col + usize::from(self.sends_right(row, col));
            match row {
                TOP if gap == 0 || gap == self.width(TOP) => Some((BOTTOM, col)),
                TOP => Some((MIDDLE, gap - 1)),
                MIDDLE => Some((BOTTOM, gap)),
                _ => None,
            }
        })
    }

    fn is_corner(self, (row, col): Gate) -> bool {
        matches!(row, TOP | BOTTOM) && (col == 0 || col == self.width(row) - 1)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(3 * usize::from(self.holes) + 2);
        for row in TOP..=BOTTOM {
            text.push('/');
            text.extend((0..self.width(row)).map(|col| if self.is_yellow(row, col) { 'Y' } else { 'B' }));
        }
        f.write_str(&text[1..])
    }
}
