//! How often each member, or each link to a board, may do a thing. It is kept in memory, so a restart forgets it and an erasure does not.

use std::sync::{Mutex, PoisonError};

use chrono::TimeDelta;

use crate::game::Time;

/// Each use in the last minute.
pub(super) struct RateLimit<K>(Mutex<Vec<(K, Time)>>);

impl<K: Copy + PartialEq> RateLimit<K> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Counts a use, unless there have been `most` in the last minute.
    pub fn admits(&self, who: K, most: u32, now: Time) -> bool {
        let mut uses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        uses.retain(|&(_, at)| (now - at).abs() < TimeDelta::minutes(1));
        let has_room = uses.iter().filter(|&&(other, _)| other == who).count() < most as usize;
        uses.extend(has_room.then_some((who, now)));
        has_room
    }
}
