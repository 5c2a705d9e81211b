//! The end of an attempt: the private result with its review, and the form that can be shared.

use super::{
    board,
    button_id::{ButtonId, Control},
    lesson,
    message::{Button, Card, Message, Style, Tone},
    picture::scenes,
    post,
    puzzles::look,
    text::{self, against_par, block, counted, letter},
};
use crate::{
    game::{
        ladder::Level,
        play::{End, MAX_STROKES, Play},
        records::{Attempt, Player, Purpose},
        review::{Mark, Review},
    },
    puzzle::{Kind, Moves},
};

/// Clients stop drawing a message after a hundred or so emoji.
const MOST_MARKS: usize = 60;
const MARKS_IN_A_LINE: usize = 10;
const PRESSES_IN_A_LINE: usize = 5;

/// What the store knows about a finished daily beyond the attempt itself.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The place among that puzzle's solvers so far, and their number.
    pub place: Option<(u32, u32)>,
    /// The day's puzzles that the player has yet to finish.
    pub still_to_play: Vec<Kind>,
}

/// Each differs in shape as well as colour.
fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::Closer(_) => "✅",
        Mark::Wasted(_) => "❌",
        Mark::Undone(_) => "↩️",
        Mark::Hint => "💡",
        Mark::Miss => "📝",
    }
}

fn marks(review: &Review, in_a_line: usize, separator: &str, show: impl Fn(Mark) -> String) -> String {
    let shown: Vec<String> = review.entries.iter().take(MOST_MARKS).map(|entry| show(entry.mark)).collect();
    let mut lines: Vec<String> = shown.chunks(in_a_line).map(|line| line.join(separator)).collect();
    if review.entries.len() > MOST_MARKS {
        lines.push(format!("… and {} more", review.entries.len() - MOST_MARKS));
    }
    lines.join("\n")
}

/// "12 strokes, par 10 (+2) · 83 points".
pub(super) fn score(attempt: &Attempt) -> String {
    let play = &attempt.play;
    let (strokes, par) = (counted(play.strokes(), "stroke"), play.par());
    let mut score = match play.end() {
        Some(End::Solved) if play.strokes() == par => format!("{strokes}, par {par}"),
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
        Some(End::Solved) if play.strokes() == play.par() => (Tone::Gold, "⛳ Solved at par!"),
        Some(End::Solved) => (Tone::Good, "Solved!"),
        _ => (Tone::Quiet, "Not solved."),
    }
}

pub fn show(attempt: &Attempt, context: &Context) -> Message {
    let play = &attempt.play;
    let (tone, verdict) = verdict(play);
    let mut lines = vec![format!("**{verdict}**"), score(attempt)];
    lines.extend(
        context
            .place
            .map(|(place, of)| format!("{} of {} so far", text::ordinal(place), counted(of, "solver"))),
    );
    lines.extend(attempt.unranked.map(|why| board::why_unranked(why).to_owned()));
    if let Purpose::Lesson(which) = attempt.purpose {
        lines.push(format!("\n{}", lesson::moral(which)));
    }

    // There can be several optimal solutions. A player who found one is compared with their own.
    let mut own = play.standing_presses();
    own.sort_by_key(|press| press.button());
    let best: Moves = match play.solution() {
        Some(solution) if !play.position().is_solved() || own.len() != solution.moves().len() => {
            solution.moves()
        }
        _ => own.iter().copied().collect(),
    };
    let mut card = Card::new(tone, board::title(attempt), lines.join("\n"))
        .field("An optimal solution", format!("`{best}`\nfor `{}`", play.scramble()))
        .picture(scenes::solution(play.scramble(), &best));
    let review = Review::of(play);
    if !review.entries.is_empty() {
        let labelled = |mark| match mark {
            Mark::Closer(press) | Mark::Wasted(press) | Mark::Undone(press) => {
                format!("{}{press}", symbol(mark))
            }
            Mark::Hint | Mark::Miss => symbol(mark).to_owned(),
        };
        card = card.field("Your strokes", marks(&review, PRESSES_IN_A_LINE, " ", labelled));
    }
    if let Some(losses) = losses(&review) {
        card = card
            .field("Where par was lost", losses)
            .footer("✅ closer · ❌ not closer · ↩️ undone · 💡 hint · 📝 failed list");
    }
    if !own.is_empty() {
        card = card.field("Presses of each button", tally(play, &best));
    }
    Message::from(card).row(next_steps(attempt, context))
}

fn losses(review: &Review) -> Option<String> {
    let worst = review.costliest()?;
    let what = match worst.mark {
        Mark::Closer(press) | Mark::Wasted(press) => format!("**{press}**"),
        Mark::Undone(press) => format!("**{press}**, later undone"),
        Mark::Hint => "a hint".to_owned(),
        Mark::Miss => "a list that failed".to_owned(),
    };
    let parts = [
        ("wasted presses", review.lost_to(|mark| matches!(mark, Mark::Wasted(_)))),
        ("undone presses", review.lost_to(|mark| matches!(mark, Mark::Undone(_)))),
        ("hints", review.lost_to(|mark| mark == Mark::Hint)),
        ("failed lists", review.lost_to(|mark| mark == Mark::Miss)),
    ];
    let parts: Vec<String> =
        parts.iter().filter(|part| part.1 > 0).map(|(cause, lost)| format!("{lost} to {cause}")).collect();
    Some(format!(
        "Costliest slip: stroke {}, {what}, which cost {}.\nIn all: {}.",
        worst.stroke,
        worst.loss,
        text::list(&parts, "and")
    ))
}

/// The player's net count for each button beside the optimal one.
fn tally(play: &Play, best: &Moves) -> String {
    let (board, scramble) = (play.board(), play.scramble());
    let (own, best) = (board.tally(&play.standing_presses()), board.tally(best.presses()));
    let mut table = "   You Best".to_owned();
    for (button, (&own, &best)) in own.iter().zip(&best).enumerate() {
        let flag = if own == best { "" } else { "  <" };
        table += &format!(
            "\n{}{:>5}{:>5}{flag}",
            letter(button),
            look(&scramble).count(own),
            look(&scramble).count(best)
        );
    }
    let folded =
        (own.len() < usize::from(board.buttons())).then(|| format!("{}+ counts as A-.", letter(own.len())));
    block(table) + &folded.unwrap_or_default()
}

fn next_steps(attempt: &Attempt, context: &Context) -> Vec<Button> {
    let kind = attempt.kind();
    let practice = |label: &str, level| Button::new(label, ButtonId::Practice(kind, level));
    match attempt.purpose {
        Purpose::Daily { date, .. } => {
            let share =
                Button::new("Share", ButtonId::Control(attempt.id, Control::Share)).style(Style::Success);
            let others = context.still_to_play.iter().map(|&kind| post::play_button(date, kind));
            [share].into_iter().chain(others).chain([post::leaderboard_button()]).collect()
        }
        Purpose::Practice(level) => {
            let harder =
                level.next().map(|next| practice(&format!("Try {}", text::capitalised(next.key())), next));
            [practice("Another", level).primary()].into_iter().chain(harder).collect()
        }
        Purpose::Lesson(which) => vec![
            match which.next() {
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
    let marks = marks(&Review::of(&attempt.play), MARKS_IN_A_LINE, "", |mark| symbol(mark).to_owned());
    let body = format!("{}: {}{unranked}\n{marks}", text::name(player), score(attempt));
    Card::new(verdict(&attempt.play).0, board::title(attempt), body).into()
}
