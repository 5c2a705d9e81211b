//! The tiles of a live board. Each is an application emoji drawn from our own SVG, and has a standard emoji
//! that takes its place until all those of its board are uploaded.

use sha2::{Digest, Sha256};

use super::message::{Emoji, Message};
use super::picture::Picture;
use super::picture::canvas::{Anchor, BLUE, Canvas, GREEN, Gate, MUTED, NIGHT, PANEL, PAPER, TILE_SIZE};
use super::text::letter;
use crate::puzzle::reels::Bend;
use crate::puzzle::{Position, Rules};

/// Every tile's name begins with this, so that an outdated one can be told from the operator's own emoji.
pub const NAME_PREFIX: &str = "pb_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Blank,
    Digit(u8),
    /// The letter of a button, from 0.
    Letter(u8),
    /// How far the last move turned a reel, on a classic board. It is never 0.
    Turn(i8),
    Bend(Bend),
    /// The halves that the last move added to a bend. It is never 0.
    Change(i8),
    /// The last move made A's bend jump by half a turn.
    Jump,
    Gate(Gate),
}

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        let gate = |bits: u8| {
            let [sends_right, wrong, passed] = [1, 2, 4].map(|bit| bits & bit != 0);
            Self::Gate(Gate { sends_right, wrong, passed })
        };
        // Base 10 has every bend of the even bases. The halves of an odd base each show their presses.
        let odd_halves = [(1, 3), (1, 5), (1, 7), (3, 7), (1, 9), (3, 9)]
            .into_iter()
            .flat_map(|(halves, base)| [halves, -halves].map(|halves| Bend::new(halves, base)));
        // Discord may take only 50 uploads in an hour, so the 47 that Reels needs in base 10 come first.
        [Self::Blank, Self::Jump]
            .into_iter()
            .chain((0..10).map(Self::Digit))
            .chain((0..10).map(Self::Letter))
            .chain([-2, -1, 1, 2].map(Self::Change))
            .chain((-10..=10).map(|halves| Self::Bend(Bend::new(halves, 10))))
            .chain((0..8).map(gate))
            .chain(odd_halves.map(Self::Bend))
            .chain((-9..=9).filter(|&turn| turn != 0).map(Self::Turn))
    }

    /// The tiles that a position's board may come to show.
    pub fn of(position: Position) -> impl Iterator<Item = Self> {
        let has_bends = position.rules() == Rules::Nudge;
        Self::all().filter(move |tile| match (tile, position) {
            (Self::Blank | Self::Letter(_), _) | (Self::Gate(_), Position::Dots(_)) => true,
            (Self::Gate(_), _) | (_, Position::Dots(_)) => false,
            (Self::Digit(_), _) => true,
            (Self::Turn(_), _) => !has_bends,
            (Self::Change(_) | Self::Jump, _) => has_bends,
            (Self::Bend(bend), Position::Reels(reels)) => {
                has_bends && *bend == Bend::new(bend.halves, reels.base())
            }
        })
    }

    /// The emoji's name. It ends in a hash of the drawing, so a redrawn tile is uploaded anew.
    pub fn name(self) -> String {
        let way = |number: i8| if number < 0 { "down" } else { "up" };
        let size =
            |halves: i8| Bend::new(halves, 10).to_string().replace(['+', '−'], "").replace('½', "half");
        let word = match self {
            Self::Blank => "blank".to_owned(),
            Self::Digit(digit) => digit.to_string(),
            Self::Letter(button) => letter(button.into()).to_string(),
            Self::Turn(turn) => format!("{}{}", way(turn), turn.abs()),
            Self::Bend(Bend { halves, .. }) => {
                format!("{}{}", if halves < 0 { "minus" } else { "" }, size(halves))
            }
            Self::Change(halves) => format!("{}{}", way(halves), size(halves)),
            Self::Jump => "jump".to_owned(),
            Self::Gate(gate) => {
                let side = if gate.sends_right { "right" } else { "left" };
                format!("{side}{}", if gate.wrong { "_wrong" } else { "" })
            }
        };
        let hash = Sha256::digest(self.picture().svg);
        format!("{NAME_PREFIX}{word}_{:02x}{:02x}{:02x}", hash[0], hash[1], hash[2])
    }

    pub fn standard_emoji(self) -> &'static str {
        const DIGITS: [&str; 10] = ["0️⃣", "1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣"];
        // Two of these letters side by side would become a flag, so each ends in a zero-width space.
        const LETTERS: [&str; 10] = [
            "🇦\u{200B}",
            "🇧\u{200B}",
            "🇨\u{200B}",
            "🇩\u{200B}",
            "🇪\u{200B}",
            "🇫\u{200B}",
            "🇬\u{200B}",
            "🇭\u{200B}",
            "🇮\u{200B}",
            "🇯\u{200B}",
        ];
        match self {
            Self::Blank | Self::Bend(Bend { halves: 0, .. }) => "▪️",
            Self::Bend(bend) if bend.is_half() => "🌓",
            Self::Bend(bend) => DIGITS[usize::from(bend.halves.unsigned_abs() / 2)],
            Self::Jump => "🔄",
            Self::Digit(digit) => DIGITS[usize::from(digit)],
            Self::Letter(button) => LETTERS[usize::from(button)],
            Self::Turn(..0) | Self::Change(..0) => "🔽",
            Self::Turn(_) | Self::Change(_) => "🔼",
            Self::Gate(Gate { wrong: false, sends_right: false, .. }) => "↙️",
            Self::Gate(Gate { wrong: false, sends_right: true, .. }) => "↘️",
            Self::Gate(Gate { wrong: true, sends_right: false, .. }) => "👈",
            Self::Gate(Gate { wrong: true, sends_right: true, .. }) => "👉",
        }
    }

    /// Every shape has a dark or a light edge, so that it shows on both of Discord's themes.
    pub fn picture(self) -> Picture {
        const CENTRE: (f32, f32) = (TILE_SIZE / 2.0, TILE_SIZE / 2.0);
        let mut canvas = Canvas::default();
        match self {
            Self::Blank => {}
            Self::Digit(digit) => {
                canvas.rect((5.0, 0.0), (118.0, 128.0), 20.0, MUTED);
                canvas.rect((9.0, 4.0), (110.0, 120.0), 16.0, PAPER);
                canvas.text(CENTRE, 104.0, Anchor::Middle, NIGHT, digit);
            }
            Self::Letter(button) => {
                canvas.circle(CENTRE, 52.0, BLUE);
                canvas.text(CENTRE, 72.0, Anchor::Middle, PAPER, letter(button.into()));
            }
            Self::Turn(turn) => {
                canvas.rect((3.0, 36.0), (122.0, 88.0), 24.0, PANEL);
                canvas.text((CENTRE.0, 80.0), 72.0, Anchor::Middle, GREEN, format!("{turn:+}"));
            }
            Self::Bend(bend) => canvas.bend(CENTRE, TILE_SIZE, bend),
            Self::Change(halves) => {
                canvas.rect((12.0, 4.0), (104.0, 80.0), 40.0, PANEL);
                canvas.fitted_text((CENTRE.0, 44.0), 60.0, 88.0, GREEN, Bend::new(halves, 10));
            }
            Self::Jump => {
                canvas.rect((12.0, 4.0), (104.0, 80.0), 40.0, GREEN);
                canvas.text((CENTRE.0, 42.0), 84.0, Anchor::Middle, NIGHT, '↻');
            }
            Self::Gate(gate) => canvas.gate(CENTRE, 56.0, gate),
        }
        canvas.finish_tile()
    }
}

