//! Choosing scrambles.

use std::collections::HashMap;

use rand::Rng;

use super::ladder::Rung;
use crate::puzzle::Position;

/// No answer repeats in a server within this many days, where the band is large enough.
pub const DAYS_WITHOUT_REPEAT: u64 = 120;
/// Enough to find the last free answer of a band of a hundred, all but once in twenty thousand times.
const MAX_DRAWS: usize = 1_000;

/// What a player would pass to a friend. It is the same for positions that differ only by a common
/// shift or by their start pattern.
pub fn answer(position: Position) -> String {
    position.solve().map(|solution| solution.to_string()).unwrap_or_default()
}

/// Draws evenly from the scrambles of a rung whose answers are not among those of `used`, oldest first.
/// If there is none, the answer that was used longest ago comes round again.
pub fn draw(rung: &Rung, used: &[Position], rng: &mut impl Rng) -> Position {
    draw_where(rung, used, rng, |_| true)
}

/// Like [`draw`], preferring scrambles that are `wanted`.
pub fn draw_where(
    rung: &Rung,
    used: &[Position],
    rng: &mut impl Rng,
    wanted: impl Fn(Position) -> bool,
) -> Position {
    let last_use: HashMap<String, usize> =
        used.iter().enumerate().map(|(at, &used)| (answer(used), at)).collect();
    let mut best = None;
    for _ in 0..MAX_DRAWS {
        let position = rung.board().draw(rung.pars(), rng).expect("a rung holds a scramble");
        let flaws = (last_use.get(&answer(position)), !wanted(position));
        if flaws == (None, false) {
            return position;
        }
        if best.is_none_or(|(least, _)| flaws < least) {
            best = Some((flaws, position));
        }
    }
    best.expect("at least one draw was made").1
}
