//! A closed day as one member played it: their scores and moves, and the boards that they missed.

use super::message::{Button, Card, Message, Tone};
use super::{controls, post, result, text};
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::day::Day;
use crate::game::ids::UserId;
use crate::game::play::Stroke;
use crate::puzzle::Moves;
use crate::request::button_id::{ButtonId, Control, Switch};

/// A longer solve is cut, and the review has the rest.
const MOST_PRESSES: usize = 60;

fn outcome(language: Language, attempt: &Attempt) -> String {
    let mut lines = vec![result::score(language, attempt)];
    if let Some(best) = attempt.play.best() {
        let standing =
            best.history.iter().filter(|stroke| !matches!(stroke, Stroke::Press { undone: true, .. }));
        let presses: Vec<_> = standing.filter_map(Stroke::press).collect();
        let more = if presses.len() > MOST_PRESSES { " …" } else { "" };
        let moves = text::unbroken(Moves::from_iter(presses.into_iter().take(MOST_PRESSES))) + more;
        lines.push(t!(language, "past-moves", moves = moves));
    }
    lines.extend(super::board::unranked_line(language, attempt).map(|line| format!("-# {line}")));
    lines.join("\n")
}

pub fn show(language: Language, day: &Day, user: UserId, attempts: &[Attempt]) -> Message {
    let title = format!("{} · {}", day.name(), text::day(language, day.date));
    let voided = day.voided.then(|| t!(language, "recap-voided"));
    let mut card = Card::new(Tone::Plain, title, voided.unwrap_or_default());
    let mut rows = Vec::new();
    for &daily in &day.dailies {
        let (kind, puzzle) = (daily.kind(), daily.kind().name_in(language));
        let played = attempts.iter().find(|attempt| attempt.kind() == kind && attempt.play.has_result());
        let outcome =
            played.map_or_else(|| t!(language, "past-missed"), |attempt| outcome(language, attempt));
        card = card.field(post::heading(language, daily), outcome);
        let review = played.map(|attempt| {
            let label = t!(language, "button-review", puzzle = puzzle.clone());
            controls::button(attempt, label, Control::Details, Switch::default())
        });
        // A row of a phone has room for the puzzle's name once.
        let label = match played {
            Some(_) => t!(language, "button-practise-it"),
            None => t!(language, "button-practise-puzzle", puzzle = puzzle),
        };
        let practise = Button::new(label, ButtonId::PracticeDaily { date: day.date, kind });
        rows.push(Vec::from_iter(review.into_iter().chain([practise.chosen(played.is_none())])));
    }
    Message { rows, ..Message::from(card) }.row([
        Button::new(t!(language, "button-calendar"), ButtonId::Calendar(user, day.date)),
        post::leaderboard_button(language, day.date),
    ])
}
