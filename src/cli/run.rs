//! `parbot run`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::logging;
use super::process::{CommandError, print_line, shutdown_signal};
use crate::bot::{Bot, StartOptions};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::game::Time;

const CLOCK_FILE_POLL: Duration = Duration::from_millis(20);

pub(super) async fn run(config: Option<&Path>) -> Result<(), CommandError> {
    let environment = Environment::of_process()?;
    let settings = Settings::load(config, &environment)?;
    let token = environment.token()?;
    logging::start(&settings.log_filter, settings.log_format);
    let clock = settings.clock_file.clone().map_or_else(Clock::default, clock_set_by_file);

    let mut stop = std::pin::pin!(shutdown_signal()?);
    let bot = tokio::select! {
        bot = Bot::start(&settings, token, StartOptions::new(clock)) => bot.map_err(CommandError::failed)?,
        () = &mut stop => return Ok(()),
    };
    let outcome = serve(&bot, stop, async |invite_link| {
        print_line(format_args!("Parbot is connected. Invite it to a server: {invite_link}"))
    })
    .await;
    bot.stop().await;
    outcome
}

/// Runs a started bot until it is asked to stop or fails permanently.
pub(super) async fn serve(
    bot: &Bot,
    stop: impl Future<Output = ()>,
    on_connected: impl AsyncFnOnce(String),
) -> Result<(), CommandError> {
    let running = async {
        if let Some(invite_link) = bot.connected().await {
            on_connected(invite_link).await;
        }
        std::future::pending::<()>().await;
    };
    tokio::select! {
        failure = bot.failed() => return Err(CommandError::failed(failure)),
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
