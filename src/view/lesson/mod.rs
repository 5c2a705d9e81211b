//! The page of a lesson, and the lines that go with its board.

mod words;
mod working;

use words::words;
pub use working::working;

use super::{
    message::{Button, Card, Message, Tone},
    puzzles::{dots, reels},
};
use crate::{
    game::lesson::Lesson,
    puzzle::{Kind, Rules},
    request::button_id::ButtonId,
};

pub(super) fn title(lesson: Lesson, rules: Rules) -> String {
    format!("{} lesson {} · {}", lesson.kind().name(), lesson.number(rules), words(lesson, rules).name)
}

pub(super) fn task(lesson: Lesson, rules: Rules) -> &'static str {
    words(lesson, rules).task
}

pub(super) fn moral(lesson: Lesson, rules: Rules) -> &'static str {
    words(lesson, rules).moral
}

pub(super) fn start_buttons() -> impl Iterator<Item = Button> {
    Kind::ALL.iter().map(|&kind| {
        Button::new(format!("Learn {}", kind.name()), ButtonId::Lesson(Lesson::first(kind))).primary()
    })
}

pub fn show(lesson: Lesson, rules: Rules) -> Message {
    let course = Lesson::course(lesson.kind(), lesson.rules(rules));
    let mut card = Card::new(Tone::Plain, title(lesson, rules), words(lesson, rules).teaching)
        .footer(format!("Lesson {} of {}. Nothing here is ranked.", lesson.number(rules), course.len()));
    card.picture = match lesson {
        Lesson::OnePress => Some(reels::one_press()),
        Lesson::OneMarble => Some(dots::one_marble()),
        _ => None,
    };
    let previous =
        lesson.number(rules).checked_sub(2).map(|index| Button::new("Back", ButtonId::Lesson(course[index])));
    let next = lesson.next(rules).map(|next| Button::new("Skip", ButtonId::Lesson(next)));
    Message::from(card).row(
        [Button::new("Try it", ButtonId::TryLesson(lesson)).primary()]
            .into_iter()
            .chain(previous)
            .chain(next),
    )
}
