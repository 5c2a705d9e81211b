//! The pictures of the Think-a-Dot lessons. As on the live board, a wrong gate is square and a right one round.

use super::examples::{Frame, frames};
use crate::game::lessons::Lesson;
use crate::game::lessons::dot_method;
use crate::puzzle::Position;
use crate::view::picture::canvas::{Anchor, Canvas, GREEN, MARGIN, NIGHT, PANEL, PAPER, WIDTH, YELLOW};
use crate::view::puzzles::dots::{Grid, gate, places};
use crate::view::text::letter;

/// The room above the top gates for the marbles and the letters of the holes.
const HEAD: f32 = 92.0;

/// Paints the lesson's idea, and returns the height used.
pub(super) fn paint(canvas: &mut Canvas, lesson: Lesson) -> f32 {
    let frames = frames(lesson);
    let Some(first) = frames.first() else { return shortcut(canvas) };
    let holes = first.position.board().buttons();
    let columns = if frames.len() == 3 { 3 } else { 2 };
    let width = (WIDTH - 16.0) / columns as f32;
    let pitch = (width - 36.0) / f32::from(holes);
    let height = HEAD + pitch * 2.5;
    for (index, frame) in frames.iter().enumerate() {
        let (left, top) = (8.0 + width * (index % columns) as f32, 12.0 + height * (index / columns) as f32);
        let grid = Grid { top: (left + width / 2.0, top + HEAD + pitch * 0.4), pitch, holes };
        if index % columns > 0 {
            canvas.rect((left - 1.5, top + 24.0), (3.0, height - 24.0), 0.0, PANEL);
        }
        grid.paint_holes(canvas, top + HEAD - 22.0);
        paint_marbles(canvas, grid, frame, top + HEAD - 54.0);
        paint_gates(canvas, grid, frame);
    }
    height * frames.len().div_ceil(columns) as f32 + MARGIN
}

/// The frame's marbles over their holes, and the path of each that is alone in its hole.
fn paint_marbles(canvas: &mut Canvas, grid: Grid, frame: &Frame, y: f32) {
    let Position::Dots(dots) = frame.position else { return };
    for run in frame.moves.presses().chunk_by(PartialEq::eq).filter(|run| !run[0].is_nudge()) {
        let x = grid.at(0, run[0].button().into()).0;
        for marble in 0..run.len() {
            canvas.circle((x + 24.0 * (marble as f32 - (run.len() - 1) as f32 / 2.0), y), 10.0, GREEN);
        }
        if let [marble] = run {
            let path = dots.start().path(marble.button());
            let path: Vec<_> = path.into_iter().map(|(row, col)| grid.at(row, col)).collect();
            canvas.line(&path, grid.pitch * 0.14, GREEN);
        }
    }
}

/// The gates, with a ring round each that the frame nudges.
fn paint_gates(canvas: &mut Canvas, grid: Grid, frame: &Frame) {
    let Position::Dots(dots) = frame.position else { return };
    let radius = grid.pitch * 0.3;
    for (number, place) in (1..).zip(places(grid.holes)) {
        let (x, y) = grid.at(place.0, place.1);
        let is_nudged =
            frame.moves.presses().iter().any(|press| press.is_nudge() && press.button() + 1 == number);
        if is_nudged {
            canvas.circle((x, y), radius * 1.74, GREEN);
        }
        // This also hides a marble's path behind the gate.
        canvas.circle((x, y), radius * if is_nudged { 1.58 } else { 0.9 }, NIGHT);
        canvas.gate((x, y), radius, gate(&dots, place));
    }
}

/// Four lists of counts that do the same, with the shortest picked out.
fn shortcut(canvas: &mut Canvas) -> f32 {
    let solutions = dot_method::shortcuts(&[1, 6, 6]);
    let fewest = solutions.iter().map(|counts| counts.iter().sum::<i32>()).min();
    let x = |hole: usize| 250.0 + 110.0 * hole as f32;
    (0..3).for_each(|hole| canvas.text((x(hole), 44.0), 32.0, Anchor::Middle, PAPER, letter(hole)));
    for (index, counts) in solutions.iter().enumerate() {
        let (y, total) = (112.0 + 84.0 * index as f32, counts.iter().sum::<i32>());
        let (fill, ink) = if Some(total) == fewest { (GREEN, NIGHT) } else { (PANEL, PAPER) };
        canvas.rect((180.0, y - 35.0), (WIDTH - MARGIN - 180.0, 70.0), 14.0, fill);
        if index > 0 {
            canvas.text((MARGIN + 8.0, y - 42.0), 36.0, Anchor::Start, YELLOW, "↓ +2");
        }
        for (hole, count) in counts.iter().enumerate() {
            canvas.text((x(hole), y), 44.0, Anchor::Middle, ink, count);
        }
        canvas.text((590.0, y), 44.0, Anchor::Start, ink, format!("= {total}"));
    }
    432.0
}
