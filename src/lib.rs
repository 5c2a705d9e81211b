//! Parbot, a daily puzzle bot for Discord.

pub mod puzzle;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod encoding;
#[doc(hidden)]
pub mod playground;
