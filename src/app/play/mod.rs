//! Playing on a board, by typed moves and in chat, and `/solve` and Discuss with their guard.

mod board;
pub mod chat;
mod delivery;
mod discussion;
mod forfeit;
pub(super) mod guard;
mod press;
mod round_boards;
mod screen;
mod solve;
mod typed;
pub mod web_board;
