//! Explains an optimal solution under the nudge rules, by showing what each of its nudges saves.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::explanation::{Describe, Title};
use super::press::letter;
use super::table::{labelled, right, trace};
use super::text::joined;
use super::{Counts, ExplainError, Explanation, Method, Moves, Position, Press, Rules, Solution, Step};
use crate::catalogue::{Language, t};

/// One step of the explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Work {
    NoSaving,
    /// The method that was asked for has no nudges, and the solution has.
    NotBy(Method),
    /// Compares par with presses alone and with nudges alone.
    Comparison {
        by_presses: Option<Counts>,
        by_nudges: u32,
        par: u32,
    },
    /// Compares par with the best solution that leaves the nudged part alone.
    Saving {
        nudge: Press,
        times: usize,
        press_follows: bool,
        without: u32,
        par: u32,
    },
    /// The usual method's counts before and after the nudges.
    CountsMoved {
        before: Option<Counts>,
        after: Counts,
    },
    Play {
        position: Position,
        solution: Solution,
    },
}

pub(super) fn explain(position: Position, method: Method) -> Result<Explanation, ExplainError> {
    let step = |work: Work| Step::new(work);
    let solution = position.solve()?;
    let (moves, par) = (solution.moves(), solution.par());
    match position.with_rules(Rules::Classic).explain(method) {
        Err(error @ ExplainError::WrongMethod { .. }) => return Err(error),
        Ok(mut by_hand) if !moves.presses().iter().any(|press| press.is_nudge()) => {
            by_hand.steps.push(step(Work::NoSaving));
            return Ok(by_hand);
        }
        _ => {}
    }
    let by_nudges = position.nudges_alone().strokes();
    let mut work = Vec::from_iter((method != Method::Steps).then_some(Work::NotBy(method)));
    work.push(Work::Comparison { by_presses: position.counts(), by_nudges, par });
    let mut done = 0;
    for run in moves.runs() {
        done += run.len();
        if run[0].is_nudge() {
            work.push(Work::Saving {
                nudge: run[0],
                times: run.len(),
                press_follows: moves.presses()[done..].iter().any(|press| !press.is_nudge()),
                without: position.inner().solution_with_nudges(Some(run[0].button())).par(),
                par,
            });
        }
    }
    work.extend(counts_moved(position, &moves));
    work.push(Work::Play { position, solution });
    Ok(Explanation {
        title: Title::Nudges(position.kind()),
        steps: work.into_iter().map(step).collect(),
        solution,
    })
}

/// Only nudges whose order does not matter can be shown as a change of counts.
fn counts_moved(position: Position, moves: &Moves) -> Option<Work> {
    let nudges: Moves =
        moves.presses().iter().copied().filter(|press| press.is_nudge() && !press.is_numbered()).collect();
    let after = position.play(&nudges).counts().filter(|_| !nudges.is_empty())?;
    Some(Work::CountsMoved { before: position.counts(), after })
}

impl Describe for Work {
    fn text(&self, language: Language) -> String {
        match *self {
            Self::NoSaving => t!(language, "explain-nudges-no-saving"),
            Self::NotBy(method) => t!(language, "explain-nudges-not-by-method", method = method.key()),
            Self::Comparison { by_presses: None, by_nudges, par } => {
                t!(language, "explain-nudges-needed", by_nudges = by_nudges, par = par)
            }
            Self::Comparison { by_presses: Some(counts), by_nudges, par } => t!(
                language,
                "explain-nudges-or-presses",
                by_presses = counts.par(),
                moves = counts.to_string(),
                by_nudges = by_nudges,
                par = par,
            ),
            Self::Saving { nudge, times, press_follows, without, par } => {
                let effect = effect(nudge, times, press_follows, language);
                match without - par {
                    0 => t!(language, "explain-nudges-ties", effect = effect),
                    saved => t!(
                        language,
                        "explain-nudges-saves",
                        effect = effect,
                        without = without,
                        saved = saved
                    ),
                }
            }
            Self::CountsMoved { .. } => t!(language, "explain-nudges-counts"),
            Self::Play { solution, .. } => {
                t!(language, "explain-nudges-play", moves = solution.to_string(), par = solution.par())
            }
        }
    }

    fn table(&self, language: Language) -> Option<String> {
        match *self {
            Self::NoSaving | Self::NotBy(_) | Self::Comparison { .. } | Self::Saving { .. } => None,
            Self::CountsMoved { before, after } => Some(before_and_after(before, after, language)),
            Self::Play { position, solution } => {
                let shown = |position: Position| position.inner().in_short();
                let start = (t!(language, "explain-table-start"), shown(position));
                Some(labelled(iter::once(start).chain(trace(
                    position,
                    &solution.moves(),
                    Position::press,
                    shown,
                ))))
            }
        }
    }
}

fn effect(nudge: Press, times: usize, press_follows: bool, language: Language) -> String {
    let moves = Moves::from_iter(iter::repeat_n(nudge, times)).to_string();
    if nudge.is_numbered() {
        let id = if press_follows { "explain-nudges-steer" } else { "explain-nudges-flip" };
        t!(language, id, moves = moves, part = nudge.button() + 1)
    } else {
        let id = if nudge.is_reverse() { "explain-nudges-down" } else { "explain-nudges-up" };
        t!(language, id, moves = moves, part = letter(nudge.button().into()).to_string(), count = times)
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
