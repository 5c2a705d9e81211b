//! Typed command options. One constant says both how an option is registered and how it is read.

use serenity::all::{
    ChannelType, CommandDataOption, CommandDataOptionValue, CommandDataResolved, CommandOptionType,
};
use serenity::builder::CreateCommandOption;

use super::choices::Choice;
use super::localised::localised;
use crate::catalogue::{Language, t};
use crate::discord::caller;
use crate::game::ids::{ChannelId, RoleId};
use crate::game::player::Player;
use crate::puzzle::{MAX_TEXT_CHARS, Method};
use crate::request::Request;

/// A use of a command does not fit its declaration, as when a client still shows an older version of it.
#[derive(Debug)]
pub struct Mismatch;

/// What Discord sent with one use of a command or subcommand.
pub struct Arguments<'a> {
    pub options: &'a [CommandDataOption],
    /// The users and members that the options name by id.
    pub resolved: &'a CommandDataResolved,
}

/// What Discord is told about an option. It has no type parameter, so that a command can list several.
#[derive(Clone, Copy)]
pub struct OptionSpec {
    name: &'static str,
    /// The id of the description in the catalogue.
    description_id: &'static str,
    kind: ValueKind,
    required: bool,
    /// Makes the request for suggestions from what has been typed so far.
    suggest: Option<fn(String) -> Request>,
}

#[derive(Clone, Copy)]
enum ValueKind {
    Text,
    /// One of the words that the function lists.
    Choice(fn() -> Vec<&'static str>),
    Boolean,
    /// A whole number from 1 to this.
    Count(u32),
    User,
    TextChannel,
    Role,
}

/// An option or subcommand with its description in every language.
pub fn described(kind: CommandOptionType, name: &str, description_id: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, t!(Language::ENGLISH, description_id));
    localised(|language| t!(language, description_id))
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

/// A language is listed under its own name for itself.
fn choice_label(language: Language, key: &str) -> String {
    match Language::all().find(|named| named.tag() == key) {
        Some(named) => t!(named, "language-name"),
        None => t!(language, "choice", key = key),
    }
}

impl OptionSpec {
    pub fn definition(&self) -> CreateCommandOption {
        let of_type = |kind| described(kind, self.name, self.description_id);
        let option = match self.kind {
            ValueKind::Text => of_type(CommandOptionType::String).max_length(MAX_TEXT_CHARS as u16),
            ValueKind::Choice(choices) => {
                choices().into_iter().fold(of_type(CommandOptionType::String), |option, key| {
                    // A method's key says nothing of what it is, so its label does.
                    let label = Method::from_key(key).map(|_| choice_label(Language::ENGLISH, key));
                    option.add_string_choice_localized(
                        label.as_deref().unwrap_or(key),
                        key,
                        localised(|language| choice_label(language, key)),
                    )
                })
            }
            ValueKind::Count(most) => {
                of_type(CommandOptionType::Integer).min_int_value(1).max_int_value(most.into())
            }
            ValueKind::Boolean => of_type(CommandOptionType::Boolean),
            ValueKind::User => of_type(CommandOptionType::User),
            ValueKind::TextChannel => {
                of_type(CommandOptionType::Channel).channel_types(vec![ChannelType::Text, ChannelType::News])
            }
            ValueKind::Role => of_type(CommandOptionType::Role),
        };
        option.required(self.required).set_autocomplete(self.suggest.is_some())
    }

    /// The request for suggestions, if this is the option that the member is typing.
    pub fn suggestions(&self, name: &str, typed: &str) -> Option<Request> {
        self.suggest.filter(|_| name == self.name).map(|suggest| suggest(typed.to_owned()))
    }
}

type Parse<T> = fn(&CommandDataOptionValue, &CommandDataResolved) -> Option<T>;

/// An option that a member may leave out, and whose value is read as a `T`.
pub struct Optional<T> {
    pub spec: OptionSpec,
    parse: Parse<T>,
}

/// An option that a member must give, and whose value is read as a `T`.
pub struct Required<T> {
    pub spec: OptionSpec,
    parse: Parse<T>,
}

impl<T> Optional<T> {
    const fn new(name: &'static str, description_id: &'static str, kind: ValueKind, parse: Parse<T>) -> Self {
        Self { spec: OptionSpec { name, description_id, kind, required: false, suggest: None }, parse }
    }

