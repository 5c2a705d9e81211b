//! Why a hint's move helps. It runs no solver and names no later move, so it gives away only what was paid for.

use crate::catalogue::{Language, t};
use crate::game::lessons::reel_method::Sums;
use crate::puzzle::{Position, Press, Rules, reels};
use crate::view::text::letter;

/// One sentence on `press`, which must begin a shortest solution of `position`.
pub fn hint_reason(language: Language, position: Position, press: Press) -> String {
    match position {
        Position::Reels(reels) if position.rules() == Rules::Classic => reel_press(language, reels, press),
        _ => position.reason(press, language),
    }
}

/// The counts of a shortest solution that includes `press`.
fn counts_with(position: Position, press: Press) -> Option<Vec<i32>> {
    let (own, rest) = (position.board().tally(&[press]), position.press(press).counts()?);
    Some(own.iter().zip(rest.as_slice()).map(|(own, &rest)| own + i32::from(rest)).collect())
}

/// A classic board shows no bends, so this speaks of the digits.
fn reel_press(language: Language, position: reels::Position, press: Press) -> String {
    let button = usize::from(press.button());
    let is_at_end = button == 0 || button == position.digits().len() - 1;
    let (reel, name) = (letter(button).to_string(), press.to_string());
    let Some(counts) = counts_with(Position::Reels(position), press) else { return String::new() };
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
