//! Which lesson a played board calls for.

use std::iter;

use super::Lesson;
use super::dot_method::{self, Rows};
use super::reel_method::Sums;
use crate::game::play::{Play, Stroke};
use crate::puzzle::{Idea, Position, Press, Rules, reels};

/// A classic result with fewer points than this comes with the offer of a lesson.
const GOOD_POINTS: u32 = 70;
/// Each costs a solve, and par never has this many.
const MOST_MOVES_WEIGHED: usize = 40;

fn moves(play: &Play) -> (Vec<Press>, Vec<Press>) {
    play.scored_history().iter().filter_map(Stroke::press).partition(|press| press.is_nudge())
}

/// The idea that stood between a player and par, under the nudge rules. It runs the solver.
pub fn missed_idea(play: &Play) -> Option<Idea> {
    let ((nudges, presses), mut position) = (moves(play), play.scramble());
    let strokes: u32 = nudges.iter().chain(&presses).map(|press| press.cost()).sum();
    if position.rules() == Rules::Classic || (play.best().is_some() && strokes == play.par()) {
        return None;
    }
    let nudges_come_first = position.kind().nudges_come_first();
    if presses.is_empty() && play.best().is_some() {
        return Some(if nudges_come_first { Idea::Flat } else { Idea::Follow });
    }
    // The moves that the player got right are no part of what they missed.
    let mut plan = position.plan().ok()?;
    for &press in nudges.iter().chain(&presses).take(MOST_MOVES_WEIGHED).filter(|_| nudges_come_first) {
        if !press.is_nudge() && !plan.nudges().is_empty() {
            break;
        }
        let after = position.press(press).plan().ok()?;
        if after.moves.strokes() + press.cost() == plan.moves.strokes() {
            (position, plan) = (position.press(press), after);
        }
    }
    Some(plan.idea)
}

/// The lesson that fits what went wrong, if anything did.
///
/// Under the classic rules it looks only at the player's moves and the lessons' own method.
pub fn lesson_for(play: &Play) -> Option<Lesson> {
    let (scramble, kind) = (play.scramble(), play.board().kind());
    if scramble.rules() == Rules::Nudge {
        return missed_idea(play).map(Lesson::teaching);
    }
    let ((_, presses), is_solved) = (moves(play), play.best().is_some());
    Some(match scramble {
        _ if play.points() >= GOOD_POINTS => return None,
        _ if presses.is_empty() => Lesson::first(kind, Rules::Classic),
        Position::Reels(reels) => for_reels(reels, &presses, is_solved),
        _ if !is_solved => for_first_wrong_row(play.position()),
        _ if presses.len() as u32 <= Rows::of(scramble).strokes() => Lesson::Shortcut,
        _ => Lesson::AllRows,
    })
}

fn for_reels(scramble: reels::Position, presses: &[Press], is_solved: bool) -> Lesson {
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
    } else if sums.swapped.is_none() {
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
