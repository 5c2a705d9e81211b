//! The answers to `/admin`.

use super::{
    message::{Button, Card, Message, Style, Tone},
    setup,
    text::{self, counted, escape},
};
use crate::{
    game::{
        Date,
        day::{Day, PostState},
        ids::UserId,
        player::Player,
        server::Server,
    },
    puzzle::Kind,
    request::button_id::{ButtonId, DestructiveAction},
};

pub(super) fn ask(title: &str, body: &str, label: &str, confirm: ButtonId) -> Message {
    Message::from(Card::new(Tone::Warning, title, body))
        .row([Button::new(label, confirm).style(Style::Danger), Button::new("Cancel", ButtonId::Cancel)])
}

pub fn cancelled() -> Message {
    Message::text("Cancelled. Nothing changed.")
}

pub fn status(server: &Server, last: Option<(&Day, Option<PostState>)>) -> Message {
    let (tone, last) = match last {
        None => (Tone::Quiet, "None yet.".to_owned()),
        Some((day, state)) => {
            let (tone, what) = match state {
                Some(PostState::Sent { channel, at, .. }) => {
                    (Tone::Good, format!("Posted in <#{channel}> {}.", text::moment(at)))
                }
                Some(PostState::Waiting(None)) => (Tone::Plain, "About to be posted.".to_owned()),
                Some(PostState::Waiting(Some(why))) => {
                    (Tone::Warning, format!("⚠️ Not posted yet: {}. I will keep trying.", escape(&why)))
                }
                Some(PostState::Failed(why)) => (
                    Tone::Warning,
                    format!("⚠️ Not posted: {}. Mend that, then run `/setup` to post it.", escape(&why)),
                ),
                None => (Tone::Warning, "Not posted.".to_owned()),
            };
            (tone, format!("{}{}\n{what}", text::day(day.date), if day.voided { " (void)" } else { "" }))
        }
    };
    setup::settings(Card::new(tone, "Status", "").field("Last post", last), server).into()
}

pub fn paused() -> Message {
    Message::text(
        "Paused. An open daily stays open until it closes, no new one is posted, and the days off break no streak.",
    )
}

pub fn resumed(server: &Server, posting_now: bool) -> Message {
    let now = if posting_now { " Today's daily is on its way." } else { "" };
    Message::text(format!("Resumed.{now} The next post is due {}.", text::moment(server.next_post_at)))
}

pub fn ask_void(owner: UserId, date: Date, results: u32) -> Message {
    let body = format!(
        "Its {} will be removed for good, and the day will break no streak.",
        counted(results, "result")
    );
    ask(
        &format!("Void {}?", text::day(date)),
        &body,
        "Void the day",
        ButtonId::Confirm(owner, DestructiveAction::Void(date)),
    )
}

pub fn voided(date: Date) -> Message {
    Message::text(format!("{} is void.", text::day(date)))
}

pub fn ask_remove(owner: UserId, player: &Player, date: Date, kind: Option<Kind>, points: u32) -> Message {
    let what = kind.map_or("results".to_owned(), |kind| format!("{} result", kind.name()));
    let body = format!(
        "The {what} of {} on {}, worth {}, will go for good. They get no second attempt.",
        text::name(player),
        text::day(date),
        counted(points, "point")
    );
    ask(
        "Remove this result?",
        &body,
        "Remove it",
        ButtonId::Confirm(owner, DestructiveAction::RemoveResult { player: player.id, date, kind }),
    )
}

pub fn removed(results: u32) -> Message {
    Message::text(format!("Removed {}.", counted(results, "result")))
}

pub fn ask_erase(owner: UserId) -> Message {
    ask(
        "Erase this server's data?",
        "Its settings, dailies and every member's results will go for good, and posts will stop. `/admin export` saves the results first.",
        "Erase everything",
        ButtonId::Confirm(owner, DestructiveAction::EraseServer),
    )
}

pub fn erased() -> Message {
    Message::text("This server's data is erased. `/setup` starts afresh.")
}
