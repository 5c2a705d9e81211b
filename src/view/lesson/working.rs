//! The working that a learner can ask for.

use crate::{
    game::{dot_method, reel_method::Sums},
    puzzle::{self, Kind, Method, Moves, Position, Rules},
    view::{
        solve,
        text::{block, counted, letter},
    },
};

/// The lessons' method, carried out on a position, with the nudges that make par if presses alone do not.
pub fn working(position: Position) -> String {
    let presses = position.counts().map(|counts| counts.par());
    let best = match position.solve() {
        Ok(best) if presses != Some(best.par()) => best,
        _ => return press_working(position),
    };
    let without_nudges = match presses {
        Some(presses) => format!("Without nudges, this takes {}.", counted(presses, "stroke")),
        None => "This board needs a nudge.".to_owned(),
    };
    let nudges = position.nudges_alone();
    let steps = match position.kind() {
        _ if nudges.strokes() == best.par() => format!("Nudges alone make par: `{nudges}`.\n"),
        Kind::Reels => nudged_reel_working(position, &best.moves()),
        Kind::Dots => gate_working(position, &best.moves()),
    };
    let saving = presses.map(|presses| format!(", which saves {}", presses - best.par())).unwrap_or_default();
    format!(
        "{without_nudges}\n{}\nThat is {} in all{saving}.",
        steps.trim_end(),
        counted(best.par(), "stroke")
    )
}

/// The method for presses alone, which is the same under either rules.
fn press_working(position: Position) -> String {
    match position.with_rules(Rules::Classic) {
        Position::Reels(reels) => block(reel_working(reels)),
        classic => {
            classic.explain(Method::Steps).map(|explanation| solve::steps(&explanation)).unwrap_or_default()
        }
    }
}

/// The order of moves does not matter on Reels, so the nudges come first and the method does the rest.
fn nudged_reel_working(position: Position, best: &Moves) -> String {
    let nudges: Moves = best.presses().iter().copied().filter(|press| press.is_nudge()).collect();
    format!("Nudge first: `{nudges}`. Then work out the counts.\n{}", press_working(position.play(&nudges)))
}

/// Says which gates each move flips, and which are wrong after it.
fn gate_working(mut position: Position, best: &Moves) -> String {
    let numbers = |gates: Vec<u8>| {
        if gates.is_empty() {
            return "none".to_owned();
        }
        gates.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
    };
    let mut lines = vec![format!("Wrong gates: {}", numbers(dot_method::wrong_gates(position)))];
    for &press in best.presses() {
        let flipped = numbers(dot_method::flipped_gates(position, press));
        position = position.press(press);
        lines.push(format!(
            "`{press}` flips {flipped}. Wrong: {}",
            numbers(dot_method::wrong_gates(position))
        ));
    }
    lines.join("\n")
}

fn reel_working(position: puzzle::reels::Position) -> String {
    let (digits, sums) = (position.digits(), Sums::of(position));
    let outcome = |raw: f64, count: i32| {
        if raw == f64::from(count) { format!("{raw}") } else { format!("{raw} -> {count}") }
    };
    let mut lines = Vec::new();
    for (index, (reels, &bend)) in digits.windows(3).zip(&sums.doubled_bends).enumerate() {
        let outcome = outcome(f64::from(bend) / 2.0, sums.counts[index + 1]);
        lines.push(format!("{} = {}-({}+{})/2 = {outcome}", letter(index + 1), reels[1], reels[0], reels[2]));
    }
    let inner: String = sums.counts[1..].iter().map(|count| format!("{count:+}")).collect();
    lines.push(format!(
        "A = {}-{} {inner} = {}",
        digits[0],
        digits[1],
        outcome(sums.raw_first.into(), sums.counts[0])
    ));
    let moves = |counts: &[i32]| {
        let pressed = counts.iter().enumerate().filter(|(_, count)| **count != 0);
        pressed.map(|(button, count)| format!(" {}{count:+}", letter(button))).collect::<String>()
    };
    lines.push(format!("So:{}", moves(&sums.counts)));
    lines.extend(sums.swapped.as_ref().map(|counts| format!("By fives:{}", moves(counts))));
    lines.join("\n")
}
