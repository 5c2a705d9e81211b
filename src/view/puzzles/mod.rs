//! How each puzzle looks, in tiles, in text and in pictures.

pub mod dots;
pub mod reels;

use super::picture::canvas::{Canvas, Point};
use super::tiles::Tile;
use super::ui::Ui;
use crate::catalogue::Language;
use crate::puzzle::{Position, Press, Rules};
use crate::request::button_id::Switch;

/// A move, with the position on which it was made.
pub type LastMove = (Position, Press);

pub trait Look {
    /// The lines of the live board, of at most 11 tiles each. Their number never changes during play, so
    /// that the buttons stay under the player's thumb.
    fn tiles(&self, ui: &Ui, last: Option<LastMove>) -> Vec<Vec<Tile>>;

    /// The lines that show the toy itself, with no labels or aids.
    fn face(&self, ui: &Ui) -> Vec<Vec<Tile>>;

    /// A line that says in text what the tiles add to the position, for screen readers.
    fn aid(&self, _: Language) -> Option<String> {
        None
    }

    /// What the last move did, in words, for standard emoji, which cannot show all of it.
    fn last_move(&self, language: Language, last: LastMove) -> String;

    /// The goal, and what the board's buttons do.
    fn instructions(&self, ui: &Ui, rules: Rules, switch: Switch) -> String;

    /// The position in plain text that needs no aligned columns.
    fn plain_text(&self, language: Language) -> String;

    /// The rows of tiles for the nudges' buttons. Without them, a switch turns the presses into nudges.
    fn nudge_tiles(&self) -> Option<Vec<Vec<Tile>>> {
        None
    }

    /// A net count of one button, as the notation writes it.
    fn count(&self, count: i32) -> String;

    /// Paints the position across the picture, and returns the height used.
    fn paint(&self, canvas: &mut Canvas, top: f32) -> f32;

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
