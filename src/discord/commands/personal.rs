//! The commands for a member's own reminders and data, and `/help`.

use super::{
    command::{Command, Subcommand},
    option::{Required, boolean},
};
use crate::request::Request;

const ENABLED: Required<bool> = boolean("enabled", "On or off").required();

pub const REMIND: Command = Command::new(
    "remind",
    "Get a direct message two hours before an unsolved daily closes",
    &[ENABLED.spec],
    |arguments| Ok(Request::Remind { enabled: ENABLED.read(arguments)? }),
);

pub const MY_DATA: Command = Command::group("mydata", "Your own data, in every server", &[EXPORT, DELETE]);

const EXPORT: Subcommand =
    Subcommand::new("export", "Download everything that Parbot keeps about you", &[], |_| {
        Ok(Request::ExportMyData)
    });

const DELETE: Subcommand =
    Subcommand::new("delete", "Delete everything that Parbot keeps about you", &[], |_| {
        Ok(Request::DeleteMyData)
    });

pub const HELP: Command = Command::new("help", "Rules, commands and privacy", &[], |_| Ok(Request::Help));
