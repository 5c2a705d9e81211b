//! The commands for a member's own reminders and data, and `/help`.

use super::command::Command;
use super::option::{Required, boolean};
use crate::request::Request;

const ENABLED: Required<bool> = boolean("enabled", "command-remind-option-enabled").required();

pub const REMIND: Command = Command::new("remind", "command-remind", &[ENABLED.spec], |arguments| {
    Ok(Request::Remind { enabled: ENABLED.read(arguments)? })
});

pub const MY_DATA: Command = Command::group("mydata", "command-mydata", &[EXPORT, DELETE]).anywhere();

const EXPORT: Command = Command::new("export", "command-mydata-export", &[], |_| Ok(Request::ExportMyData));

const DELETE: Command = Command::new("delete", "command-mydata-delete", &[], |_| Ok(Request::DeleteMyData));

pub const HELP: Command = Command::new("help", "command-help", &[], |_| Ok(Request::Help));
