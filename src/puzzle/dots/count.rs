//! Marbles Think-a-Dot positions by par, and draws from them, through the list of all optimal answers.

use std::array;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::solve::{CYCLE, shortest};
use super::{MAX_HOLES, Pattern, Position};
use crate::puzzle::definition::RandomBelow;
use crate::puzzle::{self, Board, Counts, census};

/// One answer for each pattern within reach of a start, sorted by par. There are at most 8,192.
fn answers(holes: u8) -> &'static [Counts] {
    static BY_HOLES: [OnceLock<Vec<Counts>>; MAX_HOLES + 1] = [const { OnceLock::new() }; MAX_HOLES + 1];
    BY_HOLES[usize::from(holes)].get_or_init(|| {
        // Exactly one of four equivalents has 0 or 1 as its last count, so count in base 8 up to there.
        let cycle = CYCLE as u32;
        let counts = |index: u32| array::from_fn(|hole| (index / cycle.pow(hole as u32) % cycle) as i8);
        let indices = 0..2 * cycle.pow(u32::from(holes) - 1);
        let mut answers: Vec<_> = indices.map(|index| shortest(counts(index), holes)).collect();
        answers.sort_by_cached_key(|answer| answer.par());
        answers
    })
}

pub(super) fn census(board: Board) -> Vec<u64> {
    census::by_par(answers(board.buttons).iter().map(|answer| (answer.par(), 1)))
}

pub(super) fn draw(
    board: Board,
    pars: RangeInclusive<u32>,
    random_below: RandomBelow,
) -> Option<puzzle::Position> {
    let answers = answers(board.buttons);
    let first = answers.partition_point(|answer| answer.par() < *pars.start());
    let end = answers.partition_point(|answer| answer.par() <= *pars.end());
    let band = answers.get(first..end).filter(|band| !band.is_empty())?;
    let answer = band[random_below(band.len() as u64) as usize];
    let tilted = Pattern::tilted(board.buttons);
    let start = tilted.gates().filter(|_| random_below(2) == 1).fold(tilted, Pattern::flipped);
    Some(puzzle::Position::Dots(Position::new(start, start.dropped_all(answer.as_slice()))))
}
