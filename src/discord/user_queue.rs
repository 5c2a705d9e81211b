//! A queue for each member. One request is answered before their next is applied, so presses count in
//! the order they came, a board's updates cannot overtake each other, and nobody waits behind a stranger.

use std::{
    collections::HashMap,
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tokio::sync::oneshot;

use crate::game::ids::UserId;

/// Beyond this a member's requests are turned away.
const MOST_WAITING: usize = 64;
/// The limiter forgets idle members once it knows this many.
const MOST_REMEMBERED: usize = 4_096;

struct Lane {
    waiting: usize,
    /// Closes when the last in line is done.
    last: Option<oneshot::Receiver<()>>,
}

pub struct UserQueues {
    lanes: Mutex<HashMap<UserId, Lane>>,
    pace: DefaultKeyedRateLimiter<UserId>,
}

/// A place in a member's lane, given up when dropped.
pub struct Place {
    lanes: Arc<UserQueues>,
    user: UserId,
    ahead: Option<oneshot::Receiver<()>>,
    _done: oneshot::Sender<()>,
}

impl UserQueues {
    pub fn new(per_second: NonZeroU32) -> Arc<Self> {
        let quota = Quota::per_second(per_second).allow_burst(per_second.saturating_add(per_second.get()));
        Arc::new(Self { lanes: Mutex::default(), pace: DefaultKeyedRateLimiter::keyed(quota) })
    }

    fn lanes(&self) -> MutexGuard<'_, HashMap<UserId, Lane>> {
        self.lanes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Joins a member's lane, unless it is full.
    pub fn join(self: &Arc<Self>, user: UserId) -> Option<Place> {
        if self.pace.len() > MOST_REMEMBERED {
            self.pace.retain_recent();
        }
        let mut lanes = self.lanes();
        let lane = lanes.entry(user).or_insert(Lane { waiting: 0, last: None });
        if lane.waiting == MOST_WAITING {
            return None;
        }
        lane.waiting += 1;
        let (done, last) = oneshot::channel();
        Some(Place { lanes: self.clone(), user, ahead: lane.last.replace(last), _done: done })
    }
}

impl Place {
    pub async fn turn(&mut self) {
        if let Some(ahead) = self.ahead.take() {
            ahead.await.ok();
        }
        let pace = &self.lanes.pace;
        while let Err(not_yet) = pace.check_key(&self.user) {
            tokio::time::sleep(not_yet.wait_time_from(pace.clock().now())).await;
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut lanes = self.lanes.lanes();
        match lanes.get_mut(&self.user) {
            Some(lane) if lane.waiting > 1 => lane.waiting -= 1,
            _ => drop(lanes.remove(&self.user)),
        }
    }
}
