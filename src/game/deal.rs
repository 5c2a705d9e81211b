//! Choosing scrambles.

use std::collections::HashMap;
use std::iter;

use rand::Rng;

use super::clue::Clue;
use super::depth::Depth;
use super::rung::Rung;
use super::scramble::{Scramble, spoiled};
use crate::puzzle::reels::Bend;
use crate::puzzle::{Counts, Position, Rules, Solution};

/// No answer repeats in a server within this many days, where the band is large enough.
pub const DAYS_WITHOUT_REPEAT: u64 = 120;
/// Enough to find the last free answer of a band of a hundred, all but once in twenty thousand times.
const MAX_DRAWS: usize = 1_000;
/// A racer's answer differs from those of this many before them, which keeps a deal quick however many race.
pub const RACERS_AVOIDED: usize = 30;
/// In a crowd few boards have answers enough for all, so the search for a new one is kept short.
const MAX_DRAWS_IN_A_CROWD: usize = 60;
const MAX_FLAWED_SOLVES: usize = 40;
/// A draw that the formula can reject costs a small part of a solve.
const MAX_UNSOLVED_DRAWS: usize = 200;

/// What a player would pass to a friend. It is the same for positions that differ only by a common shift or by their
/// start pattern.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Moves(Option<Solution>),
    /// Reels that presses cannot solve have the same solutions if they have the same bends, and those need no solver.
    Bends(u8, Vec<Bend>),
}

pub fn answer(position: Position) -> Answer {
    match (position.counts(), position) {
        (Some(counts), _) => Answer::Moves(Some(counts.solution())),
        (None, Position::Reels(reels)) => Answer::Bends(reels.base(), reels.bends()),
        (None, _) => Answer::Moves(position.solve().ok()),
    }
}

/// Draws a scramble of a rung whose answer is not among those of `used`, oldest first.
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
    best_of(used, MAX_DRAWS, 0, || rung.candidate(rng), judge)
        .or_else(|| rung.example())
        .expect("the settings hold no rung without an example")
}

/// A racer's own scramble, which has the daily's par, and under the nudge rules also its clue and its par without
/// nudges. Its answer is not among those `dealt` to other racers, if there is such a one.
pub fn draw_for_racer(daily: Scramble, dealt: &[Position], rng: &mut impl Rng) -> Scramble {
    let (board, by_presses) = (daily.board(), daily.position.counts().map(Counts::par));
    let has_nudges = board.rules() == Rules::Nudge;
    let terms = |position: Position| {
        let plan = position.plan().ok()?;
        Some((plan.moves.strokes(), has_nudges.then(|| Clue::of(board.kind(), &plan))))
    };
    let depth = |scramble: Scramble| has_nudges.then(|| Depth::of(scramble));
    let (daily_terms, daily_depth) = (terms(daily.position), depth(daily));
    let judge = |position: Position| {
        let scramble = Scramble { position, ..daily };
        let is_alike = position.counts().map(Counts::par) == by_presses && terms(position) == daily_terms;
        is_alike.then(|| (scramble, depth(scramble) != daily_depth))
    };
    let candidate = || match (daily_terms, by_presses) {
        (Some((par, Some(Clue::Nudges(nudges @ 1..)))), _) => {
            let mut boards = iter::repeat_with(|| spoiled(board, nudges, par, rng)).take(MAX_UNSOLVED_DRAWS);
            boards.find(|position| position.counts().map(Counts::par) == by_presses).unwrap_or(daily.position)
        }
        (_, presses) => {
            presses.and_then(|presses| board.draw(presses..=presses, rng)).unwrap_or(daily.position)
        }
    };
    let crowd = if dealt.len() >= RACERS_AVOIDED { RACERS_AVOIDED } else { 0 };
    best_of(dealt, MAX_FLAWED_SOLVES, crowd, candidate, judge).unwrap_or(daily)
}

/// Draws candidates until one has a new answer and no flaw, and otherwise returns the best that it saw.
///
/// `judge` runs the solver, and says of a candidate that may be dealt at all whether it is flawed. Once there is a
/// scramble with a new answer, it is called at most `patience` times in all. The first `crowd` of `used` may come
/// round again after a short search.
fn best_of(
    used: &[Position],
    patience: usize,
    crowd: usize,
    mut candidate: impl FnMut() -> Position,
    judge: impl Fn(Position) -> Option<(Scramble, bool)>,
) -> Option<Scramble> {
    let last_use: HashMap<Answer, usize> =
        used.iter().enumerate().map(|(at, &used)| (answer(used), at)).collect();
    let mut best: Option<((Option<usize>, bool), Scramble)> = None;
    let mut judged = 0;
    for drawn in 0..MAX_DRAWS {
        let is_good_enough = |((last_used, _), _): ((Option<usize>, bool), _)| last_used < Some(crowd);
        if crowd > 0 && drawn >= MAX_DRAWS_IN_A_CROWD && best.is_some_and(is_good_enough) {
            break;
        }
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
