//! How the reels look.

use super::{LastMove, Look};
use crate::catalogue::{Language, t};
use crate::puzzle::reels::{Bend, Position};
use crate::puzzle::{self, Press, Rules};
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

/// Only the nudge rules show the bends. Under the classic rules, working them out is the game.
fn bends(position: &Position) -> Option<Vec<Bend>> {
    (puzzle::Position::Reels(*position).rules() == Rules::Nudge).then(|| position.shown_bends())
}

/// What a move did to each bend.
fn changes(position: &Position, (before, press): LastMove) -> Vec<Tile> {
    let tile = |halves| if halves == 0 { Tile::Blank } else { Tile::Change(halves) };
    let mut tiles: Vec<Tile> = position.bend_changes(press).into_iter().map(tile).collect();
    if matches!(before, puzzle::Position::Reels(before) if before.jumps(&[press])) {
        let last = tiles.len() - 1;
        (tiles[0], tiles[last]) = (Tile::Jump, Tile::Jump);
    }
    tiles
}

/// A bend after its letter, with the presses that remove it if it is a half.
fn named((reel, bend): (usize, &Bend)) -> String {
    let presses =
        bend.presses.filter(|_| bend.is_half()).map(|presses| Bend { halves: 2 * presses, presses: None });
    format!(
        "{}\u{A0}{bend}{}",
        letter(reel),
        presses.map(|presses| format!("\u{A0}({presses})")).unwrap_or_default()
    )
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

    /// Paints the bends if the position's rules show them, and returns the height used.
    pub fn paint_bends(self, canvas: &mut Canvas, top: f32, most: f32, position: &Position) -> f32 {
        let (Some(bends), side) = (bends(position), (self.pitch * 0.92).min(most)) else { return 0.0 };
        for (reel, bend) in bends.into_iter().enumerate() {
            canvas.bend((self.x(reel), top + side / 2.0), side, bend);
        }
        side + 8.0
    }

    pub fn paint_button(self, canvas: &mut Canvas, y: f32, reel: usize, fill: &str) {
        canvas.circle((self.x(reel), y), 24.0, fill);
        canvas.text((self.x(reel), y), 26.0, Anchor::Middle, PAPER, letter(reel));
    }
}

impl Look for Position {
    fn tiles(&self, ui: &Ui, last: Option<LastMove>) -> Vec<Vec<Tile>> {
        let reels = 0..self.digits().len() as u8;
        let digits = self.digits().iter().copied().map(Tile::Digit).collect();
        let letters = reels.clone().map(Tile::Letter).collect();
        let Some(bends) = bends(self) else {
            let turned = |reel| match last.map_or(0, |(_, press)| turn(press, reel)) {
                0 => Tile::Blank,
                turn => Tile::Turn(turn),
            };
            return vec![reels.map(turned).collect(), digits, letters];
        };
        let tiles = bends.iter().copied().map(Tile::Bend).collect();
        if ui.has_tiles() {
            return vec![
                digits,
                letters,
                tiles,
                last.map_or(vec![Tile::Blank; bends.len()], |last| changes(self, last)),
            ];
        }
        // No standard emoji has both a sign and a size, so the signs get a line of their own.
        let sign =
            |bend: &Bend| if bend.halves == 0 { Tile::Blank } else { Tile::Change(bend.halves.signum()) };
        vec![digits, letters, bends.iter().map(sign).collect(), tiles]
    }

    fn face(&self, _: &Ui) -> Vec<Vec<Tile>> {
        vec![self.digits().iter().copied().map(Tile::Digit).collect()]
    }

    fn aid(&self, language: Language) -> Option<String> {
        let named: Vec<String> = bends(self)?.split_last()?.1.iter().enumerate().map(named).collect();
        Some(t!(language, "board-bends", bends = named.join(", ")))
    }

    fn last_move(&self, language: Language, last @ (_, press): LastMove) -> String {
        let reels = 0..self.digits().len() as u8;
        if bends(self).is_none() {
            let turns: Vec<String> = reels.map(|reel| self.count(turn(press, reel).into())).collect();
            return t!(language, "board-turned", turns = turns.join(" "));
        }
        let change = |(reel, tile): (usize, Tile)| match tile {
            Tile::Change(halves) => Some(named((reel, &Bend { halves, presses: None }))),
            Tile::Jump => Some(t!(language, "board-jumped")),
            _ => None,
        };
        let changes: Vec<String> =
            changes(self, last).into_iter().take(reels.len() - 1).enumerate().filter_map(change).collect();
        t!(language, "board-changed", changes = changes.join(", "))
    }

    fn instructions(&self, ui: &Ui, rules: Rules, switch: Switch) -> String {
        let way = if matches!(switch, Switch::Up | Switch::NudgeUp) { "up" } else { "down" };
        let halves = if self.base().is_multiple_of(2) { "nudge" } else { "press" };
        match (rules, switch) {
            (Rules::Classic, _) => t!(ui.language, "board-reels-press", highest = self.base() - 1),
            (_, Switch::Up | Switch::Down) => {
                t!(ui.language, "board-bends-press", way = way, halves = halves)
            }
            (_, Switch::NudgeUp | Switch::NudgeDown) => t!(ui.language, "board-bends-nudge", way = way),
        }
    }

    fn plain_text(&self, language: Language) -> String {
        let reel = |(reel, digit): (usize, &u8)| format!("{}={digit}", letter(reel));
        let reels: Vec<String> = self.digits().iter().enumerate().map(reel).collect();
        let lines: Vec<String> = reels.chunks(REELS_IN_A_LINE).map(|line| line.join("  ")).collect();
        let key =
            self.aid(language).unwrap_or_else(|| t!(language, "form-reels-key", highest = self.base() - 1));
        format!("{}\n{key}", lines.join("\n"))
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
        height + 60.0 + row.paint_bends(canvas, top + height + 70.0, 68.0, self)
    }

    fn step_size(&self) -> Point {
        (WIDTH - 2.0 * MARGIN, if bends(self).is_some() { 126.0 } else { 66.0 })
    }

    fn paint_step(&self, canvas: &mut Canvas, (x, y): Point, label: &str) {
        let digits = self.digits();
        let face = if digits.iter().all(|&digit| digit == digits[0]) { GREEN } else { PAPER };
        let pitch = (620.0 / digits.len() as f32).min(88.0);
        canvas.text((x, y + 28.0), 30.0, Anchor::Start, YELLOW, label);
        let row = Row { first: x + 116.0 + pitch / 2.0, pitch };
        row.paint(canvas, y, 56.0, face, digits.iter().copied().map(Some));
        row.paint_bends(canvas, y + 61.0, 52.0, self);
    }
}
