//! The solvers and the census against a breadth-first search, on rules that are written afresh here.

use std::collections::VecDeque;

use parbot::puzzle::{Board, Position};

use crate::{dots, pattern_text, position, reels};

/// Reel boards are searched up to this many positions, not counting a common shift.
const MAX_POSITIONS: usize = 20_000;

/// The fewest steps from state `start` to each of the numbered states.
fn distances(states: usize, start: usize, neighbours: impl Fn(usize) -> Vec<usize>) -> Vec<Option<u32>> {
    let mut distances = vec![None; states];
    distances[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, distance)) = queue.pop_front() {
        for next in neighbours(state) {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

fn compare(board: Board, distances: &[Option<u32>], position_of: impl Fn(usize) -> Position) {
    let census = board.census();
    let mut by_par = vec![0; census.by_par().len()];
    for (state, &distance) in distances.iter().enumerate() {
        let position = position_of(state);
        let solution = position.solve().ok();
        assert_eq!(solution.map(|solution| solution.par()), distance, "{position}");
        if let Some(solution) = solution {
            assert!(position.play(&solution.moves()).is_solved(), "{position}");
            by_par[solution.par() as usize] += 1;
        }
    }
    assert_eq!(census.by_par(), by_par, "{board}");
}

/// A state is the reels after the first, relative to it, as the digits of one number.
fn search_reels(count: usize, base: usize) {
    let digit = |state: usize, reel: usize| state * base / base.pow(reel as u32) % base;
    let neighbours = |state| {
        let digits: Vec<usize> = (0..count).map(|reel| digit(state, reel)).collect();
        let mut found = Vec::new();
        for button in 0..count {
            for turn in [1, base - 1] {
                let mut next = 0;
                for reel in (1..count).rev() {
                    next = next * base
                        + (digits[reel] + turn * (reel.abs_diff(button) + (base - 1) * button)) % base;
                }
                found.push(next);
            }
        }
        found
    };
    let distances = distances(base.pow(count as u32 - 1), 0, neighbours);
    compare(reels(count as u8, base as u8), &distances, |state| {
        // Any shift must do, so vary it.
        let digits: String =
            (0..count).map(|reel| ((digit(state, reel) + state / 7) % base).to_string()).collect();
        position(&format!("{digits} base {base}"))
    });
}

#[test]
fn reel_solver_matches_search() {
    for count in 3..=10 {
        for base in (3..=10usize).filter(|base| base.pow(count as u32 - 1) <= MAX_POSITIONS) {
            search_reels(count, base);
        }
    }
}

/// Drops a marble through gates numbered in reading order, where a set bit is a yellow dot.
fn drop_marble(holes: usize, mut yellow: usize, hole: usize) -> usize {
    let (middle, bottom) = (holes, 2 * holes - 1);
    let mut gate = hole;
    loop {
        let corner = [0, holes - 1, bottom, bottom + holes - 1].contains(&gate);
        let left = (yellow >> gate & 1 == 1) == corner;
        yellow ^= 1 << gate;
        gate = match gate {
            _ if gate >= bottom => return yellow,
            _ if gate >= middle => bottom + gate - middle + usize::from(!left),
            0 if left => bottom,
            _ if gate == holes - 1 && !left => bottom + holes - 1,
            _ => middle + gate - usize::from(left),
        };
    }
}

#[test]
fn dots_solver_matches_search() {
    let toy_starts = (0..256).step_by(17).map(|start| (3, start));
    for (holes, start) in toy_starts.chain([(4, 0), (4, 0x5a3), (5, 0x2c71)]) {
        let width = usize::from(holes);
        let neighbours = |state| (0..width).map(|hole| drop_marble(width, state, hole)).collect();
        let distances = distances(1 << (3 * holes - 1), start, neighbours);
        let text = |state: usize| pattern_text(holes, state as u32);
        compare(dots(holes), &distances, |target| position(&format!("{} > {}", text(start), text(target))));
    }
}
