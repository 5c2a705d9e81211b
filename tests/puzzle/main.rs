//! Tests of the puzzle library and of the commands built on it.

mod bends;
mod commands;
mod draw;
mod encoding;
mod explanations;
mod fuzz;
mod notation;
mod nudges;
mod rules;
mod search;
mod vectors;

#[path = "../support/seeded.rs"]
mod seeded;

use parbot::puzzle::{Board, Moves, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

const EXAMPLE: &str = "7 0 2 4 2 4 2 5 3";
const EXAMPLE_ANSWER: &str = "D+2 E-2 F+2 G+2 H-2";

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn moves(text: &str, board: Board) -> Moves {
    Moves::parse(text, board).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn reels(reels: u8, base: u8) -> Board {
    Board::reels(reels, base).unwrap()
}

fn dots(holes: u8) -> Board {
    Board::dots(holes).unwrap()
}

fn all_boards() -> Vec<Board> {
    (3..=10).flat_map(|count| (3..=10).map(move |base| reels(count, base))).chain((3..=5).map(dots)).collect()
}

/// The pattern that has a yellow dot for each set bit.
fn pattern_text(holes: u8, bits: u32) -> String {
    (0..3 * holes - 1).map(|gate| if bits >> gate & 1 == 1 { 'Y' } else { 'B' }).collect()
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1985)
}
