//! How Think-a-Dot looks.

use super::Look;
use crate::{
    puzzle::{
        self, Rules,
        dots::{Pattern, Position},
    },
    view::{
        picture::{
            Picture,
            canvas::{Anchor, BLUE, Canvas, GREEN, MARGIN, MUTED, NIGHT, PANEL, PAPER, Point, WIDTH, YELLOW},
        },
        text::letter,
    },
};

const ROWS: usize = 3;

/// The middle row is one gate short, and sits between the others.
fn gates_in(row: usize, holes: u8) -> usize {
    usize::from(holes) - row % 2
}

/// Each gate is its colour's letter, with an arrow on the side that it sends to.
fn pattern_text(pattern: Pattern, holes: u8, differs_from: Pattern) -> String {
    let row_text = |row: usize| {
        let gate = |col: usize| {
            let colour = if pattern.is_yellow(row, col) { 'Y' } else { 'B' };
            let star =
                if pattern.is_yellow(row, col) == differs_from.is_yellow(row, col) { ' ' } else { '*' };
            if pattern.sends_right(row, col) {
                format!("{star}{colour}>   ")
            } else {
                format!("<{colour}{star}   ")
            }
        };
        let gates: String = (0..gates_in(row, holes)).map(gate).collect();
        format!("{}{}", "   ".repeat(row % 2), gates.trim_end())
    };
    (0..ROWS).map(row_text).collect::<Vec<_>>().join("\n")
}

/// Where a pattern sits: the middle of its top row, and the distance between neighbouring gates.
#[derive(Clone, Copy)]
pub(in crate::view) struct Grid {
    pub(in crate::view) top: Point,
    pub(in crate::view) pitch: f32,
    pub(in crate::view) holes: u8,
}

impl Grid {
    pub(in crate::view) fn at(self, row: usize, col: usize) -> Point {
        let offset = col as f32 - (gates_in(row, self.holes) as f32 - 1.0) / 2.0;
        (self.top.0 + offset * self.pitch, self.top.1 + row as f32 * self.pitch * 0.84)
    }

    /// Paints the gates, or blanks for `None`.
    pub(in crate::view) fn paint(self, canvas: &mut Canvas, pattern: Option<Pattern>) {
        let radius = self.pitch * 0.4;
        for (row, col) in (0..ROWS).flat_map(|row| (0..gates_in(row, self.holes)).map(move |col| (row, col)))
        {
            let Some(pattern) = pattern else {
                canvas.circle(self.at(row, col), radius, PANEL);
                continue;
            };
            let (fill, ink) = if pattern.is_yellow(row, col) { (YELLOW, NIGHT) } else { (BLUE, PAPER) };
            canvas.circle(self.at(row, col), radius, fill);
            canvas.chevron(
                self.at(row, col),
                radius * if pattern.sends_right(row, col) { 0.42 } else { -0.42 },
                ink,
            );
        }
    }

    pub(in crate::view) fn paint_holes(self, canvas: &mut Canvas, y: f32) {
        for hole in 0..usize::from(self.holes) {
            canvas.text((self.at(0, hole).0, y), 26.0, Anchor::Middle, PAPER, letter(hole));
        }
    }

    /// Two grids side by side, with an arrow from one to the other.
    pub(in crate::view) fn pair(canvas: &mut Canvas, top: f32, pitch: f32, holes: u8) -> [Self; 2] {
        canvas.chevron((WIDTH / 2.0, top + pitch * 0.84), 16.0, MUTED);
        [-1.0, 1.0].map(|side| Self { top: (WIDTH / 2.0 + side * 204.0, top), pitch, holes })
    }
}

impl Look for Position {
    fn text(&self) -> String {
        let holes: String =
            (0..usize::from(self.holes())).map(|hole| format!(" {}    ", letter(hole))).collect();
        let now = pattern_text(self.start(), self.holes(), self.target());
        let target = pattern_text(self.target(), self.holes(), self.target());
        format!("{}\n{now}\n\nTarget\n{target}", holes.trim_end())
    }

    fn aim(&self, rules: Rules) -> String {
        let nudge = if rules == Rules::Nudge { " An N button flips one gate, for 2 strokes." } else { "" };
        format!(
            "Drop marbles to make the target. Y is yellow, B blue. A gate sends the way of its arrow, then flips. * is still wrong.{nudge}"
        )
    }

    fn example(&self, rules: Rules) -> &'static str {
        if rules == Rules::Nudge { "A1 N5 C2" } else { "A1 C4" }
    }

    fn count(&self, count: i32) -> String {
        count.to_string()
    }

    fn paint(&self, canvas: &mut Canvas, top: f32, sealed: bool) -> f32 {
        let pitch = (340.0 / f32::from(self.holes())).min(80.0);
        let [start, target] = Grid::pair(canvas, top + 34.0 + pitch / 2.0, pitch, self.holes());
        start.paint_holes(canvas, top + 12.0);
        canvas.text((target.top.0, top + 12.0), 26.0, Anchor::Middle, MUTED, "Target");
        start.paint(canvas, (!sealed).then(|| self.start()));
        target.paint(canvas, (!sealed).then(|| self.target()));
        34.0 + pitch * 2.6
    }

    fn step_size(&self) -> Point {
        (245.0, 200.0)
    }

    fn paint_step(&self, canvas: &mut Canvas, (x, y): Point, label: &str) {
        let ink = if self.start() == self.target() { GREEN } else { PAPER };
        let pitch = (210.0 / f32::from(self.holes())).min(48.0);
        canvas.rect((x, y), (233.0, 188.0), 14.0, PANEL);
        canvas.text((x + 116.0, y + 26.0), 28.0, Anchor::Middle, ink, label);
        Grid { top: (x + 116.0, y + 114.0 - pitch * 0.84), pitch, holes: self.holes() }
            .paint(canvas, Some(self.start()));
    }
}

