//! Reminders, and a member's own data.

use super::admin::Completion;
use super::message::{Button, Message};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::day::Day;
use crate::game::export::Cursor;
use crate::game::ids::ChannelId;
use crate::request::button_id::ButtonId;

/// `is_in_time` says whether the open daily's reminders are still to come.
pub fn reminders_on(language: Language, is_in_time: bool) -> Message {
    let later = if is_in_time { String::new() } else { format!("\n{}", t!(language, "remind-from-next")) };
    Message::text(t!(language, "remind-on") + &later)
}

pub fn reminders_off(language: Language) -> Message {
    Message::text(t!(language, "remind-off"))
}

pub fn reminder(language: Language, day: &Day, channel: ChannelId, is_last: bool) -> Message {
    let text =
        t!(language, "reminder", channel = text::channel(channel), time = text::clock_time(day.closes_at));
    if is_last {
        return Message::text(format!("{text}\n{}", t!(language, "reminder-last")));
    }
    Message::text(text)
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

pub fn deleted(language: Language, progress: Completion) -> Message {
    Message::text(match progress {
        Completion::Done => t!(language, "mydata-deleted"),
        Completion::Continuing => t!(language, "erase-continuing"),
    })
}
