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

use serenity::all::CommandData;
use serenity::builder::CreateCommand;

use self::command::Command;
pub use self::submit_this::submitted;
use crate::catalogue;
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
pub fn definitions(user_install: bool) -> Vec<CreateCommand> {
    let slash = COMMANDS.iter().map(|command| command.definition(user_install));
    let definitions = slash.chain([submit_this::definition()]).collect();
    // The descriptions have loaded every language, and most bots speak only one or two.
    catalogue::unload_translations();
    definitions
}

/// The request that a use of a command makes. A use that fits no declaration is [`Request::Unknown`].
pub fn request(data: &CommandData) -> Request {
    COMMANDS
        .iter()
        .find(|command| command.name == data.name)
        .and_then(|command| command.request(data).ok())
        .unwrap_or(Request::Unknown)
}
