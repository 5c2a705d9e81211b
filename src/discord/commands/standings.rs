//! The commands that show results.

use super::{
    command::Command,
    option::{Optional, choice, player},
    play::PUZZLE,
};
use crate::{
    game::{player::Player, standings::Period},
    request::Request,
};

const PERIOD: Optional<Period> = choice("period", "Today, unless you choose");

pub const LEADERBOARD: Command =
    Command::new("leaderboard", "Show the standings", &[PERIOD.spec, PUZZLE.spec], |arguments| {
        Ok(Request::Leaderboard { period: PERIOD.read(arguments)?, kind: PUZZLE.read(arguments)? })
    });

const PLAYER: Optional<Player> = player("player", "You, unless you choose");

pub const STATS: Command =
    Command::new("stats", "Show points, streaks and recent form", &[PLAYER.spec], |arguments| {
        Ok(Request::Stats { player: PLAYER.read(arguments)? })
    });
