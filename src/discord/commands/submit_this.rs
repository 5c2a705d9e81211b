//! "Submit this", in the menu of a message. Discord sends the message's text with it, so it needs no ping.

use serenity::all::{
    CommandData, CommandType, InstallationContext, InteractionContext, Message, ResolvedTarget,
};
use serenity::builder::CreateCommand;

use super::localised::localised;
use crate::catalogue::{Language, t};

/// Its name is translated, as a command in a menu has no description.
pub fn definition() -> CreateCommand {
    let name = |language: Language| t!(language, "command-submit-this");
    let command = CreateCommand::new(name(Language::ENGLISH))
        .kind(CommandType::Message)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild]);
    localised(name).fold(command, |command, (locale, name)| command.name_localized(locale, name))
}

/// The message that a command was used on. No other command has one.
pub fn submitted(data: &CommandData) -> Option<Box<Message>> {
    let ResolvedTarget::Message(message) = data.target()? else { return None };
    Some(Box::new(message.clone()))
}
