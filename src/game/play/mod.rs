//! The state of one attempt, which is its scramble with a log of actions replayed on it.
//!
//! Applying an action never runs a solver, because every press replays the whole log.

mod condense;
mod hints;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use self::hints::Hint;
use self::hints::Told;
use super::action::Action;
use super::costs::{Costs, Tries};
use super::score;
use super::scramble::Scramble;
use crate::puzzle::{Board, Moves, Position, Press};

/// An attempt of one try ends at this many strokes.
pub const MAX_STROKES: u32 = 1_000;
/// Where undoing is free nothing ends an attempt, but a try takes no more moves than a typed list can hold.
pub const MAX_MOVES_IN_A_TRY: usize = 500;

/// Why nothing more can be done in an attempt. A solve made before the end stands, whatever the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum End {
    /// It was solved, and no better solve is possible.
    Solved,
    GaveUp,
    OutOfStrokes,
    /// Its contest closed between tries.
    Closed,
}

/// Something that cost strokes.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    Press { press: Press, before: Position, undone: bool },
    Hint,
    Miss,
}

impl Stroke {
    pub fn press(&self) -> Option<Press> {
        if let Self::Press { press, .. } = self { Some(*press) } else { None }
    }
}

/// A finished try.
#[derive(Clone, Debug)]
pub struct Solve {
    pub strokes: u32,
    /// Everything that those strokes were spent on.
    pub history: Vec<Stroke>,
    /// The place in the log of the first solve that earned as many points. A race is timed to it, so that
    /// saving a stroke without gaining a point cannot lose a tie. Where strokes rank, it is this solve's own place.
    pub timed_action: usize,
}

/// A move that stands, which Undo can take back.
#[derive(Clone, Copy, Debug)]
struct Kept {
    press: Press,
    before: Position,
    /// Its place in the history.
    index: usize,
    /// The place in the log of the action that made it, which the moves of a typed list share.
    action: usize,
}

#[derive(Clone, Debug)]
pub struct Play {
    scramble: Scramble,
    position: Position,
    costs: Costs,
    history: Vec<Stroke>,
    standing: Vec<Kept>,
    /// The positions on which [`Action::Hint`] was taken.
    hinted: Vec<Position>,
    told: Vec<Told>,
    strokes: u32,
    /// The part of `strokes` that went on hints, which nothing gives back.
    hint_strokes: u32,
    moves_made: usize,
    actions_applied: usize,
    solves: u32,
    best: Option<Solve>,
    end: Option<End>,
}

impl Play {
    pub fn new(scramble: Scramble, costs: Costs) -> Self {
        Self {
            scramble,
            position: scramble.position,
            costs,
            history: Vec::new(),
            standing: Vec::new(),
            hinted: Vec::new(),
            told: Vec::new(),
            strokes: 0,
            hint_strokes: 0,
            moves_made: 0,
            actions_applied: 0,
            solves: 0,
            best: None,
            end: None,
        }
    }

