//! The reel formula.
//!
//! An inner button is the only one that changes `left - 2·reel + right` at its reel, and it adds 2. That fixes
//! twice its count modulo the base, and the two end pairs do the same for A. An odd base can be halved in
//! one way. An even base leaves each count open by half a turn, and only the parity of those halves matters.

use super::Position;
use crate::catalogue::{Language, t};
use crate::puzzle::Counts;
use crate::puzzle::board::MAX_BUTTONS;
use crate::puzzle::press::letter;

pub(super) fn solve(position: &Position) -> Option<Counts> {
    let base = position.base() as i8;
    let mut counts = [0; MAX_BUTTONS];
    let counts = &mut counts[..position.digits().len() - 1];
    for (button, count) in counts.iter_mut().enumerate() {
        *count = smallest_count(doubled_count(position.digits(), button), base)?;
    }
    if ends_half_a_turn_apart(position, counts) {
        // Crossing zero by half the base costs least on the count that is already furthest from it.
        let furthest = counts.iter_mut().max_by_key(|count| count.abs())?;
        *furthest += if *furthest > 0 { -base / 2 } else { base / 2 };
    }
    Some(Counts::new(position.board, counts))
}

/// Twice the count that any button but the last needs, modulo the base.
pub(super) fn doubled_count(digits: &[u8], button: usize) -> i8 {
    let reel = |index: usize| digits[index] as i8;
    let last = digits.len() - 1;
    match button {
        0 => (reel(last - 1) - reel(last)) + (reel(0) - reel(1)),
        _ => 2 * reel(button) - (reel(button - 1) + reel(button + 1)),
    }
}

/// The count nearest zero whose double is `doubled` modulo the base; of two, the positive one.
pub(super) fn smallest_count(doubled: i8, base: i8) -> Option<i8> {
    let even = [doubled, doubled + base].into_iter().find(|value| value % 2 == 0)?;
    let period = period(base);
    let count = (even / 2).rem_euclid(period);
    Some(if 2 * count > period { count - period } else { count })
}

/// How far apart the counts lie that have the same double.
pub(super) fn period(base: i8) -> i8 {
    if base % 2 == 0 { base / 2 } else { base }
}

/// When every doubled count is right the reels end evenly spaced, so it is enough to compare the first two.
fn ends_half_a_turn_apart(position: &Position, counts: &[i8]) -> bool {
    let gap = position.digits[1] as i8 - position.digits[0] as i8;
    (gap + counts[0] - counts[1..].iter().sum::<i8>()) % position.base() as i8 != 0
}

/// Names a reel whose parity is the rarer one among its alternate reels, as that is the likely typing slip.
pub(super) fn why_unsolvable(position: &Position, language: Language) -> String {
    let digits = position.digits();
    let clash = |first: usize| {
        let (even, odd): (Vec<_>, Vec<_>) =
            (first..digits.len()).step_by(2).partition(|&reel| digits[reel].is_multiple_of(2));
        let (common, rare) =
            if (odd.len(), even.first()) > (even.len(), odd.first()) { (odd, even) } else { (even, odd) };
        Some((*rare.first()?, *common.first()?))
    };
    let Some((rare, common)) = clash(0).or_else(|| clash(1)) else {
        return t!(language, "unsolvable-reels", base = position.base());
    };
    t!(
        language,
        if digits[rare].is_multiple_of(2) { "unsolvable-reels-even" } else { "unsolvable-reels-odd" },
        base = position.base(),
        reel = letter(rare).to_string(),
        digit = digits[rare],
        other = letter(common).to_string(),
        other_digit = digits[common],
    )
}
