//! The review of a finished attempt: each stroke marked, and where par was lost.

use unicode_width::UnicodeWidthStr;

use super::message::{Card, Tone};
use super::puzzles::look;
use super::scenes;
use super::text::{block, letter, unbroken};
use crate::catalogue::{Language, t};
use crate::game::lessons::offer::missed_idea;
use crate::game::play::Play;
use crate::game::review::{Entry, Mark, Review};
use crate::puzzle::{Board, Moves, Press, Rules};

/// Clients stop drawing a message after a hundred or so emoji.
const MOST_MARKS: usize = 60;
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

fn marks(
    language: Language,
    review: &Review,
    in_a_line: usize,
    separator: &str,
    show: impl Fn(Mark) -> String,
) -> String {
    let shown: Vec<String> = review.entries.iter().take(MOST_MARKS).map(|entry| show(entry.mark)).collect();
    let mut lines: Vec<String> = shown.chunks(in_a_line).map(|line| line.join(separator)).collect();
    if review.entries.len() > MOST_MARKS {
        lines.push(t!(language, "review-more", count = review.entries.len() - MOST_MARKS));
    }
    lines.join("\n")
}

/// An optimal solution. There can be several, so it is one that begins as the player did, up to their first mistake.
fn best_solution(play: &Play, review: &Review) -> Option<Moves> {
    let before_mistake = review.entries.iter().take_while(|entry| !matches!(entry.mark, Mark::Wasted(_)));
    let good = |entry: &Entry| if let Mark::Closer(press) = entry.mark { Some(press) } else { None };
    let mut moves: Vec<Press> = before_mistake.filter_map(good).collect();
    let rest = play.scramble().play(&moves.iter().copied().collect());
    if play.board().rules() == Rules::Nudge {
        moves.extend(rest.plan().ok()?.moves.presses());
    } else {
        moves.extend(rest.solve().ok()?.moves().presses());
        // The order of presses alone never matters, and sorted they are easier to compare.
        moves.sort_by_key(|press| press.button());
    }
    Some(moves.into_iter().collect())
}

/// The idea that the player missed, if they missed one, and an optimal solution.
fn way_to_par(language: Language, play: &Play, best: &Moves) -> String {
    let idea = missed_idea(play).map(|idea| t!(language, "review-idea", idea = idea.name(language)) + "\n");
    idea.unwrap_or_default() + &t!(language, "recap-solution", moves = unbroken(best))
}

/// The biggest mistake, if there was one, and the way to par.
pub fn summary(language: Language, play: &Play) -> Option<String> {
    let review = Review::of(play).ok()?;
    let solution = way_to_par(language, play, &best_solution(play, &review)?);
    let Some(Entry { mark, stroke, loss }) = review.costliest() else { return Some(solution) };
    let mistake = match mark {
        Mark::Closer(press) | Mark::Wasted(press) => {
            t!(language, "mistake-move", move = press.to_string(), stroke = stroke, loss = loss)
        }
        Mark::Undone(press) => {
            t!(language, "mistake-undone", move = press.to_string(), stroke = stroke, loss = loss)
        }
        Mark::Hint => t!(language, "mistake-hint", stroke = stroke, loss = loss),
        Mark::Miss => t!(language, "mistake-list", stroke = stroke, loss = loss),
    };
    Some(format!("{mistake}\n{solution}"))
}

/// There is none for a scramble without a solution, which is never dealt.
pub fn card(language: Language, play: &Play) -> Option<Card> {
    let review = Review::of(play).ok()?;
    let (best, has_nudges) = (best_solution(play, &review)?, play.board().rules() == Rules::Nudge);
    let body = [
        t!(language, "review-scramble", position = play.scramble().to_string()),
        way_to_par(language, play, &best),
    ];
    let mut card = Card::new(Tone::Quiet, t!(language, "review-title"), body.join("\n"))
        .picture(scenes::solution(language, play.scramble(), &best));
    if !review.entries.is_empty() {
        let labelled = |mark| match mark {
            Mark::Closer(press) | Mark::Wasted(press) | Mark::Undone(press) => {
                format!("{}{press}", symbol(mark))
            }
            Mark::Hint | Mark::Miss => symbol(mark).to_owned(),
        };
        card = card.field(
            t!(language, "review-strokes"),
            marks(language, &review, PRESSES_IN_A_LINE, " ", labelled),
        );
    }
    if review.costliest().is_some() {
        let key = if has_nudges { t!(language, "review-key-nudge") } else { t!(language, "review-key") };
        card = card.field(t!(language, "review-lost"), losses(language, &review)).footer(key);
    }
    if !review.moves().is_empty() && !has_nudges {
        card = card.field(t!(language, "review-counts"), tally(language, play, &best));
    }
    Some(card)
}

fn losses(language: Language, review: &Review) -> String {
    let parts = [
        (
            "review-lost-presses",
            review.lost_to(|mark| matches!(mark, Mark::Wasted(press) if !press.is_nudge())),
        ),
        (
            "review-lost-nudges",
            review.lost_to(|mark| matches!(mark, Mark::Wasted(press) if press.is_nudge())),
        ),
        ("review-lost-undone", review.lost_to(|mark| matches!(mark, Mark::Undone(_)))),
        ("review-lost-hints", review.lost_to(|mark| mark == Mark::Hint)),
        ("review-lost-lists", review.lost_to(|mark| mark == Mark::Miss)),
    ];
    let lines =
        parts.into_iter().filter(|part| part.1 > 0).map(|(id, lost)| t!(language, id, strokes = lost));
    lines.collect::<Vec<_>>().join("\n")
}

/// The net count of each button, from A on.
fn counts(board: Board, presses: &[Press]) -> Vec<i32> {
    let mut counts = vec![0; board.buttons().into()];
    for press in presses {
        counts[usize::from(press.button())] += if press.is_reverse() { -1 } else { 1 };
    }
    counts
}

/// The player's count for each button beside the optimal one.
fn tally(language: Language, play: &Play, best: &Moves) -> String {
    let (board, scramble) = (play.board(), play.scramble());
    let (own, mut best) = (counts(board, &play.standing_presses()), counts(board, best.presses()));
    // A player who used the last button in place of A is compared on it.
    let last = own.len() - 1;
    if board.kind().last_undoes_first() && own[0] == 0 && own[last] != 0 {
        best[last] -= std::mem::take(&mut best[0]);
    }
    let (you, ideal) = (t!(language, "review-you"), t!(language, "review-best"));
    let widths = [&you, &ideal].map(|heading| heading.width().max(3));
    let pad = |heading: &str, width: usize| " ".repeat(width - heading.width()) + heading;
    let mut table = format!("  {}  {}", pad(&you, widths[0]), pad(&ideal, widths[1]));
    for (button, (&own, &best)) in own.iter().zip(&best).enumerate().filter(|(_, counts)| *counts != (&0, &0))
    {
        let flag = if own == best { "" } else { "  <" };
        let [own, best] = [own, best].map(|count| look(&scramble).count(count));
        table += &format!("\n{} {own:>2$}  {best:>1$}{flag}", letter(button), widths[1], widths[0]);
    }
    block(table)
}
