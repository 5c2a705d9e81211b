//! What the boards of the lessons about nudges look like.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::Lesson;
use super::dot_method;
use super::reel_method::Sums;
use crate::puzzle::{Board, Moves, Position, Press};

const NUDGE_COST: u32 = 2;
/// The learner meets no bend beyond 2.5 before nudging.
const MAX_DOUBLED_BEND: i32 = 5;

/// A position that may suit the lesson. Few random positions have the shapes that most of these lessons
/// need, so theirs are made by spoiling a solved position with moves like those that are taught.
pub(super) fn candidate(lesson: Lesson, board: Board, rng: &mut impl Rng) -> Position {
    let any = board.draw_any(rng);
    let (presses, nudges) = (board.presses(), board.nudges());
    let moves: Vec<Press> = match lesson {
        Lesson::NudgeReels | Lesson::NudgeGates => nudges.sample(rng, 2).copied().collect(),
        Lesson::TwoHalves | Lesson::TwoNudges => {
            let mut reels = vec![2, board.buttons() - 3];
            reels.dedup();
            let mut moves: Vec<Press> =
                reels.into_iter().map(|reel| reel_nudge(board, reel, rng.random())).collect();
            moves.extend(presses.sample(rng, 2));
            moves
        }
        Lesson::Steering => {
            // Seven more marbles in a hole undo the first, so this is a steered marble played backward.
            let marble = presses.choose(rng).copied();
            marble.into_iter().cycle().take(7).chain(nudges.choose(rng).copied()).collect()
        }
        _ => return any,
    };
    let solution = any.counts().expect("presses solve a drawn position").solution();
    moves.into_iter().fold(any.play(&solution.moves()), Position::press)
}

/// Whether the lesson's task makes par on the position, and presses alone do not.
pub(super) fn suits(lesson: Lesson, position: Position) -> bool {
    let taught = match lesson {
        Lesson::NudgeReels => has_one_reel_each_side(position).then_some(2 * NUDGE_COST),
        Lesson::NudgeGates => (dot_method::wrong_gates(position).len() == 2).then_some(2 * NUDGE_COST),
        Lesson::TwoHalves | Lesson::TwoNudges => strokes_clearing_halves(position),
        Lesson::MarbleOrNudge => {
            Some(most_strokes_by_fixing(position)).filter(|strokes| (4..=6).contains(strokes))
        }
        Lesson::Steering => strokes_by_steering(position),
        _ => None,
    };
    let Some(strokes) = taught else { return false };
    let teaches_nudges_alone = matches!(lesson, Lesson::NudgeReels | Lesson::NudgeGates);
    presses_alone(position).is_none_or(|presses| presses > strokes)
        && (teaches_nudges_alone || position.nudges_alone().strokes() > strokes)
        && (lesson != Lesson::TwoNudges || !one_nudge_pays(position))
        && position.solve().is_ok_and(|best| best.par() == strokes)
}

fn presses_alone(position: Position) -> Option<u32> {
    position.counts().map(|counts| counts.par())
}

fn reel_nudge(board: Board, reel: u8, down: bool) -> Press {
    board.nudges()[usize::from(reel + if down { board.buttons() } else { 0 })]
}

/// Whether two reels agree, one is just above them and one is just below, without wrapping past 0.
fn has_one_reel_each_side(position: Position) -> bool {
    let Position::Reels(reels) = position else { return false };
    let mut digits = reels.digits().to_vec();
    digits.sort_unstable();
    digits.iter().map(|digit| digit - digits[0]).eq([0, 1, 1, 2])
}

/// The strokes for nudging just inside each of two halves and then pressing. It is `None` unless the first
/// and last bends are the only halves.
fn strokes_clearing_halves(position: Position) -> Option<u32> {
    let Position::Reels(reels) = position else { return None };
    let (board, bends) = (position.board(), Sums::of(reels).doubled_bends);
    let [first, between @ .., last] = bends.as_slice() else { return None };
    let is_half = |bend: &i32| bend % 2 != 0;
    let has_shape = is_half(first) && is_half(last) && !between.iter().any(is_half);
    if !has_shape || bends.iter().any(|bend| bend.abs() > MAX_DOUBLED_BEND) {
        return None;
    }
    // On five reels both halves call for a nudge of the same reel, and one nudge clears both.
    let mut nudges =
        vec![reel_nudge(board, 2, *first < 0), reel_nudge(board, board.buttons() - 3, *last < 0)];
    nudges.dedup();
    let nudges = Moves::from_iter(nudges);
    Some(nudges.strokes() + presses_alone(position.play(&nudges))?)
}

fn one_nudge_pays(position: Position) -> bool {
    let totals =
        position.board().nudges().into_iter().filter_map(|nudge| presses_alone(position.press(nudge)));
    totals.min().zip(presses_alone(position)).is_some_and(|(after, before)| after + NUDGE_COST < before)
}

/// The strokes for dropping marbles that fix more than they break and nudging what is left, if the learner
/// always takes the worst such marble.
fn most_strokes_by_fixing(position: Position) -> u32 {
    let nudges = position.nudges_alone().strokes();
    let dropped = position.board().presses().into_iter().map(|marble| position.press(marble));
    let better = dropped.filter(|after| after.nudges_alone().strokes() < nudges);
    better.map(|after| 1 + most_strokes_by_fixing(after)).max().unwrap_or(nudges)
}

/// The strokes for nudging the middle gate on a marble's way and then dropping it, if that solves the position.
fn strokes_by_steering(position: Position) -> Option<u32> {
    let board = position.board();
    let solves = |marble: Press| match dot_method::flipped_gates(position, marble)[..] {
        [_, middle, _] => position.press(board.nudges()[usize::from(middle - 1)]).press(marble).is_solved(),
        _ => false,
    };
    board.presses().into_iter().any(solves).then_some(NUDGE_COST + 1)
}
