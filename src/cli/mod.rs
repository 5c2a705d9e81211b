//! The command line: its grammar, and which module runs each command.

mod backup;
mod census;
mod check;
mod doctor;
mod input;
mod logging;
mod output;
mod playground;
mod playground_data;
mod process;
mod restore;
mod run;
mod sample;
mod solve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(name = "parbot", version, about)]
struct Cli {
    /// A TOML file of settings [default: PARBOT_CONFIG]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in a browser, against a local stand-in for Discord. Needs no token and no network
    Playground {
        /// The port on 127.0.0.1, with the web board on the next; 0 takes any free ones
        #[arg(long, default_value_t = 8417)]
        port: u16,
        /// Keep the server, its messages and its clock in this folder between runs
        #[arg(long, value_name = "FOLDER")]
        data: Option<PathBuf>,
    },
    /// Run the bot on Discord
    Run {
        /// What to do if Discord refuses the token, which no restart can fix
        #[arg(long, value_enum, default_value_t)]
        if_refused: run::IfRefused,
    },
    /// Give the par and an optimal solution of a position
    Solve(solve::Args),
    /// Play moves on a position and compare them with par
    Check(check::Args),
    /// Count the positions of a board by par
    Census(census::Args),
    /// Check the settings, the database and the token, and say what to fix
    Doctor,
    /// Write a consistent copy of the database, also while the bot runs
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the place of the database, which is kept. The bot must be stopped
    Restore {
        /// The backup
        file: PathBuf,
    },
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let Cli { config, command } = Cli::parse();
    let config = config.as_deref();
    match command {
        Command::Playground { port, data } => process::block_on(playground::run(config, port, data)),
        Command::Run { if_refused } => process::block_on(run::run(config, if_refused)),
        Command::Restore { file } => process::block_on(restore::run(config, &file)),
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Census(args) => census::run(args),
        Command::Doctor => process::block_on(doctor::run(config)),
        Command::Backup { file } => process::block_on(backup::run(config, &file)),
    }
}
