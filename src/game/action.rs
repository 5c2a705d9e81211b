//! What a player can do on a board, and the text in which that is stored.

use std::fmt;

use crate::puzzle::{Board, Moves, Press};

/// One entry of an attempt's log. Its text form is the stored format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Press),
    Undo,
    Reset,
    Hint,
    GiveUp,
    /// A typed list, played on the board as it stands.
    List(Moves),
    /// A typed list, played from the scramble.
    Restart(Moves),
    /// A typed list that solved nothing and was not played.
    Miss(Moves),
}

impl Action {
    /// Reads exactly what `Display` writes.
    pub fn from_stored(text: &str, board: Board) -> Option<Self> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let moves = || Moves::from_stored(rest, board);
        match word {
            "undo" => Some(Self::Undo),
            "reset" => Some(Self::Reset),
            "hint" => Some(Self::Hint),
            "give-up" => Some(Self::GiveUp),
            "list" => moves().map(Self::List),
            "restart" => moves().map(Self::Restart),
            "miss" => moves().map(Self::Miss),
            _ => board.press(text).map(Self::Press),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Press(press) => press.fmt(f),
            Self::Undo => f.write_str("undo"),
            Self::Reset => f.write_str("reset"),
            Self::Hint => f.write_str("hint"),
            Self::GiveUp => f.write_str("give-up"),
            Self::List(moves) => write!(f, "list {moves}"),
            Self::Restart(moves) => write!(f, "restart {moves}"),
            Self::Miss(moves) => write!(f, "miss {moves}"),
        }
    }
}
