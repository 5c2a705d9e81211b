//! Parbot is a daily puzzle bot for Discord. The library is its solvers: see [`puzzle`].
//!
//! The hidden modules serve the binary, the tests and the benchmarks, and may change in any release.

// A module imports only from those declared before it.

#[doc(hidden)]
pub mod fold;

#[doc(hidden)]
pub mod catalogue;

pub mod puzzle;

#[doc(hidden)]
pub mod encoding;

#[doc(hidden)]
pub mod clock;

#[doc(hidden)]
pub mod threads;

#[doc(hidden)]
pub mod locks;

#[doc(hidden)]
pub mod game;

#[doc(hidden)]
pub mod request;

#[doc(hidden)]
pub mod view;

#[doc(hidden)]
pub mod store;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod monitor;

#[doc(hidden)]
pub mod discord;

#[doc(hidden)]
pub mod web;

#[doc(hidden)]
pub mod standin;

#[doc(hidden)]
pub mod playground;

#[doc(hidden)]
pub mod config;

#[doc(hidden)]
pub mod bot;

#[doc(hidden)]
pub mod cli;
