//! The state of one attempt, which is its scramble with a log of actions replayed on it.

use std::fmt;

use super::keyed_enum;
use crate::puzzle::{Board, Moves, Position, Press, Solution};

pub const MAX_STROKES: u32 = 1_000;
/// What a hint or a list that solves nothing costs.
pub const PENALTY_STROKES: u32 = 2;
const FULL_POINTS: u32 = 100;
const LEAST_POINTS: u32 = 10;

/// One entry of an attempt's log. Its text form is the stored format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Press),
    Undo,
    Reset,
    Hint,
    GiveUp,
    /// A typed list, played on the board as it stands.
    List(Moves),
    /// A typed list, played from the scramble.
    Restart(Moves),
    /// A typed list that solved nothing and was not played.
    Miss(Moves),
}

impl Action {
    pub fn parse(text: &str, board: Board) -> Option<Self> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let moves =
            || Moves::parse(rest, board).ok().or_else(|| rest.is_empty().then(|| Moves::from_iter([])));
        match word {
            "undo" => Some(Self::Undo),
            "reset" => Some(Self::Reset),
            "hint" => Some(Self::Hint),
            "give-up" => Some(Self::GiveUp),
            "list" => moves().map(Self::List),
            "restart" => moves().map(Self::Restart),
            "miss" => moves().map(Self::Miss),
            _ => board.press(text).map(Self::Press),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(press) => press.fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Reset => f.write_str("reset"),
            Self::Hint => f.write_str("hint"),
            Self::GiveUp => f.write_str("give-up"),
            Self::List(moves) => write!(f, "list {moves}"),
            Self::Restart(moves) => write!(f, "restart {moves}"),
            Self::Miss(moves) => write!(f, "miss {moves}"),
        }
    }
}

keyed_enum! {
    End {
        Solved = "solved",
        GaveUp = "gave-up",
        OutOfStrokes = "out-of-strokes",
    }
}

/// Something that cost strokes.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Press { press: Press, before: Position, undone: bool },
    Hint,
    Miss,
}

#[derive(Clone, Debug)]
pub struct Play {
    scramble: Position,
    position: Position,
    /// In practice hints are free and any list is played.
    practice: bool,
    history: Vec<Stroke>,
    /// The places in `history` of the presses that stand, which Undo takes back in turn.
    standing: Vec<usize>,
    hinted: Vec<Position>,
    strokes: u32,
    end: Option<End>,
}

/// Presses still needed. Scrambles are solvable, and no press changes that.
pub fn distance(position: Position) -> u32 {
    position.solve().map_or(0, |solution| solution.par())
}

impl Play {
    pub fn new(scramble: Position, practice: bool) -> Self {
        Self {
            scramble,
            position: scramble,
            practice,
            history: Vec::new(),
            standing: Vec::new(),
            hinted: Vec::new(),
            strokes: 0,
            end: None,
        }
    }

    pub fn scramble(&self) -> Position {
        self.scramble
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn board(&self) -> Board {
        self.scramble.board()
    }

    pub fn par(&self) -> u32 {
        distance(self.scramble)
    }

    pub fn solution(&self) -> Option<Solution> {
        self.scramble.solve().ok()
    }

    pub fn is_practice(&self) -> bool {
        self.practice
    }

    pub fn strokes(&self) -> u32 {
        self.strokes
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn history(&self) -> &[Stroke] {
        &self.history
    }

    /// The presses that lead from the scramble to the position.
    pub fn standing_presses(&self) -> Vec<Press> {
        let press = |&index: &usize| match self.history[index] {
            Stroke::Press { press, .. } => Some(press),
            Stroke::Hint | Stroke::Miss => None,
        };
        self.standing.iter().filter_map(press).collect()
    }

    /// An optimal next press, if a hint was taken on the position as it stands.
    pub fn hint(&self) -> Option<Press> {
        if !self.hinted.contains(&self.position) {
            return None;
        }
        self.position.solve().ok()?.moves().presses().first().copied()
    }

    pub fn points(&self) -> u32 {
        match self.end {
            Some(End::Solved) => (FULL_POINTS * self.par() / self.strokes.max(1)).max(LEAST_POINTS),
            _ => 0,
        }
    }

    /// Whether a list finishes the board as it stands, or else the scramble.
    pub fn is_solved_by(&self, moves: &Moves) -> bool {
        self.position.play(moves).is_solved() || self.scramble.play(moves).is_solved()
    }

    /// What a typed list does. It is judged by where it ends.
    pub fn judge(&self, moves: Moves) -> Action {
        if self.position.play(&moves).is_solved() {
            Action::List(moves)
        } else if self.scramble.play(&moves).is_solved() {
            Action::Restart(moves)
        } else if self.practice {
            Action::List(moves)
        } else {
            Action::Miss(moves)
        }
    }

    /// Applies an action, and says whether it changed anything.
    pub fn apply(&mut self, action: &Action) -> bool {
        if self.end.is_some() {
            return false;
        }
        match action {
            Action::Undo | Action::Reset if self.standing.is_empty() => return false,
            Action::Hint if self.hinted.contains(&self.position) => return false,
            Action::List(moves) | Action::Miss(moves) if moves.is_empty() => return false,
            Action::Press(press) => self.press(*press),
            Action::Undo => self.take_back(1),
            Action::Reset => self.take_back(self.standing.len()),
            Action::Hint => {
                self.hinted.push(self.position);
                if !self.practice {
                    self.penalise(Stroke::Hint);
                }
            }
            Action::GiveUp => self.end = Some(End::GaveUp),
            Action::List(moves) => self.play(moves),
            Action::Restart(moves) => {
                self.take_back(self.standing.len());
                self.play(moves);
            }
            Action::Miss(_) => self.penalise(Stroke::Miss),
        }
        if self.position.is_solved() && self.strokes <= MAX_STROKES {
            self.end = Some(End::Solved);
        } else if self.strokes >= MAX_STROKES {
            self.end = Some(End::OutOfStrokes);
        }
        true
    }

    fn press(&mut self, press: Press) {
        self.standing.push(self.history.len());
        self.history.push(Stroke::Press { press, before: self.position, undone: false });
        self.position = self.position.press(press);
        self.strokes += 1;
    }

    fn play(&mut self, moves: &Moves) {
        for &press in moves.presses() {
            self.press(press);
        }
    }

    fn take_back(&mut self, count: usize) {
        for index in self.standing.drain(self.standing.len() - count..).rev() {
            if let Stroke::Press { before, undone, .. } = &mut self.history[index] {
                *undone = true;
                self.position = *before;
            }
        }
    }

    fn penalise(&mut self, stroke: Stroke) {
        self.history.push(stroke);
        self.strokes += PENALTY_STROKES;
    }
}
