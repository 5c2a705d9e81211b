//! The pictures that serve every puzzle: the daily post, a solution step by step, and a player's form.

use chrono::Datelike;

use super::picture::Picture;
use super::picture::canvas::{Anchor, Canvas, GREEN, MARGIN, MUTED, ORANGE, PANEL, WIDTH};
use super::puzzles::look;
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::scramble::Scramble;
use crate::puzzle::{Moves, Position};

pub fn daily(language: Language, dailies: &[Scramble]) -> Picture {
    let mut canvas = Canvas::default();
    let mut y = MARGIN;
    let mut alt = Vec::new();
    for daily in dailies {
        y += look(&daily.position).paint(&mut canvas, y) + MARGIN;
        canvas.rect((MARGIN, y), (WIDTH - 2.0 * MARGIN, 2.0), 0.0, PANEL);
        y += MARGIN;
        let (puzzle, position) = (daily.kind().name_in(language), daily.position.to_string());
        alt.push(t!(language, "post-picture", puzzle = puzzle, position = position, par = daily.par));
    }
    canvas.finish(y - MARGIN, alt.join(" "))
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

/// Strokes over par on each of a run of days; `None` is a day without a solve.
pub fn form(language: Language, days: &[(Date, Option<u32>)]) -> Picture {
    const TOP: f32 = 40.0;
    const FLOOR: f32 = 280.0;
    const LEFT: f32 = 132.0;

    let mut canvas = Canvas::default();
    let scale = days.iter().filter_map(|day| day.1).max().unwrap_or(0).max(4).next_multiple_of(4);
    // A bar grows with the square root, so that one very bad day does not flatten the rest.
    let height = |over: u32| (FLOOR - TOP) * (over as f32 / scale as f32).sqrt();
    for over in [0, scale / 4, scale] {
        canvas.rect((LEFT, FLOOR - height(over) - 1.0), (WIDTH - MARGIN - LEFT, 2.0), 0.0, PANEL);
        let label = if over == 0 { "0".to_owned() } else { format!("+{over}") };
        canvas.text((LEFT - 14.0, FLOOR - height(over)), 30.0, Anchor::End, MUTED, label);
    }
    let pitch = (WIDTH - MARGIN - LEFT) / days.len().max(1) as f32;
    let mut alt = Vec::new();
    for (index, &(date, over)) in days.iter().enumerate() {
        let x = LEFT + (index as f32 + 0.5) * pitch;
        if date.weekday().num_days_from_monday() == 0 {
            canvas.rect((x - 1.0, FLOOR + 12.0), (2.0, 10.0), 0.0, MUTED);
            canvas.text((x, FLOOR + 44.0), 30.0, Anchor::Middle, MUTED, date.day());
        }
        let Some(over) = over else { continue };
        alt.push(format!("{} {}", text::short_day(language, date), text::against_par(language, over)));
        match over {
            0 => canvas.circle((x, FLOOR), 9.0, GREEN),
            _ => canvas.rect(
                (x - pitch * 0.36, FLOOR - height(over)),
                (pitch * 0.72, height(over)),
                4.0,
                ORANGE,
            ),
        }
    }
    canvas.finish(FLOOR + 80.0, t!(language, "stats-picture", days = alt.join(", ")))
}
