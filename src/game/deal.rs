//! Choosing scrambles, from a generator that only the holder of the secret can predict.

use std::{collections::HashMap, fmt};

use rand::{Rng, SeedableRng, rngs::ChaCha20Rng};
use sha2::{Digest, Sha256};

use super::{
    Date,
    ids::{EventId, ServerId, UserId},
    ladder::Rung,
};
use crate::puzzle::{Kind, Position};

/// No answer repeats in a server within this many days, where the band is large enough.
pub const DAYS_WITHOUT_REPEAT: u64 = 120;
/// Enough to find the last free answer of a band of a hundred, all but once in twenty thousand times.
const MAX_DRAWS: usize = 1_000;

/// The key behind every scramble. It is made at first start, kept in the database and never shown.
#[derive(Clone)]
pub struct Secret(pub [u8; 32]);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Secret {
    fn derive(&self, label: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.0).chain_update(label).finalize().into()
    }

    fn rng(&self, label: &str) -> ChaCha20Rng {
        ChaCha20Rng::from_seed(self.derive(label))
    }

    pub fn daily_rng(&self, server: ServerId, date: Date, kind: Kind) -> ChaCha20Rng {
        self.rng(&format!("daily {server} {date} {}", kind.key()))
    }

    pub fn race_rng(&self, server: ServerId, date: Date, kind: Kind, user: UserId) -> ChaCha20Rng {
        self.rng(&format!("race {server} {date} {} {user}", kind.key()))
    }

    pub fn practice_rng(&self, event: EventId) -> ChaCha20Rng {
        self.rng(&format!("practice {event}"))
    }

    /// Stands for a player on one day without naming them, so it can outlast the deletion of their data.
    pub fn pseudonym(&self, server: ServerId, date: Date, user: UserId) -> [u8; 32] {
        self.derive(&format!("pseudonym {server} {date} {user}"))
    }
}

/// What a player would pass to a friend. It is the same for positions that differ only by a common
/// shift or by their start pattern.
pub fn answer(position: Position) -> String {
    position.solve().map(|solution| solution.to_string()).unwrap_or_default()
}

/// Draws evenly from the scrambles of a rung whose answers are not among those of `used`, oldest first.
/// If there is none, the answer that was used longest ago comes round again.
pub fn draw(rung: &Rung, used: &[Position], rng: &mut impl Rng) -> Position {
    draw_where(rung, used, rng, |_| true)
}

/// Like [`draw`], preferring scrambles that are `wanted`.
pub fn draw_where(
    rung: &Rung,
    used: &[Position],
    rng: &mut impl Rng,
    wanted: impl Fn(Position) -> bool,
) -> Position {
    let last_use: HashMap<String, usize> =
        used.iter().enumerate().map(|(at, &used)| (answer(used), at)).collect();
    let mut best = None;
    for _ in 0..MAX_DRAWS {
        let position = rung.board().draw(rung.pars(), rng).expect("a rung holds a scramble");
        let flaws = (last_use.get(&answer(position)), !wanted(position));
        if flaws == (None, false) {
            return position;
        }
        if best.is_none_or(|(least, _)| flaws < least) {
            best = Some((flaws, position));
        }
    }
    best.expect("at least one draw was made").1
}
