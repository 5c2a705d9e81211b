//! The commands for playing together.

use super::command::Command;
use super::option::{Optional, choice, count, player_or_bot};
use super::play::PUZZLE;
use crate::game::ladder::Level;
use crate::game::player::Player;
use crate::game::round::Size;
use crate::request::Request;

const LEVEL: Optional<Level> = choice("level", "command-round-option-level");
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

const OPPONENT: Optional<(Player, bool)> = player_or_bot("opponent", "command-duel-option-opponent");
const DUEL_LEVEL: Optional<Level> = choice("level", "command-duel-option-level");

pub const DUEL: Command =
    Command::new("duel", "command-duel", &[OPPONENT.spec, PUZZLE.spec, DUEL_LEVEL.spec], |arguments| {
        let Some((opponent, is_bot)) = OPPONENT.read(arguments)? else { return Ok(Request::MyDuels) };
        Ok(Request::Duel {
            opponent,
            is_bot,
            kind: PUZZLE.read(arguments)?,
            level: DUEL_LEVEL.read(arguments)?,
        })
    });
