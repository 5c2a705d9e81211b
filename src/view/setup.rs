//! The answer to `/setup`, and the summary of a server's settings.

use super::message::{Card, Message, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::calendar::Opening;
use crate::game::server::Server;
use crate::game::{Date, Keyed, Time};

/// What `/setup` does about today's post.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posting {
    First,
    Again,
    Paused,
    Unchanged,
}

/// What a change of time or zone does to the days ahead.
#[derive(Clone, Copy, Debug)]
pub struct Rescheduling {
    /// The date of the last daily, and its close if it is open.
    pub last: (Date, Option<Time>),
    pub next: Opening,
}

fn rescheduling(
    language: Language,
    server: &Server,
    Rescheduling { last: (last, open_until), next }: Rescheduling,
) -> String {
    let mut lines = Vec::from_iter(open_until.map(|time| {
        t!(language, "setup-stays-open", date = text::day(language, last), time = text::date_and_time(time))
    }));
    if server.paused {
        return lines.concat();
    }
    if next.is_shortened {
        let [from, to] = [next.due_at, next.closes_at].map(text::date_and_time);
        lines.push(t!(language, "setup-short", date = text::day(language, next.date), from = from, to = to));
    }
    let first_at_new_time = if next.is_shortened { next.closes_at } else { next.due_at };
    lines.push(t!(language, "setup-new-time", time = text::date_and_time(first_at_new_time)));
    if open_until.is_some() {
        let skipped: Vec<String> = last
            .iter_days()
            .skip(1)
            .take_while(|&date| date < next.date)
            .map(|date| text::day(language, date))
            .collect();
        if !skipped.is_empty() {
            lines.push(t!(language, "setup-skipped", dates = text::all_of(language, &skipped)));
        }
    }
    lines.join("\n")
}

pub(super) fn settings(language: Language, card: Card, server: &Server) -> Card {
    let puzzles: Vec<String> = server.puzzles.iter().map(|kind| kind.name_in(language)).collect();
    let summary = t!(
        language,
        "setup-settings",
        channel = text::channel(server.channel),
        time = server.schedule.time.format("%H:%M").to_string(),
        zone = server.schedule.zone.to_string(),
        puzzles = text::all_of(language, &puzzles),
        mode = server.mode.key(),
        rules = server.rules.key(),
        difficulty = server.difficulty.key(),
        language = server.language.as_deref().map_or_else(
            || t!(language, "setup-language-of-server"),
            |tag| t!(Language::of_locale(tag), "language-name")
        ),
        champions = server.champion_role.map_or_else(|| t!(language, "setup-no-role"), text::role),
        pings = server.ping_role.map_or_else(|| t!(language, "setup-nobody"), text::role),
    );
    let next = if server.paused { t!(language, "setup-paused") } else { text::moment(server.next_post_at) };
    card.field(t!(language, "setup-settings-title"), summary).field(t!(language, "setup-next-title"), next)
}

pub fn done(
    language: Language,
    server: &Server,
    posting: Posting,
    change: Option<Rescheduling>,
    role_is_pingable: bool,
) -> Message {
    let channel = text::channel(server.channel);
    let mut body = match posting {
        Posting::First => t!(language, "setup-first", channel = channel),
        Posting::Again => t!(language, "setup-again", channel = channel),
        Posting::Paused => t!(language, "setup-while-paused"),
        Posting::Unchanged => t!(language, "setup-unchanged"),
    };
    body.extend(change.map(|change| format!("\n{}", rescheduling(language, server, change))));
    let mut card = settings(language, Card::new(Tone::Good, t!(language, "setup-title"), body), server);
    if let Some(role) = server.ping_role.filter(|_| !role_is_pingable) {
        card.tone = Tone::Warning;
        card =
            card.field(t!(language, "setup-role-title"), t!(language, "setup-role", role = text::role(role)));
    }
    let optional = [
        (!server.can_delete).then(|| t!(language, "setup-manage-messages")),
        (!server.can_discuss).then(|| t!(language, "setup-threads")),
    ];
    card = card.footer(optional.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    card.into()
}
