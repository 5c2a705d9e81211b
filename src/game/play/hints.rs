//! What a hint says, and what it costs.

use super::Play;
use crate::game::action::{Action, Advice};
use crate::game::costs::Tries;
use crate::puzzle::{Moves, Position, Press};

/// What a hint has told the player.
#[derive(Clone, Debug)]
pub(super) struct Told {
    pub advice: Advice,
    /// The moves that it told the player to keep, and the position to which they lead.
    pub kept: Moves,
    position: Position,
    /// The move from there that it told the player to undo.
    pub wrong: Option<Press>,
    /// Its place in the log.
    pub action: usize,
}

/// What the board shows of a hint: how many moves to undo, and the move to make then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub undo: usize,
    pub next: Press,
}

impl Play {
    /// Every position of the current try from the scramble on, each with the strokes of the moves that led
    /// there and the move that was made next.
    fn path(&self) -> impl Iterator<Item = (Position, u32, Option<Press>)> {
        let steps = self.standing.iter().map(|standing| (standing.before, Some(standing.press)));
        steps.chain([(self.position, None)]).scan(0, |strokes, (position, next)| {
            let step = (position, *strokes, next);
            *strokes += next.map_or(0, Press::cost);
            Some(step)
        })
    }

    /// Runs the solver to find the action that takes a hint now.
    ///
    /// Where undoing is free, going on from a bad move is never the best advice, so the hint starts from
    /// the last position that is still on a way to par.
    pub fn find_hint(&self) -> Option<Action> {
        if self.costs.tries == Tries::One {
            return Some(Action::Hint);
        }
        let mut advice = None;
        for (keep, (position, strokes, _)) in self.path().enumerate() {
            let rest = position.plan().ok()?.moves;
            if strokes + rest.strokes() > self.par() {
                break;
            }
            advice = Some((keep, *rest.presses().first()?));
        }
        let (keep, next) = advice?;
        // Where par needs a button three times, each of the three is a move of its own.
        let times_in = |moves: &[Press]| moves.iter().filter(|&&press| press == next).count();
        let times = times_in(&self.standing_presses()[..keep]);
        let is_repeat =
            self.told.iter().any(|told| told.advice.next == next && times_in(told.kept.presses()) == times);
        Some(Action::Advice(Advice { keep, next, is_repeat }))
    }

    /// Whether any hint was taken, even a free one.
    pub fn has_hints(&self) -> bool {
        !self.told.is_empty() || !self.hinted.is_empty()
    }

    /// What the hints taken so far say about the board as it stands.
    pub fn hint(&self) -> Option<Hint> {
        if self.hinted.contains(&self.position) {
            let next = *self.position.solve().ok()?.moves().presses().first()?;
            return Some(Hint { undo: 0, next });
        }
        self.path().enumerate().find_map(|(keep, (position, strokes, made))| {
            let applies = |told: &&Told| {
                (told.position, told.kept.strokes()) == (position, strokes)
                    && (made.is_none() || made == told.wrong)
            };
            self.told
                .iter()
                .find(applies)
                .map(|told| Hint { undo: self.standing.len() - keep, next: told.advice.next })
        })
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        let kept: Moves = self.standing[..advice.keep].iter().map(|kept| kept.press).collect();
        let (position, wrong) =
            (self.scramble().play(&kept), self.standing.get(advice.keep).map(|it| it.press));
        self.told.push(Told { advice, kept, position, wrong, action: self.actions_applied });
        if !advice.is_repeat {
            self.charge_hint();
        }
    }
}
