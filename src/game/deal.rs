//! Choosing scrambles.

use std::collections::HashMap;

use rand::Rng;

use super::{ladder::Rung, scramble::Scramble};
use crate::puzzle::{Counts, Position};

/// No answer repeats in a server within this many days, where the band is large enough.
pub const DAYS_WITHOUT_REPEAT: u64 = 120;
/// Enough to find the last free answer of a band of a hundred, all but once in twenty thousand times.
const MAX_DRAWS: usize = 1_000;

/// What a player would pass to a friend. It is the same for positions that differ only by a common
/// shift or by their start pattern.
pub fn answer(position: Position) -> Option<Counts> {
    position.counts()
}

/// Draws evenly from the scrambles of a rung whose answers are not among those of `used`, oldest first.
/// If there is none, the answer that was used longest ago comes round again.
pub fn draw(rung: &Rung, used: &[Position], rng: &mut impl Rng) -> Scramble {
    draw_where(rung, used, rng, |_| true)
}

/// Like [`draw`], preferring scrambles that are `wanted`.
pub fn draw_where(
    rung: &Rung,
    used: &[Position],
    rng: &mut impl Rng,
    wanted: impl Fn(Position) -> bool,
) -> Scramble {
    let last_use: HashMap<Option<Counts>, usize> =
        used.iter().enumerate().map(|(at, &used)| (answer(used), at)).collect();
    let mut best = None;
    for _ in 0..MAX_DRAWS {
        let position = rung.board().draw(rung.pars(), rng).expect("a rung holds a scramble");
        let flaws = (last_use.get(&answer(position)), !wanted(position));
        if best.is_none_or(|(fewest, _)| flaws < fewest) {
            best = Some((flaws, position));
        }
        if flaws == (None, false) {
            break;
        }
    }
    let (_, position) = best.expect("at least one draw was made");
    Scramble::new(position).expect("only solvable positions are drawn")
}

/// A racer's own scramble, which is as hard as the daily's. Its answer is not among those `dealt` to other
/// racers, if there is such a one.
pub fn draw_for_racer(daily: Scramble, dealt: &[Position], rng: &mut impl Rng) -> Scramble {
    draw(&Rung::like(daily), dealt, rng)
}
