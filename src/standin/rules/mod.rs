//! What Discord accepts, and what it makes of it.

pub mod commands;
pub mod compose;
pub mod form;
pub mod invocation;
pub mod limits;
pub mod mentions;
pub mod refusal;
