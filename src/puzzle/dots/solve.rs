//! The Think-a-Dot solver: fix the rows from the top, then take the shortest of the four equivalents.
//!
//! Eight marbles in one hole change nothing, and nor do two in every hole. There are as many lists of counts
//! under those two identities as there are patterns within reach, so there is no other identity.

use std::array;

use super::pattern::{BOTTOM, MIDDLE, TOP};
use super::{MAX_HOLES, Position, board};
use crate::catalogue::{Language, t};
use crate::puzzle::Counts;

/// The marbles in one hole that bring every gate back.
pub(super) const CYCLE: i8 = 8;

/// Marbles for each hole, and zero beyond the last.
pub(super) type Marbles = [i8; MAX_HOLES];

pub(super) fn solve(position: Position) -> Option<Counts> {
    is_solvable(position).then(|| shortest(total(&by_rows(position)), position.holes()))
}

fn outer_differences(Position { start, target, .. }: Position) -> u32 {
    start.differences(target, TOP).count_ones() + start.differences(target, BOTTOM).count_ones()
}

fn is_solvable(position: Position) -> bool {
    outer_differences(position).is_multiple_of(2)
}

pub(super) fn why_unsolvable(position: Position, language: Language) -> String {
    t!(language, "unsolvable-dots", count = outer_differences(position))
}

/// The marbles that fix the top, middle and bottom row of a solvable position, in that order.
pub(super) fn by_rows(Position { start, target, .. }: Position) -> [Marbles; 3] {
    let holes = start.holes();
    let singles = marbles(start.differences(target, TOP), 1);
    let start = start.dropped_all(&singles);
    let pairs = marbles(holes_to_fix(start.differences(target, MIDDLE), 1, holes), 2);
    let start = start.dropped_all(&pairs);
    let fours = marbles(holes_to_fix(start.differences(target, BOTTOM), 2, holes), 4);
    [singles, pairs, fours]
}

/// The fewest holes, as bits, whose batches of marbles flip exactly the `wrong` gates of a row.
///
/// Each gate is flipped by two holes: the one after its column and the one `span` before that, or A at the
/// left edge. So leaving A out decides every other hole in turn, and the only other answer is the opposite.
fn holes_to_fix(wrong: u8, span: u8, holes: u8) -> u8 {
    let mut chosen = 0;
    for hole in 1..holes {
        chosen |= ((wrong >> (hole - 1) ^ chosen >> hole.saturating_sub(span)) & 1) << hole;
    }
    let opposite = chosen ^ ((1 << holes) - 1);
    if opposite.count_ones() < chosen.count_ones() { opposite } else { chosen }
}

fn marbles(holes: u8, batch: i8) -> Marbles {
    array::from_fn(|hole| if holes >> hole & 1 == 1 { batch } else { 0 })
}

pub(super) fn total(stages: &[Marbles]) -> Marbles {
    array::from_fn(|hole| stages.iter().map(|stage| stage[hole]).sum())
}

/// The counts themselves, then with 2, 4 and 6 added to every hole.
pub(super) fn equivalents(counts: Marbles, holes: u8) -> [Counts; 4] {
    [0, 2, 4, 6]
        .map(|extra| Counts::new(board(holes), &counts.map(|count| (count + extra) % CYCLE)[..holes.into()]))
}

/// Returns the shortest equivalent. Ties are decided by the counts, so that the answer does not depend
/// on which equivalent was found first.
pub(super) fn shortest(counts: Marbles, holes: u8) -> Counts {
    let [first, others @ ..] = equivalents(counts, holes);
    others.into_iter().fold(first, |best, other| {
        if (other.par(), other.as_slice()) < (best.par(), best.as_slice()) { other } else { best }
    })
}
