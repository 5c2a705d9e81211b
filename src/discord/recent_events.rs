//! Recognises an event that the gateway delivers a second time, so that it is not answered twice.
//!
//! The store separately makes sure that no press is applied twice, however late it is repeated.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

/// At least this many of the latest events are remembered, and at most twice as many.
const EVENTS_KEPT: usize = 14_000;

/// The newer ids and the older. An LRU cache would allocate a node for each id, and those break up a shard's
/// heap at a cost of several mebibytes.
#[derive(Default)]
pub struct RecentEvents(Mutex<[HashSet<u64>; 2]>);

impl RecentEvents {
    pub fn is_repeat(&self, id: u64) -> bool {
        let [newer, older] = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() == EVENTS_KEPT {
            std::mem::swap(newer, older);
            newer.clear();
        }
        older.contains(&id) || !newer.insert(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_events_are_remembered_and_old_ones_forgotten() {
        let (events, kept) = (RecentEvents::default(), EVENTS_KEPT as u64);
        assert!((0..=2 * kept).all(|id| !events.is_repeat(id)));
        assert!((kept..=2 * kept).all(|id| events.is_repeat(id)));
        assert!(!events.is_repeat(0));
    }
}
