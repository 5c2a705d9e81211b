//! Choosing scrambles.

use std::collections::HashMap;

use rand::Rng;

use super::depth::Depth;
use super::rung::Rung;
use super::scramble::Scramble;
use crate::puzzle::{Counts, Position, Rules, Solution};

/// No answer repeats in a server within this many days, where the band is large enough.
pub const DAYS_WITHOUT_REPEAT: u64 = 120;
/// Enough to find the last free answer of a band of a hundred, all but once in twenty thousand times.
const MAX_DRAWS: usize = 1_000;
const MAX_FLAWED_SOLVES: usize = 40;

/// The solution by presses alone, which is what a player would pass to a friend. It is the same for positions that
/// differ only by a common shift or by their start pattern.
pub fn answer(position: Position) -> Option<Solution> {
    position.counts().map(Counts::solution).or_else(|| position.solve().ok())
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
    let judge = |position| Some((rung.admit(position)?, !wanted(position)));
    best_of(used, MAX_DRAWS, || rung.candidate(rng), judge)
        .or_else(|| rung.example())
        .expect("the settings hold no rung without an example")
}

/// A racer's own scramble, which has the daily's par, and under the nudge rules also its par without nudges.
/// Its answer is not among those `dealt` to other racers, if there is such a one.
pub fn draw_for_racer(daily: Scramble, dealt: &[Position], rng: &mut impl Rng) -> Scramble {
    let by_presses = daily.position.counts().map_or(daily.par, Counts::par);
    let depth = |scramble: Scramble| (daily.board().rules() == Rules::Nudge).then(|| Depth::of(scramble));
    let daily_depth = depth(daily);
    let judge = |position| {
        let scramble = Scramble::new(position).ok().filter(|scramble| scramble.par == daily.par)?;
        Some((scramble, depth(scramble) != daily_depth))
    };
    let candidate = || daily.board().draw(by_presses..=by_presses, rng).unwrap_or(daily.position);
    best_of(dealt, MAX_FLAWED_SOLVES, candidate, judge).unwrap_or(daily)
}

/// Draws candidates until one has a new answer and no flaw, and otherwise returns the best that it saw.
///
/// `judge` runs the solver, and says of a candidate that may be dealt at all whether it is flawed. Once there is a
/// scramble with a new answer, it is called at most `patience` times in all.
fn best_of(
    used: &[Position],
    patience: usize,
    mut candidate: impl FnMut() -> Position,
    judge: impl Fn(Position) -> Option<(Scramble, bool)>,
) -> Option<Scramble> {
    let last_use: HashMap<Option<Solution>, usize> =
        used.iter().enumerate().map(|(at, &used)| (answer(used), at)).collect();
    let mut best: Option<((Option<usize>, bool), Scramble)> = None;
    let mut judged = 0;
    for _ in 0..MAX_DRAWS {
        let position = candidate();
        let last_used = last_use.get(&answer(position)).copied();
        if best.is_some_and(|(rank, _)| rank <= (last_used, false)) {
            continue;
        }
        judged += 1;
        if let Some((scramble, is_flawed)) = judge(position)
            && best.is_none_or(|(rank, _)| (last_used, is_flawed) < rank)
        {
            best = Some(((last_used, is_flawed), scramble));
        }
        if best.is_some_and(|((last_used, is_flawed), _)| {
            last_used.is_none() && (!is_flawed || judged >= patience)
        }) {
            break;
        }
    }
    best.map(|(_, scramble)| scramble)
}
