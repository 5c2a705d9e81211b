//! The review of a finished attempt: each stroke marked, and where par was lost.

use super::{
    message::{Card, Tone},
    puzzles::look,
    scenes,
    text::{self, block, letter},
};
use crate::{
    game::{
        play::Play,
        review::{Mark, Review},
    },
    puzzle::{Moves, Rules},
};

/// Clients stop drawing a message after a hundred or so emoji.
const MOST_MARKS: usize = 60;
const MARKS_IN_A_LINE: usize = 10;
const PRESSES_IN_A_LINE: usize = 5;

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

/// The marks without the presses, which is safe to show in public.
pub fn bare_marks(play: &Play) -> String {
    Review::of(play).map_or_else(
        |_| String::new(),
        |review| marks(&review, MARKS_IN_A_LINE, "", |mark| symbol(mark).to_owned()),
    )
}

/// There is none for a scramble without a solution, which is never dealt.
pub fn card(play: &Play) -> Option<Card> {
    let review = Review::of(play).ok()?;
    let has_nudges = play.board().rules() == Rules::Nudge;
    let mut own = review.moves().presses().to_vec();
    if !has_nudges {
        // The order of presses alone never matters, and sorted they are easier to compare.
        own.sort_by_key(|press| press.button());
    }
    let own: Moves = own.into_iter().collect();
    // There can be several optimal solutions. A player who found one is compared with their own.
    let is_optimal = play.scramble().play(&own).is_solved() && own.strokes() == play.par();
    let best = if is_optimal { own.clone() } else { play.scramble().solve().ok()?.moves() };
    let mut card =
        Card::new(Tone::Quiet, "Review", format!("Scramble: `{}`\nOptimal: `{best}`", play.scramble()))
            .picture(scenes::solution(play.scramble(), &best));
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
        let key = if has_nudges {
            "✅ a best move · ❌ cost extra strokes · 💡 hint"
        } else {
            "✅ closer · ❌ not closer · ↩️ undone · 💡 hint · 📝 failed list"
        };
        card = card.field("Where par was lost", losses).footer(key);
    }
    if !own.is_empty() && !has_nudges {
        card = card.field("Presses of each button", tally(play, &best));
    }
    Some(card)
}

fn losses(review: &Review) -> Option<String> {
    let worst = review.costliest()?;
    let what = match worst.mark {
        Mark::Closer(press) | Mark::Wasted(press) => format!("**{press}**"),
        Mark::Undone(press) => format!("an undone **{press}**"),
        Mark::Hint => "a hint".to_owned(),
        Mark::Miss => "a failed list".to_owned(),
    };
    let parts = [
        ("wasted presses", review.lost_to(|mark| matches!(mark, Mark::Wasted(press) if !press.is_nudge()))),
        ("wasted nudges", review.lost_to(|mark| matches!(mark, Mark::Wasted(press) if press.is_nudge()))),
        ("undone presses", review.lost_to(|mark| matches!(mark, Mark::Undone(_)))),
        ("hints", review.lost_to(|mark| mark == Mark::Hint)),
        ("failed lists", review.lost_to(|mark| mark == Mark::Miss)),
    ];
    let parts: Vec<String> =
        parts.iter().filter(|part| part.1 > 0).map(|(cause, lost)| format!("{lost} to {cause}")).collect();
    Some(format!(
        "Costliest slip: {what} on stroke {} (+{}).\nIn all: {}.",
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
