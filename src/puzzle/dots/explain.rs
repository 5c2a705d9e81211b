//! Works through a Think-a-Dot hand method, on the player's own patterns.

use std::iter;

use unicode_width::UnicodeWidthStr;

use super::methods::{COUNTER, SCORES, SIDES, Score, Until, stages};
use super::solve::{Marbles, equivalents, total};
use super::{Pattern, Position};
use crate::catalogue::{Language, t};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::phrase::{Phrase, phrase};
use crate::puzzle::press::letter;
use crate::puzzle::table::{Row, labelled, right, trace};
use crate::puzzle::text::joined;
use crate::puzzle::{self, Counts, ExplainError, Explanation, Kind, Method, Moves, Step};

const GATE_NUMBERS: [&str; 4] = ["A   B   C", "1   2   3", "  4   5", "6   7   8"];
const ROW_RULES: [&str; 3] = ["explain-dots-top-row", "explain-dots-middle-row", "explain-dots-bottom-row"];

pub(super) fn explain(position: Position, method: Method, best: Counts) -> Result<Explanation, ExplainError> {
    let stages = stages(position, method)?;
    let method = if method == Method::Steps { Method::Rows } else { method };
    let steps = if position.is_solved() {
        vec![Step::new(phrase!("explain-dots-solved"))]
    } else {
        steps(position, method, stages, best)
    };
    Ok(Explanation {
        title: phrase!("explain-dots-title", method = method.key()),
        steps,
        solution: best.solution(),
    })
}

fn steps(position: Position, method: Method, stages: [Marbles; 3], best: Counts) -> Vec<Step> {
    let (opening, work) = match method {
        Method::Steps | Method::Rows => {
            ("explain-dots-rows", dropping(position, ROW_RULES.map(|id| phrase!(id)), stages))
        }
        Method::Counter => ("explain-dots-counter", dropping(position, COUNTER.map(watching), stages)),
        Method::Sides => ("explain-dots-sides", dropping(position, SIDES.map(watching), stages)),
        Method::Binary => ("explain-dots-binary", calculating(position, total(&stages))),
    };
    let opening = Step::with_table(phrase!(opening), move |language| {
        let numbers = if method == Method::Rows { &[][..] } else { &GATE_NUMBERS };
        let numbers = numbers.iter().map(|&line| (String::new(), line.to_owned()));
        labelled(numbers.chain(start_and_target(position, language, |pattern| pattern.to_string())))
    });
    // The method's own counts are the first of the equivalents.
    let all = equivalents(total(&stages), position.holes());
    let shortening = phrase!(
        "explain-dots-shorten",
        moves = all[0].to_string(),
        best = best.to_string(),
        par = best.par()
    );
    let shortening = Step::with_table(shortening, move |language| comparison(&all, best, language));
    [vec![opening], work, vec![shortening]].concat()
}

fn start_and_target(position: Position, language: Language, show: impl Fn(Pattern) -> String) -> [Row; 2] {
    [("explain-table-start", position.start), ("explain-table-target", position.target)]
        .map(|(id, pattern)| (t!(language, id), show(pattern)))
}

fn watching(Until { hole, gates }: Until) -> Phrase {
    match gates {
        &[gate] => phrase!("explain-dots-watch-gate", hole = letter(hole), gate = gate),
        _ => phrase!("explain-dots-watch-gates", hole = letter(hole), gates = joined(gates, ", ")),
    }
}

/// A step for each stage: the rule that decides its marbles, and where they lead.
fn dropping(position: Position, rules: [Phrase; 3], stages: [Marbles; 3]) -> Vec<Step> {
    let mut position = puzzle::Position::Dots(position);
    let stage = |(rule, counts): (Phrase, Marbles)| {
        let (from, moves) = (position, Moves::from_counts(Kind::Dots, &counts));
        if moves.is_empty() {
            return Step::new(phrase!("explain-dots-none-dropped", rule = rule));
        }
        position = position.play(&moves);
        let text = phrase!("explain-dots-dropped", rule = rule, moves = moves.to_string());
        Step::with_table(text, move |_| labelled(trace(from, &moves)))
    };
    iter::zip(rules, stages).map(stage).collect()
}

/// The binary method's counts: for hole B, and then for each side.
fn calculating(position: Position, counts: Marbles) -> Vec<Step> {
    let centre = if counts[1] == 0 { "explain-dots-centre-same" } else { "explain-dots-centre-differs" };
    let sides = SCORES.map(|score| side(position, score, counts[1], counts[score.hole]));
    iter::once(Step::new(phrase!(centre))).chain(sides).collect()
}

fn side(position: Position, score: Score, centre: i8, count: i8) -> Step {
    let (hole, [a, b, c, d]) = (letter(score.hole), score.weights);
    let text = phrase!(
        "explain-dots-score",
        gate1 = a.0,
        weight1 = a.1,
        gate2 = b.0,
        weight2 = b.1,
        gate3 = c.0,
        weight3 = c.1,
        gate4 = d.0,
        weight4 = d.1,
        hole = hole,
        count = count
    );
    Step::with_table(text, move |language| {
        let sum = |pattern| format!("{} = {}", joined(score.terms(pattern), "+"), score.of(pattern));
        let [start, target] = start_and_target(position, language, sum);
        let result = format!("{}-{}+{centre} = {count}", score.of(position.target), score.of(position.start));
        labelled([target, start, (hole.into(), t!(language, "explain-table-remainder", sum = result))])
    })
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
