//! The answers to `/admin`.

use super::message::{Button, Card, Message, Style, Tone};
use super::moderation::{self, Oversight};
use super::{setup, text};
use crate::catalogue::{Language, t};
use crate::game::day::{Day, PostState, SendFailure};
use crate::game::ids::UserId;
use crate::game::player::Player;
use crate::game::server::Server;
use crate::game::{Date, Keyed};
use crate::puzzle::Kind;
use crate::request::button_id::{ButtonId, DestructiveAction};

/// A question, from its title, its text and the label of the button that confirms it.
pub(super) fn ask(language: Language, [title, body, label]: [String; 3], confirm: ButtonId) -> Message {
    Message::from(Card::new(Tone::Warning, title, body)).row([
        Button::new(label, confirm).style(Style::Danger),
        Button::new(t!(language, "cancel"), ButtonId::Cancel),
    ])
}

pub fn cancelled(language: Language) -> Message {
    Message::text(t!(language, "cancelled"))
}

fn post_state(language: Language, state: Option<PostState>) -> (Tone, String) {
    let cause = |why: SendFailure| t!(language, &format!("failure-{}", why.key()));
    match state {
        Some(PostState::Sent { channel, at, .. }) => (
            Tone::Good,
            t!(language, "status-sent", channel = text::channel(channel), time = text::moment(at)),
        ),
        Some(PostState::Waiting(None)) => (Tone::Plain, t!(language, "status-about-to")),
        Some(PostState::Waiting(Some(why))) => {
            (Tone::Warning, t!(language, "status-retrying", cause = cause(why)))
        }
        Some(PostState::Failed(why)) => (Tone::Warning, t!(language, "status-failed", cause = cause(why))),
        None => (Tone::Warning, t!(language, "status-not-posted")),
    }
}

pub fn status(
    language: Language,
    server: &Server,
    last: Option<(&Day, Option<PostState>)>,
    oversight: &Oversight,
) -> Message {
    let (tone, last) = match last {
        None => (Tone::Quiet, t!(language, "status-none")),
        Some((day, state)) => {
            let ((tone, what), date) = (post_state(language, state), text::day(language, day.date));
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

pub fn resumed(language: Language, server: &Server, posting_now: bool) -> Message {
    let time = text::moment(server.next_post_at);
    Message::text(match posting_now {
        true => t!(language, "admin-resumed-now", time = time),
        false => t!(language, "admin-resumed", time = time),
    })
}

pub fn ask_void(language: Language, owner: UserId, date: Date, results: u32) -> Message {
    let words = [
        t!(language, "void-ask-title", date = text::day(language, date)),
        t!(language, "void-ask", count = results),
        t!(language, "button-void"),
    ];
    ask(language, words, ButtonId::Confirm(owner, DestructiveAction::Void(date)))
}

/// Whether long work was finished before its answer was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Done,
    Continuing,
}

pub fn voided(language: Language, date: Date, progress: Progress) -> Message {
    let date = text::day(language, date);
    Message::text(match progress {
        Progress::Done => t!(language, "void-done", date = date),
        Progress::Continuing => t!(language, "void-continuing", date = date),
    })
}

/// `player` is the one whose result was restored, and without one it was the whole day.
pub fn restored(language: Language, date: Date, player: Option<&Player>, progress: Progress) -> Message {
    let date = text::day(language, date);
    Message::text(match (player, progress) {
        (Some(player), _) => t!(language, "restore-player", name = text::name(language, player), date = date),
        (None, Progress::Done) => t!(language, "restore-done", date = date),
        (None, Progress::Continuing) => t!(language, "restore-continuing", date = date),
    })
}

pub fn ask_remove(
    language: Language,
    owner: UserId,
    player: &Player,
    date: Date,
    kind: Option<Kind>,
    worth: u32,
) -> Message {
    let (name, day, points) =
        (text::name(language, player), text::day(language, date), text::points(language, worth));
    let body = match kind.map(|kind| kind.name_in(language)) {
        Some(puzzle) => {
            t!(language, "remove-ask-one", puzzle = puzzle, name = name, date = day, points = points)
        }
        None => t!(language, "remove-ask", name = name, date = day, points = points),
    };
    ask(
        language,
        [t!(language, "remove-ask-title"), body, t!(language, "button-remove")],
        ButtonId::Confirm(
            owner,
            DestructiveAction::RemoveResult { player: player.id, date, kind, points: Some(worth) },
        ),
    )
}

pub fn removed(language: Language, results: u32) -> Message {
    Message::text(t!(language, "remove-done", count = results))
}

pub fn ask_erase(language: Language, owner: UserId) -> Message {
    let words = [t!(language, "erase-ask-title"), t!(language, "erase-ask"), t!(language, "button-erase")];
    ask(language, words, ButtonId::Confirm(owner, DestructiveAction::EraseServer))
}

pub fn erased(language: Language, progress: Progress) -> Message {
    Message::text(match progress {
        Progress::Done => t!(language, "erase-done"),
        Progress::Continuing => t!(language, "erase-continuing"),
    })
}

pub fn ask_forget(language: Language, owner: UserId, player: &Player) -> Message {
    let words = [
        t!(language, "forget-ask-title"),
        t!(language, "forget-ask", name = text::name(language, player)),
        t!(language, "button-forget"),
    ];
    ask(language, words, ButtonId::Confirm(owner, DestructiveAction::Forget(player.id)))
}

pub fn forgotten(language: Language, progress: Progress) -> Message {
    Message::text(match progress {
        Progress::Done => t!(language, "forget-done"),
        Progress::Continuing => t!(language, "erase-continuing"),
    })
}
