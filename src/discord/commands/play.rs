//! The commands for playing, solving and learning the puzzles.

use super::command::Command;
use super::option::{Optional, Required, choice, text};
use crate::game::ladder::Level;
use crate::puzzle::{Kind, Method, Rules};
use crate::request::Request;

/// Every command that is about one puzzle shares this option.
pub const PUZZLE: Optional<Kind> = choice("puzzle", "command-option-puzzle");

pub const PLAY: Command = Command::new("play", "command-play", &[PUZZLE.spec], |arguments| {
    Ok(Request::Play { kind: PUZZLE.read(arguments)? })
});

const MOVES: Required<String> = text("moves", "command-submit-option-moves").required();

pub const SUBMIT: Command =
    Command::new("submit", "command-submit", &[MOVES.spec, PUZZLE.spec], |arguments| {
        Ok(Request::Submit { moves: MOVES.read(arguments)?, kind: PUZZLE.read(arguments)? })
    });

const POSITION: Required<String> = text("position", "command-solve-option-position").required();
const EXPLAIN: Optional<Method> = choice("explain", "command-solve-option-explain");

pub const SOLVE: Command =
    Command::new("solve", "command-solve", &[POSITION.spec, EXPLAIN.spec], |arguments| {
        Ok(Request::Solve { position: POSITION.read(arguments)?, method: EXPLAIN.read(arguments)? })
    });

const LEVEL: Optional<Level> = choice("level", "command-practice-option-level");
const RULES: Optional<Rules> = choice("rules", "command-practice-option-rules");
const DATE: Optional<String> =
    text("date", "command-practice-option-date").suggesting(Request::SuggestClosedDays);
const OWN_POSITION: Optional<String> = text("position", "command-practice-option-position");

pub const PRACTICE: Command = Command::new(
    "practice",
    "command-practice",
    &[PUZZLE.spec, LEVEL.spec, DATE.spec, RULES.spec, OWN_POSITION.spec],
    |arguments| {
        Ok(Request::Practice {
            kind: PUZZLE.read(arguments)?,
            rules: RULES.read(arguments)?,
            level: LEVEL.read(arguments)?,
            date: DATE.read(arguments)?,
            position: OWN_POSITION.read(arguments)?,
        })
    },
);

pub const LEARN: Command = Command::new("learn", "command-learn", &[PUZZLE.spec], |arguments| {
    Ok(Request::Learn { kind: PUZZLE.read(arguments)? })
});
