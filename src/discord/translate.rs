//! Interactions, turned into the app's requests.

use serenity::all::{
    ActionRow, ActionRowComponent, ButtonKind, ChannelId, CommandData, CommandDataOption,
    CommandDataOptionValue as Value, GuildId, Interaction, Member, Message, MessageFlags,
    ModalInteractionData, Permissions, User,
};

use super::{
    answer::{Origin, Ticket},
    commands::ALL_PUZZLES,
};
use crate::game::Keyed;
use crate::{
    game::{
        Date,
        ids::{
            EventId, ServerId, {self},
        },
        ladder::Level,
        player::Player,
        server::Mode,
        standings::Period,
    },
    puzzle::{Kind, Method},
    request::{
        Admin, Caller, Request, Setup,
        button_id::{ButtonId, Control},
    },
};

pub struct Incoming {
    pub ticket: Ticket,
    /// None outside a server.
    pub caller: Option<Caller>,
    pub request: Request,
}

pub fn player(user: &User, nickname: Option<&str>) -> Player {
    Player { id: ids::UserId::new(user.id.get()), name: nickname.unwrap_or(user.display_name()).to_owned() }
}

pub fn caller(event: u64, server: ServerId, channel: ChannelId, player: Player) -> Caller {
    Caller {
        event: EventId::new(event),
        server,
        channel: ids::ChannelId::new(channel.get()),
        player,
        is_admin: false,
    }
}

fn origin(message: Option<&Message>) -> Origin {
    match message.and_then(|message| message.flags) {
        Some(flags) if flags.contains(MessageFlags::EPHEMERAL) => Origin::PrivateMessage,
        _ => Origin::Elsewhere,
    }
}

pub fn interaction(interaction: &Interaction) -> Option<Incoming> {
    type Who<'a> = (Option<GuildId>, ChannelId, Option<&'a Member>, &'a User);
    let (who, origin, request): (Who<'_>, _, _) = match interaction {
        Interaction::Command(it) => {
            let request = command(&it.data, it.guild_id).unwrap_or(Request::Unknown);
            ((it.guild_id, it.channel_id, it.member.as_deref(), &it.user), Origin::Elsewhere, request)
        }
        Interaction::Autocomplete(it) => {
            let typed = it.data.autocomplete().map(|option| option.value.to_owned()).unwrap_or_default();
            (
                (it.guild_id, it.channel_id, it.member.as_deref(), &it.user),
                Origin::Autocomplete,
                Request::SuggestZones(typed),
            )
        }
        Interaction::Component(it) => {
            let request = ButtonId::parse(&it.data.custom_id).map_or(Request::Unknown, Request::Button);
            ((it.guild_id, it.channel_id, it.member.as_ref(), &it.user), origin(Some(&it.message)), request)
        }
        Interaction::Modal(it) => {
            let request = form(&it.data).unwrap_or(Request::Unknown);
            (
                (it.guild_id, it.channel_id, it.member.as_ref(), &it.user),
                origin(it.message.as_deref()),
                request,
            )
        }
        _ => return None,
    };
    let (guild, channel, member, user) = who;
    let server = match request {
        // The one button that is pressed in a direct message.
        Request::Button(ButtonId::StopReminders(server)) => Some(server),
        _ => guild.map(|guild| ServerId::new(guild.get())),
    };
    let rights = member.and_then(|member| member.permissions).unwrap_or_default();
    let caller = server.map(|server| Caller {
        is_admin: rights.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        ..caller(
            interaction.id().get(),
            server,
            channel,
            player(user, member.and_then(|member| member.nick.as_deref())),
        )
    });
    let ticket = Ticket::new(interaction.id(), interaction.application_id(), interaction.token(), origin);
    Some(Incoming { ticket, caller, request })
}

fn form(data: &ModalInteractionData) -> Option<Request> {
    let ButtonId::Control(attempt, Control::Type) = ButtonId::parse(&data.custom_id)? else { return None };
    let moves =
        data.components.iter().flat_map(|row| &row.components).find_map(|component| match component {
            ActionRowComponent::InputText(input) => input.value.clone(),
            _ => None,
        });
    Some(Request::TypedMoves { attempt, moves: moves.unwrap_or_default() })
}

