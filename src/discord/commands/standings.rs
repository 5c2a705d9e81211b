//! The commands that show results.

use super::command::Command;
use super::option::{Optional, choice, player, text};
use super::play::PUZZLE;
use crate::game::player::Player;
use crate::game::standings::Period;
use crate::request::Request;

const PERIOD: Optional<Period> = choice("period", "command-leaderboard-option-period");

const DATE: Optional<String> =
    text("date", "command-leaderboard-option-date").suggesting(Request::SuggestDays);

pub const LEADERBOARD: Command =
    Command::new("leaderboard", "command-leaderboard", &[PERIOD.spec, PUZZLE.spec, DATE.spec], |arguments| {
        Ok(Request::Leaderboard {
            period: PERIOD.read(arguments)?,
            kind: PUZZLE.read(arguments)?,
            date: DATE.read(arguments)?,
        })
    });

const PLAYER: Optional<Player> = player("player", "command-stats-option-player");

pub const STATS: Command = Command::new("stats", "command-stats", &[PLAYER.spec], |arguments| {
    Ok(Request::Stats { player: PLAYER.read(arguments)? })
});
