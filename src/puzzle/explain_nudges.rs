//! Explains an optimal solution under the nudge rules, by showing what each of its nudges saves.

use super::explanation::row;
use super::press::letter;
use super::{ExplainError, Explanation, Method, Moves, Position, Press, Rules, Solution, Step};

pub(super) fn explain(position: Position, method: Method) -> Result<Explanation, ExplainError> {
    let solution = position.solve()?;
    let moves = solution.moves();
    match position.with_rules(Rules::Classic).explain(method) {
        Err(error @ ExplainError::WrongMethod { .. }) => return Err(error),
        Ok(mut by_hand) if !moves.presses().iter().any(|press| press.is_nudge()) => {
            by_hand.steps.push(Step::new("No nudge saves a stroke here.", None));
            return Ok(by_hand);
        }
        _ => {}
    }
    let mut steps = vec![comparison(position, solution)];
    let mut done = 0;
    for run in moves.runs() {
        done += run.len();
        if run[0].is_nudge() {
            steps.push(saving(position, solution, run, &moves.presses()[done..]));
        }
    }
    steps.extend(counts_moved(position, &moves));
    steps.push(play(position, solution));
    Ok(Explanation { title: format!("{} with nudges", position.kind().name()), steps, solution })
}

fn comparison(position: Position, solution: Solution) -> Step {
    let by_presses = match position.counts() {
        Some(counts) => format!("Presses alone take {} strokes, with {counts}.", counts.par()),
        None => "Presses alone cannot solve this.".to_owned(),
    };
    let (by_nudges, par) = (position.nudges_alone().strokes(), solution.par());
    Step::new(
        format!("{by_presses} Nudges alone take {by_nudges} strokes, at 2 each. The best is {par}."),
        None,
    )
}

/// Compares par with the best solution that leaves the nudged part alone.
fn saving(position: Position, solution: Solution, run: &[Press], later: &[Press]) -> Step {
    let (nudge, written) = (run[0], Moves::from_iter(run.iter().copied()));
    let effect = if !nudge.is_numbered() {
        let way = if nudge.is_reverse() { "down" } else { "up" };
        format!("turns reel {} {way} by {}", letter(nudge.button().into()), run.len())
    } else if later.iter().any(|press| !press.is_nudge()) {
        format!("flips gate {} early, to steer a marble", nudge.button() + 1)
    } else {
        format!("flips gate {}, which the marbles leave wrong", nudge.button() + 1)
    };
    let without = position.inner().solution_with_nudges(Some(nudge.button())).par();
    let verdict = match without - solution.par() {
        0 => "Another solution does as well without it.".to_owned(),
        saved => format!("The best without that takes {without}, so it saves {saved}."),
    };
    Step::new(format!("{written} {effect}. {verdict}"), None)
}

/// Where the order of moves does not matter, shows the method's counts before and after the nudges.
fn counts_moved(position: Position, moves: &Moves) -> Option<Step> {
    let nudges: Moves =
        moves.presses().iter().copied().filter(|press| press.is_nudge() && !press.is_numbered()).collect();
    let after = position.play(&nudges).counts().filter(|_| !nudges.is_empty())?;
    let before = position.counts();
    let count = |(button, after): (usize, &i8)| {
        let before = before.map_or("-".to_owned(), |counts| counts.as_slice()[button].to_string());
        format!("{} {before:>7} {after:>6}", letter(button))
    };
    let rows = after.as_slice().iter().enumerate().map(count);
    let text = "A nudge moves its own reel's count by one, and the counts of both neighbours by a half the other \
        way. These are the counts of the usual method, before and after the nudges.";
    Some(Step::new(text, ["   before  after".to_owned()].into_iter().chain(rows)))
}

fn play(mut position: Position, solution: Solution) -> Step {
    let mut rows = vec![row("start", position.inner().in_short())];
    for run in solution.moves().runs() {
        let run: Moves = run.iter().copied().collect();
        position = position.play(&run);
        rows.push(row(&run.to_string(), position.inner().in_short()));
    }
    Step::new(format!("Play {solution}. Nothing shorter works, so par is {}.", solution.par()), rows)
}
