//! The solver's answers, and the guard's warning.

use super::board;
use super::message::{Button, Card, Message, Style, Tone};
use super::text::{self, block, escape, unbroken};
use crate::catalogue::{Language, t};
use crate::game::contest::Contest;
use crate::game::costs::Tries;
use crate::game::ids::ServerId;
use crate::puzzle::{Board, Explanation, Method, Position, Rules, Step};
use crate::request::button_id::ButtonId;

fn steps(language: Language, explanation: &Explanation) -> String {
    let step = |step: &Step| {
        let table = step.table(language).map_or("\n".to_owned(), block);
        format!("{}\n{table}", escape(&step.text(language)))
    };
    explanation.steps.iter().map(step).collect::<String>().trim_end().to_owned()
}

/// What the answer to a position without nudges says about them, in a server that plays with them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nudges {
    Omit,
    /// Only that they would solve it, since their par would give a ranked board away.
    Mention,
    Solve,
}

pub fn answer(
    language: Language,
    position: Position,
    assumed_base: Option<u8>,
    method: Option<Method>,
    nudges: Nudges,
) -> Message {
    let title = format!("{} · {}", position.kind().name_in(language), position.board().in_words(language));
    let assumed = assumed_base.map(|base| t!(language, "solve-assumed-base", base = base));
    let solution = position.solve();
    let (tone, mut verdict) = match &solution {
        Ok(solution) if solution.par() == 0 => (Tone::Good, t!(language, "solve-solved")),
        Ok(solution) => {
            (Tone::Good, t!(language, "solve-par", par = solution.par(), moves = unbroken(solution)))
        }
        Err(reason) => {
            (Tone::Warning, t!(language, "solve-unsolvable", reason = escape(&reason.in_words(language))))
        }
    };
    if nudges != Nudges::Omit && !position.is_solved() {
        let with_nudges = match position.with_rules(Rules::Nudge).solve() {
            Ok(best) if nudges == Nudges::Solve => {
                t!(language, "solve-par", par = best.par(), moves = unbroken(best))
            }
            _ => t!(language, "solve-nudges-held-back"),
        };
        verdict = t!(language, "solve-both", presses = verdict, nudges = with_nudges);
    }
    let explanation = method.filter(|_| solution.is_ok()).map(|method| match position.explain(method) {
        Ok(explanation) => Card::new(Tone::Plain, explanation.title(language), steps(language, &explanation)),
        Err(error) => {
            Card::new(Tone::Warning, t!(language, "solve-no-explanation"), escape(&error.in_words(language)))
        }
    });
    let answer =
        Card::new(tone, title, format!("`{position}`\n{verdict}")).footer(assumed.unwrap_or_default());
    let playable =
        if nudges == Nudges::Omit && solution.is_ok() { position } else { position.with_rules(Rules::Nudge) };
    let play = Button::new(
        t!(language, "button-practise-it"),
        ButtonId::PracticePosition { checksum: None, position: playable },
    );
    let is_offered = !position.is_solved() && (solution.is_ok() || nudges != Nudges::Omit);
    Message::from(answer).card(explanation).row(is_offered.then_some(play))
}

/// An attempt that "Solve anyway" would end or unrank.
#[derive(Clone, Copy, Debug)]
pub struct Stake {
    pub server: ServerId,
    pub contest: Contest,
    pub board: Board,
    /// Those of its best solve, if it has one.
    pub points: Option<u32>,
}

/// A line for each attempt, which says what solving does to it, or with `when` as "after", what it has done.
pub(super) fn losses(language: Language, here: ServerId, stakes: &[Stake], when: &str) -> String {
    const MOST_LINES: usize = 10;
    let line = |stake: &Stake| {
        let mut name = board::contest_title(language, stake.contest, stake.board);
        if stake.server != here {
            name = t!(language, "guard-in-another-server", name = name);
        }
        let loss = match (stake.contest.policy(stake.board.rules()).costs.tries, stake.points) {
            (Tries::One, _) => t!(language, "guard-loses-rank", when = when),
            (Tries::Best, None) => t!(language, "guard-loses-all", when = when),
            (Tries::Best, Some(points)) => {
                t!(language, "guard-keeps", when = when, points = text::points(language, points))
            }
        };
        format!("- **{name}:** {loss}")
    };
    let more = stakes.len().checked_sub(MOST_LINES).filter(|&more| more > 0);
    let more = more.map(|count| t!(language, "review-more", count = count));
    stakes.iter().take(MOST_LINES).map(line).chain(more).collect::<Vec<_>>().join("\n")
}

pub fn held_back(
    language: Language,
    position: Position,
    here: ServerId,
    stakes: &[Stake],
    anyway: ButtonId,
) -> Message {
    let (puzzle, board) = (position.kind().name_in(language), position.board().in_words(language));
    let risk = t!(language, "guard-here", puzzle = puzzle, board = board);
    let choice = match stakes.iter().any(|stake| stake.points.is_none()) {
        true => t!(language, "guard-finish-first"),
        false => t!(language, "guard-if-anyway"),
    };
    let body = format!("{risk}\n\n{choice}\n{}", losses(language, here, stakes, "before"));
    let label = match anyway {
        ButtonId::PracticePosition { .. } => t!(language, "button-practise-anyway"),
        _ => t!(language, "button-solve-anyway"),
    };
    Message::from(Card::new(Tone::Warning, t!(language, "guard-title"), body)).row([
        Button::new(label, anyway).style(Style::Danger),
        Button::new(t!(language, "cancel"), ButtonId::Cancel),
    ])
}

pub fn after_loss(language: Language, answer: Message, here: ServerId, stakes: &[Stake]) -> Message {
    Message { text: losses(language, here, stakes, "after"), ..answer }
}
