//! Reminders, and a member's own data.

use super::message::{Button, Message};
use super::{admin, text};
use crate::catalogue::{Language, t};
use crate::game::day::Day;
use crate::game::ids::{ChannelId, UserId};
use crate::request::button_id::{ButtonId, DestructiveAction};

pub fn reminders(language: Language, enabled: bool) -> Message {
    Message::text(if enabled { t!(language, "remind-on") } else { t!(language, "remind-off") })
}

pub fn reminder(language: Language, day: &Day, channel: ChannelId) -> Message {
    Message::text(t!(
        language,
        "reminder",
        channel = text::channel(channel),
        time = text::clock_time(day.closes_at)
    ))
    .row([Button::new(t!(language, "button-stop-reminders"), ButtonId::StopReminders(day.server))])
}

pub fn export(language: Language, data: &serde_json::Value) -> Message {
    let mut json = format!("{data:#}");
    if json.len() > super::export::MAX_FILE_BYTES {
        json = data.to_string();
    }
    Message::text(t!(language, "mydata-export")).document("parbot-my-data.json", json.into_bytes())
}

pub fn ask_delete(language: Language, owner: UserId) -> Message {
    admin::ask(
        language,
        [t!(language, "mydata-ask-title"), t!(language, "mydata-ask"), t!(language, "button-delete-my-data")],
        ButtonId::Confirm(owner, DestructiveAction::EraseMe),
    )
}

pub fn deleted(language: Language) -> Message {
    Message::text(t!(language, "mydata-deleted"))
}
