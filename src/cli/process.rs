//! What the long-running commands share: a runtime, signals, and one way to end with a message.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use super::output::{Status, complain};
use crate::config::ConfigError;
use crate::threads::pool_size;

/// Why a command ends early.
pub(super) struct CommandError {
    pub status: Status,
    pub message: String,
}

impl CommandError {
    pub(super) fn failed(message: impl Display) -> Self {
        Self { status: Status::Failed, message: message.to_string() }
    }
}

impl From<ConfigError> for CommandError {
    fn from(error: ConfigError) -> Self {
        Self { status: Status::Unreadable, message: error.to_string() }
    }
}

pub(super) fn block_on(command: impl Future<Output = Result<(), CommandError>>) -> ExitCode {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(pool_size()).enable_all().build();
    let outcome = runtime.map_err(CommandError::failed).and_then(|runtime| {
        let outcome = runtime.block_on(command);
        runtime.shutdown_background();
        outcome
    });
    outcome.map_or_else(
        |error| {
            complain(error.message);
            ExitCode::from(error.status as u8)
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Prints a line. Unlike `println!` it does not panic when nobody is reading.
pub(super) fn print_line(line: impl Display) {
    writeln!(std::io::stdout(), "{line}").ok();
}

/// Completes on Ctrl-C or SIGTERM. Both are caught from the moment of this call.
#[cfg(unix)]
pub(super) fn shutdown_signal() -> Result<impl Future<Output = ()>, CommandError> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt()).map_err(CommandError::failed)?;
    let mut terminate = signal(SignalKind::terminate()).map_err(CommandError::failed)?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn shutdown_signal() -> Result<impl Future<Output = ()>, CommandError> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
