//! Interactions, turned into the app's requests.

use serenity::all::{
    ActionRow, ActionRowComponent, ButtonKind, ChannelId, GuildId, Interaction, Member, Message,
    MessageFlags, ModalInteractionData, Permissions, User,
};

use super::responder::{Origin, Responder};
use super::{caller, commands, wire};
use crate::app::background::outbox::{RoundNews, Subject};
use crate::catalogue::Language;
use crate::game::Date;
use crate::game::ids::{MessageId, ScreenId, ServerId};
use crate::request::button_id::{ButtonId, Control, RoundControl};
use crate::request::{Caller, Request, Setup};

pub struct Incoming {
    pub responder: Responder,
    /// This is `None` outside a server, unless the request needs none.
    pub caller: Option<Caller>,
    pub request: Request,
    /// The message on which "Submit this" was used. It is read as chat, in place of the request.
    pub submitted: Option<Box<Message>>,
}

/// What every kind of interaction says of its sender. serenity has a separate struct for each kind.
struct Sender<'a> {
    guild: Option<GuildId>,
    channel: ChannelId,
    member: Option<&'a Member>,
    user: &'a User,
    locale: &'a str,
    server_locale: Option<&'a String>,
}

macro_rules! sender {
    ($it:ident, $member:expr) => {
        Sender {
            guild: $it.guild_id,
            channel: $it.channel_id,
            member: $member,
            user: &$it.user,
            locale: &$it.locale,
            server_locale: $it.guild_locale.as_ref(),
        }
    };
}

/// Returns `None` for a kind of interaction that the bot does not use.
pub fn interaction(interaction: &Interaction) -> Option<Incoming> {
    // The source is the message whose button was pressed, or whose button opened the form.
    let (sender, source, request) = match interaction {
        // With no option in focus it would read as a use of the command.
        Interaction::Autocomplete(it) if it.data.autocomplete().is_none() => {
            (sender!(it, it.member.as_deref()), None, Request::Unknown)
        }
        Interaction::Command(it) | Interaction::Autocomplete(it) => {
            (sender!(it, it.member.as_deref()), None, commands::request(&it.data))
        }
        Interaction::Component(it) => {
            let request = ButtonId::parse(&it.data.custom_id).map_or(Request::Unknown, Request::Button);
            (sender!(it, it.member.as_ref()), Some(&*it.message), request)
        }
        Interaction::Modal(it) => {
            let request = modal_request(&it.data).unwrap_or(Request::Unknown);
            (sender!(it, it.member.as_ref()), it.message.as_deref(), request)
        }
        _ => return None,
    };
    let Sender { guild, channel, member, user, locale, server_locale } = sender;
    let origin = match source {
        Some(message) if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) => {
            Origin::PrivateMessage(message.id)
        }
        Some(_) => Origin::PublicMessage,
        None if matches!(interaction, Interaction::Autocomplete(_)) => Origin::Autocomplete,
        None => Origin::Command,
    };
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
        screen: source.map(|message| ScreenId::of(&message.content)),
        message: source.map(|message| MessageId::new(message.id.get())),
        language,
        ..caller::member(
            interaction.id().get(),
            server,
            channel,
            caller::player(user, member.and_then(|member| member.nick.as_deref())),
        )
    });
    let responder =
        Responder::new(interaction.id(), interaction.application_id(), interaction.token(), origin, language);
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
    button_ids(rows).find_map(|id| match id {
        ButtonId::Play { date, .. } | ButtonId::PlayFromCard { date, .. } => Some(date),
        _ => None,
    })
}

/// Whether a message has a button of a round or duel.
pub fn is_about_round(rows: &[ActionRow]) -> bool {
    button_ids(rows).any(|id| matches!(id, ButtonId::Round(..)))
}

/// What a message of the bot's is the post of. Other messages have a dated Play button too, but no How to play.
pub fn subject(rows: &[ActionRow]) -> Option<Subject> {
    button_ids(rows).find_map(|id| match id {
        ButtonId::HowToPlay => post_date(rows).map(Subject::Daily),
        ButtonId::Round(round, RoundControl::Start) => Some(Subject::RoundNews(round, RoundNews::Accepted)),
        ButtonId::Round(round, RoundControl::Standing | RoundControl::Rematch) => {
            Some(Subject::RoundNews(round, RoundNews::Result))
        }
        ButtonId::Round(round, _) => Some(Subject::Round(round)),
        ButtonId::PlayFromCard { date, sharer } => Some(Subject::Card(date, sharer)),
        ButtonId::PastDay(date) => Some(Subject::Solutions(date)),
        _ => None,
    })
}
