//! Interactions, turned into the app's requests.

use serenity::all::{
    ActionRow, ActionRowComponent, ButtonKind, ChannelId, GuildId, Interaction, Member, Message,
    MessageFlags, ModalInteractionData, Permissions, User,
};

use super::responder::{Origin, Responder};
use super::{caller, commands, wire};
use crate::app::background::outbox::Subject;
use crate::catalogue::Language;
use crate::game::Date;
use crate::game::ids::{MessageId, ScreenId, ServerId};
use crate::request::button_id::{ButtonId, Control};
use crate::request::{Caller, Request, Setup};

pub struct Incoming {
    pub responder: Responder,
    /// This is `None` outside a server, unless the request needs none.
    pub caller: Option<Caller>,
    pub request: Request,
    /// The message on which "Submit this" was used. It is read as chat, in place of the request.
    pub submitted: Option<Box<Message>>,
}

fn origin(message: Option<&Message>) -> Origin {
    match message {
        Some(message) if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) => {
            Origin::PrivateMessage(message.id)
        }
        Some(_) => Origin::PublicMessage,
        None => Origin::Command,
    }
}

/// The member's locale, and their server's.
fn locales(interaction: &Interaction) -> (&str, Option<&String>) {
    match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => (&it.locale, it.guild_locale.as_ref()),
        Interaction::Component(it) => (&it.locale, it.guild_locale.as_ref()),
        Interaction::Modal(it) => (&it.locale, it.guild_locale.as_ref()),
        _ => ("", None),
    }
}

/// The message whose button was pressed, or whose button opened the form.
fn source(interaction: &Interaction) -> Option<&Message> {
    match interaction {
        Interaction::Component(it) => Some(&it.message),
        Interaction::Modal(it) => it.message.as_deref(),
        _ => None,
    }
}

/// Returns `None` for a kind of interaction that the bot does not use.
pub fn interaction(interaction: &Interaction) -> Option<Incoming> {
    // serenity has a separate struct for each kind of interaction, although all have these fields.
    type Sender<'a> = (Option<GuildId>, ChannelId, Option<&'a Member>, &'a User);
    let (sender, origin, request): (Sender<'_>, _, _) = match interaction {
        Interaction::Command(it) => {
            let request = commands::request(&it.data);
            ((it.guild_id, it.channel_id, it.member.as_deref(), &it.user), Origin::Command, request)
        }
        Interaction::Autocomplete(it) => {
            let request = match it.data.autocomplete().map(|option| (option.name, option.value.to_owned())) {
                Some(("timezone", typed)) => Request::SuggestZones(typed),
                Some(("date", typed)) if it.data.name == "practice" => Request::SuggestClosedDays(typed),
                Some(("date", typed)) if it.data.options.iter().any(|it| it.name == "restore") => {
                    Request::SuggestStruckDays(typed)
                }
                Some(("date" | "until", typed)) => Request::SuggestDays(typed),
                _ => Request::Unknown,
            };
            ((it.guild_id, it.channel_id, it.member.as_deref(), &it.user), Origin::Autocomplete, request)
        }
        Interaction::Component(it) => {
            let request = ButtonId::parse(&it.data.custom_id).map_or(Request::Unknown, Request::Button);
            ((it.guild_id, it.channel_id, it.member.as_ref(), &it.user), origin(Some(&it.message)), request)
        }
        Interaction::Modal(it) => {
            let request = modal_request(&it.data).unwrap_or(Request::Unknown);
            (
                (it.guild_id, it.channel_id, it.member.as_ref(), &it.user),
                origin(it.message.as_deref()),
                request,
            )
        }
        _ => return None,
    };
    let (guild, channel, member, user) = sender;
    let (locale, server_locale) = locales(interaction);
    let language = Language::of_locale(locale);
    let request = match request {
        Request::Setup(setup) => Request::Setup(Setup { locale: server_locale.cloned(), ..setup }),
        other => other,
    };
    let server = match request {
        // This button is pressed in a direct message, so its id names the server.
        Request::Button(ButtonId::StopReminders(server)) => Some(server),
        // No server has the id 0.
        _ => {
            guild.map(|guild| ServerId::new(guild.get())).or(request.needs_no_server().then_some(ServerId(0)))
        }
    };
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    let caller = server.map(|server| Caller {
        is_admin: permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        screen: source(interaction).map(|message| ScreenId::of(&message.content)),
        message: source(interaction).map(|message| MessageId::new(message.id.get())),
        language,
        ..caller::member(
            interaction.id().get(),
            server,
            channel,
            caller::player(user, member.and_then(|member| member.nick.as_deref())),
        )
    });
    let mut responder =
        Responder::new(interaction.id(), interaction.application_id(), interaction.token(), origin);
    responder.language = language;
    let submitted = interaction.as_command().and_then(|it| commands::submitted(&it.data));
    Some(Incoming { responder, caller, request, submitted })
}

fn modal_request(data: &ModalInteractionData) -> Option<Request> {
    let id = data.custom_id.split(wire::FORM_ID_END).next()?;
    let ButtonId::Control(attempt, Control::Type, switch) = ButtonId::parse(id)? else {
        return None;
    };
    let moves =
        data.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
            ActionRowComponent::InputText(input) if input.custom_id == wire::MOVES_INPUT => {
                input.value.clone()
            }
            _ => None,
        });
    Some(Request::TypedMoves { attempt, switch, moves: moves.unwrap_or_default() })
}

fn button_ids(rows: &[ActionRow]) -> impl Iterator<Item = ButtonId> {
    rows.iter().flat_map(|row| &row.components).filter_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        ButtonId::parse(custom_id)
    })
}

/// The date on a message's Play buttons.
pub fn post_date(rows: &[ActionRow]) -> Option<Date> {
    button_ids(rows).find_map(|id| if let ButtonId::Play { date, .. } = id { Some(date) } else { None })
}

/// What a message of the bot's is the post of. A shared result has a Play button too, but no How to play.
pub fn subject(rows: &[ActionRow]) -> Option<Subject> {
    button_ids(rows).find_map(|id| match id {
        ButtonId::HowToPlay => post_date(rows).map(Subject::Daily),
        ButtonId::Round(round, _) => Some(Subject::Round(round)),
        _ => None,
    })
}
