//! `parbot run`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::logging;
use super::output::Status;
use super::process::{CommandError, print_line, shutdown_signal};
use crate::bot::{Bot, StartError, StartOptions};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::discord::gateway::GatewayError;
use crate::game::Time;

const CLOCK_FILE_POLL: Duration = Duration::from_millis(20);

/// Service managers restart a bot that fails, and each of them needs its own way to be told not to.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum IfRefused {
    /// Exit with status 1, as for any failure
    #[default]
    Fail,
    /// Exit with status 78, for systemd's RestartPreventExitStatus
    Stop,
    /// Stay idle until stopped, for Docker, which restarts after any exit
    Wait,
}

pub(super) async fn run(config: Option<&Path>, if_refused: IfRefused) -> Result<(), CommandError> {
    let environment = Environment::of_process()?;
    let settings = Settings::load(config, &environment)?;
    let token = environment.token()?;
    logging::start(&settings.log_filter, settings.log_format);
    let clock = settings.clock_file.clone().map_or_else(Clock::default, clock_set_by_file);

    let mut stop = std::pin::pin!(shutdown_signal()?);
    let started = tokio::select! {
        started = Bot::start(&settings, token, StartOptions::new(clock)) => started,
        () = &mut stop => return Ok(()),
    };
    let outcome = match started {
        Ok(bot) => {
            let outcome = serve(&bot, &mut stop, async |invite_link| {
                print_line(format_args!("Parbot is connected. Invite it to a server: {invite_link}"))
            })
            .await;
            bot.stop().await;
            outcome
        }
        Err(StartError::Gateway(failure)) => Err(failure),
        Err(other) => return Err(CommandError::failed(other)),
    };
    match (outcome, if_refused) {
        (Ok(()), _) => Ok(()),
        (Err(failure @ GatewayError::Unreachable(_)), _) | (Err(failure), IfRefused::Fail) => {
            Err(CommandError::failed(failure))
        }
        (Err(failure), IfRefused::Stop) => {
            Err(CommandError { status: Status::Refused, message: failure.to_string() })
        }
        (Err(failure), IfRefused::Wait) => {
            print_line(format_args!("{failure}. Parbot now waits, idle, until it is restarted."));
            stop.await;
            Ok(())
        }
    }
}

/// Runs a started bot until it is asked to stop or fails permanently.
pub(super) async fn serve(
    bot: &Bot,
    stop: impl Future<Output = ()>,
    on_connected: impl AsyncFnOnce(String),
) -> Result<(), GatewayError> {
    let running = async {
        if let Some(invite_link) = bot.connected().await {
            on_connected(invite_link).await;
        }
        std::future::pending::<()>().await;
    };
    tokio::select! {
        failure = bot.failed() => return Err(failure),
        () = running => {}
        () = stop => {}
    }
    tracing::info!("stopping");
    Ok(())
}

/// A clock that jumps to the RFC 3339 time in a file whenever that changes, and runs on from there.
fn clock_set_by_file(path: PathBuf) -> Clock {
    let read = move || std::fs::read_to_string(&path).ok()?.trim().parse::<Time>().ok();
    let mut last = read();
    let clock = last.map_or_else(Clock::default, Clock::starting_at);
    let moved = clock.clone();
    std::thread::spawn(move || {
        loop {
            std::thread::sleep(CLOCK_FILE_POLL);
            if let Some(time) = read().filter(|&time| Some(time) != last) {
                last = Some(time);
                moved.set(time);
            }
        }
    });
    clock
}
