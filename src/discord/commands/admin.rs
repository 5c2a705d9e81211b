//! `/admin` and its subcommands.

use super::command::{Command, Subcommand};
use super::option::{Optional, Required, player, player_or_bot, text};
use super::play::PUZZLE;
use crate::game::player::Player;
use crate::request::{Admin, Request};

pub const ADMIN: Command = Command::group(
    "admin",
    "command-admin",
    &[
        STATUS,
        PAUSE,
        RESUME,
        VOID,
        REMOVE_RESULT,
        RESTORE,
        INSPECT,
        EXCLUDE,
        INCLUDE,
        END_ROUND,
        EXPORT,
        FORGET,
        ERASE,
    ],
)
.for_admins();

const STATUS: Subcommand =
    Subcommand::new("status", "command-admin-status", &[], |_| Ok(Request::Admin(Admin::Status)));

const PAUSE: Subcommand =
    Subcommand::new("pause", "command-admin-pause", &[], |_| Ok(Request::Admin(Admin::Pause)));

const RESUME: Subcommand =
    Subcommand::new("resume", "command-admin-resume", &[], |_| Ok(Request::Admin(Admin::Resume)));

const DATE: Optional<String> = text("date", "command-admin-option-date").with_autocomplete();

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

const UNTIL: Optional<String> = text("until", "command-admin-option-until").with_autocomplete();

const EXPORT: Subcommand = Subcommand::new("export", "command-admin-export", &[UNTIL.spec], |arguments| {
    Ok(Request::Admin(Admin::Export { until: UNTIL.read(arguments)? }))
});

const ERASE: Subcommand =
    Subcommand::new("erase", "command-admin-erase", &[], |_| Ok(Request::Admin(Admin::Erase)));

const MEMBER: Required<Player> = player("player", "command-admin-option-member").required();
const FORGET: Subcommand = Subcommand::new("forget", "command-admin-forget", &[MEMBER.spec], |arguments| {
    Ok(Request::Admin(Admin::Forget { player: MEMBER.read(arguments)? }))
});

const INSPECT: Subcommand =
    Subcommand::new("inspect", "command-admin-inspect", &[MEMBER.spec, DATE.spec], |arguments| {
        Ok(Request::Admin(Admin::Inspect { player: MEMBER.read(arguments)?, date: DATE.read(arguments)? }))
    });

const MEMBER_OR_BOT: Required<(Player, bool)> =
    player_or_bot("player", "command-admin-option-member").required();
const EXCLUDE: Subcommand =
    Subcommand::new("exclude", "command-admin-exclude", &[MEMBER_OR_BOT.spec], |arguments| {
        let (player, is_bot) = MEMBER_OR_BOT.read(arguments)?;
        Ok(Request::Admin(if is_bot { Admin::ExcludeBot } else { Admin::Exclude { player } }))
    });

const INCLUDE: Subcommand =
    Subcommand::new("include", "command-admin-include", &[MEMBER.spec], |arguments| {
        Ok(Request::Admin(Admin::Include { player: MEMBER.read(arguments)? }))
    });

const WHOSE: Optional<Player> = player("player", "command-admin-option-restore-player");
const RESTORE: Subcommand =
    Subcommand::new("restore", "command-admin-restore", &[DATE.spec, WHOSE.spec], |arguments| {
        Ok(Request::Admin(Admin::Restore { date: DATE.read(arguments)?, player: WHOSE.read(arguments)? }))
    });

const END_ROUND: Subcommand =
    Subcommand::new("end-round", "command-admin-end-round", &[], |_| Ok(Request::Admin(Admin::EndRound)));
