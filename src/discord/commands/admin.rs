//! `/admin` and its subcommands.

use super::command::{Command, Subcommand};
use super::option::{Optional, Required, player, text};
use super::play::PUZZLE;
use crate::game::player::Player;
use crate::request::{Admin, Request};

pub const ADMIN: Command = Command::group(
    "admin",
    "command-admin",
    &[STATUS, PAUSE, RESUME, VOID, REMOVE_RESULT, EXPORT, FORGET, ERASE],
)
.for_admins();

const STATUS: Subcommand =
    Subcommand::new("status", "command-admin-status", &[], |_| Ok(Request::Admin(Admin::Status)));

const PAUSE: Subcommand =
    Subcommand::new("pause", "command-admin-pause", &[], |_| Ok(Request::Admin(Admin::Pause)));

const RESUME: Subcommand =
    Subcommand::new("resume", "command-admin-resume", &[], |_| Ok(Request::Admin(Admin::Resume)));

const DATE: Optional<String> = text("date", "command-admin-option-date");

const VOID: Subcommand = Subcommand::new("void", "command-admin-void", &[DATE.spec], |arguments| {
    Ok(Request::Admin(Admin::Void { date: DATE.read(arguments)? }))
});

const PLAYER: Required<Player> = player("player", "command-admin-option-player").required();

const REMOVE_RESULT: Subcommand = Subcommand::new(
    "remove-result",
    "command-admin-remove-result",
    &[PLAYER.spec, DATE.spec, PUZZLE.spec],
    |arguments| {
        Ok(Request::Admin(Admin::RemoveResult {
            player: PLAYER.read(arguments)?,
            date: DATE.read(arguments)?,
            kind: PUZZLE.read(arguments)?,
        }))
    },
);

const UNTIL: Optional<String> = text("until", "command-admin-option-until");

const EXPORT: Subcommand = Subcommand::new("export", "command-admin-export", &[UNTIL.spec], |arguments| {
    Ok(Request::Admin(Admin::Export { until: UNTIL.read(arguments)? }))
});

const ERASE: Subcommand =
    Subcommand::new("erase", "command-admin-erase", &[], |_| Ok(Request::Admin(Admin::Erase)));

const MEMBER: Required<Player> = player("player", "command-admin-option-member").required();
const FORGET: Subcommand = Subcommand::new("forget", "command-admin-forget", &[MEMBER.spec], |arguments| {
    Ok(Request::Admin(Admin::Forget { player: MEMBER.read(arguments)? }))
});