struct Options<'a> {
    data: &'a CommandData,
    given: &'a [CommandDataOption],
}

impl Options<'_> {
    fn get(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }

    fn text(&self, name: &str) -> Option<String> {
        self.get(name)?.as_str().map(str::to_owned)
    }

    /// The outer `None` is a value that we never offered, which makes the whole command unknown.
    fn choice<T>(&self, name: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
        self.get(name).map_or(Some(None), |value| read(value.as_str()?).map(Some))
    }

    fn player(&self) -> Option<Player> {
        let id = self.get("player")?.as_user_id()?;
        let resolved = &self.data.resolved;
        Some(player(
            resolved.users.get(&id)?,
            resolved.members.get(&id).and_then(|member| member.nick.as_deref()),
        ))
    }

    fn setup(&self, guild: Option<GuildId>) -> Option<Setup> {
        let role = self.get("ping_role").and_then(Value::as_role_id);
        let cleared = self.get("clear_ping_role").and_then(Value::as_bool) == Some(true);
        // The everyone role has the server's id. Choosing it clears the role: the bot never pings everyone.
        let role = role
            .map(|role| (Some(role.get()) != guild.map(GuildId::get)).then(|| ids::RoleId::new(role.get())));
        Some(Setup {
            channel: self
                .get("channel")
                .and_then(Value::as_channel_id)
                .map(|channel| ids::ChannelId::new(channel.get())),
            time: self.text("time"),
            zone: self.text("timezone"),
            puzzles: self.choice("puzzles", |key| {
                if key == ALL_PUZZLES { Some(Kind::ALL.to_vec()) } else { Some(vec![Kind::from_key(key)?]) }
            })?,
            mode: self.choice("mode", Mode::from_key)?,
            ping_role: role.or(cleared.then_some(None)),
        })
    }
}

fn command(data: &CommandData, guild: Option<GuildId>) -> Option<Request> {
    let (sub, given) = match &data.options[..] {
        [CommandDataOption { name, value: Value::SubCommand(given), .. }] => (name.as_str(), &given[..]),
        given => ("", given),
    };
    let options = Options { data, given };
    let kind = options.choice("puzzle", Kind::from_key)?;
    let date = options.text("date");
    Some(match (data.name.as_str(), sub) {
        ("play", "") => Request::Play { kind },
        ("submit", "") => Request::Submit { moves: options.text("moves")?, kind },
        ("solve", "") => Request::Solve {
            position: options.text("position")?,
            method: options.choice("explain", Method::from_key)?,
        },
        ("leaderboard", "") => {
            Request::Leaderboard { period: options.choice("period", Period::from_key)?, kind }
        }
        ("stats", "") => Request::Stats { player: options.player() },
        ("practice", "") => {
            Request::Practice { kind, level: options.choice("level", Level::from_key)?, date }
        }
        ("learn", "") => Request::Learn { kind },
        ("remind", "") => Request::Remind { enabled: options.get("enabled")?.as_bool()? },
        ("mydata", "export") => Request::ExportMyData,
        ("mydata", "delete") => Request::DeleteMyData,
        ("help", "") => Request::Help,
        ("setup", "") => Request::Setup(options.setup(guild)?),
        ("admin", "status") => Request::Admin(Admin::Status),
        ("admin", "pause") => Request::Admin(Admin::Pause),
        ("admin", "resume") => Request::Admin(Admin::Resume),
        ("admin", "void") => Request::Admin(Admin::Void { date }),
        ("admin", "remove-result") => {
            Request::Admin(Admin::RemoveResult { player: options.player()?, date, kind })
        }
        ("admin", "export") => Request::Admin(Admin::Export { until: options.text("until") }),
        ("admin", "erase") => Request::Admin(Admin::Erase),
        _ => return None,
    })
}

/// The date on a daily post's Play buttons.
pub fn post_date(rows: &[ActionRow]) -> Option<Date> {
    rows.iter().flat_map(|row| &row.components).find_map(|component| {
        let ActionRowComponent::Button(button) = component else { return None };
        let ButtonKind::NonLink { custom_id, .. } = &button.data else { return None };
        match ButtonId::parse(custom_id)? {
            ButtonId::Play { date, .. } => Some(date),
            _ => None,
        }
    })
}
