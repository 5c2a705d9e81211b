//! Work that nobody is waiting for: what comes due, long work, the outbox and the clock.

mod batch_jobs;
pub(super) mod jobs;
pub mod outbox;
pub mod presence;
pub(super) mod timekeeping;
