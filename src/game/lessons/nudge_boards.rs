//! What the boards of the lessons of ideas look like.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Lesson;
use super::dot_method;
use crate::game::scramble::{solved, spoiled};
use crate::puzzle::{Board, Plan, Position, Press, reels};

const NUDGE_COST: u32 = 2;

/// A position that may suit the lesson. Few random positions have the shapes that these lessons need, so they are
/// made by spoiling a solved position with moves like those that are taught.
pub(super) fn candidate(lesson: Lesson, board: Board, rng: &mut impl Rng) -> Position {
    let (marble, nudge) = (board.presses().choose(rng).copied(), board.nudges().choose(rng).copied());
    // Eight marbles in a hole change nothing, so seven are one played backward.
    let backward = |marbles: usize| marble.into_iter().cycle().take(8 - marbles);
    let moves: Vec<Press> = match lesson {
        Lesson::Flat => return spoiled(board, 0, 3, rng),
        Lesson::Sandwich => return spoiled(board, 1, 3, rng),
        Lesson::Hop | Lesson::Ends | Lesson::LoseToWin => return spoiled(board, 2, 5, rng),
        Lesson::OverTheTop => return spoiled(board, 0, 4, rng),
        Lesson::NudgeGates => board.nudges().sample(rng, 2).copied().collect(),
        Lesson::TopGates => nudge.into_iter().chain(backward(2)).collect(),
        Lesson::Steering => backward(1).chain(nudge).collect(),
        _ => return board.draw_any(rng),
    };
    moves.into_iter().fold(solved(board, rng), Position::press)
}

/// Whether par needs the lesson's idea and no later one, and the lesson's task makes par.
pub(super) fn suits(lesson: Lesson, position: Position) -> bool {
    let Ok(plan) = position.plan() else { return false };
    let par = plan.moves.strokes();
    let presses_miss_par = position.counts().is_none_or(|counts| counts.par() > par);
    if lesson == Lesson::NudgeGates {
        return presses_miss_par && par == 2 * NUDGE_COST && dot_method::wrong_gates(position).len() == 2;
    }
    Lesson::teaching(plan.idea) == lesson
        && position.nudges_alone().strokes() > par
        && (presses_miss_par || plan.nudges().is_empty())
        && match (lesson, position) {
            (_, Position::Reels(reels)) => reels_suit(lesson, reels, &plan),
            (Lesson::Follow, _) => (4..=6).contains(&par) && most_strokes_by_fixing(position) == par,
            (Lesson::TopGates, _) => {
                presses_miss_par
                    && par == 2 + NUDGE_COST
                    && top_row_is_right(position)
                    && most_strokes_by_fixing(position) > par
            }
            _ => strokes_by_steering(position) == Some(par),
        }
}

fn reels_suit(lesson: Lesson, reels: reels::Position, plan: &Plan) -> bool {
    let bends: Vec<i8> = reels.bends().iter().map(|bend| bend.halves).collect();
    let halves: Vec<usize> = (0..bends.len()).filter(|&reel| bends[reel] % 2 != 0).collect();
    let nudges = plan.nudges();
    let nudged = |reels: &[u8]| {
        nudges.len() == reels.len() && nudges.presses().iter().all(|it| reels.contains(&it.button()))
    };
    match lesson {
        // Bends of both signs have the learner use the switch.
        Lesson::Flat => plan.moves.len() == 3 && bends.contains(&4) && bends.contains(&-2),
        // Both halves point the way of the nudge, and it leaves one press.
        Lesson::Sandwich => {
            let toward = if nudges.presses()[0].is_reverse() { -1 } else { 1 };
            halves == [1, 3] && nudged(&[2]) && plan.moves.len() == 2 && [bends[1], bends[3]] == [toward; 2]
        }
        Lesson::Hop => halves == [1, 5] && nudged(&[2, 4]),
        Lesson::Ends => halves == [2, 3] && nudged(&[1, 4]),
        Lesson::OverTheTop => {
            nudges.is_empty() && bends[0].abs() == 8 && bends[1..].iter().filter(|it| **it != 0).count() == 1
        }
        _ => nudges.len() == 2 && halves.len() == 2 && no_nudge_pays(Position::Reels(reels)),
    }
}

fn no_nudge_pays(position: Position) -> bool {
    let presses = |position: Position| position.distance_from_presses().1;
    position
        .board()
        .nudges()
        .into_iter()
        .all(|nudge| presses(position.press(nudge)) + NUDGE_COST > presses(position))
}

fn top_row_is_right(position: Position) -> bool {
    dot_method::wrong_gates(position).iter().all(|&gate| gate > position.board().buttons())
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
