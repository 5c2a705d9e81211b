//! The exact Think-a-Dot solver under the nudge rules: a shortest-path search from both ends.
//!
//! A flipped gate steers later marbles, so the order of moves matters and no formula is known. There are at
//! most 16,384 patterns, which are held here as one bit for each gate.

use super::Position;
use super::ideas::steers;
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::press::NUDGE_COST;
use crate::puzzle::solution::Run;
use crate::puzzle::{Kind, Moves, Press, Solution};

const UNSEEN: u8 = u8::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Forward,
    Backward,
}

/// The pattern after a move or, backward, before it.
fn step(holes: u8, pattern: u16, press: Press, direction: Direction) -> u16 {
    if press.is_nudge() {
        return pattern ^ 1 << press.button();
    }
    // A marble flipped every gate that it passed, so going back it follows the opposite of each arrow.
    let arrows = if direction == Direction::Forward { pattern } else { !pattern };
    let (hole, first_bottom) = (press.button(), 2 * holes - 1);
    let gap = hole + (arrows >> hole & 1) as u8;
    if gap == 0 || gap == holes {
        return pattern ^ (1 << hole | 1 << (first_bottom + hole));
    }
    let middle = holes + gap - 1;
    let bottom = first_bottom + gap - 1 + (arrows >> middle & 1) as u8;
    pattern ^ (1 << hole | 1 << middle | 1 << bottom)
}

/// The patterns that have been reached from one end.
struct Search {
    holes: u8,
    direction: Direction,
    strokes: Vec<u8>,
    /// The patterns at exactly 0, 1, 2 and more strokes. Each level is complete.
    levels: Vec<Vec<u16>>,
}

impl Search {
    fn new(holes: u8, direction: Direction, origin: u16) -> Self {
        let mut strokes = vec![UNSEEN; 1 << (3 * holes - 1)];
        strokes[usize::from(origin)] = 0;
        Self { holes, direction, strokes, levels: vec![vec![origin]] }
    }

    fn radius(&self) -> u8 {
        self.levels.len() as u8 - 1
    }

    /// Adds the level that is one stroke further out.
    fn grow(&mut self, moves: &[Press]) {
        let strokes = self.radius() + 1;
        let mut level = Vec::new();
        for &press in moves {
            let Some(from) = usize::from(strokes).checked_sub(press.cost() as usize) else { continue };
            for &pattern in &self.levels[from] {
                let next = step(self.holes, pattern, press, self.direction);
                if self.strokes[usize::from(next)] == UNSEEN {
                    self.strokes[usize::from(next)] = strokes;
                    level.push(next);
                }
            }
        }
        self.levels.push(level);
    }

    /// The moves between a pattern that was reached and this search's origin, nearest to the pattern first.
    fn trace(&self, mut pattern: u16, moves: &[Press]) -> Vec<Press> {
        let opposite =
            if self.direction == Direction::Forward { Direction::Backward } else { Direction::Forward };
        let strokes = |pattern: u16| u32::from(self.strokes[usize::from(pattern)]);
        let closer = || {
            let mut steps = moves.iter().map(|&press| (press, step(self.holes, pattern, press, opposite)));
            let (press, next) =
                steps.find(|&(press, next)| strokes(next) + press.cost() == strokes(pattern))?;
            pattern = next;
            Some(press)
        };
        std::iter::from_fn(closer).collect()
    }
}

/// A solution with the fewest strokes. Its nudges come last, unless that would cost a stroke.
pub(super) fn solve(position: Position) -> Solution {
    let (holes, board) = (position.holes(), position.board());
    let moves: Vec<Press> = [board.presses(), board.nudges()].concat();
    let (start, target) = (position.start.bits(), position.target.bits());
    let (mut near, mut far) =
        (Search::new(holes, Direction::Forward, start), Search::new(holes, Direction::Backward, target));

    let (mut best, mut meeting) = (if start == target { 0 } else { UNSEEN }, start);
    // No move costs over two strokes, so any solution shorter than the two radii together has a pattern that
    // both searches have reached.
    while best > near.radius() + far.radius() {
        near.grow(&moves);
        for &pattern in near.levels.last().into_iter().flatten() {
            let strokes = far.strokes[usize::from(pattern)].saturating_add(near.radius());
            if strokes < best {
                (best, meeting) = (strokes, pattern);
            }
        }
        std::mem::swap(&mut near, &mut far);
    }

    let (forward, backward) = if near.direction == Direction::Forward { (near, far) } else { (far, near) };
    let mut path = forward.trace(meeting, &moves);
    path.reverse();
    path.extend(backward.trace(meeting, &moves));
    tidy(holes, start, &mut path);
    if steers(&path) {
        path = with_nudges_last(position, best).unwrap_or(path);
    }
    Solution::new(board, path.into_iter().map(|press| Run { press, times: 1 }))
}

/// A solution at par that drops all its marbles and then nudges the gates that they leave wrong, if there is one.
fn with_nudges_last(position: Position, par: u8) -> Option<Vec<Press>> {
    let (marbles, target) = (position.board().presses(), position.target.bits());
    let mut search = Search::new(position.holes(), Direction::Forward, position.start.bits());
    loop {
        let left = u32::from(par - search.radius());
        let fits = |&&pattern: &&u16| (pattern ^ target).count_ones() * u32::from(NUDGE_COST) == left;
        if let Some(&pattern) = search.levels.last()?.iter().find(fits) {
            let mut path = search.trace(pattern, &marbles);
            // Marbles alone can be dropped in any order.
            path.sort_by_key(|marble| marble.button());
            path.extend(nudges_of(pattern ^ target));
            return Some(path);
        }
        if left <= NUDGE_COST.into() {
            return None;
        }
        search.grow(&marbles);
    }
}

/// Sorts marbles before nudges, and each by their number, wherever a swap changes nothing. A nudge that
/// stays before a marble therefore steers it.
fn tidy(holes: u8, start: u16, path: &mut [Press]) {
    let after = |pattern, press| step(holes, pattern, press, Direction::Forward);
    let order = |press: Press| (press.is_nudge(), press.button());
    let mut has_swapped = true;
    while std::mem::take(&mut has_swapped) {
        let mut pattern = start;
        for second in 1..path.len() {
            let (a, b) = (path[second - 1], path[second]);
            if order(b) < order(a) && after(after(pattern, a), b) == after(after(pattern, b), a) {
                path.swap(second - 1, second);
                has_swapped = true;
            }
            pattern = after(pattern, path[second - 1]);
        }
    }
}

/// A nudge for each gate whose bit is set.
fn nudges_of(gates: u16) -> impl Iterator<Item = Press> {
    (0..u16::BITS as u8)
        .filter(move |gate| gates >> gate & 1 == 1)
        .map(|gate| Press::nudge(Kind::Dots, gate, false))
}

/// Nudges every wrong gate.
pub(super) fn alone(position: Position) -> Moves {
    nudges_of(position.wrong()).collect()
}
