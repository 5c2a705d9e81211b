//! Everything that members see, as plain data: text, buttons and pictures.

pub mod admin;
pub mod board;
mod controls;
pub mod error;
pub mod export;
pub mod form;
pub mod help;
pub mod leaderboard;
pub mod lesson;
pub mod message;
pub mod moderation;
pub mod personal;
pub mod picture;
pub mod post;
mod puzzles;
pub mod reply;
pub mod result;
mod review;
mod role;
pub mod round;
pub mod scenes;
pub mod setup;
pub mod solve;
pub mod stats;
pub mod text;
pub mod tiles;
pub mod ui;
