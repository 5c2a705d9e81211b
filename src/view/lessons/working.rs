//! The working that a learner can ask for. It stands under a board on a phone, so it has at most five short lines.

use crate::catalogue::{Language, t};
use crate::game::lessons::dot_method;
use crate::game::lessons::reel_method::Sums;
use crate::puzzle::{Kind, Moves, Position, Press, reels};
use crate::view::text::{all_of, letter};

/// So many counts fit on a line after a label.
const PER_LINE: usize = 5;

/// The lessons' method on the position as it stands, or the nudges that make par if presses alone do not.
pub fn working(language: Language, position: Position) -> String {
    if position.is_solved() {
        return t!(language, "working-solved");
    }
    let Ok(best) = position.solve() else { return t!(language, "working-no-way") };
    let saving = position.counts().map(|counts| counts.par() - best.par());
    let lines = match (saving, position) {
        (Some(0), Position::Reels(reels)) => reel_sums(language, reels),
        (Some(0), _) => rows(language, position),
        _ => {
            let heading = match saving {
                Some(count) => t!(language, "working-nudges-save", count = count),
                None => t!(language, "working-needs-nudge"),
            };
            let steps = match position.kind() {
                Kind::Reels => reel_nudges(language, position, &best.moves()),
                Kind::Dots => gate_nudges(language, position, &best.moves()),
            };
            [vec![heading], steps].concat()
        }
    };
    lines.join("\n")
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    items.chunks(PER_LINE).map(|line| line.join(" ")).collect::<Vec<_>>().join("\n")
}

fn reel_count(button: usize, count: i32) -> String {
    format!("{}{count:+}", letter(button))
}

fn reel_counts(counts: &[i32]) -> String {
    let pressed = counts.iter().enumerate().filter(|(_, count)| **count != 0);
    list(pressed.map(|(button, &count)| reel_count(button, count)))
}

fn marble_counts(counts: &[i32]) -> String {
    let used = counts.iter().enumerate().filter(|(_, count)| **count != 0);
    list(used.map(|(hole, count)| format!("{}×{count}", letter(hole))))
}

/// All the counts, and the sum behind the next one: the first bend, or the ramp once no bend is left.
fn reel_sums(language: Language, position: reels::Position) -> Vec<String> {
    let (digits, sums) = (position.digits(), Sums::of(position));
    let counts = sums.swapped.as_ref().unwrap_or(&sums.counts);
    let mut lines = vec![t!(language, "working-counts", counts = reel_counts(counts))];
    let next = (1..counts.len()).find(|&button| counts[button] != 0).unwrap_or(0);
    let doubled = if next == 0 { 2 * sums.raw_first } else { sums.doubled_bends[next - 1] };
    let number = format!("{:+}", f64::from(doubled) / 2.0);
    lines.push(if next == 0 {
        t!(language, "working-ramp", sum = format!("{} - {} = {number}", digits[0], digits[1]))
    } else {
        let sum = format!("{} - ({}+{})/2 = {number}", digits[next], digits[next - 1], digits[next + 1]);
        t!(language, "working-bend", reel = letter(next).to_string(), sum = sum)
    });
    if doubled != 2 * sums.counts[next] {
        lines.push(t!(language, "working-same", number = number, count = format!("{:+}", sums.counts[next])));
    }
    if sums.swapped.is_some() {
        let changed = |shown: &[i32]| {
            let buttons = (0..counts.len()).filter(|&button| counts[button] != sums.counts[button]);
            list(buttons.filter(|&button| shown[button] != 0).map(|button| reel_count(button, shown[button])))
        };
        lines.push(t!(language, "working-shorter", plain = changed(&sums.counts), shorter = changed(counts)));
    }
    lines
}

/// The order of moves does not matter on Reels, so the nudges and the presses each make one list.
fn reel_nudges(language: Language, position: Position, best: &Moves) -> Vec<String> {
    let mut nudges = vec![0; position.board().buttons().into()];
    for nudge in best.presses().iter().filter(|press| press.is_nudge()) {
        nudges[usize::from(nudge.button())] += if nudge.is_reverse() { -1 } else { 1 };
    }
    let mut lines = vec![t!(language, "working-nudge-reels", nudges = reel_counts(&nudges))];
    let counts = reel_counts(&position.board().tally(best.presses()));
    if !counts.is_empty() {
        lines.push(t!(language, "working-counts", counts = counts));
    }
    lines
}

/// The marbles for each row, and the shortcut if it saves any.
fn rows(language: Language, position: Position) -> Vec<String> {
    let rows = dot_method::Rows::of(position);
    let ids = [
        ("working-top", "working-top-none"),
        ("working-middle", "working-middle-none"),
        ("working-bottom", "working-bottom-none"),
    ];
    let line = |(counts, (some, none)): (&Vec<i32>, (&str, &str))| match marble_counts(counts) {
        counts if counts.is_empty() => t!(language, none),
        counts => t!(language, some, counts = counts),
    };
    let mut lines: Vec<String> = rows.marbles.iter().zip(ids).map(line).collect();
    let solutions = dot_method::shortcuts(&rows.counts()).into_iter().enumerate();
    if let Some((times @ 1.., counts)) = solutions.min_by_key(|(_, counts)| counts.iter().sum::<i32>()) {
        lines.push(t!(language, "working-shortcut", added = 2 * times));
        lines.push(t!(language, "working-play", counts = marble_counts(&counts)));
    }
    lines
}

/// The order of moves matters here, so the next move is spelled out.
fn gate_nudges(language: Language, position: Position, best: &Moves) -> Vec<String> {
    let gate = |nudge: &Press| (nudge.button() + 1).to_string();
    let gates = list(best.presses().iter().filter(|press| press.is_nudge()).map(gate));
    let mut lines = vec![t!(language, "working-nudge-gates", gates = gates)];
    match best.presses().first() {
        Some(nudge) if nudge.is_nudge() => lines.push(t!(language, "working-next-nudge", gate = gate(nudge))),
        Some(&marble) => {
            let passed: Vec<String> =
                dot_method::flipped_gates(position, marble).iter().map(u8::to_string).collect();
            lines.push(t!(language, "working-next-marble", hole = marble.to_string()));
            lines.push(t!(language, "working-passes", gates = all_of(language, &passed)));
        }
        None => {}
    }
    lines
}
