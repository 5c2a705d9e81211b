//! A position that has been dealt to players, with its par.

use rand::seq::{IndexedRandom, index};
use rand::{Rng, RngExt};

use crate::puzzle::{Board, Kind, Moves, Position, Press, Unsolvable};

/// Par is worked out once, when the position is dealt, and stored with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scramble {
    pub position: Position,
    pub par: u32,
}

impl Scramble {
    /// Runs the solver to find par.
    pub fn new(position: Position) -> Result<Self, Unsolvable> {
        Ok(Self { position, par: position.solve()?.par() })
    }

    pub fn board(self) -> Board {
        self.position.board()
    }

    pub fn kind(self) -> Kind {
        self.position.kind()
    }
}

/// A solved position on the board, drawn evenly.
pub fn solved(board: Board, rng: &mut impl Rng) -> Position {
    let any = board.draw_any(rng);
    any.play(&any.counts().expect("presses solve a drawn position").solution().moves())
}

/// Solved reels after so many nudges, and as many presses as make up the strokes. Its par may be lower.
///
/// Drawing digits at random was rejected: few such boards have a given par and a given number of nudges, so a
/// racer's board would take a thousand solves.
pub fn spoiled(board: Board, nudges: u32, strokes: u32, rng: &mut impl Rng) -> Position {
    /// No board's par is near this, whatever band the settings give.
    const MOST_STROKES: u32 = 40;
    let reels = usize::from(board.buttons());
    // Each reel is turned only one way, so that no move undoes another. The last button is A in reverse.
    let mut one_way = |both_ways: Vec<Press>| {
        let mut down: Vec<bool> = (0..reels).map(|_| rng.random()).collect();
        down[reels - 1] = if both_ways[0].is_nudge() { down[reels - 1] } else { !down[0] };
        (0..reels).map(|reel| both_ways[reel + reels * usize::from(down[reel])]).collect::<Vec<_>>()
    };
    let (all_nudges, all_presses) = (one_way(board.nudges()), one_way(board.presses()));
    let nudges: Moves =
        index::sample(rng, reels, reels.min(nudges as usize)).iter().map(|reel| all_nudges[reel]).collect();
    let presses: Moves = (nudges.strokes()..strokes.min(MOST_STROKES))
        .filter_map(|_| all_presses.choose(rng).copied())
        .collect();
    solved(board, rng).play(&nudges).play(&presses)
}
