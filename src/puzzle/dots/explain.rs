//! Works through a Think-a-Dot hand method, on the player's own patterns.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::methods::{COUNTER, SCORES, SIDES, Score, Until, stages};
use super::solve::{Marbles, equivalents, total};
use super::{Pattern, Position};
use crate::catalogue::{Language, t};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::explanation::{Describe, Title};
use crate::puzzle::press::letter;
use crate::puzzle::table::{labelled, right, trace};
use crate::puzzle::text::joined;
use crate::puzzle::{Counts, ExplainError, Explanation, Kind, Method, Moves, Step};

const GATE_NUMBERS: [&str; 4] = ["A   B   C", "0   1   2", "  3   4", "5   6   7"];

/// One step of a method.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Work {
    Solved,
    Opening {
        position: Position,
        method: Method,
    },
    Dropping {
        rule: Rule,
        from: Pattern,
        moves: Moves,
    },
    /// The binary method's count for hole B.
    Centre {
        count: i8,
    },
    /// The binary method's count for hole A or C.
    Side {
        position: Position,
        score: Score,
        centre: i8,
        count: i8,
    },
    /// The method's own counts are the first of the equivalents.
    Shortening {
        equivalents: [Counts; 4],
        best: Counts,
    },
}

/// What decides the marbles of one stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::puzzle) enum Rule {
    TopRow,
    MiddleRow,
    BottomRow,
    Watch(Until),
}

pub(super) fn explain(position: Position, method: Method, best: Counts) -> Result<Explanation, ExplainError> {
    let stages = stages(position, method)?;
    let work = if position.is_solved() { vec![Work::Solved] } else { work(position, method, stages, best) };
    Ok(Explanation {
        title: Title::Dots(if method == Method::Steps { Method::Rows } else { method }),
        steps: work.into_iter().map(Step::new).collect(),
        solution: best.solution(),
    })
}

fn work(position: Position, method: Method, stages: [Marbles; 3], best: Counts) -> Vec<Work> {
    let mut work = vec![Work::Opening { position, method }];
    work.extend(match method {
        Method::Steps | Method::Rows => {
            dropping(position.start, [Rule::TopRow, Rule::MiddleRow, Rule::BottomRow], stages)
        }
        Method::Counter => dropping(position.start, COUNTER.map(Rule::Watch), stages),
        Method::Sides => dropping(position.start, SIDES.map(Rule::Watch), stages),
        Method::Binary => calculating(position, total(&stages)),
    });
    work.push(Work::Shortening { equivalents: equivalents(total(&stages), position.holes()), best });
    work
}

fn dropping(mut pattern: Pattern, rules: [Rule; 3], stages: [Marbles; 3]) -> Vec<Work> {
    let stage = |(rule, counts): (Rule, Marbles)| {
        let from = pattern;
        pattern = pattern.dropped_all(&counts);
        Work::Dropping { rule, from, moves: Moves::from_counts(Kind::Dots, &counts) }
    };
    iter::zip(rules, stages).map(stage).collect()
}

fn calculating(position: Position, counts: Marbles) -> Vec<Work> {
    let centre = counts[1];
    let sides = SCORES.map(|score| Work::Side { position, score, centre, count: counts[score.hole] });
    iter::once(Work::Centre { count: centre }).chain(sides).collect()
}

impl Describe for Work {
    fn text(&self, language: Language) -> String {
        match self {
            Self::Solved => t!(language, "explain-dots-solved"),
            Self::Opening { method, .. } => match method {
                Method::Steps | Method::Rows => t!(language, "explain-dots-rows"),
                Method::Counter => t!(language, "explain-dots-counter"),
                Method::Sides => t!(language, "explain-dots-sides"),
                Method::Binary => t!(language, "explain-dots-binary"),
            },
            Self::Dropping { rule, moves, .. } if moves.is_empty() => {
                t!(language, "explain-dots-none-dropped", rule = rule.text(language))
            }
            Self::Dropping { rule, moves, .. } => {
                t!(language, "explain-dots-dropped", rule = rule.text(language), moves = moves.to_string())
            }
            Self::Centre { count: 0 } => t!(language, "explain-dots-centre-same"),
            Self::Centre { .. } => t!(language, "explain-dots-centre-differs"),
            Self::Side { score: Score { hole, weights }, count, .. } => t!(
                language,
                "explain-dots-score",
                gate1 = weights[0].0,
                weight1 = weights[0].1,
                gate2 = weights[1].0,
                weight2 = weights[1].1,
                gate3 = weights[2].0,
                weight3 = weights[2].1,
                gate4 = weights[3].0,
                weight4 = weights[3].1,
                hole = letter(*hole).to_string(),
                count = *count,
            ),
            Self::Shortening { equivalents: [found, ..], best } => t!(
                language,
                "explain-dots-shorten",
                moves = found.to_string(),
                best = best.to_string(),
                par = best.par(),
            ),
        }
    }

    fn table(&self, language: Language) -> Option<String> {
        let start = |state| (t!(language, "explain-table-start"), state);
        let target = |state| (t!(language, "explain-table-target"), state);
        match self {
            Self::Solved | Self::Centre { .. } => None,
            Self::Opening { position, method } => {
                let numbers =
                    if matches!(method, Method::Steps | Method::Rows) { &[][..] } else { &GATE_NUMBERS };
                let patterns = [start(position.start.to_string()), target(position.target.to_string())];
                Some(labelled(numbers.iter().map(|&line| (String::new(), line.to_owned())).chain(patterns)))
            }
            Self::Dropping { from, moves, .. } => (!moves.is_empty())
                .then(|| labelled(trace(*from, moves, Pattern::pressed, |pattern| pattern))),
            Self::Side { position, score, centre, count } => {
                let sum = |pattern| format!("{} = {}", joined(score.terms(pattern), "+"), score.of(pattern));
                let result =
                    format!("{}-{}+{centre} = {count}", score.of(position.target), score.of(position.start));
                let result =
                    (letter(score.hole).to_string(), t!(language, "explain-table-remainder", sum = result));
                Some(labelled([target(sum(position.target)), start(sum(position.start)), result]))
            }
            Self::Shortening { equivalents, best } => Some(comparison(equivalents, *best, language)),
        }
    }
}

impl Rule {
    fn text(self, language: Language) -> String {
        match self {
            Self::TopRow => t!(language, "explain-dots-top-row"),
            Self::MiddleRow => t!(language, "explain-dots-middle-row"),
            Self::BottomRow => t!(language, "explain-dots-bottom-row"),
            Self::Watch(Until { hole, gates }) => {
                let hole = letter(hole).to_string();
                match gates {
                    &[gate] => t!(language, "explain-dots-watch-gate", hole = hole, gate = gate),
                    _ => t!(language, "explain-dots-watch-gates", hole = hole, gates = joined(gates, ", ")),
                }
            }
        }
    }
}

/// A row for each equivalent solution, with its number of marbles.
fn comparison(equivalents: &[Counts], best: Counts, language: Language) -> String {
    let marbles = t!(language, "explain-table-marbles");
    let heading = format!("{}  {marbles}", joined((0..best.as_slice().len()).map(letter), " "));
    let rows = equivalents.iter().map(|&counts| {
        let row = format!("{}  {}", joined(counts.as_slice(), " "), right(counts.par(), marbles.width()));
        if counts == best { format!("{row}  {}", t!(language, "explain-table-best")) } else { row }
    });
    joined(iter::once(heading).chain(rows), "\n")
}
