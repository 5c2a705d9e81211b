//! The end of an attempt: the private result, and the form that can be shared.

use super::{
    board, lesson,
    message::{Button, Card, Message, Style, Tone},
    post, review,
    text::{self, against_par, counted},
};
use crate::{
    game::{
        Keyed,
        attempt::Attempt,
        contest::Contest,
        ladder::Level,
        play::{End, MAX_STROKES, Play},
        player::Player,
    },
    puzzle::Kind,
    request::button_id::{ButtonId, Control},
};

/// What the store knows about a finished daily beyond the attempt itself.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The place among that puzzle's solvers so far, and their number.
    pub place: Option<(u32, u32)>,
    /// The day's puzzles that the player has yet to finish.
    pub still_to_play: Vec<Kind>,
}

/// "12 strokes, par 10 (+2) · 83 points".
pub(super) fn score(attempt: &Attempt) -> String {
    let play = &attempt.play;
    let (strokes, par) = (counted(play.strokes(), "stroke"), play.par());
    let mut score = match play.end() {
        Some(End::Solved) if play.is_at_par() => format!("{strokes}, par {par}"),
        Some(End::Solved) => format!("{strokes}, par {par} ({})", against_par(play.strokes() - par)),
        Some(End::GaveUp) => return format!("Gave up after {strokes}; par is {par}"),
        _ => return format!("An attempt ends at {MAX_STROKES} strokes; par is {par}"),
    };
    if attempt.is_ranked() {
        score += &format!(" · {} points", play.points());
        score.extend(attempt.race_ms().map(|ms| format!(" · {}", text::race_time(ms))));
    }
    score
}

fn verdict(play: &Play) -> (Tone, &'static str) {
    match play.end() {
        Some(End::Solved) if play.is_at_par() => (Tone::Gold, "⛳ Solved at par!"),
        Some(End::Solved) => (Tone::Good, "Solved!"),
        _ => (Tone::Quiet, "Not solved."),
    }
}

pub fn show(attempt: &Attempt, standing: &Standing) -> Message {
    let play = &attempt.play;
    let (tone, verdict) = verdict(play);
    let mut lines = vec![format!("**{verdict}**"), score(attempt)];
    lines.extend(
        standing
            .place
            .map(|(place, of)| format!("{} of {} so far", text::ordinal(place), counted(of, "solver"))),
    );
    lines.extend(attempt.unranked.map(|why| board::why_unranked(why).to_owned()));
    if let Contest::Lesson(which) = attempt.contest {
        lines.push(format!("\n{}", lesson::moral(which, play.position().rules())));
    }

    let is_flawless_lesson = matches!(attempt.contest, Contest::Lesson(_)) && play.is_at_par();
    Message::from(Card::new(tone, board::title(attempt), lines.join("\n")))
        .with_card_above(if is_flawless_lesson { None } else { review::card(play) })
        .row(next_steps(attempt, standing))
}

fn next_steps(attempt: &Attempt, standing: &Standing) -> Vec<Button> {
    let kind = attempt.kind();
    let practice = |label: &str, level| Button::new(label, ButtonId::Practice(kind, level));
    match attempt.contest {
        Contest::Daily { date, .. } => {
            let share =
                Button::new("Share", ButtonId::Control(attempt.id, Control::Share)).style(Style::Success);
            let others = standing.still_to_play.iter().map(|&kind| post::play_button(date, kind));
            [share].into_iter().chain(others).chain([post::leaderboard_button()]).collect()
        }
        Contest::Practice(level) => {
            let harder =
                level.next().map(|next| practice(&format!("Try {}", text::capitalised(next.key())), next));
            [practice("Another", level).primary()].into_iter().chain(harder).collect()
        }
        Contest::Lesson(which) => vec![
            match which.next(attempt.play.position().rules()) {
                Some(next) => Button::new("Next lesson", ButtonId::Lesson(next)).primary(),
                None => practice("Practise", Level::Monday).primary(),
            },
            Button::new("Another like it", ButtonId::TryLesson(which)),
        ],
    }
}

/// The public form: the score and the marks, and nothing about any move.
pub fn share(attempt: &Attempt, player: &Player) -> Message {
    let unranked = if attempt.is_ranked() { "" } else { " · unranked" };
    let marks = review::bare_marks(&attempt.play);
    let body = format!("{}: {}{unranked}\n{marks}", text::name(player), score(attempt));
    Card::new(verdict(&attempt.play).0, board::title(attempt), body).into()
}
