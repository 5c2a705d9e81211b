//! How each puzzle looks, in text and in pictures.

pub mod dots;
pub mod reels;

use super::picture::canvas::{Canvas, Point};
use crate::puzzle::{Position, Rules};

pub trait Look {
    /// The position for a monospace block: plain ASCII, at most 27 columns, with no meaning in colour.
    fn text(&self) -> String;

    /// One line on what to do and how to read the text.
    fn aim(&self, rules: Rules) -> String;

    /// A move list to show as an example.
    fn example(&self, rules: Rules) -> &'static str;

    /// A net count of one button, as the notation writes it.
    fn count(&self, count: i32) -> String;

    /// Paints the position across the picture, or only its size if it is sealed. Returns the height used.
    fn paint(&self, canvas: &mut Canvas, top: f32, sealed: bool) -> f32;

    /// The room that [`Look::paint_step`] takes.
    fn step_size(&self) -> Point;

    /// Paints the position small, as one step of a solution.
    fn paint_step(&self, canvas: &mut Canvas, corner: Point, label: &str);
}

pub fn look(position: &Position) -> &dyn Look {
    match position {
        Position::Reels(reels) => reels,
        Position::Dots(dots) => dots,
    }
}
