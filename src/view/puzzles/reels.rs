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
struct Row {
    first: f32,
    pitch: f32,
}

impl Row {
    fn centred(reels: usize) -> Self {
        let pitch = ((WIDTH - 2.0 * MARGIN) / reels as f32).min(112.0);
        Self { first: (WIDTH - pitch * (reels as f32 - 1.0)) / 2.0, pitch }
    }

    fn x(self, reel: usize) -> f32 {
        self.first + self.pitch * reel as f32
    }

    /// Paints a reel for each digit, or a closed one for `None`.
    fn paint(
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

    fn paint_button(self, canvas: &mut Canvas, y: f32, reel: usize, fill: &str) {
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

/// What one press of B does to four reels.
pub fn one_press() -> Picture {
    const BEFORE: [u8; 4] = [4, 5, 4, 3];
    const BUTTON: usize = 1;
    let mut canvas = Canvas::default();
    let row = Row { first: 300.0, pitch: 128.0 };
    let turn = |reel: usize| reel.abs_diff(BUTTON) as u8;
    for (y, label) in [(80.0, "Before"), (172.0, "Press B+"), (240.0, "It adds"), (332.0, "After")] {
        canvas.text((MARGIN, y), 30.0, Anchor::Start, MUTED, label);
    }
    row.paint(&mut canvas, MARGIN, 96.0, PAPER, BEFORE.into_iter().map(Some));
    for reel in 0..BEFORE.len() {
        row.paint_button(&mut canvas, 172.0, reel, if reel == BUTTON { BLUE } else { PANEL });
        canvas.text((row.x(reel), 240.0), 38.0, Anchor::Middle, YELLOW, format!("+{}", turn(reel)));
    }
    row.paint(&mut canvas, 284.0, 96.0, GREEN, (0..BEFORE.len()).map(|reel| Some(BEFORE[reel] + turn(reel))));
    canvas.finish(412.0, "Pressing B+ adds 1 0 1 2 to the reels 4 5 4 3, which makes 5 5 5 5.")
}
