//! The slash commands as Discord lists them.

use serenity::{
    all::{
        ApplicationId, ChannelType, CommandOptionType as Type, InstallationContext, InteractionContext,
        Permissions,
    },
    builder::{CreateCommand, CreateCommandOption},
    http::{LightMethod, Route},
};

use super::{
    rest::{Rest, RestError},
    wire,
};
use crate::game::Keyed;
use crate::{
    game::{ladder::Level, server::Mode, standings::Period},
    puzzle::{Kind, MAX_TEXT_CHARS, Method},
};

/// The choice of `/setup puzzles` that means every puzzle.
pub(super) const ALL_PUZZLES: &str = "both";

fn option(kind: Type, name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, name, description)
}

fn text(name: &str, description: &str) -> CreateCommandOption {
    option(Type::String, name, description).max_length(MAX_TEXT_CHARS as u16)
}

fn choice(
    name: &str,
    description: &str,
    keys: impl IntoIterator<Item = &'static str>,
) -> CreateCommandOption {
    keys.into_iter()
        .fold(option(Type::String, name, description), |option, key| option.add_string_choice(key, key))
}

fn puzzle_keys() -> impl Iterator<Item = &'static str> {
    Kind::ALL.iter().map(|kind| kind.key())
}

fn puzzle() -> CreateCommandOption {
    choice("puzzle", "The reels, or Think-a-Dot", puzzle_keys())
}

fn sub(name: &str, description: &str, options: Vec<CreateCommandOption>) -> CreateCommandOption {
    option(Type::SubCommand, name, description).set_sub_options(options)
}

fn command(name: &str, description: &str, options: Vec<CreateCommandOption>) -> CreateCommand {
    CreateCommand::new(name)
        .description(description)
        .set_options(options)
        .contexts(vec![InteractionContext::Guild])
        .integration_types(vec![InstallationContext::Guild])
}

fn for_members() -> Vec<CreateCommand> {
    let periods = Period::ALL.iter().map(|period| period.key());
    let methods = Method::ALL.iter().map(|method| method.key());
    let levels = Level::ALL.iter().map(|level| level.key());
    vec![
        command("play", "Open or resume today's board", vec![puzzle()]),
        command(
            "submit",
            "Play a typed list of moves on today's daily",
            vec![text("moves", "For example D+2 E-2, or A1 C4").required(true), puzzle()],
        ),
        command(
            "solve",
            "Find par and an optimal solution for any position",
            vec![
                text("position", "For example 7 0 2 4 2 4 2 5 3, or YBY/BB/YBY > BBY/BB/BYB").required(true),
                choice("explain", "Show the working: steps, or a Think-a-Dot method", methods),
            ],
        ),
        command(
            "leaderboard",
            "Show the standings",
            vec![choice("period", "Today, unless you choose", periods), puzzle()],
        ),
        command(
            "stats",
            "Show points, streaks and recent form",
            vec![option(Type::User, "player", "You, unless you choose")],
        ),
        command(
            "practice",
            "Play an unranked board, with free hints",
            vec![
                puzzle(),
                choice("level", "A weekday of the ladder, or the hardest positions there are", levels),
                text("date", "A closed daily to play again, such as 2026-03-14 or yesterday"),
            ],
        ),
        command("learn", "Learn a puzzle's method on real boards", vec![puzzle()]),
        command(
            "remind",
            "Get a direct message two hours before an unsolved daily closes",
            vec![option(Type::Boolean, "enabled", "On or off").required(true)],
        ),
        command(
            "mydata",
            "Your own data, in every server",
            vec![
                sub("export", "Download everything that Parbot keeps about you", vec![]),
                sub("delete", "Delete everything that Parbot keeps about you", vec![]),
            ],
        ),
        command("help", "Rules, commands and privacy", vec![]),
    ]
}

fn for_admins() -> [CreateCommand; 2] {
    let date = || text("date", "Today, unless you give one such as 2026-03-14 or yesterday");
    [
        command(
            "setup",
            "Start the daily in this server, or change it",
            vec![
                option(Type::Channel, "channel", "Where to post; at first, this channel")
                    .channel_types(vec![ChannelType::Text, ChannelType::News]),
                text("time", "When to post, such as 09:00 or 6pm; at first, 09:00"),
                text("timezone", "A city or an offset, such as Berlin or UTC+2; at first, UTC")
                    .set_autocomplete(true),
                choice(
                    "puzzles",
                    "Which puzzles to post; at first, both",
                    [ALL_PUZZLES].into_iter().chain(puzzle_keys()),
                ),
                choice(
                    "mode",
                    "open: one scramble for all. race: sealed scrambles, and time breaks ties",
                    Mode::ALL.iter().map(|mode| mode.key()),
                ),
                option(Type::Role, "ping_role", "A role to ping with each post"),
                option(Type::Boolean, "clear_ping_role", "Stop pinging a role"),
            ],
        ),
        command(
            "admin",
            "Run the daily in this server",
            vec![
                sub("status", "Show the last and next post, and why a post failed", vec![]),
                sub("pause", "Stop posting until resumed", vec![]),
                sub("resume", "Start posting again", vec![]),
                sub("void", "Strike a day from the standings and streaks", vec![date()]),
                sub(
                    "remove-result",
                    "Strike one player's result",
                    vec![option(Type::User, "player", "Whose result").required(true), date(), puzzle()],
                ),
                sub("export", "Download the results as CSV", vec![text("until", "The last date to include")]),
                sub("erase", "Erase all of this server's data", vec![]),
            ],
        ),
    ]
    .map(|command| command.default_member_permissions(Permissions::MANAGE_GUILD))
}

pub async fn register(rest: &Rest, application_id: ApplicationId) -> Result<(), RestError> {
    let commands: Vec<CreateCommand> = for_members().into_iter().chain(for_admins()).collect();
    rest.call(wire::request(Route::Commands { application_id }, LightMethod::Put, &commands, None))
        .await
        .map(drop)
}
