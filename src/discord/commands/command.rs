//! The declaration of a command or subcommand, from which it is both registered and read.

use serenity::all::{
    CommandData, CommandDataOption, CommandDataOptionValue, CommandOptionType, InstallationContext,
    InteractionContext, Permissions,
};
use serenity::builder::{CreateCommand, CreateCommandOption};

use super::localised::localised;
use super::option::{Arguments, Mismatch, OptionSpec, described};
use crate::catalogue::{Language, t};
use crate::request::Request;

type ToRequest = fn(&Arguments<'_>) -> Result<Request, Mismatch>;

pub struct Command {
    pub name: &'static str,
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
    Subcommands(&'static [Subcommand]),
}

pub struct Subcommand {
    name: &'static str,
    /// The id of the description in the catalogue.
    description_id: &'static str,
    options: &'static [OptionSpec],
    to_request: ToRequest,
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
        subcommands: &'static [Subcommand],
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
        let options = match self.body {
            Body::Options(options, _) => options.iter().map(OptionSpec::definition).collect(),
            Body::Subcommands(subcommands) => subcommands.iter().map(Subcommand::definition).collect(),
        };
        let command = CreateCommand::new(self.name)
            .description(t!(Language::ENGLISH, self.description_id))
            .set_options(options)
            .contexts(contexts)
            .integration_types(installs);
        let command = localised(|language| t!(language, self.description_id))
            .fold(command, |command, (locale, text)| command.description_localized(locale, text));
        match self.default_permissions {
            Some(permissions) => command.default_member_permissions(permissions),
            None => command,
        }
    }

    pub fn request(&self, data: &CommandData) -> Result<Request, Mismatch> {
        let (to_request, options) = match (&self.body, used_subcommand(data)) {
            (Body::Options(_, to_request), None) => (*to_request, &data.options[..]),
            (Body::Subcommands(subcommands), Some((name, options))) => {
                let subcommand = subcommands.iter().find(|subcommand| subcommand.name == name);
                (subcommand.ok_or(Mismatch)?.to_request, options)
            }
            _ => return Err(Mismatch),
        };
        to_request(&Arguments { options, resolved: &data.resolved })
    }
}

impl Subcommand {
    pub const fn new(
        name: &'static str,
        description_id: &'static str,
        options: &'static [OptionSpec],
        to_request: ToRequest,
    ) -> Self {
        Self { name, description_id, options, to_request }
    }

    fn definition(&self) -> CreateCommandOption {
        described(CommandOptionType::SubCommand, self.name, self.description_id)
            .set_sub_options(self.options.iter().map(OptionSpec::definition))
    }
}

/// Discord sends a subcommand as the command's only option, with its own options inside it.
fn used_subcommand(data: &CommandData) -> Option<(&str, &[CommandDataOption])> {
    match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            Some((name, options))
        }
        _ => None,
    }
}
