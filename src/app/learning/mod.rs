//! Lessons and practice.

mod lessons;
mod practice;
