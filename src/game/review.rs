//! Where par was lost: every stroke of an attempt, weighed by how far it left the solution.

use super::play::{PENALTY_STROKES, Play, Stroke, distance};
use crate::puzzle::Press;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Closer(Press),
    Wasted(Press),
    Undone(Press),
    Hint,
    Miss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub mark: Mark,
    /// The stroke on which it began, from 1.
    pub stroke: u32,
    /// Strokes over par that it caused. Over a solved attempt these add up to strokes minus par.
    pub loss: u32,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub entries: Vec<Entry>,
}

impl Review {
    pub fn of(play: &Play) -> Self {
        let mut spent = 0;
        let weigh = |stroke: &Stroke| {
            let (mark, cost, loss) = match *stroke {
                Stroke::Press { press, undone: true, .. } => (Mark::Undone(press), 1, 1),
                // A press brings the solution at most one closer, so this cannot go below zero.
                Stroke::Press { press, before, .. } => {
                    match 1 + distance(before.press(press)) - distance(before) {
                        0 => (Mark::Closer(press), 1, 0),
                        loss => (Mark::Wasted(press), 1, loss),
                    }
                }
                Stroke::Hint => (Mark::Hint, PENALTY_STROKES, PENALTY_STROKES),
                Stroke::Miss => (Mark::Miss, PENALTY_STROKES, PENALTY_STROKES),
            };
            let entry = Entry { mark, stroke: spent + 1, loss };
            spent += cost;
            entry
        };
        Self { entries: play.history().iter().map(weigh).collect() }
    }

    /// The earliest of the slips that lost most.
    pub fn costliest(&self) -> Option<Entry> {
        self.entries.iter().rev().filter(|entry| entry.loss > 0).max_by_key(|entry| entry.loss).copied()
    }

    /// The strokes lost to marks of some kind.
    pub fn lost_to(&self, kind: impl Fn(Mark) -> bool) -> u32 {
        self.entries.iter().filter(|entry| kind(entry.mark)).map(|entry| entry.loss).sum()
    }
}
