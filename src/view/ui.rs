//! What a screen needs besides its data: the reader's language, and what the bot has registered with Discord.

use std::collections::HashMap;
use std::fmt::Write;
use std::sync::Arc;

use super::message::{Emoji, Message};
use super::tiles::Tile;
use crate::catalogue::Language;
use crate::puzzle::Position;

#[derive(Clone, Debug, Default)]
pub struct Assets {
    /// The id and name of each tile's emoji that is uploaded so far.
    pub tiles: HashMap<Tile, (u64, String)>,
    /// The id of each slash command.
    pub commands: HashMap<String, u64>,
    /// The address of the application's privacy policy, if its owner has set one.
    pub privacy_link: Option<String>,
    /// The origin of the web board, if it is on.
    pub web_url: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Ui {
    pub language: Language,
    pub assets: Arc<Assets>,
}

impl Ui {
    fn without_tiles(&self) -> Self {
        Self { assets: Assets { tiles: HashMap::new(), ..Assets::clone(&self.assets) }.into(), ..*self }
    }

    /// Draws a board with tiles if it has them all, so that it has one style, and if they fit. A tile takes up to 44
    /// characters, and a board has up to 40.
    pub(super) fn board(&self, position: Position, draw: impl Fn(&Self) -> Message) -> Message {
        let has_tiles = Tile::of(position).all(|tile| self.assets.tiles.contains_key(&tile));
        let board = has_tiles.then(|| draw(self)).filter(Message::text_fits);
        board.unwrap_or_else(|| draw(&self.without_tiles()))
    }

    pub(super) fn has_tiles(&self) -> bool {
        !self.assets.tiles.is_empty()
    }

    pub(super) fn emoji(&self, tile: Tile) -> Emoji {
        match self.assets.tiles.get(&tile) {
            Some((id, name)) => Emoji::Own { id: *id, name: name.clone() },
            None => Emoji::Standard(tile.standard_emoji()),
        }
    }

    /// Tiles side by side, as markup.
    pub(super) fn tiles(&self, tiles: impl IntoIterator<Item = Tile>) -> String {
        // A line of ten tiles fits without growing.
        let mut line = String::with_capacity(512);
        for tile in tiles {
            match self.assets.tiles.get(&tile) {
                Some((id, name)) => _ = write!(line, "<:{name}:{id}>"),
                None => line += tile.standard_emoji(),
            }
        }
        line
    }

    /// A command that can be tapped, or only its name until the commands are registered.
    pub(super) fn command(&self, name: &str) -> String {
        match self.assets.commands.get(name) {
            Some(id) => format!("</{name}:{id}>"),
            None => format!("`/{name}`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_whose_tiles_would_overfill_a_message_has_standard_emoji() {
        let tiles = Tile::all().map(|tile| (tile, (1, "pb".to_owned()))).collect();
        let ui = Ui { assets: Assets { tiles, ..Assets::default() }.into(), ..Ui::default() };
        for (words, tile) in [(1_993, "<:pb:1>"), (1_994, Tile::Blank.standard_emoji())] {
            let words = "a".repeat(words);
            let board = ui.board("YBY/BB/YBY > BBY/BB/BYB".parse().unwrap(), |ui| {
                Message::text(ui.tiles([Tile::Blank]) + &words)
            });
            assert_eq!(board.text, format!("{tile}{words}"));
        }
    }
}
