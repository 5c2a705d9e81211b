//! The tiles of a live board. Each is an application emoji drawn from our own SVG, and has a standard emoji
//! that takes its place until all those of its puzzle are uploaded.

use sha2::{Digest, Sha256};

use super::message::{Emoji, Message};
use super::picture::Picture;
use super::picture::canvas::{Anchor, BLUE, Canvas, GREEN, Gate, MUTED, NIGHT, PANEL, PAPER, TILE_SIZE};
use super::text::letter;
use crate::puzzle::Kind;

/// Every tile's name begins with this, so that an outdated one can be told from the operator's own emoji.
pub const NAME_PREFIX: &str = "pb_";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Blank,
    Digit(u8),
    /// The letter of a button, from 0.
    Letter(u8),
    /// How far the last move turned a reel. It is never 0.
    Turn(i8),
    Gate(Gate),
}

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        let gate = |bits: u8| {
            let [yellow, sends_right, wrong, passed] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
            Self::Gate(Gate { yellow, sends_right, wrong, passed })
        };
        [Self::Blank]
            .into_iter()
            .chain((0..10).map(Self::Digit))
            .chain((0..10).map(Self::Letter))
            .chain((-9..=9).filter(|&turn| turn != 0).map(Self::Turn))
            .chain((0..16).map(gate))
    }

    /// The tiles that the boards of one puzzle may show.
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        Self::all().filter(move |tile| match tile {
            Self::Blank | Self::Letter(_) => true,
            Self::Digit(_) | Self::Turn(_) => kind == Kind::Reels,
            Self::Gate(_) => kind == Kind::Dots,
        })
    }

    /// The emoji's name. It ends in a hash of the drawing, so a redrawn tile is uploaded anew.
    pub fn name(self) -> String {
        let word = match self {
            Self::Blank => "blank".to_owned(),
            Self::Digit(digit) => digit.to_string(),
            Self::Letter(button) => letter(button.into()).to_string(),
            Self::Turn(turn) => format!("{}{}", if turn < 0 { "down" } else { "up" }, turn.abs()),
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
            Self::Blank => "▪️",
            Self::Digit(digit) => DIGITS[usize::from(digit)],
            Self::Letter(button) => LETTERS[usize::from(button)],
            Self::Turn(..0) => "🔽",
            Self::Turn(_) => "🔼",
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
            Self::Gate(gate) => canvas.gate(CENTRE, 52.0, gate),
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
