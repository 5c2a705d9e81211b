//! Plays and solves a position, whichever puzzle it belongs to.

use std::fmt;

use super::{
    Board, Counts, ExplainError, Explanation, Kind, Method, Moves, Position, Press, Solution, Unsolvable,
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

    /// The fewest presses alone that solve the position, as a count for each button.
    ///
    /// It is `None` if presses cannot solve the position, or if the puzzle does not offer counts.
    #[doc(hidden)]
    pub fn counts(self) -> Option<Counts> {
        self.inner().counts()
    }

    /// Carries out a hand method on this position, step by step.
    #[doc(hidden)]
    pub fn explain(self, method: Method) -> Result<Explanation, ExplainError> {
        self.inner().explain(method)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}
