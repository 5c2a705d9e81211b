//! Runs what the manual shows of the library, the command line and the settings, and reads the ids of posted buttons.
//!
//! A failure here means that a change would break somebody's code, script, settings or posts.

mod command_line;
mod library;
mod posted_buttons;
mod settings;
