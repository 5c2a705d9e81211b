//! A queue for each member. One request is answered before their next is applied, so presses count in
//! the order they came, a board's updates cannot overtake each other, and nobody waits behind a stranger.

use std::collections::{HashMap, VecDeque};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use serenity::all::MessageId;
use tokio::sync::oneshot;

use crate::game::ids::UserId;

/// A member who has this many requests waiting has further ones refused.
const MAX_WAITING: usize = 64;
/// The limiter forgets idle members once it knows this many.
const MAX_TRACKED_USERS: usize = 4_096;

struct Queue<T> {
    /// The private message, if any, on which each request was made, oldest first.
    waiting: VecDeque<Option<MessageId>>,
    /// Closes when the newest slot in the queue is dropped.
    last: Option<oneshot::Receiver<T>>,
}

/// `T` is the work that one request may leave to the next.
pub struct UserQueues<T> {
    queues: Mutex<HashMap<UserId, Queue<T>>>,
    limiter: DefaultKeyedRateLimiter<UserId>,
}

/// A request's position in a member's queue. Dropping it lets the next request start.
pub struct QueueSlot<T> {
    queues: Arc<UserQueues<T>>,
    user: UserId,
    previous: Option<oneshot::Receiver<T>>,
    from_previous: Option<T>,
    for_next: Option<T>,
    /// The next slot waits on this channel.
    done: Option<oneshot::Sender<T>>,
}

impl<T> UserQueues<T> {
    pub fn new(per_second: NonZeroU32) -> Arc<Self> {
        // A burst may use two seconds of the allowance at once.
        let quota = Quota::per_second(per_second).allow_burst(per_second.saturating_add(per_second.get()));
        Arc::new(Self { queues: Mutex::default(), limiter: DefaultKeyedRateLimiter::keyed(quota) })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<UserId, Queue<T>>> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Joins a member's queue, unless it is full.
    pub fn join(self: &Arc<Self>, user: UserId, message: Option<MessageId>) -> Option<QueueSlot<T>> {
        if self.limiter.len() > MAX_TRACKED_USERS {
            self.limiter.retain_recent();
        }
        let mut queues = self.lock();
        let queue = queues.entry(user).or_insert(Queue { waiting: VecDeque::new(), last: None });
        if queue.waiting.len() == MAX_WAITING {
            return None;
        }
        queue.waiting.push_back(message);
        let (done, last) = oneshot::channel();
        Some(QueueSlot {
            queues: self.clone(),
            user,
            previous: queue.last.replace(last),
            from_previous: None,
            for_next: None,
            done: Some(done),
        })
    }
}

impl<T> QueueSlot<T> {
    /// Waits until the previous request is done and the member's rate limit allows another. It can be cancelled
    /// and called again.
    pub async fn wait_for_turn(&mut self) {
        if let Some(previous) = &mut self.previous {
            self.from_previous = previous.await.ok();
            self.previous = None;
        }
        let limiter = &self.queues.limiter;
        while let Err(not_yet) = limiter.check_key(&self.user) {
            tokio::time::sleep(not_yet.wait_time_from(limiter.clock().now())).await;
        }
    }

    pub fn take_handover(&mut self) -> Option<T> {
        self.from_previous.take()
    }

    /// Whether the next request was made on the same private message as this one, whose turn it must be.
    pub fn next_is_on_same_message(&self) -> bool {
        self.queues
            .lock()
            .get(&self.user)
            .is_some_and(|queue| queue.waiting[0].is_some() && queue.waiting.get(1) == queue.waiting.front())
    }

    pub fn hand_over(mut self, work: T) {
        self.for_next = Some(work);
    }
}

impl<T> Drop for QueueSlot<T> {
    fn drop(&mut self) {
        let mut queues = self.queues.lock();
        match queues.get_mut(&self.user) {
            Some(queue) if queue.waiting.len() > 1 => _ = queue.waiting.pop_front(),
            _ => drop(queues.remove(&self.user)),
        }
        if let (Some(done), Some(work)) = (self.done.take(), self.for_next.take()) {
            done.send(work).ok();
        }
    }
}
