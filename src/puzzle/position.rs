//! Plays and solves a position, whichever puzzle it belongs to.

use std::fmt;

use super::{
    Board, Counts, ExplainError, Explanation, Kind, Method, Moves, Position, Press, Rules, Solution,
    Unsolvable, explain_nudges,
};

#[cfg(test)]
thread_local! {
    static SOLVER_RUNS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

/// How often this thread has called [`Position::solve`].
#[cfg(test)]
pub(crate) fn solver_runs() -> u64 {
    SOLVER_RUNS.get()
}

impl Position {
    /// The puzzle and its size.
    pub fn board(self) -> Board {
        self.inner().board()
    }

    /// The puzzle.
    pub fn kind(self) -> Kind {
        self.board().kind()
    }

    /// The rules.
    pub fn rules(self) -> Rules {
        self.board().rules()
    }

    /// The same position under other rules.
    ///
    /// ```
    /// use parbot::puzzle::{Position, Rules};
    ///
    /// let classic: Position = "2 1 1 1 2 base 9".parse()?;
    /// assert_eq!(classic.solve()?.par(), 8);
    /// let with_nudges = classic.with_rules(Rules::Nudge);
    /// assert_eq!(with_nudges.to_string(), "2 1 1 1 2 base 9 nudge");
    /// assert_eq!(with_nudges.solve()?.to_string(), "C-1 NC-1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Position {
        self.inner().with_rules(rules)
    }

    /// Whether nothing is left to do.
    pub fn is_solved(self) -> bool {
        self.inner().is_solved()
    }

    /// The position after one press.
    ///
    /// # Panics
    ///
    /// If the board does not [have](Board::has) the press, which must then have come from another board.
    #[must_use]
    pub fn press(self, press: Press) -> Position {
        assert!(self.board().has(press), "{press} is not a move on {self}");
        self.inner().after(press)
    }

    /// The position after all the moves.
    ///
    /// # Panics
    ///
    /// If the board does not [have](Board::has) one of them. It has all that were read for it or solve it.
    #[must_use]
    pub fn play(self, moves: &Moves) -> Position {
        moves.presses().iter().copied().fold(self, Position::press)
    }

    /// Finds a solution with the fewest strokes. Under the nudge rules every position has one.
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
        #[cfg(test)]
        SOLVER_RUNS.set(SOLVER_RUNS.get() + 1);
        let by_presses = self.inner().solution();
        if self.rules() == Rules::Classic {
            return by_presses.ok_or(Unsolvable(self));
        }
        let best = self.inner().solution_with_nudges();
        // Of equally short solutions, one without a nudge is the easiest to explain.
        Ok(by_presses.filter(|by_presses| by_presses.par() == best.par()).unwrap_or(best))
    }

    /// The cheapest solution by nudges only, which anyone can find. It needs the nudge rules to be played.
    #[doc(hidden)]
    pub fn nudges_alone(self) -> Moves {
        self.inner().nudges_alone()
    }

    /// The fewest presses alone that solve the position, as a count for each button.
    ///
    /// It is `None` if presses cannot solve the position, or if the puzzle does not offer counts.
    #[doc(hidden)]
    pub fn counts(self) -> Option<Counts> {
        self.inner().counts()
    }

    /// Carries out a hand method on this position, step by step.
    ///
    /// # Errors
    ///
    /// If the position cannot be solved, or the method is not for its board.
    #[doc(hidden)]
    pub fn explain(self, method: Method) -> Result<Explanation, ExplainError> {
        match self.rules() {
            Rules::Classic => self.inner().explain(method),
            Rules::Nudge => explain_nudges::explain(self, method),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner().fmt(f)
    }
}
