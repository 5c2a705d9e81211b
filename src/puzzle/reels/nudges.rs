//! The exact reel solver under the nudge rules.
//!
//! Presses turn each reel by some amount, and nudges make up whatever is then missing. Call a reel's *turn*
//! that amount less the digit on which all reels end, and the *slope* the second reel's turn less the first's.
//! From each reel to the next, the turn grows by the slope plus twice the sum of the inner counts so far, and
//! A's count is the slope plus the sum of them all. So for each slope, a sweep from left to right needs to
//! remember only that sum and the current turn. The last button is never needed, as it only undoes A.
//! Everything is modulo the base. Of solutions with equal strokes, the sweep keeps one with the fewest nudges.

use std::array;

use super::Position;
use crate::puzzle::board::MAX_BUTTONS;
use crate::puzzle::press::NUDGE_COST;
use crate::puzzle::solution::Run;
use crate::puzzle::{Kind, Moves, Press, Solution};

const MAX_BASE: usize = 10;

/// Strokes and nudges in one number, so that fewer strokes come first and then fewer nudges.
type Cost = i16;
/// More than all the nudges that ten reels can need.
const STROKE: Cost = 64;
const NUDGE: Cost = NUDGE_COST as Cost * STROKE + 1;
const UNREACHABLE: Cost = Cost::MAX;

/// The cost for each turn of one reel.
type ByTurn = [Cost; MAX_BASE];
/// The least cost of the reels up to one reel, by the sum of counts and then by that reel's turn.
type Layer = [ByTurn; MAX_BASE];

struct Sweep {
    base: usize,
    /// The cost of the nudges that each reel needs after each turn.
    nudge_costs: Vec<ByTurn>,
}

/// The number nearest zero that equals `value` modulo the base. Of two, it is the positive one.
fn nearest_zero(value: usize, base: usize) -> i8 {
    let value = (value % base) as i8;
    if 2 * value > base as i8 { value - base as i8 } else { value }
}

/// The nudges that bring a reel to the final digit after presses have turned it.
fn nudges_needed(digit: u8, turn: usize, base: usize) -> i8 {
    nearest_zero(2 * base - usize::from(digit) - turn, base)
}

fn run(press: fn(Kind, u8, bool) -> Press, button: usize, count: i8) -> Run {
    Run { press: press(Kind::Reels, button as u8, count < 0), times: count.unsigned_abs() }
}

impl Sweep {
    fn new(position: &Position) -> Self {
        let base = usize::from(position.base());
        let costs = |&digit: &u8| {
            array::from_fn(|turn| Cost::from(nudges_needed(digit, turn % base, base).abs()) * NUDGE)
        };
        Self { base, nudge_costs: position.digits().iter().map(costs).collect() }
    }

    /// One layer for each reel, before that reel's own button is counted.
    fn layers(&self, slope: usize) -> Vec<Layer> {
        let mut layer = [[UNREACHABLE; MAX_BASE]; MAX_BASE];
        layer[0] = self.nudge_costs[0];
        let mut layers = Vec::with_capacity(MAX_BUTTONS);
        layers.push(layer);
        for (previous, costs) in self.nudge_costs[1..].iter().enumerate() {
            if previous > 0 {
                self.allow_presses(&mut layer);
            }
            for (sum, by_turn) in layer[..self.base].iter_mut().enumerate() {
                by_turn[..self.base].rotate_right((slope + 2 * sum) % self.base);
                *by_turn = array::from_fn(|turn| by_turn[turn].saturating_add(costs[turn]));
            }
            layers.push(layer);
        }
        layers
    }

    /// Lets one button be pressed any number of times. Each press moves the sum by one, for one stroke. No
    /// count is over half the base, so going one and a half times round in each direction finds them all.
    fn allow_presses(&self, layer: &mut Layer) {
        for step in [1, self.base - 1] {
            let mut from = 0;
            for _ in 0..self.base + self.base / 2 {
                let to = if from + step < self.base { from + step } else { from + step - self.base };
                let source = layer[from];
                for (strokes, before) in layer[to].iter_mut().zip(source) {
                    *strokes = before.saturating_add(STROKE).min(*strokes);
                }
                from = to;
            }
        }
    }

    fn presses(&self, count: usize) -> Cost {
        Cost::from(nearest_zero(count, self.base).abs()) * STROKE
    }

    /// The least cost with this slope, and the sum and the last turn that give it.
    fn best_end(&self, slope: usize) -> (Cost, usize, usize) {
        let last = self.layers(slope)[self.nudge_costs.len() - 1];
        let mut best = (UNREACHABLE, 0, 0);
        for (sum, by_turn) in last[..self.base].iter().enumerate() {
            let first_button = self.presses(slope + sum);
            for (turn, strokes) in by_turn[..self.base].iter().enumerate() {
                best = best.min((strokes.saturating_add(first_button), sum, turn));
            }
        }
        best
    }
}

/// A solution with the fewest strokes, and then the fewest nudges. Its presses come first.
pub(super) fn solve(position: &Position) -> Solution {
    let sweep = Sweep::new(position);
    let base = sweep.base;
    let ends = (0..base).map(|slope| (sweep.best_end(slope), slope));
    let ((_, mut sum, mut turn), slope) = ends.min().expect("a base has digits");

    // Walk back through the layers to find the counts and turns that led to the best end.
    let layers = sweep.layers(slope);
    let (mut counts, mut nudges) = ([0; MAX_BUTTONS], [0; MAX_BUTTONS]);
    counts[0] = nearest_zero(slope + sum, base);
    for (reel, &digit) in position.digits().iter().enumerate().rev() {
        nudges[reel] = nudges_needed(digit, turn, base);
        let Some(left) = reel.checked_sub(1) else { break };
        turn = (turn + 3 * base - slope - 2 * sum) % base;
        if left > 0 {
            let sum_before = |count: usize| (sum + base - count) % base;
            let strokes =
                |&count: &usize| layers[left][sum_before(count)][turn].saturating_add(sweep.presses(count));
            let count = (0..base).min_by_key(strokes).expect("a base has digits");
            counts[left] = nearest_zero(count, base);
            sum = sum_before(count);
        }
    }
    let presses = counts.into_iter().enumerate().map(|(button, count)| run(Press::new, button, count));
    let nudges = nudges.into_iter().enumerate().map(|(reel, count)| run(Press::nudge, reel, count));
    Solution::new(position.board, presses.chain(nudges))
}

/// Nudges every reel to the digit that is nearest to them all.
pub(super) fn alone(position: &Position) -> Moves {
    let base = usize::from(position.base());
    let to_digit = |turn| position.digits().iter().map(move |&digit| nudges_needed(digit, turn, base));
    let turn = (0..base).min_by_key(|&turn| to_digit(turn).map(i8::unsigned_abs).sum::<u8>()).unwrap_or(0);
    Solution::new(
        position.board,
        to_digit(turn).enumerate().map(|(reel, count)| run(Press::nudge, reel, count)),
    )
    .moves()
}
