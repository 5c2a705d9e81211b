//! The pictures that serve every puzzle: the daily post, a solution step by step, and a player's form.

use chrono::Datelike;

use super::{
    picture::{
        Picture,
        canvas::{Anchor, Canvas, GREEN, MARGIN, MUTED, NIGHT, ORANGE, PANEL, PAPER, WIDTH, YELLOW},
    },
    puzzles::look,
    text,
};
use crate::{
    game::{Date, day::Day, server::Mode},
    puzzle::{Moves, Position},
};

pub fn daily(day: &Day) -> Picture {
    let mut canvas = Canvas::default();
    let mut y = MARGIN;
    let mut alt = Vec::new();
    let sealed = day.mode == Mode::Race;
    for daily in &day.dailies {
        let (name, board) = (daily.kind().name(), daily.position.board());
        canvas.text((MARGIN, y + 18.0), 36.0, Anchor::Start, PAPER, name);
        canvas.text((WIDTH - MARGIN - 176.0, y + 21.0), 24.0, Anchor::End, MUTED, board);
        canvas.rect((WIDTH - MARGIN - 156.0, y - 6.0), (156.0, 50.0), 25.0, YELLOW);
        canvas.text(
            (WIDTH - MARGIN - 78.0, y + 19.0),
            30.0,
            Anchor::Middle,
            NIGHT,
            format!("Par {}", daily.par),
        );
        y += 68.0;
        y += look(&daily.position).paint(&mut canvas, y, sealed) + MARGIN;
        canvas.rect((MARGIN, y), (WIDTH - 2.0 * MARGIN, 2.0), 0.0, PANEL);
        y += MARGIN;
        let shown = if sealed { format!("{board}, sealed") } else { daily.position.to_string() };
        alt.push(format!("{name}: {shown}, par {}.", daily.par));
    }
    canvas.finish(y - MARGIN, alt.join(" "))
}

/// The position after each button of a solution.
pub fn solution(scramble: Position, moves: &Moves) -> Picture {
    let mut canvas = Canvas::default();
    canvas.text((MARGIN, MARGIN + 12.0), 28.0, Anchor::Start, PAPER, "An optimal solution");
    let mut steps = vec![("Start".to_owned(), scramble)];
    let mut position = scramble;
    for run in moves.presses().chunk_by(|a, b| a == b) {
        let run: Moves = run.iter().copied().collect();
        position = position.play(&run);
        steps.push((run.to_string(), position));
    }

    let (width, height) = look(&scramble).step_size();
    let columns = ((WIDTH - 2.0 * MARGIN) / width).floor().max(1.0) as usize;
    let top = MARGIN + 48.0;
    for (index, (label, position)) in steps.iter().enumerate() {
        let corner = (MARGIN + (index % columns) as f32 * width, top + (index / columns) as f32 * height);
        look(position).paint_step(&mut canvas, corner, label);
    }
    let rows = steps.len().div_ceil(columns) as f32;
    canvas.finish(top + rows * height + MARGIN / 2.0, format!("{scramble} solved step by step with {moves}."))
}

/// Strokes over par on each of a run of days; `None` is a day without a solve.
pub fn form(days: &[(Date, Option<u32>)]) -> Picture {
    const TOP: f32 = 100.0;
    const FLOOR: f32 = 320.0;
    const LEFT: f32 = 100.0;
    /// Taller bars are cut off and labelled, so that one disaster does not flatten the rest.
    const MOST_SHOWN: u32 = 20;

    let mut canvas = Canvas::default();
    canvas.text((MARGIN, MARGIN + 12.0), 28.0, Anchor::Start, PAPER, "Strokes over par");
    canvas.circle((WIDTH - MARGIN - 104.0, MARGIN + 12.0), 9.0, GREEN);
    canvas.text((WIDTH - MARGIN, MARGIN + 12.0), 24.0, Anchor::End, MUTED, "at par");
    let scale =
        days.iter().filter_map(|day| day.1).max().unwrap_or(0).clamp(4, MOST_SHOWN).next_multiple_of(2);
    let height = |over: u32| (FLOOR - TOP) * over.min(scale) as f32 / scale as f32;
    for over in [0, scale / 2, scale] {
        canvas.rect((LEFT, FLOOR - height(over) - 1.0), (WIDTH - MARGIN - LEFT, 2.0), 0.0, PANEL);
        canvas.text((LEFT - 14.0, FLOOR - height(over)), 24.0, Anchor::End, MUTED, text::against_par(over));
    }
    let pitch = (WIDTH - MARGIN - LEFT) / days.len().max(1) as f32;
    let mut alt = Vec::new();
    for (index, &(date, over)) in days.iter().enumerate() {
        let x = LEFT + (index as f32 + 0.5) * pitch;
        if date.weekday().num_days_from_monday() == 0 {
            canvas.rect((x - 1.0, FLOOR + 12.0), (2.0, 10.0), 0.0, MUTED);
            canvas.text(
                (x.min(WIDTH - 56.0), FLOOR + 42.0),
                22.0,
                Anchor::Middle,
                MUTED,
                date.format("%-d %b"),
            );
        }
        let Some(over) = over else { continue };
        alt.push(format!("{} {}", date.format("%-d %b"), text::against_par(over)));
        match over {
            0 => canvas.circle((x, FLOOR), 9.0, GREEN),
            _ => canvas.rect(
                (x - pitch * 0.36, FLOOR - height(over)),
                (pitch * 0.72, height(over)),
                4.0,
                ORANGE,
            ),
        }
        if over > scale {
            canvas.text((x, TOP - 16.0), 22.0, Anchor::Middle, PAPER, over);
        }
    }
    canvas.finish(FLOOR + 76.0, format!("Strokes over par by day: {}.", alt.join(", ")))
}
