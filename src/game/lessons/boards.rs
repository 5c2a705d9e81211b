//! The board on which a lesson is played.

use std::iter;
use std::ops::RangeInclusive;

use rand::Rng;

use super::Lesson;
use super::dot_method::Rows;
use super::nudge_boards;
use super::reel_method::Sums;
use crate::game::deal;
use crate::game::rung::Rung;
use crate::game::scramble::Scramble;
use crate::puzzle::{Board, Kind, Position, Rules};

/// More than one candidate in a thousand suits each lesson, so this many never all fail in practice.
const MAX_CANDIDATES: usize = 20_000;
/// After this many suitable boards whose answers are all to be avoided, the lesson is taken to have no other.
const MAX_SUITABLE: usize = 100;

/// A board that shows the lesson's point, and whose answer is not that of any position in `avoid`.
pub fn deal(lesson: Lesson, rules: Rules, avoid: &[Position], rng: &mut impl Rng) -> Scramble {
    let rules = lesson.rules(rules);
    let board = board(lesson).with_rules(rules);
    let Some(pars) = pars(lesson) else {
        let candidates = iter::repeat_with(|| nudge_boards::candidate(lesson, board, rng));
        return choose(candidates, avoid, |position| nudge_boards::suits(lesson, position));
    };
    if rules == Rules::Classic {
        let rung = Rung::new(board, pars).expect("lesson boards exist");
        return deal::draw_where(&rung, avoid, rng, |position| suits(lesson, position));
    }
    let candidates = iter::from_fn(|| board.draw(pars.clone(), rng));
    choose(candidates, avoid, |position| suits(lesson, position) && presses_make_par(position))
}

/// Unlike [`deal::draw_where`], this never settles for a board that does not suit, because the lesson's
/// task would be false on it.
fn choose(
    candidates: impl Iterator<Item = Position>,
    avoid: &[Position],
    suits: impl Fn(Position) -> bool,
) -> Scramble {
    let avoided: Vec<_> = avoid.iter().map(|&position| deal::answer(position)).collect();
    let mut suitable = candidates.take(MAX_CANDIDATES).filter(|&position| suits(position)).take(MAX_SUITABLE);
    let first = suitable.next().expect("some candidates suit every lesson");
    let fresh =
        iter::once(first).chain(suitable).find(|&position| !avoided.contains(&deal::answer(position)));
    Scramble::new(fresh.unwrap_or(first)).expect("nudges solve every position")
}

fn board(lesson: Lesson) -> Board {
    match lesson {
        Lesson::Sandwich => Board::reels(5, 10),
        Lesson::Ends => Board::reels(6, 10),
        Lesson::Hop => Board::reels(7, 10),
        Lesson::Halves => Board::reels(5, 9),
        Lesson::LoseToWin => Board::reels(7, 9),
        Lesson::AllRows => Board::dots(4),
        _ if lesson.kind() == Kind::Reels => Board::reels(4, 10),
        _ => Board::dots(3),
    }
    .expect("lesson boards exist")
}

/// How many presses the board of a classic lesson takes. It is `None` for a lesson of an idea.
fn pars(lesson: Lesson) -> Option<RangeInclusive<u32>> {
    match lesson {
        Lesson::OnePress | Lesson::OneMarble => Some(1..=1),
        Lesson::Ramps | Lesson::Bends | Lesson::Pairs => Some(2..=2),
        Lesson::TopRow => Some(2..=3),
        Lesson::Counting | Lesson::Fives => Some(3..=4),
        Lesson::Fours => Some(4..=4),
        Lesson::Halves | Lesson::Shortcut => Some(4..=7),
        Lesson::AllRows => Some(7..=8),
        _ => None,
    }
}

fn presses_make_par(position: Position) -> bool {
    position.counts().zip(position.solve().ok()).is_some_and(|(counts, best)| counts.par() == best.par())
}

/// Whether a position needs the idea of a lesson on presses, and no later one.
fn suits(lesson: Lesson, position: Position) -> bool {
    let Some(counts) = position.counts() else { return false };
    let (par, counts) = (counts.par(), counts.as_slice());
    let used = counts.iter().filter(|&&count| count != 0).count();
    let rows_make_par = |needed: [bool; 3]| {
        let rows = Rows::of(position);
        rows.strokes() == par && rows.marbles.map(|row| row.iter().any(|&count| count != 0)) == needed
    };
    let sums = match position {
        Position::Reels(reels) => Some(Sums::of(reels)),
        _ => None,
    };
    match lesson {
        // The first board spares the learner a reel that has wrapped past 0.
        Lesson::OnePress => {
            counts[0] == 0 && sums.is_some_and(|sums| sums.doubled_bends.iter().all(|bend| bend.abs() <= 2))
        }
        Lesson::Ramps => used == 1 && counts[0] != 0,
        Lesson::Bends => used == 1 && counts[0] == 0,
        Lesson::Counting => used == 3,
        Lesson::Fives => sums.is_some_and(|sums| sums.swapped.is_some()),
        Lesson::Halves => sums.is_some_and(|sums| sums.doubled_bends.iter().any(|bend| bend % 2 != 0)),
        Lesson::OneMarble => true,
        Lesson::TopRow => counts.iter().all(|&count| count <= 1),
        Lesson::Pairs => rows_make_par([false, true, false]),
        Lesson::Fours => rows_make_par([false, false, true]),
        Lesson::AllRows => rows_make_par([true; 3]),
        Lesson::Shortcut => Rows::of(position).strokes() > par,
        _ => false,
    }
}
