//! The questions that come before something destructive.

use super::message::{Button, Card, Message, Style, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::player::Player;
use crate::puzzle::Kind;
use crate::request::button_id::ButtonId;

pub enum Question {
    Void { date: Date, results: usize },
    Remove { player: Player, date: Date, kind: Option<Kind>, points: u32 },
    Forget(Player),
    EraseServer,
    EraseMe,
}

pub fn ask(language: Language, question: Question, confirm: ButtonId) -> Message {
    let [title, body, label] = match question {
        Question::Void { date, results } => [
            t!(language, "void-ask-title", date = text::day(language, date)),
            t!(language, "void-ask", count = results),
            t!(language, "button-void"),
        ],
        Question::Remove { player, date, kind, points } => {
            let (name, date, points) =
                (text::name(language, &player), text::day(language, date), text::points(language, points));
            let body = match kind.map(|kind| kind.name_in(language)) {
                Some(puzzle) => {
                    t!(language, "remove-ask-one", puzzle = puzzle, name = name, date = date, points = points)
                }
                None => t!(language, "remove-ask", name = name, date = date, points = points),
            };
            [t!(language, "remove-ask-title"), body, t!(language, "button-remove")]
        }
        Question::Forget(player) => [
            t!(language, "forget-ask-title"),
            t!(language, "forget-ask", name = text::name(language, &player)),
            t!(language, "button-forget"),
        ],
        Question::EraseServer => ["erase-ask-title", "erase-ask", "button-erase"].map(|id| t!(language, id)),
        Question::EraseMe => {
            ["mydata-ask-title", "mydata-ask", "button-delete-my-data"].map(|id| t!(language, id))
        }
    };
    Message::from(Card::new(Tone::Warning, title, body)).row([
        Button::new(label, confirm).style(Style::Danger),
        Button::new(t!(language, "cancel"), ButtonId::Cancel),
    ])
}

/// A question in the place of one that was out of date.
pub fn again(language: Language, question: Message) -> Message {
    Message { text: t!(language, "ask-again"), ..question }
}

pub fn cancelled(language: Language) -> Message {
    Message::text(t!(language, "cancelled"))
}
