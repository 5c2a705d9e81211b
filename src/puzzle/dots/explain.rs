//! Puts a Think-a-Dot hand method into words, on the player's own patterns.

use std::iter;

use super::methods::{COUNTER, SCORES, SIDES, Score, Until, stages};
use super::solve::{Marbles, equivalents, total};
use super::{Pattern, Position};
use crate::puzzle::definition::PuzzlePosition;
use crate::puzzle::explanation::{row, trace};
use crate::puzzle::press::letter;
use crate::puzzle::text::joined;
use crate::puzzle::{Counts, ExplainError, Explanation, Kind, Method, Moves, Step};

const GATE_NUMBERS: [&str; 4] = ["A   B   C", "0   1   2", "  3   4", "5   6   7"];

const ROW_RULES: [&str; 3] = [
    "Mend the top row with single marbles: drop one into each hole whose top dot is wrong.",
    "Mend the middle row with pairs. Two marbles in one hole leave the top row as it is and flip the middle \
     dots on either side of that hole; an end hole has only one.",
    "Mend the bottom row with fours. Four marbles in one hole flip just two bottom dots: for an end hole the \
     two at that end, and for any other hole the two on either side of it.",
];

pub(super) fn explain(position: Position, method: Method, best: Counts) -> Result<Explanation, ExplainError> {
    let stages = stages(position, method)?;
    let name = if method == Method::Steps { Method::Rows } else { method }.key();
    let title = format!("Think-a-Dot by the {name} method");
    if position.is_solved() {
        let steps = vec![Step::new("The dots show the target already, so no marble is needed.", None)];
        return Ok(Explanation { title, steps, solution: best.solution() });
    }
    let mut steps = vec![opening(position, method)];
    steps.extend(match method {
        Method::Steps | Method::Rows => dropping(position.start, ROW_RULES.map(String::from), stages),
        Method::Counter => dropping(position.start, COUNTER.map(watching), stages),
        Method::Sides => dropping(position.start, SIDES.map(watching), stages),
        Method::Binary => calculating(position, stages),
    });
    steps.push(shortening(total(&stages), position.holes(), best));
    Ok(Explanation { title, steps, solution: best.solution() })
}

fn opening(position: Position, method: Method) -> Step {
    let idea = match method {
        Method::Steps | Method::Rows => {
            "Work down the board a row at a time, so that no step spoils a row above."
        }
        Method::Counter => {
            "Number the gates as shown. Gates 1, 3 and 5 count the marbles in B in binary, and gates 2, 4 and 6 \
             count those in C, so each trio shows all of its patterns within eight marbles."
        }
        Method::Sides => {
            "Number the gates as shown. Set the top centre gate first. After that the two sides are independent: \
             A never reaches gates 2, 4 and 7, and C never reaches gates 0, 3 and 5."
        }
        Method::Binary => {
            "Number the gates as shown. This method finds the counts without dropping a marble. It needs to know \
             which gates send right: blue ones at the four corners, yellow ones elsewhere."
        }
    };
    let numbers = if matches!(method, Method::Steps | Method::Rows) { &[][..] } else { &GATE_NUMBERS };
    let patterns = [row("start", position.start), row("target", position.target)];
    let text = format!("{idea} Patterns are written from the top row down, Y for yellow and B for blue.");
    Step::new(text, numbers.iter().map(|line| row("", line)).chain(patterns))
}

fn watching(Until { hole, gates }: Until) -> String {
    let hole = letter(hole);
    match gates {
        [gate] => format!("Drop a marble into {hole} if gate {gate} does not match the target."),
        _ => format!("Drop marbles into {hole} until gates {} all match the target.", joined(gates, ", ")),
    }
}

/// Each rule, with the pattern after each hole that it uses.
fn dropping(mut pattern: Pattern, rules: [String; 3], stages: [Marbles; 3]) -> Vec<Step> {
    let step = |(rule, counts): (String, Marbles)| {
        let moves = Moves::from_counts(Kind::Dots, &counts);
        let rows = trace(pattern, &moves, Pattern::pressed, |pattern| pattern);
        pattern = pattern.dropped_all(&counts);
        if moves.is_empty() {
            Step::new(format!("{rule} Here no marble is needed."), None)
        } else {
            Step::new(format!("{rule} Here that takes {moves}."), rows)
        }
    };
    iter::zip(rules, stages).map(step).collect()
}

fn calculating(Position { start, target, .. }: Position, stages: [Marbles; 3]) -> Vec<Step> {
    let counts = total(&stages);
    let centre = counts[1];
    let verdict = if centre == 1 { "differs between" } else { "is the same in" };
    let first = format!("Only B reaches gate 1, which {verdict} start and target. So B gets {centre}.");
    let side = |score: Score| {
        let (hole, count) = (letter(score.hole), counts[score.hole]);
        let weights = score.weights.map(|(gate, weight)| format!("{weight} for gate {gate}"));
        let text = format!(
            "Score each pattern by its gates that send right: {}. Counting round in eights, a marble in {hole} \
             raises this score by 1 and a marble in B lowers it by 1. So take the target's score minus the \
             start's, add B's count, and bring the result into 0 to 7 by eights: {hole} gets {count}.",
            joined(weights, ", ")
        );
        let sum = |pattern| format!("{} = {}", joined(score.terms(pattern), "+"), score.of(pattern));
        let count = format!("{}-{}+{centre} = {count} (mod 8)", score.of(target), score.of(start));
        Step::new(text, [row("target", sum(target)), row("start", sum(start)), row(&hole.to_string(), count)])
    };
    iter::once(Step::new(first, None)).chain(SCORES.map(side)).collect()
}

fn shortening(counts: Marbles, holes: u8, best: Counts) -> Step {
    let equivalents = equivalents(counts, holes);
    let text = format!(
        "That reaches the target with {}, in any order. Two more marbles in every hole change nothing, and nor \
         do eight fewer in one, which gives three more solutions. The best of the four is {best}, and nothing \
         shorter works, so par is {}.",
        equivalents[0],
        best.par()
    );
    let heading = format!("{}  marbles", joined((0..holes.into()).map(letter), " "));
    let rows = equivalents.map(|equivalent| {
        let mark = if equivalent == best { "  best" } else { "" };
        format!("{}  {:>7}{mark}", joined(equivalent.as_slice(), " "), equivalent.par())
    });
    Step::new(text, iter::once(heading).chain(rows))
}
