//! The pictures that serve every puzzle: the daily post, and a solution step by step.

use super::picture::Picture;
use super::picture::canvas::{Canvas, MARGIN, PANEL, WIDTH};
use super::puzzles::look;
use crate::catalogue::{Language, t};
use crate::game::scramble::Scramble;
use crate::puzzle::{Moves, Position};

pub fn daily(language: Language, dailies: &[Scramble]) -> Picture {
    let mut canvas = Canvas::default();
    // The gaps are narrow, so that the post fits a phone.
    let gap = MARGIN / 2.0;
    let mut y = gap + 4.0;
    let mut alt = Vec::new();
    for daily in dailies {
        y += look(&daily.position).paint(&mut canvas, y) + gap;
        canvas.rect((MARGIN, y), (WIDTH - 2.0 * MARGIN, 2.0), 0.0, PANEL);
        y += gap;
        let (puzzle, position) = (daily.kind().name_in(language), daily.position.to_string());
        alt.push(t!(language, "post-picture", puzzle = puzzle, position = position, par = daily.par));
    }
    canvas.finish(y - gap, alt.join(" "))
}

/// The position after each button of a solution.
pub fn solution(language: Language, scramble: Position, moves: &Moves) -> Picture {
    let mut canvas = Canvas::default();
    let mut steps = vec![(String::new(), scramble)];
    let mut position = scramble;
    for run in moves.presses().chunk_by(|a, b| a == b) {
        let run: Moves = run.iter().copied().collect();
        position = position.play(&run);
        steps.push((run.to_string(), position));
    }

    let (width, height) = look(&scramble).step_size();
    let columns = ((WIDTH - 2.0 * MARGIN) / width).floor().max(1.0) as usize;
    let top = MARGIN;
    for (index, (label, position)) in steps.iter().enumerate() {
        let corner = (MARGIN + (index % columns) as f32 * width, top + (index / columns) as f32 * height);
        look(position).paint_step(&mut canvas, corner, label);
    }
    let rows = steps.len().div_ceil(columns) as f32;
    let alt = t!(language, "review-picture", position = scramble.to_string(), moves = moves.to_string());
    canvas.finish(top + rows * height + MARGIN / 2.0, alt)
}
