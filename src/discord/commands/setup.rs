//! `/setup`, which starts or changes a server's daily.

use super::command::Command;
use super::option::{Arguments, Mismatch, Optional, boolean, choice, role, text, text_channel};
use crate::catalogue::Language;
use crate::game::ids::{ChannelId, RoleId};
use crate::game::server::{Difficulty, Mode};
use crate::puzzle::{Kind, Rules};
use crate::request::{Request, Setup};

const CHANNEL: Optional<ChannelId> = text_channel("channel", "command-setup-option-channel");
const TIME: Optional<String> = text("time", "command-setup-option-time");
const TIMEZONE: Optional<String> =
    text("timezone", "command-setup-option-timezone").suggesting(Request::SuggestZones);
const PUZZLES: Optional<Vec<Kind>> = choice("puzzles", "command-setup-option-puzzles");
const MODE: Optional<Mode> = choice("mode", "command-setup-option-mode");
const RULES: Optional<Rules> = choice("rules", "command-setup-option-rules");
const DIFFICULTY: Optional<Difficulty> = choice("difficulty", "command-setup-option-difficulty");
const PING_ROLE: Optional<RoleId> = role("ping_role", "command-setup-option-ping-role");
const CLEAR_PING_ROLE: Optional<bool> = boolean("clear_ping_role", "command-setup-option-clear-ping-role");

const CHAMPION_ROLE: Optional<RoleId> = role("champion_role", "command-setup-option-champion-role");
const CLEAR_CHAMPION_ROLE: Optional<bool> =
    boolean("clear_champion_role", "command-setup-option-clear-champion-role");

const LANGUAGE: Optional<Option<Language>> = choice("language", "command-setup-option-language");

pub const SETUP: Command = Command::new(
    "setup",
    "command-setup",
    &[
        CHANNEL.spec,
        TIME.spec,
        TIMEZONE.spec,
        PUZZLES.spec,
        MODE.spec,
        PING_ROLE.spec,
        CLEAR_PING_ROLE.spec,
        RULES.spec,
        DIFFICULTY.spec,
        CHAMPION_ROLE.spec,
        CLEAR_CHAMPION_ROLE.spec,
        LANGUAGE.spec,
    ],
    |arguments| {
        Ok(Request::Setup(Setup {
            channel: CHANNEL.read(arguments)?,
            time: TIME.read(arguments)?,
            zone: TIMEZONE.read(arguments)?,
            puzzles: PUZZLES.read(arguments)?,
            mode: MODE.read(arguments)?,
            rules: RULES.read(arguments)?,
            difficulty: DIFFICULTY.read(arguments)?,
            language: LANGUAGE.read(arguments)?,
            locale: None,
            ping_role: role_change(arguments, &PING_ROLE, &CLEAR_PING_ROLE)?,
            champion_role: role_change(arguments, &CHAMPION_ROLE, &CLEAR_CHAMPION_ROLE)?,
        }))
    },
)
.for_admins();

/// The change to a role setting: `None` keeps it, and `Some(None)` clears it.
fn role_change(
    arguments: &Arguments<'_>,
    set: &Optional<RoleId>,
    clear: &Optional<bool>,
) -> Result<Option<Option<RoleId>>, Mismatch> {
    Ok(match set.read(arguments)? {
        Some(role) => Some(Some(role)),
        None if clear.read(arguments)? == Some(true) => Some(None),
        None => None,
    })
}
