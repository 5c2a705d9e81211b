//! `/admin` and its subcommands.

use super::{
    command::{Command, Subcommand},
    option::{Optional, Required, player, text},
    play::PUZZLE,
};
use crate::{
    game::player::Player,
    request::{Admin, Request},
};

pub const ADMIN: Command = Command::group(
    "admin",
    "Run the daily in this server",
    &[STATUS, PAUSE, RESUME, VOID, REMOVE_RESULT, EXPORT, ERASE],
)
.for_admins();

const STATUS: Subcommand =
    Subcommand::new("status", "Show the last and next post, and why a post failed", &[], |_| {
        Ok(Request::Admin(Admin::Status))
    });

const PAUSE: Subcommand =
    Subcommand::new("pause", "Stop posting until resumed", &[], |_| Ok(Request::Admin(Admin::Pause)));

const RESUME: Subcommand =
    Subcommand::new("resume", "Start posting again", &[], |_| Ok(Request::Admin(Admin::Resume)));

const DATE: Optional<String> = text("date", "Today, unless you give one such as 2026-03-14 or yesterday");

const VOID: Subcommand =
    Subcommand::new("void", "Strike a day from the standings and streaks", &[DATE.spec], |arguments| {
        Ok(Request::Admin(Admin::Void { date: DATE.read(arguments)? }))
    });

const PLAYER: Required<Player> = player("player", "Whose result").required();

const REMOVE_RESULT: Subcommand = Subcommand::new(
    "remove-result",
    "Strike one player's result",
    &[PLAYER.spec, DATE.spec, PUZZLE.spec],
    |arguments| {
        Ok(Request::Admin(Admin::RemoveResult {
            player: PLAYER.read(arguments)?,
            date: DATE.read(arguments)?,
            kind: PUZZLE.read(arguments)?,
        }))
    },
);

const UNTIL: Optional<String> = text("until", "The last date to include");

const EXPORT: Subcommand =
    Subcommand::new("export", "Download the results as CSV", &[UNTIL.spec], |arguments| {
        Ok(Request::Admin(Admin::Export { until: UNTIL.read(arguments)? }))
    });

const ERASE: Subcommand =
    Subcommand::new("erase", "Erase all of this server's data", &[], |_| Ok(Request::Admin(Admin::Erase)));
