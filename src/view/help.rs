//! `/help`, and the post's "How to play".

use super::lessons;
use super::message::{Card, Message, Tone};
use super::ui::Ui;
use crate::catalogue::{Language, t};
use crate::game::lessons::Lesson;
use crate::puzzle::{Kind, Rules};

/// A longer link could overfill its field, and Discord would then refuse the whole message.
const LONGEST_LINK: usize = 400;

fn scoring(language: Language, rules: Rules) -> String {
    match rules {
        Rules::Classic => t!(language, "help-scoring-classic"),
        Rules::Nudge => t!(language, "help-scoring-nudge"),
    }
}

pub fn how_to_play(language: Language, rules: Rules, done: &[Lesson]) -> Message {
    let advice = match rules {
        Rules::Classic => t!(language, "help-new-classic"),
        Rules::Nudge => t!(language, "help-new-nudge"),
    };
    let card = Card::new(Tone::Plain, t!(language, "help-how-title"), t!(language, "help-idea"))
        .field(Kind::Reels.name_in(language), t!(language, "help-reels", rules = rules.key()))
        .field(Kind::Dots.name_in(language), t!(language, "help-dots"))
        .field(t!(language, "help-scoring-title"), scoring(language, rules))
        .field(t!(language, "help-new-title"), advice);
    Message::from(card).row(lessons::start_buttons(language, rules, done))
}

pub fn help(ui: &Ui, rules: Rules, done: &[Lesson], has_divisions: bool) -> Message {
    let language = ui.language;
    let mut privacy = t!(language, "help-privacy");
    if let Some(link) =
        ui.assets.privacy_link.as_ref().filter(|link| (1..=LONGEST_LINK).contains(&link.len()))
    {
        privacy += &format!("\n[{}](<{link}>)", t!(language, "help-privacy-link"));
    }
    let mut compete = t!(language, "help-compete");
    if has_divisions {
        compete += &format!("\n{}", t!(language, "help-divisions"));
    }
    let card = Card::new(Tone::Plain, "Parbot", t!(language, "help-idea"))
        .field(t!(language, "help-scoring-title"), scoring(language, rules))
        .field(t!(language, "help-play-title"), t!(language, "help-play", rules = rules.key()))
        .field(t!(language, "help-compete-title"), compete)
        .field(t!(language, "help-admins-title"), t!(language, "help-admins"))
        .field(t!(language, "help-privacy-title"), privacy);
    Message::from(card).row(lessons::start_buttons(language, rules, done))
}
