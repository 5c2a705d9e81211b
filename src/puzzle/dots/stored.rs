//! Reads the stored form of a Think-a-Dot position, such as `YBY/BB/YBY > BBY/BB/BYB`.

use super::pattern::{BOTTOM, TOP};
use super::{HOLES, Pattern, Position};
use crate::puzzle;

pub(super) fn read(text: &str) -> Option<puzzle::Position> {
    let (start, target) = text.split_once(" > ")?;
    let holes = u8::try_from(start.find('/')?).ok().filter(|holes| HOLES.contains(holes))?;
    Some(puzzle::Position::Dots(Position::new(pattern(start, holes)?, pattern(target, holes)?)))
}

fn pattern(text: &str, holes: u8) -> Option<Pattern> {
    let mut pattern = Pattern::tilted(holes);
    let mut rows = text.split('/');
    for row in TOP..=BOTTOM {
        let dots = rows.next().filter(|dots| dots.len() == pattern.width(row))?;
        for (col, dot) in dots.bytes().enumerate() {
            let yellow = match dot {
                b'Y' => true,
                b'B' => false,
                _ => return None,
            };
            if yellow != pattern.is_yellow(row, col) {
                pattern = pattern.flipped((row, col));
            }
        }
    }
    rows.next().is_none().then_some(pattern)
}
