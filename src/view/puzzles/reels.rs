//! How the reels look.

use super::Look;
use crate::{
    puzzle::{Rules, reels::Position},
    view::{
        picture::{
            Picture,
            canvas::{Anchor, BLUE, Canvas, GREEN, MARGIN, MUTED, NIGHT, PANEL, PAPER, Point, WIDTH, YELLOW},
        },
        text::letter,
    },
};

/// Where a row of reels sits: the centre of the first, and the distance between neighbours.
#[derive(Clone, Copy)]
pub(in crate::view) struct Row {
    pub(in crate::view) first: f32,
    pub(in crate::view) pitch: f32,
}

impl Row {
    pub(in crate::view) fn centred(reels: usize) -> Self {
        let pitch = ((WIDTH - 2.0 * MARGIN) / reels as f32).min(112.0);
        Self { first: (WIDTH - pitch * (reels as f32 - 1.0)) / 2.0, pitch }
    }

    pub(in crate::view) fn x(self, reel: usize) -> f32 {
        self.first + self.pitch * reel as f32
    }

    /// Paints a reel for each digit, or a closed one for `None`.
    pub(in crate::view) fn paint(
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

    pub(in crate::view) fn paint_button(self, canvas: &mut Canvas, y: f32, reel: usize, fill: &str) {
        canvas.circle((self.x(reel), y), 24.0, fill);
        canvas.text((self.x(reel), y), 26.0, Anchor::Middle, PAPER, letter(reel));
    }
}

impl Look for Position {
    fn text(&self) -> String {
        let digits = self.digits();
        let width = if digits.len() <= 6 { 3 } else { 1 };
        let rule = format!("+{}", format!("{}+", "-".repeat(width)).repeat(digits.len()));
        let reels: String = digits.iter().map(|digit| format!("{digit:^width$}|")).collect();
        let letters: String = (0..digits.len()).map(|reel| format!(" {:^width$}", letter(reel))).collect();
        format!("{rule}\n|{reels}\n{rule}\n{}", letters.trim_end())
    }

    fn aim(&self, rules: Rules) -> String {
        let nudge = if rules == Rules::Nudge { " A nudge turns one reel, for 2 strokes." } else { "" };
        let wrap = format!("After {} comes 0.", self.base() - 1);
        format!(
            "Make all reels match. A press turns each reel by its distance from that button.{nudge} {wrap}"
        )
    }

    fn example(&self, rules: Rules) -> &'static str {
        if rules == Rules::Nudge { "A+2 C-1 NB+1" } else { "A+2 C-1" }
    }

    fn count(&self, count: i32) -> String {
        if count == 0 { "0".to_owned() } else { format!("{count:+}") }
    }

    fn paint(&self, canvas: &mut Canvas, top: f32, sealed: bool) -> f32 {
        let row = Row::centred(self.digits().len());
        let height = (row.pitch * 1.2).min(112.0);
        row.paint(canvas, top, height, PAPER, self.digits().iter().map(|&digit| (!sealed).then_some(digit)));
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

