//! Explains an optimal solution under the nudge rules, by showing what each of its nudges saves.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::phrase::{Phrase, phrase};
use super::press::letter;
use super::table::{playing, right};
use super::text::joined;
use super::{Counts, ExplainError, Explanation, Method, Moves, Position, Press, Rules, Step};
use crate::catalogue::{Language, t};

pub(super) fn explain(position: Position, method: Method) -> Result<Explanation, ExplainError> {
    let solution = position.solve()?;
    let (moves, par) = (solution.moves(), solution.par());
    match position.with_rules(Rules::Classic).explain(method) {
        Err(error @ ExplainError::WrongMethod { .. }) => return Err(error),
        Ok(mut by_hand) if !moves.presses().iter().any(|press| press.is_nudge()) => {
            by_hand.steps.push(Step::new(phrase!("explain-nudges-no-saving")));
            return Ok(by_hand);
        }
        _ => {}
    }
    let mut steps = Vec::new();
    if method != Method::Steps {
        steps.push(Step::new(phrase!("explain-nudges-not-by-method", method = method.key())));
    }
    steps.push(Step::new(comparison(position, par)));
    let mut done = 0;
    for run in moves.runs() {
        done += run.len();
        if run[0].is_nudge() {
            let effect = effect(run, moves.presses()[done..].iter().any(|press| !press.is_nudge()));
            // This is the best solution that leaves the nudged part alone.
            let without = position.inner().solution_with_nudges(Some(run[0].button())).par();
            steps.push(Step::new(match without - par {
                0 => phrase!("explain-nudges-ties", effect = effect),
                saved => phrase!("explain-nudges-saves", effect = effect, without = without, saved = saved),
            }));
        }
    }
    steps.extend(counts_moved(position, &moves));
    steps.push(playing("explain-nudges-play", position, solution));
    Ok(Explanation {
        title: phrase!("explain-nudges-title", puzzle = position.kind().name_phrase()),
        steps,
        solution,
    })
}

/// Compares par with presses alone and with nudges alone.
fn comparison(position: Position, par: u32) -> Phrase {
    let by_nudges = position.nudges_alone().strokes();
    match position.counts() {
        None => phrase!("explain-nudges-needed", by_nudges = by_nudges, par = par),
        Some(counts) => phrase!(
            "explain-nudges-or-presses",
            by_presses = counts.par(),
            moves = counts.to_string(),
            by_nudges = by_nudges,
            par = par
        ),
    }
}

/// The usual method's counts before and after the nudges. Only nudges whose order does not matter can be shown so.
fn counts_moved(position: Position, moves: &Moves) -> Option<Step> {
    let nudges: Moves =
        moves.presses().iter().copied().filter(|press| press.is_nudge() && !press.is_numbered()).collect();
    let after = position.play(&nudges).counts().filter(|_| !nudges.is_empty())?;
    let table = move |language| before_and_after(position.counts(), after, language);
    Some(Step::with_table(phrase!("explain-nudges-counts"), table))
}

fn effect(run: &[Press], press_follows: bool) -> Phrase {
    let (nudge, moves) = (run[0], Moves::from_iter(run.iter().copied()).to_string());
    if nudge.is_numbered() {
        let id = if press_follows { "explain-nudges-steer" } else { "explain-nudges-flip" };
        phrase!(id, moves = moves, part = nudge.button() + 1)
    } else {
        let id = if nudge.is_reverse() { "explain-nudges-down" } else { "explain-nudges-up" };
        phrase!(id, moves = moves, part = letter(nudge.button().into()), count = run.len())
    }
}

fn before_and_after(before: Option<Counts>, after: Counts, language: Language) -> String {
    let headings = [t!(language, "explain-table-before"), t!(language, "explain-table-after")];
    let row = |label: char, old: &str, new: &str| {
        format!("{label}  {}  {}", right(old, headings[0].width()), right(new, headings[1].width()))
    };
    let rows = after.as_slice().iter().enumerate().map(|(button, after)| {
        let before = before.map_or("-".to_owned(), |counts| counts.as_slice()[button].to_string());
        row(letter(button), &before, &after.to_string())
    });
    joined(iter::once(row(' ', &headings[0], &headings[1])).chain(rows), "\n")
}
