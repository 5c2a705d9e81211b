//! The lessons: their order, their boards, and the methods that they teach.

pub mod boards;
mod course;
pub mod dot_method;
mod nudge_boards;
pub mod offer;
pub mod reel_method;

pub use course::Lesson;
