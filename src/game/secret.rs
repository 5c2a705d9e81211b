//! The key from which every scramble follows, so that only its holder can predict one.

use std::fmt;

use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;
use sha2::{Digest, Sha256};

use super::Date;
use super::ids::{EventId, RoundId, ServerId, UserId};
use crate::puzzle::Kind;

/// The key behind every scramble. It is made at first start, kept in the database and never shown.
#[derive(Clone)]
pub struct Secret(pub [u8; 32]);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

impl Secret {
    /// A keyed hash of a label. Hashes are stored, so a released label never changes.
    pub fn derive(&self, label: &str) -> [u8; 32] {
        Sha256::new().chain_update(self.0).chain_update(label).finalize().into()
    }

    fn rng(&self, label: &str) -> ChaCha20Rng {
        ChaCha20Rng::from_seed(self.derive(label))
    }

    pub fn daily_rng(&self, server: ServerId, generation: u32, date: Date, kind: Kind) -> ChaCha20Rng {
        self.rng(&format!("daily {server} {date} {}{}", kind.key(), generation_suffix(generation)))
    }

    pub fn race_rng(
        &self,
        server: ServerId,
        generation: u32,
        date: Date,
        kind: Kind,
        user: UserId,
    ) -> ChaCha20Rng {
        self.rng(&format!("race {server} {date} {} {user}{}", kind.key(), generation_suffix(generation)))
    }

    pub fn practice_rng(&self, event: EventId) -> ChaCha20Rng {
        self.rng(&format!("practice {event}"))
    }

    /// Deals a round's boards, or with a user, that player's own.
    pub fn round_rng(&self, round: RoundId, board: u8, user: Option<UserId>) -> ChaCha20Rng {
        self.rng(&format!("round {round} {board} {}", user.map_or(0, UserId::get)))
    }

    pub fn pseudonym_in_round(&self, round: RoundId, user: UserId) -> [u8; 32] {
        self.derive(&format!("pseudonym round {round} {user}"))
    }

    pub fn pseudonym_in_server(&self, server: ServerId, user: UserId) -> [u8; 32] {
        self.derive(&format!("pseudonym server {server} {user}"))
    }

    /// Stands for two members, whichever of them is named first.
    pub fn pseudonym_of_pair(&self, server: ServerId, one: UserId, other: UserId) -> [u8; 32] {
        self.derive(&format!("pseudonym pair {server} {} {}", one.min(other), one.max(other)))
    }

    /// Stands for a player on one day without naming them, so it can outlast the deletion of their data.
    pub fn pseudonym(&self, server: ServerId, date: Date, user: UserId) -> [u8; 32] {
        self.derive(&format!("pseudonym {server} {date} {user}"))
    }
}

/// The first generation adds nothing, so that servers from format 1 keep their scrambles.
fn generation_suffix(generation: u32) -> String {
    if generation == 0 { String::new() } else { format!(" {generation}") }
}
