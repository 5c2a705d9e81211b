//! `parbot solve -` on a long stream of the largest boards.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use parbot::puzzle::Board;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::process::BINARY;
use crate::usage::mib;

const LINES: usize = 1_000_000;

pub async fn run() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let boards = [Board::reels(10, 10), Board::reels(9, 9), Board::dots(5)].map(Result::unwrap);
    let positions: Vec<String> =
        (0..3_000).map(|n| boards[n % 3].draw(1..=32, &mut rng).unwrap().to_string()).collect();
    let mut solver = Command::new(BINARY)
        .args(["solve", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = BufWriter::new(solver.stdin.take().unwrap());
    let started = Instant::now();
    // The input stays open until the end, so that the process is still there to be measured.
    let feeder = std::thread::spawn(move || {
        positions.iter().cycle().take(LINES).for_each(|position| writeln!(input, "{position}").unwrap());
        input.into_inner().unwrap()
    });
    for (count, answer) in (1..=LINES).zip(BufReader::new(solver.stdout.take().unwrap()).lines()) {
        assert!(answer.unwrap().contains("\"solvable\":true"));
        if [10_000, LINES].contains(&count) {
            println!(
                "{count} lines in {:.2} s, peak {:.1} MiB",
                started.elapsed().as_secs_f64(),
                mib(solver.id(), "VmHWM")
            );
        }
    }
    drop(feeder.join().unwrap());
    assert!(solver.wait().unwrap().success());
}
