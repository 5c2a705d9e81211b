//! The answers to `/admin`.

use super::message::{Card, Message, Tone};
use super::moderation::{self, Oversight};
use super::{setup, text};
use crate::catalogue::{Language, t};
use crate::game::day::{Day, PostState, SendFailure};
use crate::game::player::Player;
use crate::game::server::Server;
use crate::game::{Date, Keyed};

fn post_state(language: Language, server: &Server, state: &PostState) -> (Tone, String) {
    let cause = |why: SendFailure| t!(language, &format!("failure-{}", why.key()));
    match *state {
        PostState::Sent { channel, at, .. } => (
            Tone::Good,
            t!(language, "status-sent", channel = text::channel(channel), time = text::moment(at)),
        ),
        PostState::Waiting(_) if server.paused => {
            (Tone::Quiet, t!(language, "status-waits-for-resume", channel = text::channel(server.channel)))
        }
        PostState::Waiting(None) => (Tone::Plain, t!(language, "status-about-to")),
        PostState::Waiting(Some(why)) => (Tone::Warning, t!(language, "status-retrying", cause = cause(why))),
        PostState::Failed(why) => (Tone::Warning, t!(language, "status-failed", cause = cause(why))),
    }
}

/// `last` is the last day, with what became of its post in each channel that matters.
pub fn status(
    language: Language,
    server: &Server,
    last: Option<(Day, Vec<PostState>)>,
    oversight: &Oversight,
) -> Message {
    let (tone, last) = match last {
        None => (Tone::Quiet, t!(language, "status-none")),
        Some((day, posts)) => {
            let states = posts.iter().map(|post| post_state(language, server, post));
            let (tone, what) = states
                .reduce(|(_, first), (tone, second)| (tone, format!("{first}\n{second}")))
                .unwrap_or_else(|| (Tone::Warning, t!(language, "status-not-posted")));
            let date = text::day(language, day.date);
            let date = if day.voided { t!(language, "status-void", date = date) } else { date };
            (tone, format!("{date}\n{what}"))
        }
    };
    let card =
        Card::new(tone, t!(language, "status-title"), "").field(t!(language, "status-last-title"), last);
    moderation::add_to_status(language, setup::settings(language, card, server), oversight).into()
}

pub fn paused(language: Language) -> Message {
    Message::text(t!(language, "admin-paused"))
}

/// For a pause or a resume that finds the server so already.
pub fn unchanged(language: Language, server: &Server) -> Message {
    Message::text(match server.paused {
        true => t!(language, "admin-paused-already"),
        false => t!(language, "admin-not-paused", time = text::moment(server.next_post_at)),
    })
}

pub fn resumed(language: Language, server: &Server, posting_now: bool) -> Message {
    let time = text::moment(server.next_post_at);
    Message::text(match posting_now {
        true => t!(language, "admin-resumed-now", time = time),
        false => t!(language, "admin-resumed", time = time),
    })
}

/// Whether long work was finished before its answer was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Completion {
    Done,
    Continuing,
}

pub fn voided(language: Language, date: Date, progress: Completion) -> Message {
    let mut parts = vec![t!(language, "void-done", date = text::day(language, date))];
    parts.extend((progress == Completion::Continuing).then(|| t!(language, "tables-continuing")));
    Message::text(parts.join(" "))
}

/// What a restore has brought back.
pub enum Restored {
    Day,
    /// This many removed results, all of one player if one is given.
    Results(u32, Option<Player>),
}

pub fn restored(
    language: Language,
    date: Date,
    what: Restored,
    still_removed: u32,
    progress: Completion,
) -> Message {
    let date = text::day(language, date);
    let mut parts = vec![match what {
        Restored::Day => t!(language, "restore-day", date = date),
        Restored::Results(count, None) => t!(language, "restore-results", count = count, date = date),
        Restored::Results(_, Some(player)) => {
            t!(language, "restore-player", name = text::name(language, &player), date = date)
        }
    }];
    parts.extend((still_removed > 0).then(|| t!(language, "restore-still-removed", count = still_removed)));
    parts.extend((progress == Completion::Continuing).then(|| t!(language, "tables-continuing")));
    Message::text(parts.join(" "))
}

pub fn removed(language: Language, results: u32) -> Message {
    Message::text(t!(language, "remove-done", count = results))
}

pub fn erased(language: Language, progress: Completion) -> Message {
    Message::text(match progress {
        Completion::Done => t!(language, "erase-done"),
        Completion::Continuing => t!(language, "erase-continuing"),
    })
}

pub fn forgotten(language: Language, progress: Completion) -> Message {
    Message::text(match progress {
        Completion::Done => t!(language, "forget-done"),
        Completion::Continuing => t!(language, "erase-continuing"),
    })
}
