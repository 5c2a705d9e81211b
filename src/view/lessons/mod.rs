//! The list of a puzzle's lessons, the page of each, and the lines that go with its board.

mod dot_pictures;
mod examples;
mod reason;
mod reel_pictures;
mod working;

pub use reason::hint_reason;
pub use working::working;

use super::message::{Button, Card, Message, Tone, even_rows};
use super::picture::Picture;
use super::picture::canvas::Canvas;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::ladder::Level;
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

/// A button for each puzzle. It opens the first lesson, or the list once any is done.
pub fn start_buttons(language: Language, rules: Rules, done: &[Lesson]) -> impl Iterator<Item = Button> {
    Kind::ALL.iter().map(move |&kind| {
        let id = match Lesson::course(kind, rules).iter().any(|lesson| done.contains(lesson)) {
            true => ButtonId::Course(kind),
            false => ButtonId::Lesson(Lesson::first(kind, rules)),
        };
        Button::new(t!(language, "lesson-start", puzzle = kind.name_in(language)), id).primary()
    })
}

/// A puzzle's lessons, with a tick on those that are done. The first button is the next to do.
pub fn course(language: Language, kind: Kind, rules: Rules, done: &[Lesson]) -> Message {
    let (lessons, next) = (Lesson::course(kind, rules), Lesson::first_not_in(done, kind, rules));
    let line = |&lesson: &Lesson| {
        let line = format!("{} · {}", lesson.number(rules), name(language, lesson));
        match () {
            () if done.contains(&lesson) => format!("✅ {line}"),
            () if Some(lesson) == next => format!("👉 **{line}**"),
            () => format!("⬜ {line}"),
        }
    };
    let count = lessons.iter().filter(|lesson| done.contains(lesson)).count();
    let title = t!(language, "course-title", puzzle = kind.name_in(language));
    let card = Card::new(Tone::Plain, title, Vec::from_iter(lessons.iter().map(line)).join("\n")).footer(t!(
        language,
        "course-footer",
        count = count,
        total = lessons.len()
    ));
    let first = match (next, rules) {
        (Some(next), _) => {
            Button::new(t!(language, "course-next", name = name(language, next)), ButtonId::Lesson(next))
        }
        (None, Rules::Nudge) => Button::new(t!(language, "button-practise"), ButtonId::Climb(kind)),
        (None, Rules::Classic) => {
            Button::new(t!(language, "button-practise"), ButtonId::Practice(kind, Level::Monday, rules))
        }
    };
    let other_courses = Kind::ALL.iter().filter(|&&other| other != kind);
    let other_courses =
        other_courses.map(|&other| Button::new(other.name_in(language), ButtonId::Course(other)));
    let numbered = lessons.iter().filter(|&&lesson| Some(lesson) != next);
    let numbered =
        Vec::from_iter(numbered.map(|&it| Button::new(it.number(rules).to_string(), ButtonId::Lesson(it))));
    let mut message = Message::from(card).row([first.primary()].into_iter().chain(other_courses));
    message.rows.extend(even_rows(&numbered));
    message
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