    pub const fn required(self) -> Required<T> {
        Required { spec: OptionSpec { required: true, ..self.spec }, parse: self.parse }
    }

    /// A choice that was never offered is a mismatch. Any other unreadable value counts as left out.
    pub fn read(&self, arguments: &Arguments<'_>) -> Result<Option<T>, Mismatch> {
        let Some(value) = arguments.value(self.spec.name) else { return Ok(None) };
        match ((self.parse)(value, arguments.resolved), self.spec.kind) {
            (None, ValueKind::Choice(_)) => Err(Mismatch),
            (parsed, _) => Ok(parsed),
        }
    }
}

impl Optional<String> {
    /// Has Discord ask the bot for suggestions while the member types.
    pub const fn suggesting(self, request: fn(String) -> Request) -> Self {
        Self { spec: OptionSpec { suggest: Some(request), ..self.spec }, ..self }
    }
}

impl<T> Required<T> {
    pub fn read(&self, arguments: &Arguments<'_>) -> Result<T, Mismatch> {
        arguments
            .value(self.spec.name)
            .and_then(|value| (self.parse)(value, arguments.resolved))
            .ok_or(Mismatch)
    }
}

impl Arguments<'_> {
    /// The name of the option in focus, and its text so far.
    pub fn being_typed(&self) -> Option<(&str, &str)> {
        self.options.iter().find_map(|option| match &option.value {
            CommandDataOptionValue::Autocomplete { value, .. } => Some((&*option.name, &**value)),
            _ => None,
        })
    }

    fn value(&self, name: &str) -> Option<&CommandDataOptionValue> {
        self.options.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}

pub const fn text(name: &'static str, description_id: &'static str) -> Optional<String> {
    Optional::new(name, description_id, ValueKind::Text, |value, _| value.as_str().map(str::to_owned))
}

pub const fn choice<T: Choice>(name: &'static str, description_id: &'static str) -> Optional<T> {
    Optional::new(name, description_id, ValueKind::Choice(T::choices), |value, _| {
        T::from_choice(value.as_str()?)
    })
}

pub const fn boolean(name: &'static str, description_id: &'static str) -> Optional<bool> {
    Optional::new(name, description_id, ValueKind::Boolean, |value, _| value.as_bool())
}

pub const fn player(name: &'static str, description_id: &'static str) -> Optional<Player> {
    Optional::new(name, description_id, ValueKind::User, |value, resolved| {
        Some(read_user(value, resolved)?.0)
    })
}

pub const fn text_channel(name: &'static str, description_id: &'static str) -> Optional<ChannelId> {
    Optional::new(name, description_id, ValueKind::TextChannel, |value, _| {
        Some(ChannelId::new(value.as_channel_id()?.get()))
    })
}

pub const fn role(name: &'static str, description_id: &'static str) -> Optional<RoleId> {
    Optional::new(name, description_id, ValueKind::Role, |value, _| {
        Some(RoleId::new(value.as_role_id()?.get()))
    })
}

pub const fn count(name: &'static str, description_id: &'static str, most: u32) -> Optional<u32> {
    Optional::new(name, description_id, ValueKind::Count(most), |value, _| value.as_i64()?.try_into().ok())
}

/// A member, and whether they are a bot.
pub const fn player_or_bot(name: &'static str, description_id: &'static str) -> Optional<(Player, bool)> {
    Optional::new(name, description_id, ValueKind::User, read_user)
}

fn read_user(value: &CommandDataOptionValue, resolved: &CommandDataResolved) -> Option<(Player, bool)> {
    let user = resolved.users.get(&value.as_user_id()?)?;
    let nickname = resolved.members.get(&user.id).and_then(|member| member.nick.as_deref());
    Some((caller::player(user, nickname), user.bot))
}
