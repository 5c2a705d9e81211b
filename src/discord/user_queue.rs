//! A queue for each member. One request is answered before their next is applied, so presses count in
//! the order they came, a board's updates cannot overtake each other, and nobody waits behind a stranger.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use tokio::sync::oneshot;

use crate::game::ids::UserId;

/// A member who has this many requests waiting has further ones refused.
const MAX_WAITING: usize = 64;
/// The limiter forgets idle members once it knows this many.
const MAX_TRACKED_USERS: usize = 4_096;

struct Queue {
    waiting: usize,
    /// Closes when the newest slot in the queue is dropped.
    last: Option<oneshot::Receiver<()>>,
}

pub struct UserQueues {
    queues: Mutex<HashMap<UserId, Queue>>,
    limiter: DefaultKeyedRateLimiter<UserId>,
}

/// A request's position in a member's queue. Dropping it lets the next request start.
pub struct QueueSlot {
    queues: Arc<UserQueues>,
    user: UserId,
    previous: Option<oneshot::Receiver<()>>,
    /// Nothing is ever sent. Dropping it closes the channel on which the next slot waits.
    _done: oneshot::Sender<()>,
}

impl UserQueues {
    pub fn new(per_second: NonZeroU32) -> Arc<Self> {
        // A burst may use two seconds of the allowance at once.
        let quota = Quota::per_second(per_second).allow_burst(per_second.saturating_add(per_second.get()));
        Arc::new(Self { queues: Mutex::default(), limiter: DefaultKeyedRateLimiter::keyed(quota) })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, Queue>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Joins a member's queue, unless it is full.
    pub fn join(self: &Arc<Self>, user: UserId) -> Option<QueueSlot> {
        if self.limiter.len() > MAX_TRACKED_USERS {
            self.limiter.retain_recent();
        }
        let mut queues = self.lock();
        let queue = queues.entry(user).or_insert(Queue { waiting: 0, last: None });
        if queue.waiting == MAX_WAITING {
            return None;
        }
        queue.waiting += 1;
        let (done, last) = oneshot::channel();
        Some(QueueSlot { queues: self.clone(), user, previous: queue.last.replace(last), _done: done })
    }
}

impl QueueSlot {
    /// Waits until the previous request is done and the member's rate limit allows another.
    pub async fn wait_for_turn(&mut self) {
        if let Some(previous) = self.previous.take() {
            previous.await.ok();
        }
        let limiter = &self.queues.limiter;
        while let Err(not_yet) = limiter.check_key(&self.user) {
            tokio::time::sleep(not_yet.wait_time_from(limiter.clock().now())).await;
        }
    }
}

impl Drop for QueueSlot {
    fn drop(&mut self) {
        let mut queues = self.queues.lock();
        match queues.get_mut(&self.user) {
            Some(queue) if queue.waiting > 1 => queue.waiting -= 1,
            _ => drop(queues.remove(&self.user)),
        }
    }
}
