//! The commands for playing together.

use super::command::Command;
use super::option::{Optional, Required, choice, count, player_or_bot};
use super::play::PUZZLE;
use crate::game::ladder::Level;
use crate::game::player::Player;
use crate::game::round::Size;
use crate::request::Request;

const LEVEL: Optional<Level> = choice("level", "command-option-level");
const MINUTES: Optional<u32> =
    count("minutes", "command-round-option-minutes", Size::MOST_FOR_ADMINS.minutes);
const BOARDS: Optional<u32> = count("boards", "command-round-option-boards", Size::MOST_FOR_ADMINS.boards);

pub const ROUND: Command = Command::new(
    "round",
    "command-round",
    &[PUZZLE.spec, LEVEL.spec, MINUTES.spec, BOARDS.spec],
    |arguments| {
        Ok(Request::Round {
            kind: PUZZLE.read(arguments)?,
            level: LEVEL.read(arguments)?,
            minutes: MINUTES.read(arguments)?,
            boards: BOARDS.read(arguments)?,
        })
    },
);

const OPPONENT: Required<(Player, bool)> =
    player_or_bot("opponent", "command-duel-option-opponent").required();

pub const DUEL: Command =
    Command::new("duel", "command-duel", &[OPPONENT.spec, PUZZLE.spec, LEVEL.spec], |arguments| {
        let (opponent, is_bot) = OPPONENT.read(arguments)?;
        Ok(Request::Duel { opponent, is_bot, kind: PUZZLE.read(arguments)?, level: LEVEL.read(arguments)? })
    });
