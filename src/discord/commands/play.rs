//! The commands for playing, solving and learning the puzzles.

use super::{
    command::Command,
    option::{Optional, Required, choice, text},
};
use crate::{
    game::ladder::Level,
    puzzle::{Kind, Method, Rules},
    request::Request,
};

/// Every command that is about one puzzle shares this option.
pub const PUZZLE: Optional<Kind> = choice("puzzle", "The reels, or Think-a-Dot");

pub const PLAY: Command = Command::new("play", "Open or resume today's board", &[PUZZLE.spec], |arguments| {
    Ok(Request::Play { kind: PUZZLE.read(arguments)? })
});

const MOVES: Required<String> = text("moves", "For example D+2 E-2, or A1 C4").required();

pub const SUBMIT: Command = Command::new(
    "submit",
    "Play a typed list of moves on today's daily",
    &[MOVES.spec, PUZZLE.spec],
    |arguments| Ok(Request::Submit { moves: MOVES.read(arguments)?, kind: PUZZLE.read(arguments)? }),
);

const POSITION: Required<String> =
    text("position", "For example 7 0 2 4 2 4 2 5 3, or YBY/BB/YBY > BBY/BB/BYB").required();
const EXPLAIN: Optional<Method> = choice("explain", "Show the working: steps, or a Think-a-Dot method");

pub const SOLVE: Command = Command::new(
    "solve",
    "Find par and an optimal solution for any position",
    &[POSITION.spec, EXPLAIN.spec],
    |arguments| Ok(Request::Solve { position: POSITION.read(arguments)?, method: EXPLAIN.read(arguments)? }),
);

const LEVEL: Optional<Level> = choice("level", "A weekday of the ladder, or the hardest positions there are");
const RULES: Optional<Rules> = choice("rules", "With nudges, or classic; this server's, unless you choose");
const DATE: Optional<String> = text("date", "A closed daily to play again, such as 2026-03-14 or yesterday");

pub const PRACTICE: Command = Command::new(
    "practice",
    "Play an unranked board, with free hints",
    &[PUZZLE.spec, LEVEL.spec, DATE.spec, RULES.spec],
    |arguments| {
        Ok(Request::Practice {
            kind: PUZZLE.read(arguments)?,
            rules: RULES.read(arguments)?,
            level: LEVEL.read(arguments)?,
            date: DATE.read(arguments)?,
        })
    },
);

pub const LEARN: Command =
    Command::new("learn", "Learn a puzzle's method on real boards", &[PUZZLE.spec], |arguments| {
        Ok(Request::Learn { kind: PUZZLE.read(arguments)? })
    });
