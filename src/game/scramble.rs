//! A position that has been dealt to players, with its par.

use crate::puzzle::{Board, Kind, Position, Unsolvable};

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