/// Puts a standard emoji on each button that has a tile.
pub fn use_standard_emoji(message: &mut Message) {
    let tiles: Vec<(String, Tile)> = Tile::all().map(|tile| (tile.name(), tile)).collect();
    for button in message.rows.iter_mut().flatten() {
        if let Some(Emoji::Own { name, .. }) = &button.emoji {
            let tile = tiles.iter().find(|(known, _)| known == name);
            button.emoji = tile.map(|(_, tile)| Emoji::Standard(tile.standard_emoji()));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_bend_of_every_base_has_a_tile() {
        for base in 3..=10_u8 {
            let tiles: HashSet<Tile> =
                Tile::of(format!("0 0 0 base {base} nudge").parse().unwrap()).collect();
            let most = (if base % 2 == 0 { base } else { base / 2 }).cast_signed();
            assert!(
                (-most..=most).all(|halves| tiles.contains(&Tile::Bend(Bend::new(halves, base)))),
                "{base}"
            );
        }
    }

    #[test]
    fn every_tile_has_a_name_of_its_own_that_discord_accepts() {
        let names: HashSet<String> = Tile::all().map(Tile::name).collect();
        assert_eq!(names.len(), Tile::all().count());
        for name in names {
            assert!(
                name.len() <= 32 && name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_'),
                "{name}"
            );
        }
    }
}
