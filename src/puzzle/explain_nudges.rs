//! Explains the way to par under the nudge rules, in the words of the hints and the lessons.

use super::phrase::{Phrase, phrase};
use super::table::playing;
use super::{ExplainError, Explanation, Method, Moves, Position, Rules, Step};

pub(super) fn explain(position: Position, method: Method) -> Result<Explanation, ExplainError> {
    let solution = position.solve()?;
    let plan = position.inner().plan(solution.moves());
    let (nudges, mut steps) = (plan.nudges(), Vec::new());
    let aid = position.inner().aid(&nudges).filter(|_| !position.is_solved());
    match position.with_rules(Rules::Classic).explain(method) {
        Err(error @ ExplainError::WrongMethod { .. }) => return Err(error),
        Ok(mut by_hand) if nudges.is_empty() && aid.is_none() => {
            by_hand.steps.push(Step::new(phrase!("explain-nudges-no-saving")));
            return Ok(by_hand);
        }
        _ if method != Method::Steps => {
            steps.push(Step::new(phrase!("explain-nudges-not-by-method", method = method.key())));
        }
        _ => {}
    }
    steps.push(Step::new(comparison(position, solution.par())));
    steps.push(Step::new(phrase!("explain-nudges-idea", idea = plan.idea.name_phrase())));
    // The table of bends says what to press, so only the nudges then need a reason.
    let mut before = position;
    for &press in if aid.is_some() { &nudges } else { &plan.moves }.presses() {
        let (after, reason) = (before.press(press), before.inner().reason(press));
        let name = Moves::from_iter([press]).to_string();
        steps.push(Step::new(match before.counts().zip(after.counts()).filter(|_| aid.is_some()) {
            Some((old, new)) => {
                phrase!(
                    "explain-nudges-price",
                    moves = name,
                    reason = reason,
                    before = old.par(),
                    after = new.par()
                )
            }
            None => phrase!("explain-nudges-move", moves = name, reason = reason),
        }));
        before = after;
    }
    steps.extend(aid);
    steps.push(playing("explain-nudges-play", position, plan.moves));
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
