//! How much insight par takes under the nudge rules, judged by which simple players miss it.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::scramble::Scramble;
use crate::puzzle::{Moves, Position, Press};

/// How far presses alone must miss par for a nudge to be worth looking for.
pub const LEAST_SAVING: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Depth {
    /// Presses alone make par.
    Plain,
    /// Presses alone are at least two strokes over par, or cannot solve it.
    Twist,
    /// That, and the stepwise player misses par too.
    Deep,
}

impl Depth {
    /// Whether a scramble may be dealt at this depth. At any depth nudges alone must miss par.
    pub fn admits(self, Scramble { position, par }: Scramble) -> bool {
        let by_presses = position.counts().map_or(u32::MAX, |counts| counts.par());
        position.nudges_alone().strokes() > par
            && match self {
                Self::Plain => by_presses == par,
                Self::Twist => by_presses >= par + LEAST_SAVING,
                Self::Deep => {
                    by_presses >= par + LEAST_SAVING
                        && stepwise(position).is_none_or(|moves| moves.strokes() > par)
                }
            }
    }

    /// The greatest depth that admits a scramble.
    pub fn of(scramble: Scramble) -> Option<Self> {
        [Self::Deep, Self::Twist, Self::Plain].into_iter().find(|depth| depth.admits(scramble))
    }
}

/// The solution of a player who looks one move ahead.
///
/// Where nudges come first, as on Reels, they take the nudge that brings presses nearest to solving it until presses
/// can, keep taking the nudge that lowers the total most, and then press. Otherwise they keep making the press that
/// leaves the least to nudge while that pays, and then nudge.
pub fn stepwise(mut position: Position) -> Option<Moves> {
    let (board, mut made) = (position.board(), Vec::new());
    let (steps, finish): (_, fn(Position) -> Option<Moves>) = match board.kind().nudges_come_first() {
        true => (board.nudges(), |position| position.counts().map(|counts| counts.solution().moves())),
        false => (board.presses(), |position| Some(position.nudges_alone())),
    };
    while finish(position).is_none() {
        let step = steps.iter().copied().min_by_key(|&step| position.press(step).distance_from_presses())?;
        made.push(step);
        position = position.press(step);
    }
    loop {
        let rest = finish(position)?;
        let total_after = |&step: &Press| Some((step.cost() + finish(position.press(step))?.strokes(), step));
        match steps.iter().filter_map(total_after).min_by_key(|(total, _)| *total) {
            Some((total, step)) if total < rest.strokes() => {
                made.push(step);
                position = position.press(step);
            }
            _ => return Some(made.iter().chain(rest.presses()).copied().collect()),
        }
    }
}
