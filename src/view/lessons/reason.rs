//! Why a hint's move helps. It runs no solver and names no later move, so it gives away only what was paid for.

use crate::catalogue::{Language, t};
use crate::game::lessons::dot_method;
use crate::game::lessons::reel_method::Sums;
use crate::puzzle::{Position, Press, reels};
use crate::view::text::letter;

/// One sentence on `press`, which must begin a shortest solution of `position`.
pub fn hint_reason(language: Language, position: Position, press: Press) -> String {
    match (position, press.is_nudge()) {
        (Position::Reels(reels), false) => reel_press(language, reels, press),
        (Position::Reels(_), true) => reel_nudge(language, position, press),
        (Position::Dots(_), false) => marble(language, position, press),
        (Position::Dots(_), true) => gate_nudge(language, position, press),
    }
}

/// The counts of a shortest solution by presses alone that includes `press`, if there is one.
fn counts_with(position: Position, press: Press) -> Option<Vec<i32>> {
    let (before, after) = (position.counts()?, position.press(press).counts()?);
    let own = position.board().tally(&[press]);
    (after.par() < before.par())
        .then(|| own.iter().zip(after.as_slice()).map(|(own, &rest)| own + i32::from(rest)).collect())
}

fn reel_press(language: Language, position: reels::Position, press: Press) -> String {
    let button = usize::from(press.button());
    let is_at_end = button == 0 || button == position.digits().len() - 1;
    let (reel, name) = (letter(button).to_string(), press.to_string());
    let Some(counts) = counts_with(Position::Reels(position), press) else {
        let id = if is_at_end { "reason-slope-with-nudges" } else { "reason-bend-with-nudges" };
        return t!(language, id, press = name, reel = reel);
    };
    let count = counts[if is_at_end { 0 } else { button }];
    // A shortest solution turns a button by half the base only if it needs nothing else.
    if 2 * count.abs() == i32::from(position.base()) {
        return t!(language, "reason-half-turn", gap = count.abs(), press = name);
    }
    if is_at_end {
        let id = if counts[1..].iter().all(|&count| count == 0) { "reason-ramp" } else { "reason-slope" };
        let slope = if count < 0 { "up" } else { "down" };
        return t!(language, id, slope = slope, step = count.abs(), press = name);
    }
    let bend = Sums::of(position).doubled_bends[button - 1];
    let goal = bend - 2 * count;
    let size = |doubled: i32| f64::from(doubled.abs()) / 2.0;
    let id = if goal == 0 { "reason-bend" } else { "reason-bend-around" };
    let side = if bend > 0 { "above" } else { "below" };
    t!(language, id, side = side, reel = reel, gap = size(bend), goal = size(goal), press = name)
}

fn reel_nudge(language: Language, position: Position, nudge: Press) -> String {
    let presses = |position: Position| position.counts().map(|counts| counts.par());
    match (presses(position), presses(position.press(nudge))) {
        (Some(before), Some(after)) if after + nudge.cost() <= before => {
            t!(language, "reason-nudge-saves", before = before, after = after)
        }
        (Some(_), _) => {
            t!(language, "reason-nudge-in-group", reel = letter(nudge.button().into()).to_string())
        }
        (None, Some(0)) => t!(language, "reason-nudge-finishes"),
        (None, Some(_)) => t!(language, "reason-nudge-opens"),
        (None, None) => t!(language, "reason-nudge-needed"),
    }
}

fn marble(language: Language, position: Position, marble: Press) -> String {
    let wrong = dot_method::wrong_gates(position);
    let (fixed, broken): (Vec<u8>, Vec<u8>) =
        dot_method::flipped_gates(position, marble).into_iter().partition(|gate| wrong.contains(gate));
    let id = match (fixed.len(), broken.len()) {
        (_, 0) => "reason-marble-fixes",
        (0, _) => "reason-marble-breaks",
        _ => "reason-marble-mixed",
    };
    let list = |gates: &[u8]| gates.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    t!(language, id, fixed = list(&fixed), fixes = fixed.len(), broken = list(&broken), breaks = broken.len())
}

/// A shortest solution nudges a right gate only if a later marble passes it. The bottom row steers nothing.
fn gate_nudge(language: Language, position: Position, nudge: Press) -> String {
    let gate = nudge.button() + 1;
    if dot_method::wrong_gates(position).contains(&gate) {
        t!(language, "reason-gate-fixed", gate = gate)
    } else if gate < 2 * position.board().buttons() {
        t!(language, "reason-gate-steers", gate = gate)
    } else {
        t!(language, "reason-gate-early", gate = gate)
    }
}
