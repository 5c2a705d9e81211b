//! Where par was lost: every stroke of an attempt, weighed by how far it left the solution.

use super::play::{Play, Stroke};
use crate::puzzle::{Moves, Press, Unsolvable};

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
    /// Runs the solver on every position that a standing move reached.
    pub fn of(play: &Play) -> Result<Self, Unsolvable> {
        let costs = play.costs();
        let (mut spent, mut to_go) = (0, play.par());
        let mut entries = Vec::new();
        for stroke in play.scored_history() {
            let (mark, cost, loss) = match stroke {
                Stroke::Press { press, undone: true, .. } => {
                    (Mark::Undone(press), press.cost(), press.cost())
                }
                Stroke::Press { press, before, .. } => {
                    let to_go_after = before.press(press).solve()?.par();
                    // A move brings the solution closer by at most its cost, so the loss is never negative.
                    let loss = press.cost() + to_go_after - to_go;
                    to_go = to_go_after;
                    (if loss == 0 { Mark::Closer(press) } else { Mark::Wasted(press) }, press.cost(), loss)
                }
                Stroke::Hint => (Mark::Hint, costs.hint, costs.hint),
                Stroke::Miss => {
                    let cost = costs.failed_list.unwrap_or(0);
                    (Mark::Miss, cost, cost)
                }
            };
            entries.push(Entry { mark, stroke: spent + 1, loss });
            spent += cost;
        }
        Ok(Self { entries })
    }

    /// The moves that were not undone, in order.
    pub fn moves(&self) -> Moves {
        let kept = |entry: &Entry| match entry.mark {
            Mark::Closer(press) | Mark::Wasted(press) => Some(press),
            Mark::Undone(_) | Mark::Hint | Mark::Miss => None,
        };
        self.entries.iter().filter_map(kept).collect()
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
