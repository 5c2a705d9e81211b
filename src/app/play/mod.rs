//! Playing on a board, by typed moves and in chat, and `/solve` with its guard.

mod board;
pub mod chat;
mod delivery;
mod guard;
mod screen;
mod solve;
mod typed;
pub mod web_board;
