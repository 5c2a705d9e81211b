//! The time, which is passed to everything that needs it so that tests and the playground can move it.

use chrono::{DateTime, TimeDelta, Utc};
use tokio::sync::watch;

/// The system's time plus an offset. Clones share the offset.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    offset: watch::Sender<TimeDelta>,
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
        (Utc::now() + offset, offset)
    }

    pub fn set(&self, time: DateTime<Utc>) {
        self.offset.send_replace(time - Utc::now());
    }

    pub fn advance(&self, by: TimeDelta) {
        self.offset.send_modify(|offset| *offset += by);
    }

    /// A receiver that is notified whenever the clock is set or advanced.
    pub fn moves(&self) -> watch::Receiver<TimeDelta> {
        self.offset.subscribe()
    }
}
