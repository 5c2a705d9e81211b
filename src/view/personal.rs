//! Reminders, and a member's own data.

use super::{
    admin,
    message::{Button, Message},
    text,
};
use crate::{
    game::{
        day::Day,
        ids::{ChannelId, UserId},
    },
    request::button_id::{ButtonId, DestructiveAction},
};

pub fn reminders(enabled: bool) -> Message {
    Message::text(if enabled {
        "Reminders are on. If you have solved nothing two hours before this server's daily closes, I will send you one \
         direct message. You need to allow direct messages from this server."
    } else {
        "Reminders are off for this server."
    })
}

pub fn reminder(day: &Day, channel: ChannelId) -> Message {
    Message::text(format!(
        "⛳ The daily in <#{channel}> closes {}, and you have not solved it yet.",
        text::relative(day.closes_at)
    ))
    .row([Button::new("Stop reminders", ButtonId::StopReminders(day.server))])
}

pub fn export(data: &serde_json::Value) -> Message {
    let mut json = format!("{data:#}");
    if json.len() > super::export::MAX_FILE_BYTES {
        json = data.to_string();
    }
    Message::text("Here is everything I keep about you, from every server.")
        .document("parbot-my-data.json", json.into_bytes())
}

pub fn ask_delete(owner: UserId) -> Message {
    admin::ask(
        "Delete all your data?",
        "Your name, attempts, scores, streaks and reminders go from **every** server, for good. \
         A daily that you have begun today stays spent.",
        "Delete my data",
        ButtonId::Confirm(owner, DestructiveAction::EraseMe),
    )
}

pub fn deleted() -> Message {
    Message::text("Your data is deleted.")
}
