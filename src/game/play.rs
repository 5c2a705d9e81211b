//! The state of one attempt, which is its scramble with a log of actions replayed on it.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{action::Action, contest::Costs, score, scramble::Scramble};
use crate::puzzle::{Board, Moves, Position, Press};

pub const MAX_STROKES: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum End {
    Solved,
    GaveUp,
    OutOfStrokes,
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
    par: u32,
    costs: Costs,
    history: Vec<Stroke>,
    /// The places in `history` of the presses that stand, which Undo takes back in turn.
    standing: Vec<usize>,
    hinted: Vec<Position>,
    strokes: u32,
    end: Option<End>,
}

impl Play {
    pub fn new(scramble: Scramble, costs: Costs) -> Self {
        Self {
            scramble: scramble.position,
            position: scramble.position,
            par: scramble.par,
            costs,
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
        self.par
    }

    pub fn costs(&self) -> Costs {
        self.costs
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

    pub fn is_at_par(&self) -> bool {
        self.end == Some(End::Solved) && self.strokes == self.par
    }

    pub fn points(&self) -> u32 {
        match self.end {
            Some(End::Solved) => score::points(self.par, self.strokes),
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
        } else if self.costs.failed_list.is_none() {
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
                self.penalise(Stroke::Hint, self.costs.hint);
            }
            Action::GiveUp => self.end = Some(End::GaveUp),
            Action::List(moves) => self.play(moves),
            Action::Restart(moves) => {
                self.take_back(self.standing.len());
                self.play(moves);
            }
            Action::Miss(_) => self.penalise(Stroke::Miss, self.costs.failed_list.unwrap_or(0)),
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
        self.strokes += press.cost();
    }

    fn play(&mut self, moves: &Moves) {
        for &press in moves.presses() {
            self.press(press);
        }
    }

    fn take_back(&mut self, count: usize) {
        for index in self.standing.drain(self.standing.len() - count..).rev() {
            if let Stroke::Press { press, before, undone } = &mut self.history[index] {
                *undone = true;
                self.position = *before;
                if self.costs.undo_refunds {
                    self.strokes -= press.cost();
                }
            }
        }
    }

    fn penalise(&mut self, stroke: Stroke, cost: u32) {
        if cost > 0 {
            self.history.push(stroke);
            self.strokes += cost;
        }
    }
}
