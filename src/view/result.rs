//! The end of an attempt: the private result, and the form that can be shared.

use super::{
    board::{self, Note},
    lesson,
    message::{Button, Card, Message, Style, Tone},
    post, review,
    text::{self, against_par, counted},
};
use crate::{
    game::{
        Keyed,
        attempt::Attempt,
        contest::{Contest, Tries},
        ladder::Level,
        play::{End, MAX_STROKES, Play},
        player::Player,
    },
    puzzle::Kind,
    request::button_id::{ButtonId, Control, Switch},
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
    let par = play.par();
    let Some(best) = play.best() else {
        return match (play.end(), play.costs().tries) {
            (Some(End::GaveUp), Tries::One) => {
                format!("Gave up after {}; par is {par}", counted(play.strokes(), "stroke"))
            }
            (Some(End::GaveUp), Tries::Best) => format!("Saw the answer without a solve; par is {par}"),
            (_, Tries::One) => format!("An attempt ends at {MAX_STROKES} strokes; par is {par}"),
            (_, Tries::Best) => format!("An attempt ends after {MAX_STROKES} moves; par is {par}"),
        };
    };
    let mut score = format!("{}, par {par}", counted(best.strokes, "stroke"));
    if !play.is_at_par() {
        score += &format!(" ({})", against_par(best.strokes - par));
    }
    if attempt.is_ranked() {
        score += &format!(" · {} points", play.points());
        score.extend(attempt.race_ms().map(|ms| format!(" · {}", text::race_time(ms))));
    }
    score
}

/// Says so if the try that has just been finished was worse than the best.
pub(super) fn worse_try(play: &Play) -> Option<String> {
    let is_worse = play.position().is_solved() && play.strokes() > play.best()?.strokes;
    is_worse.then(|| format!("This try took {}, so your best stands.", counted(play.strokes(), "stroke")))
}

fn verdict(play: &Play) -> (Tone, &'static str) {
    match play.best() {
        Some(_) if play.is_at_par() => (Tone::Gold, "⛳ Solved at par!"),
        Some(_) => (Tone::Good, "Solved!"),
        None => (Tone::Quiet, "Not solved."),
    }
}

/// Why a player who has solved above par can or cannot try again.
fn outlook(play: &Play) -> Option<String> {
    let best = play.best().filter(|_| play.costs().tries == Tries::Best && !play.is_at_par())?;
    Some(match play.end() {
        None => format!(
            "You can still save {}. Trying again is free.",
            counted(best.strokes - play.par() - play.hint_strokes(), "stroke")
        ),
        Some(End::Solved) => "With the hints that you took, no try can do better.".to_owned(),
        Some(End::OutOfStrokes) => format!("An attempt ends after {MAX_STROKES} moves. Your best stands."),
        Some(End::Closed) => "This daily has closed. Your best stands.".to_owned(),
        Some(End::GaveUp) => return None,
    })
}

/// The result of a try. The review names an optimal solution, so it is shown only once the attempt has ended.
pub fn show(attempt: &Attempt, note: Note, standing: &Standing) -> Message {
    let play = &attempt.play;
    let (tone, verdict) = verdict(play);
    let mut lines = vec![format!("**{verdict}**"), score(attempt)];
    lines.extend(
        standing
            .place
            .map(|(place, of)| format!("{} of {} so far", text::ordinal(place), counted(of, "solver"))),
    );
    lines.extend(worse_try(play));
    lines.extend(outlook(play));
    lines.extend(attempt.unranked.map(|why| board::why_unranked(why).to_owned()));
    if let Contest::Lesson(which) = attempt.contest {
        lines.push(format!("\n{}", lesson::closing_line(crate::catalogue::Language::ENGLISH, which, play)));
    }
    let card = |lines: Vec<String>| Message::from(Card::new(tone, board::title(attempt), lines.join("\n")));

    if play.end().is_some() {
        let is_flawless_lesson = matches!(attempt.contest, Contest::Lesson(_)) && play.is_at_par();
        let review = if is_flawless_lesson { None } else { review::card(play) };
        return card(lines).with_card_above(review).row(next_steps(attempt, standing));
    }
    let (ask, confirm) = board::give_up_labels(play);
    if matches!(note, Note::AskGiveUp) {
        lines.push(format!("\n{}", board::give_up_question(attempt)));
        return card(lines).row([
            control(attempt, confirm, Control::GiveUp).style(Style::Danger),
            control(attempt, "Back", Control::Show),
        ]);
    }
    card(lines)
        .row([
            control(attempt, "Try for better", Control::Retry).primary(),
            control(attempt, ask, Control::AskGiveUp),
        ])
        .row(next_steps(attempt, standing))
}

fn control(attempt: &Attempt, label: &str, control: Control) -> Button {
    Button::new(label, ButtonId::Control(attempt.id, control, Switch::default()))
}

fn next_steps(attempt: &Attempt, standing: &Standing) -> Vec<Button> {
    let (kind, rules) = (attempt.kind(), attempt.play.board().rules());
    let practice = |label: &str, level| Button::new(label, ButtonId::Practice(kind, level, Some(rules)));
    match attempt.contest {
        Contest::Daily { date, .. } => {
            let share = control(attempt, "Share", Control::Share).style(Style::Success);
            let others = standing.still_to_play.iter().map(|&kind| post::play_button(date, kind));
            [share].into_iter().chain(others).chain([post::leaderboard_button()]).collect()
        }
        Contest::Practice(level) => {
            let harder =
                level.next().map(|next| practice(&format!("Try {}", text::capitalised(next.key())), next));
            [practice("Another", level).primary()].into_iter().chain(harder).collect()
        }
        Contest::Lesson(which) => vec![
            match which.next(rules) {
                Some(next) => Button::new("Next lesson", ButtonId::Lesson(next)).primary(),
                None => practice("Practise", Level::Monday).primary(),
            },
            Button::new("Another like it", ButtonId::TryLesson(which)),
        ],
    }
}

/// The public form, which says nothing about any move. Where the player may try again it has no marks
/// either, as they would tell the player which moves were wrong.
pub fn share(attempt: &Attempt, player: &Player) -> Message {
    let play = &attempt.play;
    let unranked = if attempt.is_ranked() { "" } else { " · unranked" };
    let detail = match (play.costs().tries, play.solves()) {
        (Tries::One, _) => review::bare_marks(play),
        (Tries::Best, 0) => String::new(),
        (Tries::Best, 1) => "On the first try".to_owned(),
        (Tries::Best, solves) => format!("The best of {solves} tries"),
    };
    let body = format!("{}: {}{unranked}\n{detail}", text::name(player), score(attempt));
    Card::new(verdict(play).0, board::title(attempt), body).into()
}
