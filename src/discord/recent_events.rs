//! Recognises an event that the gateway delivers a second time, so that it is not answered twice.
//!
//! The store separately makes sure that no press is applied twice, however late it is repeated.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, PoisonError};

/// How many of the latest events are remembered, which bounds the memory used.
const CAPACITY: usize = 16_384;

#[derive(Default)]
pub struct RecentEvents(Mutex<Seen>);

#[derive(Default)]
struct Seen {
    ids: HashSet<u64>,
    oldest_first: VecDeque<u64>,
}

impl RecentEvents {
    /// Remembers an event's id, and returns whether it is new.
    pub fn insert(&self, id: u64) -> bool {
        let mut seen = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.ids.contains(&id) {
            return false;
        }
        if seen.oldest_first.len() == CAPACITY
            && let Some(oldest) = seen.oldest_first.pop_front()
        {
            seen.ids.remove(&oldest);
        }
        seen.oldest_first.push_back(id);
        seen.ids.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeat_is_recognised_until_newer_events_displace_it() {
        let recent = RecentEvents::default();
        let capacity = CAPACITY as u64;
        assert!((0..capacity).all(|id| recent.insert(id)));
        assert!(!recent.insert(0));
        assert!(recent.insert(capacity));
        assert!(!recent.insert(1));
        assert!(recent.insert(0));
    }
}
