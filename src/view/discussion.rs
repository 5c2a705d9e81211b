//! The answers to Discuss, and the solutions in a day's thread.

use super::message::{Button, Card, Message, Style, Tone};
use super::solve::{self, Stake};
use super::{post, text};
use crate::catalogue::{Language, t};
use crate::game::day::Day;
use crate::game::ids::{AttemptId, ChannelId};
use crate::request::Caller;
use crate::request::button_id::{ButtonId, Control, Switch};

fn control(attempt: AttemptId, label: String, control: Control) -> Button {
    Button::new(label, ButtonId::Control(attempt, control, Switch::default()))
}

/// Says what the member can still better, and offers to end it.
pub fn not_yet(caller: &Caller, attempt: AttemptId, stakes: &[Stake]) -> Message {
    let language = caller.language;
    let losses = solve::losses(language, caller.server, stakes, "before");
    let body = format!("{}\n{losses}", t!(language, "discuss-not-yet"));
    Message::from(Card::new(Tone::Warning, t!(language, "discuss-not-yet-title"), body)).row([
        control(attempt, t!(language, "button-discuss-anyway"), Control::DiscussAnyway).style(Style::Danger),
        control(attempt, t!(language, "back"), Control::Result),
    ])
}

pub fn joined(language: Language, thread: ChannelId) -> Message {
    Message::text(t!(language, "discuss-joined", thread = text::channel(thread)))
}

/// Puts what has been ended before an answer that takes the place of the result.
pub fn after_loss(caller: &Caller, answer: Message, attempt: AttemptId, stakes: &[Stake]) -> Message {
    let losses = solve::losses(caller.language, caller.server, stakes, "after");
    Message::text(format!("{losses}\n\n{}", answer.text).trim_start()).row([control(
        attempt,
        t!(caller.language, "button-my-result"),
        Control::Result,
    )])
}

pub fn solutions(language: Language, day: &Day) -> Message {
    let title = t!(language, "discuss-solutions", name = day.name());
    let card = day.dailies.iter().fold(Card::new(Tone::Plain, title, ""), |card, &daily| {
        card.field(
            post::heading(language, daily),
            post::way_to_par(language, daily.position).unwrap_or_default(),
        )
    });
    Message::from(card).row([Button::new(t!(language, "button-my-day"), ButtonId::PastDay(day.date))])
}
