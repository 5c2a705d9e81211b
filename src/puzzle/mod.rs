//! The puzzles: their rules, optimal solvers and notation.
//!
//! A [`Position`] is read from text and solved exactly. Its *par* is the fewest strokes that solve it: one
//! for each press and, where its [`Rules`] allow them, two for each nudge.
//!
//! ```
//! use parbot::puzzle::{Moves, Position};
//!
//! let position: Position = "7 0 2 4 2 4 2 5 3".parse()?;
//! let solution = position.solve()?;
//! assert_eq!(solution.par(), 10);
//! assert_eq!(solution.to_string(), "D+2 E-2 F+2 G+2 H-2");
//!
//! let typed = Moves::parse("DD E'E' FF GG H'H'", position.board())?;
//! assert!(position.play(&typed).is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod dots;
pub mod reels;

mod board;
mod census;
mod counts;
mod definition;
mod explain_nudges;
mod explanation;
mod idea;
mod list;
mod moves;
mod notation;
mod phrase;
mod position;
mod press;
mod rules;
mod solution;
mod stored;
mod table;
mod text;
mod unsolvable;

pub use board::{Board, BoardError};
pub use census::Census;
#[doc(hidden)]
pub use counts::Counts;
#[doc(hidden)]
pub use explanation::{ExplainError, Explanation, Method, Step};
#[doc(hidden)]
pub use idea::{Idea, Plan};
pub use list::{Kind, Position};
pub use moves::Moves;
pub use notation::ParseError;
#[doc(hidden)]
pub use notation::{Chat, MAX_TEXT_CHARS, quote};
#[cfg(test)]
pub(crate) use position::solver_runs;
pub use press::Press;
pub(crate) use press::letter;
pub use rules::Rules;
pub use solution::Solution;
pub use unsolvable::Unsolvable;
