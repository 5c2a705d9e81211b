//! The time, which is passed to everything that needs it so that tests and the playground can move it.

use std::sync::{Arc, Mutex, PoisonError};

use chrono::{DateTime, TimeDelta, Utc};
use tokio::sync::watch;

/// The system's time plus an offset. Clones share the offset.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    offset: watch::Sender<TimeDelta>,
    /// Imitates a wrong system clock.
    error: Arc<Mutex<TimeDelta>>,
}

impl Clock {
    /// A clock that reads `time` now and runs on from there.
    pub fn starting_at(time: DateTime<Utc>) -> Self {
        let clock = Self::default();
        clock.set(time);
        clock
    }

    pub fn now(&self) -> DateTime<Utc> {
        self.reading().0
    }

    /// The time, and how much of it comes from moving the clock on purpose.
    pub fn reading(&self) -> (DateTime<Utc>, TimeDelta) {
        let offset = *self.offset.borrow();
        (Utc::now() + offset + *self.error.lock().unwrap_or_else(PoisonError::into_inner), offset)
    }

    pub fn set(&self, time: DateTime<Utc>) {
        self.offset.send_replace(time - Utc::now());
    }

    pub fn advance(&self, by: TimeDelta) {
        self.offset.send_modify(|offset| *offset += by);
    }

    /// Makes the clock wrong by this much, as a system clock can be, until it is called again.
    pub fn set_error(&self, error: TimeDelta) {
        *self.error.lock().unwrap_or_else(PoisonError::into_inner) = error;
        self.offset.send_modify(|_| {});
    }

    /// The time without that error.
    pub fn true_time(&self) -> DateTime<Utc> {
        Utc::now() + *self.offset.borrow()
    }

    /// A receiver that is notified whenever the clock is set or advanced.
    pub fn moves(&self) -> watch::Receiver<TimeDelta> {
        self.offset.subscribe()
    }
}
