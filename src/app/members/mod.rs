//! A member's name, reminders and data.

mod erasure;
mod export;
mod players;
pub(super) mod reminders;
mod restrictions;
