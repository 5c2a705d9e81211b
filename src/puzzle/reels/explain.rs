//! Works through the reel formula, on the player's own digits.
//!
//! Counts are held doubled until they are known to be whole.

use std::iter;

use super::Position;
use super::solve::{doubled_count, smallest_count};
use crate::catalogue::{Language, t};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::explanation::{Describe, Title};
use crate::puzzle::press::letter;
use crate::puzzle::table::{labelled, trace};
use crate::puzzle::text::joined;
use crate::puzzle::{Counts, Explanation, Step};

/// One step of the formula.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Work {
    Solved,
    FirstCounts {
        position: Position,
        counts: Vec<i8>,
    },
    Adjustment {
        rule: Rule,
        before: Vec<i8>,
        after: Vec<i8>,
    },
    /// In an even base, the counts turn out to need no last half turn.
    Agreed {
        end: Position,
    },
    Play {
        position: Position,
        best: Counts,
    },
}

/// A reason to change counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Rule {
    WholeTurns { base: i8 },
    HalfTurns { base: i8 },
    LastHalfTurn { end: Position },
}

pub(super) fn explain(position: Position, best: Counts) -> Explanation {
    let work = if position.is_solved() { vec![Work::Solved] } else { work(position, best) };
    let steps = work.into_iter().map(Step::new).collect();
    Explanation { title: Title::Reels, steps, solution: best.solution() }
}

fn work(position: Position, best: Counts) -> Vec<Work> {
    let base = position.base() as i8;
    let buttons = 0..best.as_slice().len();
    let raw: Vec<i8> = buttons.map(|button| doubled_count(position.digits(), button)).collect();
    let reduced: Vec<i8> =
        raw.iter().map(|&raw| if raw.abs() > base { raw - 2 * base * raw.signum() } else { raw }).collect();
    let smallest: Vec<i8> = raw.iter().filter_map(|&raw| smallest_count(raw, base)).collect();

    let mut work = vec![
        Work::FirstCounts { position, counts: raw.clone() },
        Work::Adjustment { rule: Rule::WholeTurns { base }, before: raw, after: reduced.clone() },
        Work::Adjustment { rule: Rule::HalfTurns { base }, before: reduced, after: doubled(&smallest) },
    ];
    if base % 2 == 0 {
        let end = position.turned_by_all(&smallest);
        work.push(if end.is_solved() {
            Work::Agreed { end }
        } else {
            let (before, after) = (doubled(&smallest), doubled(best.as_slice()));
            Work::Adjustment { rule: Rule::LastHalfTurn { end }, before, after }
        });
    }
    work.push(Work::Play { position, best });
    work
}

impl Describe for Work {
    fn text(&self, language: Language) -> String {
        match self {
            Self::Solved => t!(language, "explain-reels-solved"),
            Self::FirstCounts { counts, .. } => {
                let last = letter(counts.len()).to_string();
                t!(language, "explain-reels-first-counts", last = last, counts = listed(counts))
            }
            Self::Adjustment { rule, before, after } if before == after => {
                t!(language, "explain-reels-unchanged", rule = rule.text(language))
            }
            Self::Adjustment { rule, after, .. } => {
                t!(language, "explain-reels-changed", rule = rule.text(language), counts = listed(after))
            }
            Self::Agreed { end } => t!(language, "explain-reels-agree", reels = shown(*end)),
            Self::Play { best, .. } => {
                t!(language, "explain-reels-play", moves = best.to_string(), par = best.par())
            }
        }
    }

    fn table(&self, language: Language) -> Option<String> {
        match self {
            Self::Solved | Self::Agreed { .. } => None,
            Self::FirstCounts { position, counts } => Some(sums(position.digits(), counts)),
            Self::Adjustment { before, after, .. } => (before != after).then(|| changes(before, after)),
            Self::Play { position, best } => {
                let start = (t!(language, "explain-table-start"), shown(*position));
                let rows = trace(*position, &best.solution().moves(), Position::pressed, shown);
                Some(labelled(iter::once(start).chain(rows)))
            }
        }
    }
}

impl Rule {
    fn text(self, language: Language) -> String {
        match self {
            Self::WholeTurns { base } => t!(language, "explain-reels-whole-turns", base = base),
            Self::HalfTurns { base } => {
                let id = match base % 4 {
                    0 => "explain-reels-even-base-with-ties",
                    2 => "explain-reels-even-base",
                    _ => "explain-reels-odd-base",
                };
                t!(language, id, half = halved(base))
            }
            Self::LastHalfTurn { end } => {
                t!(language, "explain-reels-apart", reels = shown(end), half = end.base() / 2)
            }
        }
    }
}

/// A row for the sum that gives each count.
fn sums(digits: &[u8], counts: &[i8]) -> String {
    let last = digits.len() - 1;
    let sum = |(button, &count): (usize, &i8)| {
        let formula = match button {
            0 => format!("(({}-{})+({}-{}))/2", digits[last - 1], digits[last], digits[0], digits[1]),
            _ => format!("{} - ({}+{})/2", digits[button], digits[button - 1], digits[button + 1]),
        };
        format!("{}  {formula:<15} = {:>4}", letter(button), halved(count))
    };
    joined(counts.iter().enumerate().map(sum), "\n")
}

/// A row for each count that changes.
fn changes(before: &[i8], after: &[i8]) -> String {
    let changed = before.iter().zip(after).enumerate().filter(|(_, (old, new))| old != new);
    let rows = changed.map(|(button, (&old, &new))| {
        let sign = if new > old { '+' } else { '-' };
        let by = halved((new - old).abs());
        format!("{}  {:>4} {sign} {by} = {:>4}", letter(button), halved(old), halved(new))
    });
    joined(rows, "\n")
}

fn shown(position: Position) -> String {
    joined(position.digits(), " ")
}

fn doubled(counts: &[i8]) -> Vec<i8> {
    counts.iter().map(|count| 2 * count).collect()
}

fn halved(doubled: i8) -> String {
    (f32::from(doubled) / 2.0).to_string()
}

/// The counts of all buttons, with the last one's 0.
fn listed(doubled: &[i8]) -> String {
    joined(doubled.iter().chain(&[0]).map(|&count| halved(count)), " ")
}
