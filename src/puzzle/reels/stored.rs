//! Reads the stored form of a reel position, such as `7 0 2 4 base 9`.

use super::{Position, board};
use crate::puzzle;
use crate::puzzle::stored::positive_number;

pub(super) fn read(text: &str) -> Option<puzzle::Position> {
    let (digits, base) = text.split_once(" base ")?;
    let board = board(digits.split(' ').count(), positive_number(base)?).ok()?;
    let mut position = Position::new(board, &[]);
    for (reel, written) in position.digits.iter_mut().zip(digits.split(' ')) {
        let &[written] = written.as_bytes() else { return None };
        *reel = written.checked_sub(b'0').filter(|&digit| digit < board.base)?;
    }
    Some(puzzle::Position::Reels(position))
}
