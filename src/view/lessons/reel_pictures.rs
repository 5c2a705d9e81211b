//! The pictures of the Reels lessons.

use super::examples::{Frame, frames};
use crate::game::lessons::Lesson;
use crate::game::lessons::reel_method::Sums;
use crate::puzzle::{Moves, Position, Rules};
use crate::view::picture::canvas::{Anchor, BLUE, Canvas, GREEN, MARGIN, MUTED, PANEL, PAPER, WIDTH, YELLOW};
use crate::view::puzzles::reels::Row;

/// Paints the lesson's idea, and returns the height used.
pub(super) fn paint(canvas: &mut Canvas, lesson: Lesson) -> f32 {
    let frames = frames(lesson);
    match lesson {
        Lesson::OnePress => one_move(canvas, &frames),
        Lesson::Ramps => heights(canvas, &frames, "7 − 5 = +2", None),
        Lesson::Bends => heights(canvas, &frames, "5 − (2 + 4) ÷ 2 = +2", Some(1)),
        Lesson::Fives => fives(canvas),
        Lesson::Halves => number_lines(canvas),
        _ => steps(canvas, &frames),
    }
}

fn digits(position: Position) -> Vec<u8> {
    match position {
        Position::Reels(reels) => reels.digits().to_vec(),
        _ => Vec::new(),
    }
}

fn signed(number: f32) -> String {
    if number == 0.0 { "0".to_owned() } else { format!("{number:+}").replace('-', "−") }
}

fn label(moves: &Moves) -> String {
    let runs = moves.presses().chunk_by(PartialEq::eq).map(|run| match run {
        [press] => press.to_string(),
        _ => format!("{} ×{}", run[0], run.len()),
    });
    runs.collect::<Vec<_>>().join(" ").replace('-', "−")
}

fn face(position: Position) -> &'static str {
    if position.is_solved() { GREEN } else { PAPER }
}

fn paint_reels(canvas: &mut Canvas, row: Row, top: f32, height: f32, position: Position) {
    row.paint(canvas, top, height, face(position), digits(position).into_iter().map(Some));
}

/// The reels before and after one move, with what it adds to each.
fn one_move(canvas: &mut Canvas, frames: &[Frame]) -> f32 {
    let (before, after) = (digits(frames[0].position), digits(frames[1].position));
    let button = usize::from(frames[0].moves.presses()[0].button());
    let row = Row { first: 268.0, pitch: 128.0 };
    paint_reels(canvas, row, MARGIN, 96.0, frames[0].position);
    canvas.text((MARGIN + 24.0, 206.0), 52.0, Anchor::Start, YELLOW, label(&frames[0].moves));
    for (reel, (&before, &after)) in before.iter().zip(&after).enumerate() {
        row.paint_button(canvas, 172.0, reel, if reel == button { BLUE } else { PANEL });
        let turn = f32::from(after) - f32::from(before);
        let ink = if after == before { MUTED } else { YELLOW };
        canvas.text((row.x(reel), 240.0), 38.0, Anchor::Middle, ink, signed(turn));
    }
    paint_reels(canvas, row, 284.0, 96.0, frames[1].position);
    412.0
}

/// The reels before and after, each as high as its digit, so that ramps and bends can be seen.
fn heights(canvas: &mut Canvas, frames: &[Frame], sum: &str, bent: Option<usize>) -> f32 {
    let lowest = frames.iter().flat_map(|frame| digits(frame.position)).min().unwrap_or(0);
    let y = |digit: f32| 340.0 - (digit - f32::from(lowest)) * if bent.is_some() { 44.0 } else { 36.0 };
    canvas.text((WIDTH / 2.0, 48.0), 38.0, Anchor::Middle, YELLOW, sum);
    for (frame, first) in frames.iter().zip([64.0, 508.0]) {
        let (row, digits) = (Row { first, pitch: 76.0 }, digits(frame.position));
        let points: Vec<_> = digits.iter().enumerate().map(|(reel, &d)| (row.x(reel), y(d.into()))).collect();
        canvas.line(&points, 6.0, MUTED);
        if let Some(reel) = bent.filter(|_| !frame.moves.is_empty()) {
            let average = (points[reel].0, f32::midpoint(points[reel - 1].1, points[reel + 1].1));
            canvas.line(&[points[reel - 1], points[reel + 1]], 3.0, PAPER);
            canvas.line(&[points[reel], average], 10.0, YELLOW);
            canvas.circle(average, 10.0, YELLOW);
            canvas.text((average.0 + 22.0, average.1 + 36.0), 30.0, Anchor::Middle, YELLOW, "+2");
        }
        for (reel, (&(x, y), &digit)) in points.iter().zip(&digits).enumerate() {
            let tile = Row { first: x, pitch: 56.0 };
            tile.paint(canvas, y - 26.0, 52.0, face(frame.position), [Some(digit)].into_iter());
            let pressed = frame.moves.presses().iter().any(|press| usize::from(press.button()) == reel);
            row.paint_button(canvas, 408.0, reel, if pressed { BLUE } else { PANEL });
        }
    }
    canvas.text((WIDTH / 2.0, 216.0), 32.0, Anchor::Middle, YELLOW, label(&frames[0].moves));
    canvas.chevron((WIDTH / 2.0, 268.0), 16.0, MUTED);
    456.0
}

