//! How often each member, or each link to a board, may do a thing. It is kept in memory, so a restart forgets it and an erasure does not.

use std::sync::{Mutex, PoisonError};

use chrono::TimeDelta;

use crate::game::Time;

pub(super) struct RateLimit<K> {
    period: TimeDelta,
    /// Each use in the last period.
    uses: Mutex<Vec<(K, Time)>>,
}

impl<K: Copy + PartialEq> RateLimit<K> {
    pub fn per(period: TimeDelta) -> Self {
        Self { period, uses: Mutex::default() }
    }

    /// Counts a use, unless there have been `most` in the last period.
    pub fn admits(&self, who: K, most: u32, now: Time) -> bool {
        let mut uses = self.uses.lock().unwrap_or_else(PoisonError::into_inner);
        uses.retain(|&(_, at)| (now - at).abs() < self.period);
        let has_room = uses.iter().filter(|&&(other, _)| other == who).count() < most as usize;
        uses.extend(has_room.then_some((who, now)));
        has_room
    }
}
