//! The boards on which the lessons are played.

use rand::Rng;

use super::{deal, ladder::Rung, lesson::Lesson, reel_method::Sums, scramble::Scramble};
use crate::puzzle::{Board, Kind, Position};

/// A board that shows the lesson's point, and whose answer is not that of any position in `avoid`.
pub fn deal(lesson: Lesson, avoid: &[Position], rng: &mut impl Rng) -> Scramble {
    let board = match lesson {
        Lesson::Halves => Board::reels(5, 9),
        _ if lesson.kind() == Kind::Reels => Board::reels(4, 10),
        _ => Board::dots(3),
    };
    let pars = match lesson {
        Lesson::OnePress | Lesson::OneMarble => 1..=1,
        Lesson::Ramps | Lesson::Bends | Lesson::Pairs => 2..=2,
        Lesson::TopRow => 2..=3,
        Lesson::Counting | Lesson::Fives => 3..=4,
        Lesson::Fours => 4..=4,
        Lesson::Halves | Lesson::AllRows | Lesson::Shortcut => 4..=7,
    };
    let rung = board.ok().and_then(|board| Rung::new(board, pars).ok()).expect("lesson boards exist");
    deal::draw_where(&rung, avoid, rng, |position| suits(lesson, position))
}

/// Whether a position needs the idea of the lesson, and no later one.
fn suits(lesson: Lesson, position: Position) -> bool {
    let Some(counts) = position.counts() else { return false };
    let counts = counts.as_slice();
    let used = counts.iter().filter(|&&count| count != 0).count();
    let with_bit = |bit: i8| counts.iter().filter(|&&count| count & bit != 0).count();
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
        Lesson::Pairs | Lesson::Fours => used == 1,
        Lesson::AllRows => with_bit(1) >= 1 && with_bit(2) == 1 && with_bit(4) == 1,
        Lesson::Shortcut => with_bit(2) == 2,
    }
}
