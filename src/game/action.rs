//! What a player can do on a board, and the text in which that is stored.

use std::fmt;

use crate::puzzle::{Board, Moves, Press};

/// One entry of an attempt's log. Its text form is the stored format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Press),
    /// Takes back this many moves: one, or those of a typed list.
    Undo(usize),
    Reset,
    /// A hint in an attempt of one try. It names the best move on the position as it stands.
    Hint,
    /// A hint where undoing is free. What it said is stored, so that replaying the log needs no solver.
    Advice(Advice),
    /// Begins another try after a solve.
    Retry,
    /// Ends the attempt in order to see the answer.
    GiveUp,
    /// A typed list, played on the board as it stands.
    List(Moves),
    /// A typed list, played from the scramble.
    Restart(Moves),
    /// A typed list that solved nothing and was not played.
    Miss(Moves),
}

/// The way to par from a try under way: keep its first moves, undo the rest, and go on with `next`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub keep: usize,
    pub next: Press,
    /// An earlier hint has named that move, so this one costs nothing.
    pub is_repeat: bool,
}

impl Action {
    /// Reads exactly what `Display` writes.
    pub fn from_stored(text: &str, board: Board) -> Option<Self> {
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let moves = || Moves::from_stored(rest, board);
        match word {
            "undo" if rest.is_empty() => Some(Self::Undo(1)),
            "undo" => rest.parse().ok().map(Self::Undo),
            "reset" => Some(Self::Reset),
            "hint" => Some(Self::Hint),
            "advice" | "repeat" => {
                let (keep, next) = rest.split_once(' ')?;
                Some(Self::Advice(Advice {
                    keep: keep.parse().ok()?,
                    next: board.press(next)?,
                    is_repeat: word == "repeat",
                }))
            }
            "retry" => Some(Self::Retry),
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
            Self::Undo(1) => f.write_str("undo"),
            Self::Undo(moves) => write!(f, "undo {moves}"),
            Self::Reset => f.write_str("reset"),
            Self::Hint => f.write_str("hint"),
            Self::Advice(Advice { keep, next, is_repeat }) => {
                write!(f, "{} {keep} {next}", if *is_repeat { "repeat" } else { "advice" })
            }
            Self::Retry => f.write_str("retry"),
            Self::GiveUp => f.write_str("give-up"),
            Self::List(moves) => write!(f, "list {moves}"),
            Self::Restart(moves) => write!(f, "restart {moves}"),
            Self::Miss(moves) => write!(f, "miss {moves}"),
        }
    }
}
