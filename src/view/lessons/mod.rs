//! The page of a lesson, and the lines that go with its board.

mod dot_pictures;
mod examples;
mod reason;
mod reel_pictures;
mod working;

pub use reason::hint_reason;
pub use working::working;

use super::message::{Button, Card, Message, Tone};
use super::picture::Picture;
use super::picture::canvas::Canvas;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::lessons::Lesson;
use crate::game::play::Play;
use crate::puzzle::{Kind, Rules};
use crate::request::button_id::ButtonId;

/// One of the messages that every lesson has, whose id is `lesson-KEY-PART`.
fn words(language: Language, lesson: Lesson, rules: Rules, part: &str) -> String {
    t!(language, &format!("lesson-{}-{part}", lesson.key()), rules = rules.key())
}

pub fn name(language: Language, lesson: Lesson) -> String {
    words(language, lesson, Rules::Classic, "name")
}

pub fn title(language: Language, lesson: Lesson, rules: Rules) -> String {
    t!(language, "lesson-title", number = lesson.number(rules), name = name(language, lesson))
}

/// What to do, which is shown above the lesson's board.
pub fn task(language: Language, lesson: Lesson, rules: Rules) -> String {
    words(language, lesson, rules, "task")
}

/// What to take from the lesson's board, given how it went.
pub fn closing_line(language: Language, lesson: Lesson, play: &Play) -> String {
    if play.best().is_none() {
        return t!(language, "lesson-not-solved");
    }
    words(language, lesson, play.board().rules(), if play.is_at_par() { "par" } else { "over" })
}

/// A button for the first lesson of each puzzle.
pub fn start_buttons(language: Language, rules: Rules) -> impl Iterator<Item = Button> {
    Kind::ALL.iter().map(move |&kind| {
        let label = t!(language, "lesson-start", puzzle = kind.name_in(language));
        Button::new(label, ButtonId::Lesson(Lesson::first(kind, rules))).primary()
    })
}

pub fn show(language: Language, lesson: Lesson, rules: Rules) -> Message {
    let (kind, number) = (lesson.kind(), lesson.number(rules));
    let course = Lesson::course(kind, lesson.rules(rules));
    let card = Card::new(Tone::Plain, title(language, lesson, rules), words(language, lesson, rules, "text"))
        .footer(t!(
            language,
            "lesson-footer",
            puzzle = kind.name_in(language),
            number = number,
            total = course.len()
        ))
        .picture(picture(lesson, words(language, lesson, rules, "alt")));
    let try_it = Button::new(t!(language, "lesson-try"), ButtonId::TryLesson(lesson)).primary();
    let back = number
        .checked_sub(2)
        .map(|index| Button::new(t!(language, "lesson-back"), ButtonId::Lesson(course[index])));
    let skip =
        lesson.next(rules).map(|next| Button::new(t!(language, "lesson-skip"), ButtonId::Lesson(next)));
    Message::from(card).row([try_it].into_iter().chain(back).chain(skip))
}

fn picture(lesson: Lesson, alt: String) -> Picture {
    let mut canvas = Canvas::default();
    let height = match lesson.kind() {
        Kind::Reels => reel_pictures::paint(&mut canvas, lesson),
        Kind::Dots => dot_pictures::paint(&mut canvas, lesson),
    };
    canvas.finish(height, alt)
}
