//! Bends: the presses that each button still needs, worked out from the digits alone.
//!
//! An inner reel's bend is its digit less the mean of its neighbours, so only its own button changes it. A's is the
//! slope that would be left once the others were pressed to 0. The last button is A in reverse, so it has none of its own.

use std::fmt;

use super::Position;
use crate::puzzle::Press;

/// The presses that one button still needs. It prints as `0`, `+2` or `−1½`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bend {
    /// Its size, counted in halves.
    pub halves: i8,
    /// The presses that bring it to 0, which are reverse presses if negative. In an odd base a half goes the long
    /// way round, and in an even base no press removes one.
    pub presses: Option<i8>,
}

impl Bend {
    /// A bend of so many halves, on reels with `base` digits.
    pub fn new(halves: i8, base: u8) -> Self {
        let whole =
            [halves, halves - halves.signum() * base.cast_signed()].into_iter().find(|it| it % 2 == 0);
        Self { halves, presses: whole.map(|halves| halves / 2) }
    }

    /// Whether it ends in a half.
    pub fn is_half(self) -> bool {
        self.halves % 2 != 0
    }
}

impl fmt::Display for Bend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.halves < 0 { '−' } else { '+' };
        match (self.halves.abs() / 2, self.is_half()) {
            (0, false) => f.write_str("0"),
            (0, true) => write!(f, "{sign}½"),
            (whole, is_half) => write!(f, "{sign}{whole}{}", if is_half { "½" } else { "" }),
        }
    }
}

/// The number nearest 0 that equals `value` modulo `modulus`. Of two, it is the positive one.
fn nearest_zero(value: i32, modulus: i32) -> i8 {
    let value = value.rem_euclid(modulus);
    (if 2 * value > modulus { value - modulus } else { value }) as i8
}

impl Position {
    /// The bend of every reel but the last. The position is solved exactly when all are 0.
    pub fn bends(&self) -> Vec<Bend> {
        let (reel, base) = (|index: usize| i32::from(self.digits[index]), self.base());
        let inner = |at: usize| nearest_zero(2 * reel(at) - reel(at - 1) - reel(at + 1), base.into());
        let inner = (1..self.last()).map(inner);
        let sum: i32 = inner.clone().map(i32::from).sum();
        let first = nearest_zero(2 * (reel(0) - reel(1)) + sum, self.halves_in_a_turn());
        [first].into_iter().chain(inner).map(|halves| Bend::new(halves, base)).collect()
    }

    /// The bends as a board shows them: one under each reel, where the last is A's with the other sign.
    pub fn shown_bends(&self) -> Vec<Bend> {
        let mut bends = self.bends();
        bends.push(Bend::new(-bends[0].halves, self.base()));
        bends
    }

    /// The halves that a move adds to each of the [shown bends](Self::shown_bends), before they wrap round.
    pub fn bend_changes(&self, press: Press) -> Vec<i8> {
        let (reel, last) = (usize::from(press.button()), self.last());
        let mut changes = vec![0; last + 1];
        if press.is_nudge() {
            for neighbour in
                [reel.checked_sub(1), Some(reel + 1).filter(|&next| next <= last)].into_iter().flatten()
            {
                changes[neighbour] = -press.sign();
            }
            changes[reel] = press.sign() * if reel == 0 || reel == last { 1 } else { 2 };
        } else {
            changes[reel] = -2 * press.sign();
        }
        changes[0] -= changes[last];
        changes[last] = -changes[0];
        changes
    }

    /// Whether the moves leave A's bend half a turn from where their changes would put it. In an even base, each
    /// inner bend that wraps round does that.
    pub fn jumps(&self, moves: &[Press]) -> bool {
        let end = self.after_all(moves);
        let changes: i32 = moves.iter().map(|&press| i32::from(self.bend_changes(press)[0])).sum();
        (i32::from(self.bends()[0].halves - end.bends()[0].halves) + changes) % self.halves_in_a_turn() != 0
    }

    /// How many halves A's bend goes through before it wraps round.
    fn halves_in_a_turn(&self) -> i32 {
        i32::from(self.base()) * if self.base().is_multiple_of(2) { 2 } else { 1 }
    }

    pub(super) fn last(&self) -> usize {
        self.digits().len() - 1
    }
}