    pub fn scramble(&self) -> Position {
        self.scramble.position
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn board(&self) -> Board {
        self.scramble.board()
    }

    pub fn par(&self) -> u32 {
        self.scramble.par
    }

    pub fn costs(&self) -> Costs {
        self.costs
    }

    /// The strokes of the current try.
    pub fn strokes(&self) -> u32 {
        self.strokes
    }

    pub fn hint_strokes(&self) -> u32 {
        self.hint_strokes
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    pub fn best(&self) -> Option<&Solve> {
        self.best.as_ref()
    }

    /// How many tries have ended in a solve.
    pub fn solves(&self) -> u32 {
        self.solves
    }

    /// Whether moves are taken: the attempt has not ended, and is not waiting between two tries.
    pub fn is_in_play(&self) -> bool {
        self.end.is_none() && !self.position.is_solved()
    }

    /// Whether there is a result to show, which there can be during a later try.
    pub fn has_result(&self) -> bool {
        self.end.is_some() || self.best.is_some()
    }

    pub fn is_at_par(&self) -> bool {
        self.best().is_some_and(|best| best.strokes == self.par())
    }

    pub fn points(&self) -> u32 {
        self.best().map_or(0, |best| score::points(self.par(), best.strokes))
    }

    /// Whether a perfect try could beat the best solve, if it cost `extra` strokes on top of the hints so far.
    pub fn can_improve_after(&self, extra: u32) -> bool {
        self.best().is_none_or(|best| self.par() + self.hint_strokes + extra < best.strokes)
    }

    /// What the strokes of the best solve went on, or without a solve, those of the current try.
    pub fn scored_history(&self) -> Vec<Stroke> {
        self.best().map_or_else(|| self.charged_history(), |best| best.history.clone())
    }

    fn charged_history(&self) -> Vec<Stroke> {
        let is_refunded = |stroke: &Stroke| {
            self.costs.tries == Tries::Best && matches!(stroke, Stroke::Press { undone: true, .. })
        };
        self.history.iter().copied().filter(|stroke| !is_refunded(stroke)).collect()
    }

    /// The last move that stands, with the position on which it was made.
    pub fn last_move(&self) -> Option<(Position, Press)> {
        self.standing.last().map(|last| (last.before, last.press))
    }

    /// The moves that lead from the scramble to the position.
    pub fn standing_presses(&self) -> Vec<Press> {
        self.standing.iter().map(|standing| standing.press).collect()
    }

    /// What the Undo button does. It takes back a whole typed list, but no more of it than a hint says to.
    pub fn undo(&self) -> Action {
        let last = self.standing.chunk_by(|a, b| a.action == b.action).next_back().map_or(1, <[Kept]>::len);
        let advised =
            (last > 1).then(|| self.hint()).flatten().map(|hint| hint.undo).filter(|&moves| moves > 0);
        Action::Undo(advised.map_or(last, |moves| moves.min(last)))
    }

    /// Whether the try has room for an action's moves. Those that solve the board always fit.
    pub fn has_room_for(&self, action: &Action) -> bool {
        let (moves, end) = match action {
            Action::Press(press) => (1, self.position.press(*press)),
            Action::List(moves) => (moves.len(), self.position.play(moves)),
            _ => return true,
        };
        self.costs.tries == Tries::One || self.standing.len() + moves <= MAX_MOVES_IN_A_TRY || end.is_solved()
    }

    /// Whether a list finishes the board as it stands, or else the scramble.
    pub fn is_solved_by(&self, moves: &Moves) -> bool {
        self.solves_board(moves) || self.scramble().play(moves).is_solved()
    }

    fn solves_board(&self, moves: &Moves) -> bool {
        let is_between_tries = self.end.is_none() && self.position.is_solved();
        !is_between_tries && self.position.play(moves).is_solved()
    }

    /// What a typed list does. It is judged by where it ends.
    pub fn judge(&self, moves: Moves) -> Action {
        let solves_scramble = self.scramble().play(&moves).is_solved();
        // Where undoing is free, starting again is never dearer than keeping the moves that stand.
        if self.costs.tries == Tries::Best && (solves_scramble || self.position.is_solved()) {
            Action::Restart(moves)
        } else if self.solves_board(&moves) {
            Action::List(moves)
        } else if solves_scramble {
            Action::Restart(moves)
        } else if self.costs.failed_list.is_none() {
            Action::List(moves)
        } else {
            Action::Miss(moves)
        }
    }

    /// Ends the attempt because its contest has closed. This is not an action, as it follows from the time.
    pub fn close(&mut self) {
        self.end.get_or_insert(End::Closed);
    }

    /// Applies an action, and says whether it changed anything.
    pub fn apply(&mut self, action: &Action) -> bool {
        if !self.accepts(action) {
            return false;
        }
        match action {
            Action::Press(press) => self.press(*press),
            Action::Undo(moves) => self.take_back(*moves),
            Action::Reset | Action::Retry => self.take_back(self.standing.len()),
            Action::Hint => {
                self.hinted.push(self.position);
                self.charge_hint();
            }
            Action::Advice(advice) => self.take_advice(*advice),
            Action::GiveUp => self.end = Some(End::GaveUp),
            Action::List(moves) => self.play(moves),
            Action::Restart(moves) => {
                self.take_back(self.standing.len());
                self.play(moves);
            }
            Action::Miss(_) => self.charge(Stroke::Miss, self.costs.failed_list.unwrap_or(0)),
        }
        if self.end.is_none() {
            self.settle();
        }
        self.actions_applied += 1;
        true
    }

    fn accepts(&self, action: &Action) -> bool {
        match action {
            _ if self.end.is_some() => false,
            Action::GiveUp | Action::Restart(_) => true,
            Action::Retry => self.position.is_solved(),
            _ if self.position.is_solved() => false,
            Action::Press(_) => true,
            Action::Undo(moves) => (1..=self.standing.len()).contains(moves),
            Action::Reset => !self.standing.is_empty(),
            Action::Hint => !self.hinted.contains(&self.position),
            Action::Advice(advice) => advice.keep <= self.standing.len() && self.hint().is_none(),
            Action::List(moves) | Action::Miss(moves) => !moves.is_empty(),
        }
    }

    /// Notes a solve, and ends the attempt if nothing more can come of it.
    fn settle(&mut self) {
        let counted = if self.costs.tries == Tries::One { self.strokes } else { 0 };
        if self.position.is_solved() && counted <= MAX_STROKES {
            self.solves += 1;
            self.keep_if_best();
        }
        if self.best.is_some() && (self.costs.tries == Tries::One || !self.can_improve_after(0)) {
            self.end = Some(End::Solved);
        } else if counted >= MAX_STROKES {
            self.end = Some(End::OutOfStrokes);
        }
    }

    fn keep_if_best(&mut self) {
        let timed_action = match &self.best {
            Some(best) if best.strokes <= self.strokes => return,
            Some(best)
                if !self.costs.ranks_by_strokes
                    && self.points() == score::points(self.par(), self.strokes) =>
            {
                best.timed_action
            }
            _ => self.actions_applied,
        };
        self.best = Some(Solve { strokes: self.strokes, history: self.charged_history(), timed_action });
    }

    fn press(&mut self, press: Press) {
        self.standing.push(Kept {
            press,
            before: self.position,
            index: self.history.len(),
            action: self.actions_applied,
        });
        self.history.push(Stroke::Press { press, before: self.position, undone: false });
        self.position = self.position.press(press);
        self.strokes += press.cost();
        self.moves_made += 1;
    }

    fn play(&mut self, moves: &Moves) {
        for &press in moves.presses() {
            self.press(press);
        }
    }

    fn take_back(&mut self, count: usize) {
        for Kept { press, before, index, .. } in self.standing.drain(self.standing.len() - count..).rev() {
            self.history[index] = Stroke::Press { press, before, undone: true };
            self.position = before;
            if self.costs.tries == Tries::Best {
                self.strokes -= press.cost();
            }
        }
    }

    fn charge_hint(&mut self) {
        self.hint_strokes += self.costs.hint;
        self.charge(Stroke::Hint, self.costs.hint);
    }

    fn charge(&mut self, stroke: Stroke, cost: u32) {
        if cost > 0 {
            self.history.push(stroke);
            self.strokes += cost;
        }
    }
}
