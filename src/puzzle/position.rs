//! Reading, playing and solving a position, whichever puzzle it belongs to.

use std::fmt;
use std::str::FromStr;

use super::{
    Board, ExplainError, Explanation, Kind, Method, Moves, ParseError, Position, Press, Solution, Unsolvable,
    notation,
};

impl Position {
    /// The puzzle and its size.
    pub fn board(self) -> Board {
        self.inner().board()
    }

    /// The puzzle.
    pub fn kind(self) -> Kind {
        self.board().kind()
    }

    /// Whether nothing is left to do.
    pub fn is_solved(self) -> bool {
        self.inner().is_solved()
    }

    /// The position after one press. A press that this board does not have changes nothing.
    #[must_use]
    pub fn press(self, press: Press) -> Position {
        if self.board().has(press) { self.inner().after(press) } else { self }
    }

    /// The position after all the moves.
    #[must_use]
    pub fn play(self, moves: &Moves) -> Position {
        moves.presses().iter().copied().fold(self, Position::press)
    }

    /// Finds an optimal solution by formula, without search or allocation.
    ///
    /// # Errors
    ///
    /// If no presses solve the position:
    ///
    /// ```
    /// let position: parbot::puzzle::Position = "1 1 2 1 base 10".parse()?;
    /// assert!(position.solve().unwrap_err().to_string().contains("reel C"));
    /// # Ok::<(), parbot::puzzle::ParseError>(())
    /// ```
    pub fn solve(self) -> Result<Solution, Unsolvable> {
        self.inner().solution().ok_or(Unsolvable(self))
    }

    /// Parses a position, and also returns its base if the text did not give one.
    #[doc(hidden)]
    pub fn read(text: &str) -> Result<(Position, Option<u8>), ParseError> {
        notation::read_position(text)
    }

    /// Carries out a hand method on this position, step by step.
    #[doc(hidden)]
    pub fn explain(self, method: Method) -> Result<Explanation, ExplainError> {
        self.inner().explain(method, self.solve()?)
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).map(|(position, _)| position)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}
