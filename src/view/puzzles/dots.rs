//! How Think-a-Dot looks.

use super::{LastMove, Look};
use crate::catalogue::{Language, t};
use crate::game::lessons::dot_method;
use crate::puzzle::Rules;
use crate::puzzle::dots::Position;
use crate::request::button_id::Switch;
use crate::view::picture::canvas::{Anchor, Canvas, GREEN, Gate, PANEL, PAPER, Point, WIDTH};
use crate::view::text::letter;
use crate::view::tiles::Tile;
use crate::view::ui::Ui;

const ROWS: usize = 3;

/// The middle row is one gate short, and sits between the others.
fn gates_in(row: usize, holes: u8) -> usize {
    usize::from(holes) - row % 2
}

/// The row and column of every gate, in the order of their numbers.
pub(in crate::view) fn places(holes: u8) -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).flat_map(move |row| (0..gates_in(row, holes)).map(move |col| (row, col)))
}

pub(in crate::view) fn gate(position: &Position, (row, col): (usize, usize)) -> Gate {
    let sends_right = position.start().sends_right(row, col);
    Gate { sends_right, wrong: sends_right != position.target().sends_right(row, col), passed: false }
}

/// Where a pattern sits: the middle of its top row, and the distance between neighbouring gates.
#[derive(Clone, Copy)]
pub(in crate::view) struct Grid {
    pub top: Point,
    pub pitch: f32,
    pub holes: u8,
}

impl Grid {
    pub fn at(self, row: usize, col: usize) -> Point {
        let offset = col as f32 - (gates_in(row, self.holes) as f32 - 1.0) / 2.0;
        (self.top.0 + offset * self.pitch, self.top.1 + row as f32 * self.pitch * 0.84)
    }

    pub fn paint(self, canvas: &mut Canvas, position: &Position) {
        for (row, col) in places(self.holes) {
            canvas.gate(self.at(row, col), self.pitch * 0.32, gate(position, (row, col)));
        }
    }

    pub fn paint_holes(self, canvas: &mut Canvas, y: f32) {
        for hole in 0..usize::from(self.holes) {
            canvas.text((self.at(0, hole).0, y), 26.0, Anchor::Middle, PAPER, letter(hole));
        }
    }
}

impl Look for Position {
    fn tiles(&self, _: &Ui, last: Option<LastMove>) -> Vec<Vec<Tile>> {
        let flipped =
            last.map(|(before, press)| dot_method::flipped_gates(before, press)).unwrap_or_default();
        // Every other tile is blank, so that the middle gates sit between those above and below.
        let mut lines = vec![vec![Tile::Blank; 2 * usize::from(self.holes()) - 1]; ROWS + 1];
        for hole in 0..self.holes() {
            lines[0][2 * usize::from(hole)] = Tile::Letter(hole);
        }
        for (number, (row, col)) in (1..).zip(places(self.holes())) {
            let gate = gate(self, (row, col));
            lines[row + 1][2 * col + row % 2] =
                Tile::Gate(Gate { passed: flipped.contains(&number), ..gate });
        }
        lines
    }

    fn face(&self, ui: &Ui) -> Vec<Vec<Tile>> {
        self.tiles(ui, None).split_off(1)
    }

    fn last_move(&self, language: Language, (before, press): LastMove) -> String {
        let gates: Vec<String> = dot_method::flipped_gates(before, press).iter().map(u8::to_string).collect();
        t!(language, "board-flipped", gates = gates.join(" "))
    }

    fn instructions(&self, ui: &Ui, rules: Rules, _: Switch) -> String {
        let example = |right| Tile::Gate(Gate { sends_right: right, wrong: true, passed: false });
        let wrong = ui.tiles([false, true].map(example));
        match rules {
            Rules::Classic => t!(ui.language, "board-dots", wrong = wrong),
            Rules::Nudge => t!(ui.language, "board-dots-nudge", wrong = wrong),
        }
    }

    fn plain_text(&self, language: Language) -> String {
        let mut rows = [const { Vec::new() }; ROWS];
        for (number, place) in (1..).zip(places(self.holes())) {
            let gate = gate(self, place);
            let (arrow, mark) = (if gate.sends_right { '→' } else { '←' }, if gate.wrong { "✗" } else { "" });
            rows[place.0].push(format!("{number}{arrow}{mark}"));
        }
        let [top, middle, bottom] = rows.map(|row| row.join("   "));
        let holes = format!("A–{}", letter(usize::from(self.holes()) - 1));
        let (holes, key) = (t!(language, "form-dots-holes", holes = holes), t!(language, "form-dots-key"));
        format!("{top}\n    {middle}\n{bottom}\n{holes} · {key}")
    }

    fn nudge_tiles(&self) -> Option<Vec<Vec<Tile>>> {
        let tile = |row, col| Tile::Gate(gate(self, (row, col)));
        Some(
            (0..ROWS)
                .map(|row| (0..gates_in(row, self.holes())).map(|col| tile(row, col)).collect())
                .collect(),
        )
    }

    fn count(&self, count: i32) -> String {
        count.to_string()
    }

    fn paint(&self, canvas: &mut Canvas, top: f32) -> f32 {
        let grid = Grid { top: (WIDTH / 2.0, top + 76.0), pitch: 92.0, holes: self.holes() };
        grid.paint_holes(canvas, top + 12.0);
        grid.paint(canvas, self);
        262.0
    }

    fn step_size(&self) -> Point {
        (245.0, 200.0)
    }

    fn paint_step(&self, canvas: &mut Canvas, (x, y): Point, label: &str) {
        let ink = if self.start() == self.target() { GREEN } else { PAPER };
        let pitch = (210.0 / f32::from(self.holes())).min(48.0);
        canvas.rect((x, y), (233.0, 188.0), 14.0, PANEL);
        canvas.text((x + 116.0, y + 26.0), 28.0, Anchor::Middle, ink, label);
        Grid { top: (x + 116.0, y + 114.0 - pitch * 0.84), pitch, holes: self.holes() }.paint(canvas, self);
    }
}
