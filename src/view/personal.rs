//! Reminders, and a member's own data.

use super::admin::Progress;
use super::message::{Button, Message};
use super::{admin, text};
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::day::Day;
use crate::game::export::Cursor;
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

/// Puts before an answer the news that reminders were turned off.
pub fn tell_of_refused_reminder(language: Language, message: &mut Message) {
    message.text = format!("{}\n{}", t!(language, "remind-refused"), message.text).trim_end().to_owned();
}

/// One file of an export, with the place at which the next begins if this is not the last.
pub fn export(language: Language, json: Vec<u8>, start: Cursor, next: Option<Cursor>) -> Message {
    let text = match (start == Cursor::START, next) {
        (true, None) => t!(language, "mydata-export"),
        (_, Some(_)) => t!(language, "mydata-export-part"),
        (false, None) => t!(language, "mydata-export-last"),
    };
    let name = match start {
        Cursor::START => "parbot-my-data.json".to_owned(),
        Cursor { section, after } => format!("parbot-my-data-{}-{after}.json", section.key()),
    };
    Message::text(text).document(name, json).row(
        next.map(|next| Button::new(t!(language, "button-next-part"), ButtonId::ExportPart(next)).primary()),
    )
}

pub fn ask_delete(language: Language, owner: UserId) -> Message {
    admin::ask(
        language,
        [t!(language, "mydata-ask-title"), t!(language, "mydata-ask"), t!(language, "button-delete-my-data")],
        ButtonId::Confirm(owner, DestructiveAction::EraseMe),
    )
}

pub fn deleted(language: Language, progress: Progress) -> Message {
    Message::text(match progress {
        Progress::Done => t!(language, "mydata-deleted"),
        Progress::Continuing => t!(language, "erase-continuing"),
    })
}
