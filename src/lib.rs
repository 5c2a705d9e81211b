//! Parbot, a daily puzzle bot for Discord.

pub mod puzzle;

#[doc(hidden)]
pub mod playground;
