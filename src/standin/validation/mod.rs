//! Validates requests and command invocations as Discord does, and builds messages from valid requests.

pub mod api_error;
pub mod commands;
pub mod compose;
pub mod emoji;
pub mod form;
pub mod invocation;
pub mod limits;
pub mod mentions;
