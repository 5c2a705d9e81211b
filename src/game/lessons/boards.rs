//! Matches lessons with boards: the board on which a lesson is played, and the lesson that a played board needs.

use std::iter;
use std::ops::RangeInclusive;

use rand::Rng;

use super::Lesson;
use super::dot_method::{self, Rows};
use super::nudge_boards;
use super::reel_method::Sums;
use crate::game::deal;
use crate::game::play::{Play, Stroke};
use crate::game::rung::Rung;
use crate::game::scramble::Scramble;
use crate::puzzle::{Board, Kind, Position, Press, Rules, reels};

/// More than one candidate in a hundred suits each lesson, so this many never all fail in practice.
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
        Lesson::Halves | Lesson::TwoHalves => Board::reels(5, 9),
        Lesson::TwoNudges => Board::reels(7, 9),
        Lesson::AllRows => Board::dots(4),
        _ if lesson.kind() == Kind::Reels => Board::reels(4, 10),
        _ => Board::dots(3),
    }
    .expect("lesson boards exist")
}

/// How many presses the board of a lesson on presses takes. It is `None` for a lesson about nudges.
fn pars(lesson: Lesson) -> Option<RangeInclusive<u32>> {
    match lesson {
        Lesson::OnePress | Lesson::OneMarble => Some(1..=1),
        Lesson::Ramps | Lesson::Bends | Lesson::Pairs => Some(2..=2),
        Lesson::TopRow => Some(2..=3),
        Lesson::Counting | Lesson::Fives => Some(3..=4),
        Lesson::Fours => Some(4..=4),
        Lesson::Halves | Lesson::Shortcut => Some(4..=7),
        Lesson::AllRows => Some(7..=8),
        Lesson::NudgeReels
        | Lesson::TwoHalves
        | Lesson::TwoNudges
        | Lesson::NudgeGates
        | Lesson::MarbleOrNudge
        | Lesson::Steering => None,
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

impl Lesson {
    /// The lesson that fits what went wrong in a poor or given-up attempt.
    ///
    /// It looks only at the player's moves, par and the lessons' own method. It runs no solver, so offering
    /// the lesson does not give away the best solution.
    pub fn for_play(play: &Play) -> Self {
        let (scramble, kind) = (play.scramble(), play.board().kind());
        let pick = |reels, dots| if kind == Kind::Reels { reels } else { dots };
        let history = play.scored_history();
        let moves = history.iter().filter_map(Stroke::press);
        let (nudges, presses): (Vec<Press>, Vec<Press>) = moves.partition(|press| press.is_nudge());
        let strokes: u32 = nudges.iter().chain(&presses).map(|press| press.cost()).sum();
        let is_solved = play.best().is_some();
        if !is_solved && scramble.rules() == Rules::Nudge {
            return pick(Self::NudgeReels, Self::NudgeGates);
        }
        if presses.is_empty() {
            return if is_solved { pick(Self::Ramps, Self::TopRow) } else { Self::first(kind) };
        }
        // A player who did as well as presses alone can do has only nudges left to learn.
        let by_presses = scramble.counts().map_or(u32::MAX, |counts| counts.par());
        if scramble.rules() == Rules::Nudge && play.par() < by_presses && strokes <= by_presses {
            return if nudges.is_empty() {
                pick(Self::TwoHalves, Self::MarbleOrNudge)
            } else {
                pick(Self::TwoNudges, Self::Steering)
            };
        }
        match scramble {
            Position::Reels(reels) => for_reels(reels, &presses, is_solved, !nudges.is_empty()),
            _ if !is_solved => for_first_wrong_row(play.position()),
            _ if strokes <= Rows::of(scramble).strokes() => Self::Shortcut,
            _ => Self::AllRows,
        }
    }
}

fn for_reels(scramble: reels::Position, presses: &[Press], is_solved: bool, has_nudged: bool) -> Lesson {
    let base = i32::from(scramble.base());
    if base % 2 != 0 {
        return Lesson::Halves;
    }
    let (sums, net) = (Sums::of(scramble), Position::Reels(scramble).board().tally(presses));
    // The last button counts as A, as it does in the tally.
    let times = |button: usize| {
        presses.iter().filter(|press| usize::from(press.button()) % net.len() == button).count() as i32
    };
    let follows = |counts: &Vec<i32>, button: usize| {
        net[button] == counts[button] && times(button) == counts[button].abs()
    };
    let is_right =
        |button| iter::once(&sums.counts).chain(&sums.swapped).any(|counts| follows(counts, button));
    if !(1..net.len()).all(is_right) {
        Lesson::Bends
    } else if !is_solved || times(0) > net[0].abs() || times(0) > base / 2 {
        Lesson::Ramps
    } else if has_nudged || sums.swapped.is_none() {
        Lesson::Counting
    } else {
        Lesson::Fives
    }
}

fn for_first_wrong_row(position: Position) -> Lesson {
    let holes = position.board().buttons();
    match dot_method::wrong_gates(position).first() {
        Some(&gate) if gate <= holes => Lesson::TopRow,
        Some(&gate) if gate < 2 * holes => Lesson::Pairs,
        _ => Lesson::Fours,
    }
}
