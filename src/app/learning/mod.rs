//! Help, lessons and practice.

mod help;
mod lessons;
mod practice;
