//! `/setup` and `/admin`.

mod commands;
mod confirmation;
pub(super) mod moderation;
mod setup;
