//! Puts the reel formula into words, on the player's own digits.
//!
//! Counts are held doubled until they are known to be whole.

use super::Position;
use super::solve::{doubled_count, smallest_count};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::explanation::{row, trace};
use crate::puzzle::press::letter;
use crate::puzzle::text::joined;
use crate::puzzle::{Counts, Explanation, Step};

pub(super) fn explain(position: Position, best: Counts) -> Explanation {
    let steps = if position.is_solved() {
        vec![Step::new("Every reel shows the same digit already, so there is nothing to press.", None)]
    } else {
        work(position, best)
    };
    Explanation { title: "Reels, step by step".into(), steps, solution: best.solution() }
}

fn work(position: Position, best: Counts) -> Vec<Step> {
    let base = position.base() as i8;
    let buttons = 0..best.as_slice().len();
    let raw: Vec<i8> = buttons.map(|button| doubled_count(position.digits(), button)).collect();
    let reduced: Vec<i8> =
        raw.iter().map(|&raw| if raw.abs() > base { raw - 2 * base * raw.signum() } else { raw }).collect();
    let smallest: Vec<i8> = raw.iter().filter_map(|&raw| smallest_count(raw, base)).collect();

    let whole_turns = format!(
        "Pressing a button {base} times changes nothing, so add or subtract {base} wherever that brings a \
         count closer to 0."
    );
    let half = halved(base);
    let half_turns = if base % 2 == 1 {
        format!(
            "There is no half press. Move each count that ends in .5 toward and past 0 by {half}, half the \
             base, which makes it whole."
        )
    } else {
        format!(
            "In an even base, {half} presses have the same effect on any button, and two such half turns \
             cancel. So add or subtract {half} wherever that brings a count closer to 0.{}",
            if base % 4 == 0 { " Of two counts equally close, take the positive one." } else { "" }
        )
    };
    let mut steps = vec![
        first_counts(position.digits(), &raw),
        adjustment(&whole_turns, &raw, &reduced),
        adjustment(&half_turns, &reduced, &doubled(&smallest)),
    ];
    if base % 2 == 0 {
        steps.push(last_half_turn(position, &smallest, best));
    }
    steps.push(play(position, best));
    steps
}

fn first_counts(digits: &[u8], raw: &[i8]) -> Step {
    let last = digits.len() - 1;
    let sum = |(button, &count): (usize, &i8)| {
        let formula = match button {
            0 => format!("(({}-{})+({}-{}))/2", digits[last - 1], digits[last], digits[0], digits[1]),
            _ => format!("{} - ({}+{})/2", digits[button], digits[button - 1], digits[button + 1]),
        };
        format!("{}  {formula:<15} = {:>4}", letter(button), halved(count))
    };
    let text = format!(
        "The order of presses never matters, so all you need is a count for each button. For an inner button, \
         take its reel and subtract the mean of the two reels beside it. For A, take left minus right in the \
         last pair of reels and in the first pair, add the two and halve. Button {} only undoes A, so it gets 0. \
         That gives {}.",
        letter(last),
        listed(raw)
    );
    Step::new(text, raw.iter().enumerate().map(sum))
}

/// A rule, and a row for each count that it changes.
fn adjustment(rule: &str, before: &[i8], after: &[i8]) -> Step {
    if before == after {
        return Step::new(format!("{rule} Here no count changes."), None);
    }
    let changed = before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new);
    let rows = changed.map(|(button, (&old, &new))| {
        let sign = if new > old { '+' } else { '-' };
        let by = halved((new - old).abs());
        format!("{}  {:>4} {sign} {by} = {:>4}", letter(button), halved(old), halved(new))
    });
    Step::new(format!("{rule} That gives {}.", listed(after)), rows)
}

fn last_half_turn(position: Position, smallest: &[i8], best: Counts) -> Step {
    let end = position.turned_by_all(smallest);
    let check = format!("Check where these counts would leave the reels: {}.", shown(end));
    if end.is_solved() {
        return Step::new(format!("{check} They all agree, so the counts stand."), None);
    }
    let rule = format!(
        "{check} They are half a turn apart, so one count must move by {}. That costs least on a count \
         furthest from 0.",
        position.base() / 2
    );
    adjustment(&rule, &doubled(smallest), &doubled(best.as_slice()))
}

fn play(position: Position, best: Counts) -> Step {
    let text = format!(
        "Press each button as often as its count says, backward where the count is negative: {best}. \
         Nothing shorter works, so par is {}.",
        best.par()
    );
    let rows = trace(position, &best.solution().moves(), Position::pressed, shown);
    Step::new(text, [row("start", shown(position))].into_iter().chain(rows))
}

fn shown(position: Position) -> String {
    joined(position.digits(), " ")
}

fn doubled(counts: &[i8]) -> Vec<i8> {
    counts.iter().map(|count| 2 * count).collect()
}

fn halved(doubled: i8) -> String {
    (f32::from(doubled) / 2.0).to_string()
}

/// The counts of all buttons, with the last one's 0.
fn listed(doubled: &[i8]) -> String {
    joined(doubled.iter().chain(&[0]).map(|&count| halved(count)), " ")
}
