//! Keeps the stored log of an attempt short, however many free moves are made.

use super::{Play, Stroke};
use crate::game::action::Action;
use crate::game::costs::Tries;
use crate::puzzle::Moves;

/// A log with more moves and actions than this is condensed, which keeps it quick to replay.
const MAX_LOG: usize = 3_000;

impl Play {
    /// If the log has grown too long, a short one that leads to the same score, costs and board. Each of its actions
    /// comes with the place in the old log of the one whose time it takes.
    ///
    /// Only the hints that were paid for, the best solve and the current try matter. For example, a thousand moves
    /// that were undone, a solve, and then `A+` become `restart` with that solve, an empty `restart`, and `A+`.
    pub fn condensed_log(&self) -> Option<Vec<(usize, Action)>> {
        if self.costs.tries == Tries::One
            || self.end.is_some()
            || self.moves_made + self.actions_applied <= MAX_LOG
        {
            return None;
        }
        let mut log = Vec::new();
        for told in self.told.iter().filter(|told| !told.advice.is_repeat) {
            let before = told.kept.presses().iter().copied().chain(told.wrong).collect();
            log.extend([Action::Restart(before), Action::Advice(told.advice)].map(|it| (told.action, it)));
        }
        if let Some(best) = &self.best {
            let hints = best.history.iter().filter(|stroke| matches!(stroke, Stroke::Hint)).count();
            let moves = best.history.iter().filter_map(Stroke::press).collect();
            log.insert(2 * hints, (best.timed_action, Action::Restart(moves)));
        }
        let first = self.standing.first().map_or(self.actions_applied - 1, |first| first.action);
        log.push((first, Action::Restart(Moves::default())));
        for list in self.standing.chunk_by(|a, b| a.action == b.action) {
            log.push((list[0].action, Action::List(list.iter().map(|kept| kept.press).collect())));
        }
        Some(log)
    }
}
