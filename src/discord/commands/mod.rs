//! The commands. Each is declared once, with its options and the request that it makes.
//!
//! To add a command, declare it in the file of its feature and put it in [`COMMANDS`]. Its descriptions go
//! in the catalogue, and the declaration holds their ids.

mod admin;
mod choices;
mod command;
mod localised;
mod option;
mod personal;
mod play;
mod rounds;
mod setup;
mod standings;
mod submit_this;
#[cfg(test)]
mod tests;

use serde_json::{Value, json};
use serenity::all::CommandData;

use self::command::Command;
use self::option::Arguments;
pub use self::submit_this::submitted;
use crate::request::Request;

/// Every command, in the order in which they are registered.
const COMMANDS: &[Command] = &[
    play::PLAY,
    play::SUBMIT,
    play::SOLVE,
    rounds::ROUND,
    rounds::DUEL,
    standings::LEADERBOARD,
    standings::STATS,
    play::PRACTICE,
    play::LEARN,
    personal::REMIND,
    personal::MY_DATA,
    personal::HELP,
    setup::SETUP,
    admin::ADMIN,
];

/// The commands in the form in which Discord registers them.
pub fn definitions(user_install: bool) -> Vec<Value> {
    let slash = COMMANDS.iter().map(|command| command.definition(user_install));
    slash.chain([submit_this::definition()]).map(|command| json!(command)).collect()
}

/// The request that a use of a command makes, which is for suggestions while an option is being typed. A use that
/// fits no declaration is [`Request::Unknown`].
pub fn request(data: &CommandData) -> Request {
    let arguments = Arguments { options: &data.options, resolved: &data.resolved };
    command::request(COMMANDS, &data.name, arguments).unwrap_or(Request::Unknown)
}
