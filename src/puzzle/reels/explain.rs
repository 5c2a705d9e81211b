//! Works through the reel formula, on the player's own digits.
//!
//! Counts are held doubled until they are known to be whole.

use super::Position;
use super::solve::{doubled_count, smallest_count};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::press::letter;
use crate::puzzle::table::playing;
use crate::puzzle::text::joined;
use crate::puzzle::{self, Counts, Explanation, Step};

pub(super) fn explain(position: Position, best: Counts) -> Explanation {
    let steps = if position.is_solved() {
        vec![Step::new(phrase!("explain-reels-solved"))]
    } else {
        steps(position, best)
    };
    Explanation { title: phrase!("explain-reels-title"), steps, solution: best.solution() }
}

fn steps(position: Position, best: Counts) -> Vec<Step> {
    let base = position.base() as i8;
    let buttons = 0..best.as_slice().len();
    let raw: Vec<i8> = buttons.map(|button| doubled_count(position.digits(), button)).collect();
    let reduced: Vec<i8> =
        raw.iter().map(|&raw| if raw.abs() > base { raw - 2 * base * raw.signum() } else { raw }).collect();
    let smallest: Vec<i8> = raw.iter().filter_map(|&raw| smallest_count(raw, base)).collect();
    let half_turns = match base % 4 {
        0 => "explain-reels-even-base-with-ties",
        2 => "explain-reels-even-base",
        _ => "explain-reels-odd-base",
    };

    let first_counts = phrase!("explain-reels-first-counts", last = letter(raw.len()), counts = listed(&raw));
    let sums = sums(position.digits(), &raw);
    let mut steps = vec![
        Step::with_table(first_counts, move |_| sums.clone()),
        adjustment(phrase!("explain-reels-whole-turns", base = base), &raw, &reduced),
        adjustment(phrase!(half_turns, half = halved(base)), &reduced, &doubled(&smallest)),
    ];
    if base % 2 == 0 {
        let end = position.turned_by_all(&smallest);
        steps.push(if end.is_solved() {
            Step::new(phrase!("explain-reels-agree", reels = end.in_short()))
        } else {
            let rule = phrase!("explain-reels-apart", reels = end.in_short(), half = base / 2);
            adjustment(rule, &doubled(&smallest), &doubled(best.as_slice()))
        });
    }
    steps.push(playing("explain-reels-play", puzzle::Position::Reels(position), best.solution().moves()));
    steps
}

/// A rule for changing counts, and what it does to these.
fn adjustment(rule: Phrase, before: &[i8], after: &[i8]) -> Step {
    if before == after {
        return Step::new(phrase!("explain-reels-unchanged", rule = rule));
    }
    let changes = changes(before, after);
    Step::with_table(phrase!("explain-reels-changed", rule = rule, counts = listed(after)), move |_| {
        changes.clone()
    })
}

/// A row for the sum that gives each count.
fn sums(digits: &[u8], counts: &[i8]) -> String {
    let last = digits.len() - 1;
    let sum = |(button, &count): (usize, &i8)| {
        let formula = match button {
            0 => format!("(({}-{})+({}-{}))/2", digits[last - 1], digits[last], digits[0], digits[1]),
            _ => format!("{} - ({}+{})/2", digits[button], digits[button - 1], digits[button + 1]),
        };
        format!("{}  {formula:<15} = {:>4}", letter(button), halved(count))
    };
    joined(counts.iter().enumerate().map(sum), "\n")
}

/// A row for each count that changes.
fn changes(before: &[i8], after: &[i8]) -> String {
    let changed = before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new);
    let rows = changed.map(|(button, (&old, &new))| {
        let sign = if new > old { '+' } else { '-' };
        let by = halved((new - old).abs());
        format!("{}  {:>4} {sign} {by} = {:>4}", letter(button), halved(old), halved(new))
    });
    joined(rows, "\n")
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
