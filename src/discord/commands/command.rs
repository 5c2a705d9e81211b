//! The declaration of a command or subcommand, from which it is both registered and read.

use serenity::all::{
    CommandDataOption, CommandDataOptionValue, CommandOptionType, InstallationContext, InteractionContext,
    Permissions,
};
use serenity::builder::{CreateCommand, CreateCommandOption};

use super::localised::localised;
use super::option::{Arguments, Mismatch, OptionSpec, described};
use crate::catalogue::{Language, t};
use crate::request::Request;

type ToRequest = fn(&Arguments<'_>) -> Result<Request, Mismatch>;

/// A subcommand is offered wherever its command is, and to the same members.
pub struct Command {
    name: &'static str,
    /// The id of the description in the catalogue.
    description_id: &'static str,
    /// Where the command can be used.
    contexts: &'static [InteractionContext],
    /// What a member needs for Discord to offer them the command. A server can override this, so the
    /// app checks the caller's permissions too.
    default_permissions: Option<Permissions>,
    body: Body,
}

/// Discord lets a command have options or subcommands, but not both.
enum Body {
    Options(&'static [OptionSpec], ToRequest),
    Subcommands(&'static [Command]),
}

impl Command {
    /// A command that any member can use in a server.
    pub const fn new(
        name: &'static str,
        description_id: &'static str,
        options: &'static [OptionSpec],
        to_request: ToRequest,
    ) -> Self {
        Self::with_body(name, description_id, Body::Options(options, to_request))
    }

    /// A command that is only used through one of its subcommands.
    pub const fn group(
        name: &'static str,
        description_id: &'static str,
        subcommands: &'static [Command],
    ) -> Self {
        Self::with_body(name, description_id, Body::Subcommands(subcommands))
    }

    const fn with_body(name: &'static str, description_id: &'static str, body: Body) -> Self {
        Self { name, description_id, contexts: &[InteractionContext::Guild], default_permissions: None, body }
    }

    /// Offers the command only to members who have Manage Server.
    pub const fn for_admins(self) -> Self {
        Self { default_permissions: Some(Permissions::MANAGE_GUILD), ..self }
    }

    /// Offers the command in direct messages too, and to members who have installed the bot for themselves.
    pub const fn anywhere(self) -> Self {
        Self {
            contexts: &[
                InteractionContext::Guild,
                InteractionContext::BotDm,
                InteractionContext::PrivateChannel,
            ],
            ..self
        }
    }

    /// `user_install` says whether the application lets members install it for themselves.
    pub fn definition(&self, user_install: bool) -> CreateCommand {
        let mut contexts = self.contexts.to_vec();
        contexts.retain(|&context| user_install || context != InteractionContext::PrivateChannel);
        let mut installs = vec![InstallationContext::Guild];
        installs.extend(
            contexts.contains(&InteractionContext::PrivateChannel).then_some(InstallationContext::User),
        );
        let command = CreateCommand::new(self.name)
            .description(t!(Language::ENGLISH, self.description_id))
            .set_options(self.options())
            .contexts(contexts)
            .integration_types(installs);
        let command = localised(|language| t!(language, self.description_id))
            .fold(command, |command, (locale, text)| command.description_localized(locale, text));
        match self.default_permissions {
            Some(permissions) => command.default_member_permissions(permissions),
            None => command,
        }
    }

    fn options(&self) -> Vec<CreateCommandOption> {
        let subcommand = |it: &Self| {
            described(CommandOptionType::SubCommand, it.name, it.description_id).set_sub_options(it.options())
        };
        match self.body {
            Body::Options(options, _) => options.iter().map(OptionSpec::definition).collect(),
            Body::Subcommands(subcommands) => subcommands.iter().map(subcommand).collect(),
        }
    }
}

/// The request that the command or subcommand of this name makes.
pub fn request(commands: &[Command], name: &str, arguments: Arguments<'_>) -> Result<Request, Mismatch> {
    let command = commands.iter().find(|command| command.name == name).ok_or(Mismatch)?;
    match (&command.body, used_subcommand(arguments.options)) {
        (Body::Options(options, to_request), None) => match arguments.being_typed() {
            Some((name, typed)) => {
                options.iter().find_map(|option| option.suggestions(name, typed)).ok_or(Mismatch)
            }
            None => to_request(&arguments),
        },
        (Body::Subcommands(subcommands), Some((name, options))) => {
            request(subcommands, name, Arguments { options, ..arguments })
        }
        _ => Err(Mismatch),
    }
}

/// Discord sends a subcommand as the command's only option, with its own options inside it.
fn used_subcommand(options: &[CommandDataOption]) -> Option<(&str, &[CommandDataOption])> {
    match options {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            Some((name, options))
        }
        _ => None,
    }
}