/// The reels after each step, with the moves that led there. A classic example has its inner bends under the
/// first row only.
fn steps(canvas: &mut Canvas, frames: &[Frame]) -> f32 {
    let reels = digits(frames[0].position).len();
    let pitch = (588.0 / reels as f32).min(124.0);
    let row = Row { first: 184.0 + pitch / 2.0, pitch };
    (0..reels).for_each(|reel| row.paint_button(canvas, 48.0, reel, PANEL));
    let mut top = 84.0;
    for (index, frame) in frames.iter().enumerate() {
        if index > 0 {
            canvas.text((MARGIN, top + 34.0), 34.0, Anchor::Start, YELLOW, label(&frames[index - 1].moves));
        }
        paint_reels(canvas, row, top, 68.0, frame.position);
        top += 84.0;
        let Position::Reels(position) = frame.position else { continue };
        if frame.position.rules() == Rules::Nudge {
            top += row.paint_bends(canvas, top - 10.0, 68.0, &position) + 12.0;
        } else if index == 0 {
            for (reel, bend) in (1..).zip(Sums::of(position).doubled_bends) {
                canvas.text(
                    (row.x(reel), top + 10.0),
                    28.0,
                    Anchor::Middle,
                    YELLOW,
                    signed(bend as f32 / 2.0),
                );
            }
            top += 44.0;
        }
    }
    top + 16.0
}

/// Two counts before and after the trick, with a dot for each press.
fn fives(canvas: &mut Canvas) -> f32 {
    let row = Row { first: 130.0, pitch: 170.0 };
    for (button, change) in ["↓ −5", "↓ +5"].into_iter().enumerate() {
        row.paint_button(canvas, 52.0, button, BLUE);
        canvas.text((row.x(button), 212.0), 36.0, Anchor::Middle, YELLOW, change);
    }
    for (y, counts, ink) in [(132.0, [5_i8, -1], PAPER), (292.0, [0, 4], GREEN)] {
        canvas.rect((MARGIN, y - 42.0), (WIDTH - 2.0 * MARGIN, 84.0), 14.0, PANEL);
        for (button, count) in counts.into_iter().enumerate() {
            canvas.text((row.x(button), y), 52.0, Anchor::Middle, ink, signed(count.into()));
        }
        let presses: i8 = counts.iter().map(|count| count.abs()).sum();
        (0..presses).for_each(|press| canvas.circle((436.0 + 42.0 * f32::from(press), y), 15.0, ink));
        canvas.text((720.0, y), 52.0, Anchor::Middle, ink, presses);
    }
    366.0
}

/// Three bends that jump to their counts, which lie on the thick part of the line, from -4 to +4.
fn number_lines(canvas: &mut Canvas) -> f32 {
    let x = |number: f32| 304.0 + number * 60.0;
    for (y, bend, jump) in [(100.0, 2.5, -4.5), (244.0, -0.5, 4.5), (388.0, 7.0, -9.0_f32)] {
        let (from, to) = (x(bend), x(bend + jump));
        canvas.rect((x(-4.3), y - 16.0), (x(4.3) - x(-4.3), 32.0), 16.0, PANEL);
        for tick in -4..=7_i8 {
            let reach = if tick == 0 { 14.0 } else { 6.0 };
            canvas.line(&[(x(tick.into()), y - reach), (x(tick.into()), y + reach)], 3.0, MUTED);
        }
        canvas.text((x(0.0) + 6.0, y + 38.0), 22.0, Anchor::Start, MUTED, 0);
        canvas.line(&[(from, y), (from, y - 36.0), (to, y - 36.0)], 5.0, YELLOW);
        canvas.chevron((to, y - 36.0), 11.0 * jump.signum(), YELLOW);
        canvas.text((f32::midpoint(from, to), y - 60.0), 30.0, Anchor::Middle, YELLOW, signed(jump));
        canvas.circle((from, y), 10.0, PAPER);
        canvas.text((from - 12.0, y + 38.0), 30.0, Anchor::Middle, PAPER, signed(bend));
        canvas.circle((to, y), 14.0, GREEN);
        canvas.text((to, y + 38.0), 34.0, Anchor::Middle, GREEN, signed(bend + jump));
    }
    464.0
}
