//! The command line: its grammar, and which module runs each command.

mod census;
mod check;
mod input;
mod output;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "parbot", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Give the par and an optimal solution of a position
    Solve(solve::Args),
    /// Play moves on a position and compare them with par
    Check(check::Args),
    /// Count the positions of a board by par
    Census(census::Args),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    match Cli::parse().command {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Census(args) => census::run(args),
    }
}
