//! Limits how many interactions are worked on at once, as each needs memory and a connection of its own.
//!
//! The limit gives way before it could make an answer late.

use std::time::Duration;

use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::time::{Instant, timeout_at};

/// If Discord takes 150 ms for an answer, nobody waits until there are 400 presses a second.
pub const PLACES: usize = 64;
/// Half the time after which an answer is deferred.
const MAX_WAIT: Duration = Duration::from_millis(500);

pub struct Crowd(Semaphore);

impl Default for Crowd {
    fn default() -> Self {
        Self(Semaphore::new(PLACES))
    }
}

impl Crowd {
    /// Waits for a place. An interaction that arrived too long ago goes ahead without one.
    pub async fn enter(&self, arrived: Instant) -> Option<SemaphorePermit<'_>> {
        timeout_at(arrived + MAX_WAIT, self.0.acquire()).await.ok()?.ok()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn one_too_many_waits_for_a_place_unless_it_would_be_late() {
        let crowd = Crowd::default();
        let with_time_to_spare = Instant::now() + Duration::from_secs(3_600);
        let mut places = Vec::new();
        for _ in 0..PLACES {
            places.push(crowd.enter(with_time_to_spare).await.unwrap());
        }
        let mut waiting = Box::pin(crowd.enter(with_time_to_spare));
        assert!((&mut waiting).now_or_never().is_none());
        assert!(crowd.enter(Instant::now() - MAX_WAIT).await.is_none());
        places.pop();
        assert!(waiting.await.is_some());
    }
}
