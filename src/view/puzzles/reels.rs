//! How the reels look.

use super::{LastMove, Look};
use crate::catalogue::{Language, t};
use crate::puzzle::reels::Position;
use crate::puzzle::{Press, Rules};
use crate::request::button_id::Switch;
use crate::view::picture::canvas::{
    Anchor, BLUE, Canvas, GREEN, MARGIN, MUTED, NIGHT, PANEL, PAPER, Point, WIDTH, YELLOW,
};
use crate::view::text::letter;
use crate::view::tiles::Tile;
use crate::view::ui::Ui;

/// So many fit on a line of a form on a phone.
const REELS_IN_A_LINE: usize = 5;

/// How far a move turns a reel.
fn turn(press: Press, reel: u8) -> i8 {
    let steps =
        if press.is_nudge() { u8::from(reel == press.button()) } else { reel.abs_diff(press.button()) };
    if press.is_reverse() { -steps.cast_signed() } else { steps.cast_signed() }
}

/// Where a row of reels sits: the centre of the first, and the distance between neighbours.
#[derive(Clone, Copy)]
pub(in crate::view) struct Row {
    pub first: f32,
    pub pitch: f32,
}

impl Row {
    pub fn centred(reels: usize) -> Self {
        let pitch = ((WIDTH - 2.0 * MARGIN) / reels as f32).min(112.0);
        Self { first: (WIDTH - pitch * (reels as f32 - 1.0)) / 2.0, pitch }
    }

    pub fn x(self, reel: usize) -> f32 {
        self.first + self.pitch * reel as f32
    }

    /// Paints a reel for each digit, or a closed one for `None`.
    pub fn paint(
        self,
        canvas: &mut Canvas,
        top: f32,
        height: f32,
        face: &str,
        digits: impl Iterator<Item = Option<u8>>,
    ) {
        for (reel, digit) in digits.enumerate() {
            let (fill, ink, text) =
                digit.map_or((PANEL, MUTED, "?".to_owned()), |digit| (face, NIGHT, digit.to_string()));
            canvas.rect((self.x(reel) - self.pitch * 0.44, top), (self.pitch * 0.88, height), 10.0, fill);
            canvas.text((self.x(reel), top + height / 2.0), height * 0.64, Anchor::Middle, ink, text);
        }
    }

    pub fn paint_button(self, canvas: &mut Canvas, y: f32, reel: usize, fill: &str) {
        canvas.circle((self.x(reel), y), 24.0, fill);
        canvas.text((self.x(reel), y), 26.0, Anchor::Middle, PAPER, letter(reel));
    }
}

impl Look for Position {
    fn tiles(&self, last: Option<LastMove>) -> Vec<Vec<Tile>> {
        let reels = 0..self.digits().len() as u8;
        let turned = |reel| match last.map_or(0, |(_, press)| turn(press, reel)) {
            0 => Tile::Blank,
            turn => Tile::Turn(turn),
        };
        vec![
            reels.clone().map(turned).collect(),
            self.digits().iter().copied().map(Tile::Digit).collect(),
            reels.map(Tile::Letter).collect(),
        ]
    }

    fn last_move(&self, language: Language, (_, press): LastMove) -> String {
        let turns: Vec<String> =
            (0..self.digits().len() as u8).map(|reel| self.count(turn(press, reel).into())).collect();
        t!(language, "board-turned", turns = turns.join(" "))
    }

    fn goal(&self, language: Language) -> String {
        t!(language, "goal-reels")
    }

    fn instructions(&self, ui: &Ui, _: Rules, switch: Switch) -> String {
        let highest = self.base() - 1;
        match switch {
            Switch::Up | Switch::Down => t!(ui.language, "board-reels-press", highest = highest),
            Switch::NudgeUp | Switch::NudgeDown => t!(ui.language, "board-reels-nudge", highest = highest),
        }
    }

    fn plain_text(&self, language: Language) -> String {
        let reel = |(reel, digit): (usize, &u8)| format!("{}={digit}", letter(reel));
        let reels: Vec<String> = self.digits().iter().enumerate().map(reel).collect();
        let lines: Vec<String> = reels.chunks(REELS_IN_A_LINE).map(|line| line.join("  ")).collect();
        format!("{}\n{}", lines.join("\n"), t!(language, "form-reels-key", highest = self.base() - 1))
    }

    fn count(&self, count: i32) -> String {
        if count == 0 { "0".to_owned() } else { format!("{count:+}") }
    }

    fn paint(&self, canvas: &mut Canvas, top: f32) -> f32 {
        let row = Row::centred(self.digits().len());
        let height = (row.pitch * 1.2).min(112.0);
        row.paint(canvas, top, height, PAPER, self.digits().iter().copied().map(Some));
        for reel in 0..self.digits().len() {
            row.paint_button(canvas, top + height + 36.0, reel, BLUE);
        }
        height + 60.0
    }

    fn step_size(&self) -> Point {
        (WIDTH - 2.0 * MARGIN, 66.0)
    }

    fn paint_step(&self, canvas: &mut Canvas, (x, y): Point, label: &str) {
        let digits = self.digits();
        let face = if digits.iter().all(|&digit| digit == digits[0]) { GREEN } else { PAPER };
        let pitch = (620.0 / digits.len() as f32).min(88.0);
        canvas.text((x, y + 28.0), 30.0, Anchor::Start, YELLOW, label);
        Row { first: x + 116.0 + pitch / 2.0, pitch }.paint(
            canvas,
            y,
            56.0,
            face,
            digits.iter().copied().map(Some),
        );
    }
}
