//! The working that a learner can ask for. It stands under a board on a phone, so it has at most five short lines.

use crate::catalogue::{Language, t};
use crate::game::lessons::dot_method;
use crate::game::lessons::reel_method::Sums;
use crate::puzzle::{Position, reels};
use crate::view::text::letter;

/// So many counts fit on a line after a label.
const PER_LINE: usize = 5;

/// The classic lessons' method on the position as it stands.
pub fn working(language: Language, position: Position) -> String {
    match position {
        _ if position.is_solved() => t!(language, "working-solved"),
        Position::Reels(reels) => reel_sums(language, reels).join("\n"),
        _ => rows(language, position).join("\n"),
    }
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
