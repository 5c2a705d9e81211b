//! `parbot census`: the positions of a board by par, as a bar chart.

use std::fmt;
use std::process::ExitCode;

use serde::Serialize;

use super::output::{Answer, InputError, Output, Status, as_text};
use crate::puzzle::Board;

const BAR_COLUMNS: u64 = 50;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    puzzle: Puzzle,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Puzzle {
    /// Reel positions, not counting a common shift
    Reels {
        /// From 3 to 10
        #[arg(long, value_name = "N", default_value_t = 10)]
        reels: u8,
        /// From 3 to 10 [default: 9 for nine reels, otherwise 10]
        #[arg(long, value_name = "M")]
        base: Option<u8>,
    },
    /// Think-a-Dot targets within reach of one start
    Dots {
        /// From 3 to 5
        #[arg(long, value_name = "N", default_value_t = 3)]
        holes: u8,
    },
}

pub(super) fn run(Args { puzzle, json }: Args) -> ExitCode {
    let (board, input) = match puzzle {
        Puzzle::Reels { reels, base } => {
            let base = base.unwrap_or(if reels == 9 { 9 } else { 10 });
            (Board::reels(reels, base), format!("--reels {reels} --base {base}"))
        }
        Puzzle::Dots { holes } => (Board::dots(holes), format!("--holes {holes}")),
    };
    Output::run(json, |output| {
        output.print(board.map(Report::new).map_err(|error| InputError::new(&input, error)))
    })
}

#[derive(Serialize)]
struct Report {
    #[serde(serialize_with = "as_text")]
    board: Board,
    positions: u64,
    gods_number: u32,
    by_par: Vec<u64>,
}

impl Report {
    fn new(board: Board) -> Self {
        let census = board.census();
        Self {
            board,
            positions: census.positions(),
            gods_number: census.gods_number(),
            by_par: census.by_par().into(),
        }
    }
}

impl Answer for Report {
    fn status(&self) -> Status {
        Status::Done
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, positions, gods_number, by_par } = self;
        writeln!(f, "{board}: {} solvable positions, God's number {gods_number}", grouped(*positions))?;
        write!(f, "\npar   positions")?;
        let most = by_par.iter().copied().max().unwrap_or(1);
        for (par, &count) in by_par.iter().enumerate() {
            write!(f, "\n{par:>3} {:>11}  {}", grouped(count), bar(count, most))?;
        }
        Ok(())
    }
}

/// A bar in eighths of a column, rounded up so that the rarest par still shows.
fn bar(count: u64, most: u64) -> String {
    const TIPS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (count * BAR_COLUMNS * 8).div_ceil(most) as usize;
    "█".repeat(eighths / 8) + TIPS[eighths % 8]
}

fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
