//! Times the solvers, and the work around them, on the largest boards.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use parbot::puzzle::{Board, Chat, Position, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

/// Enough different positions that the branch predictor cannot learn them.
const SAMPLE: usize = 4096;

fn solvers(criterion: &mut Criterion) {
    for board in [Board::reels(10, 10), Board::reels(10, 9), Board::reels(9, 9), Board::dots(5)] {
        let board = board.expect("a supported size");
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut draw = || board.draw(0..=u32::MAX, &mut rng).expect("every board has positions");
        let positions: Vec<Position> = (0..SAMPLE).map(|_| draw()).collect();
        let texts: Vec<String> = positions.iter().map(Position::to_string).collect();

        let mut group = criterion.benchmark_group(board.to_string());
        group.bench_function("solve", |bencher| {
            let mut positions = positions.iter().cycle();
            bencher.iter(|| black_box(positions.next()).map(|position| position.solve()));
        });
        group.bench_function("parse", |bencher| {
            let mut texts = texts.iter().cycle();
            bencher.iter(|| black_box(texts.next()).map(|text| text.parse::<Position>()));
        });
        group.bench_function("from_stored", |bencher| {
            let mut texts = texts.iter().cycle();
            bencher.iter(|| black_box(texts.next()).map(|text| Position::from_stored(text)));
        });
        group.bench_function("draw", |bencher| bencher.iter(&mut draw));
        group.bench_function("census", |bencher| bencher.iter(|| black_box(board).census()));
        group.finish();
    }
}

fn nudges(criterion: &mut Criterion) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for board in [Board::reels(10, 10), Board::reels(9, 9), Board::dots(5)] {
        let board = board.expect("a supported size").with_rules(Rules::Nudge);
        // One nudge each makes many of them positions that presses cannot solve.
        let nudges = board.nudges();
        let positions: Vec<Position> =
            nudges.iter().cycle().take(SAMPLE).map(|&nudge| board.draw_any(&mut rng).press(nudge)).collect();
        criterion.bench_function(&format!("{board}, nudge/solve"), |bencher| {
            let mut positions = positions.iter().cycle();
            bencher.iter(|| black_box(positions.next()).map(|position| position.solve()));
        });
    }
}

/// All that the bot asks of a chat message that solves nothing, on the costliest messages of Discord's full length.
fn chat(criterion: &mut Criterion) {
    const LENGTH: usize = 4_000;
    let boards = [Board::reels(10, 10), Board::dots(5)]
        .map(|board| board.expect("a supported size").with_rules(Rules::Nudge));
    let mut group = criterion.benchmark_group("chat");
    for (name, piece) in [
        ("single moves", "A "),
        ("one run", "A"),
        ("nudges", "N1 "),
        ("lines", "J\n"),
        ("look-alikes", "А "),
        ("words", "a x "),
        ("counts", "1 0 2\n"),
    ] {
        let text: String = piece.chars().cycle().take(LENGTH).collect();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let chat = Chat::new(black_box(&text));
                (chat.lists(&boards, |_, _| false), chat.misfit(&boards))
            });
        });
    }
    group.finish();
}

criterion_group!(benches, solvers, nudges, chat);
criterion_main!(benches);
