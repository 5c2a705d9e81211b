//! `/admin` and its subcommands.

use super::command::Command;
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

const STATUS: Command =
    Command::new("status", "command-admin-status", &[], |_| Ok(Request::Admin(Admin::Status)));

const PAUSE: Command =
    Command::new("pause", "command-admin-pause", &[], |_| Ok(Request::Admin(Admin::Pause)));

const RESUME: Command =
    Command::new("resume", "command-admin-resume", &[], |_| Ok(Request::Admin(Admin::Resume)));

const DATE: Optional<String> = text("date", "command-admin-option-date").suggesting(Request::SuggestDays);

const VOID: Command = Command::new("void", "command-admin-void", &[DATE.spec], |arguments| {
    Ok(Request::Admin(Admin::Void { date: DATE.read(arguments)? }))
});

const PLAYER: Required<Player> = player("player", "command-admin-option-player").required();

const REMOVE_RESULT: Command = Command::new(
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

const UNTIL: Optional<String> = text("until", "command-admin-option-until").suggesting(Request::SuggestDays);

const EXPORT: Command = Command::new("export", "command-admin-export", &[UNTIL.spec], |arguments| {
    Ok(Request::Admin(Admin::Export { until: UNTIL.read(arguments)? }))
});

const ERASE: Command =
    Command::new("erase", "command-admin-erase", &[], |_| Ok(Request::Admin(Admin::Erase)));

const MEMBER: Required<Player> = player("player", "command-admin-option-member").required();
const FORGET: Command = Command::new("forget", "command-admin-forget", &[MEMBER.spec], |arguments| {
    Ok(Request::Admin(Admin::Forget { player: MEMBER.read(arguments)? }))
});

const INSPECT: Command =
    Command::new("inspect", "command-admin-inspect", &[MEMBER.spec, DATE.spec], |arguments| {
        Ok(Request::Admin(Admin::Inspect { player: MEMBER.read(arguments)?, date: DATE.read(arguments)? }))
    });

const MEMBER_OR_BOT: Required<(Player, bool)> =
    player_or_bot("player", "command-admin-option-member").required();
const EXCLUDE: Command =
    Command::new("exclude", "command-admin-exclude", &[MEMBER_OR_BOT.spec], |arguments| {
        let (player, is_bot) = MEMBER_OR_BOT.read(arguments)?;
        Ok(Request::Admin(if is_bot { Admin::ExcludeBot } else { Admin::Exclude { player } }))
    });

const INCLUDE: Command = Command::new("include", "command-admin-include", &[MEMBER.spec], |arguments| {
    Ok(Request::Admin(Admin::Include { player: MEMBER.read(arguments)? }))
});

const STRUCK_DATE: Optional<String> = DATE.suggesting(Request::SuggestStruckDays);
const WHOSE: Optional<Player> = player("player", "command-admin-option-restore-player");
const RESTORE: Command =
    Command::new("restore", "command-admin-restore", &[STRUCK_DATE.spec, WHOSE.spec], |arguments| {
        Ok(Request::Admin(Admin::Restore {
            date: STRUCK_DATE.read(arguments)?,
            player: WHOSE.read(arguments)?,
        }))
    });

const END_ROUND: Command =
    Command::new("end-round", "command-admin-end-round", &[], |_| Ok(Request::Admin(Admin::EndRound)));
