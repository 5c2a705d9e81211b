//! How often each member may do a thing. It is kept in memory, so a restart forgets it and an erasure does not.

use std::sync::{Mutex, PoisonError};

use chrono::TimeDelta;

use crate::game::Time;
use crate::game::ids::UserId;

/// Each use in the last minute.
#[derive(Default)]
pub(super) struct RateLimit(Mutex<Vec<(UserId, Time)>>);

impl RateLimit {
    /// Counts a use, unless the member has had `most` in the last minute.
    pub fn admits(&self, user: UserId, most: u32, now: Time) -> bool {
        let mut uses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        uses.retain(|&(_, at)| (now - at).abs() < TimeDelta::minutes(1));
        let has_room = uses.iter().filter(|&&(other, _)| other == user).count() < most as usize;
        uses.extend(has_room.then_some((user, now)));
        has_room
    }
}
