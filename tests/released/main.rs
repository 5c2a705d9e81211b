//! Holds the released public interface in place.
//!
//! A failure here means that a change would break somebody's code, script, settings or posted buttons.
//! A release may add to these tests, and must not weaken them.

mod button_ids;
mod command_line;
mod library;
mod settings;
