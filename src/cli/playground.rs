//! `parbot playground`: the real bot, wired to the stand-in, with a clock that the page can move.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::logging;
use super::playground_data::Folder;
use super::process::{CommandError, print_line, shutdown_signal};
use super::run::serve;
use super::sample::{self, Habit};
use crate::bot::{self, Bot, StartError, StartOptions};
use crate::catalogue::{Language, t};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::game::secret::Secret;
use crate::playground::{PageOptions, Playground};
use crate::standin::{LOCALES, Options, permissions};
use crate::web::WebSettings;

const NOTICE: &str =
    "A local stand-in for Discord. Everything before today is sample history, and nothing is kept.";
const NOTICE_WITH_DATA: &str =
    "A local stand-in for Discord. It began with sample history, and is kept between runs.";

/// Each language of the catalogue that Discord has a locale for, with that locale.
fn languages() -> Vec<(String, String)> {
    let with_locale = |language: Language| {
        let is_of_language =
            |locale: &&str| *locale == language.tag() || locale.split('-').next() == Some(language.tag());
        Some((LOCALES.into_iter().find(is_of_language)?.to_owned(), t!(language, "language-name")))
    };
    Language::all().filter_map(with_locale).collect()
}

pub(super) async fn run(config: Option<&Path>, port: u16, data: Option<PathBuf>) -> Result<(), CommandError> {
    // The environment is left out, so that nothing here can touch a real database or token.
    let mut settings = Settings::load(config, &Environment::default())?;
    logging::start(&std::env::var("RUST_LOG").unwrap_or_else(|_| "error".to_owned()), settings.log_format);
    let stop = shutdown_signal()?;
    let clock = Clock::default();
    let now = clock.clone();
    let options = Options { port, clock: Arc::new(move || now.now()), ..Options::default() };
    let playground = Playground::start(options).await.map_err(|error| {
        CommandError::failed(format!("cannot listen on port {port}: {error}. Choose another with --port"))
    })?;
    let discord = playground.discord();
    let notice = if data.is_some() { NOTICE_WITH_DATA } else { NOTICE };
    let folder = Folder::open(data)?;
    settings.database = folder.path().join("playground.db");
    settings.api_url = Some(discord.url());
    settings.health_addr = None;
    // The next port is one that can be known in advance, and so forwarded.
    let web_port = if port == 0 { 0 } else { port.wrapping_add(1) };
    settings.web = Some(WebSettings { addr: (Ipv4Addr::LOCALHOST, web_port).into(), url: None });
    settings.backups.keep = 0;
    settings.backups.folder = folder.path().to_owned();

    let guild = discord.add_guild("Puzzle Club");
    let channel = discord.add_channel(guild, "daily-puzzle");
    let general = discord.add_channel(guild, "general");
    discord.add_role(guild, "Puzzlers", true);
    let champion_role = discord.add_role(guild, "Champion", false);
    discord.let_bot_manage_roles(guild);
    let optional = permissions::MANAGE_MESSAGES | permissions::CREATE_PRIVATE_THREADS;
    discord.set_bot_permissions(channel, permissions::USUAL | optional);
    let players = [
        discord.add_admin(channel, "Otter"),
        discord.add_member(channel, "Heron"),
        discord.add_member(channel, "Newt"),
    ];
    discord.let_manage_roles(guild, players[0].id);
    // Newt has no history, to show what a newcomer sees. The sample members, whom the page does not offer
    // as players, have also played today.
    let mut habits =
        vec![Habit::new(players[0].id, "Otter", 0.9, 0.55), Habit::new(players[1].id, "Heron", 0.7, 0.3)];
    for (name, turnout, skill) in
        [("Wren (sample)", 1.0, 0.85), ("Lynx (sample)", 0.8, 0.6), ("Vole (sample)", 0.5, 0.2)]
    {
        habits.push(Habit {
            plays_today: true,
            ..Habit::new(discord.add_member(channel, name).id, name, turnout, skill)
        });
    }
    // The ids above are the same in every run, so they also fit a server that is taken up again.
    if settings.database.exists() {
        folder.load(discord, &clock)?;
    } else {
        let start = Clock::starting_at(clock.now() - chrono::TimeDelta::days(sample::DAYS));
        let app =
            bot::open_app(&settings, start, Secret(rand::random())).await.map_err(CommandError::failed)?;
        let places = sample::Places { guild, daily: channel, general, champion_role };
        sample::play_history(&app, places, &habits).await.map_err(CommandError::failed)?;
        app.close().await;
    }

    let page_clock = clock.clone();
    let page = PageOptions {
        guild,
        channel,
        players: players.iter().map(|player| player.id).collect(),
        notice: notice.to_owned(),
        listed_role: Some(champion_role),
        languages: languages(),
        advance_clock: Box::new(move |by| page_clock.advance(by)),
    };
    let (mut page, mut stop, mut restart) = (Some(page), std::pin::pin!(stop), restart_signal()?);
    loop {
        let bot = start_bot(&settings, discord.token(), &clock).await?;
        // Links that have been handed out must still work after a restart.
        settings.web = bot.web_addr().map(|addr| WebSettings { addr, url: None });
        let open = async |_| {
            discord.wait_ready().await;
            bot.settle().await.ok();
            let Some(page) = page.take() else { return print_line("The bot has restarted.") };
            playground.open(page);
            print_line(format_args!(
                "The playground is open at {}\nPress Ctrl-C to close it.",
                discord.url()
            ));
        };
        let outcome = tokio::select! {
            outcome = serve(&bot, &mut stop, open) => Some(outcome.map_err(CommandError::failed)),
            error = folder.keep_saving(discord, &clock) => Some(Err(error)),
            () = restart() => None,
        };
        bot.stop().await;
        if let Some(outcome) = outcome {
            return outcome.and(folder.save(discord, &clock));
        }
    }
}

async fn start_bot(settings: &Settings, token: &str, clock: &Clock) -> Result<Bot, CommandError> {
    Bot::start(settings, token.into(), StartOptions::new(clock.clone())).await.map_err(|error| match error {
        StartError::Web { .. } => CommandError::failed(format!("{error}. Choose another with --port")),
        _ => CommandError::failed(error),
    })
}

/// A function that waits for the next SIGUSR1.
#[cfg(unix)]
fn restart_signal() -> Result<impl AsyncFnMut(), CommandError> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut signal = signal(SignalKind::user_defined1()).map_err(CommandError::failed)?;
    Ok(async move || _ = signal.recv().await)
}

#[cfg(not(unix))]
fn restart_signal() -> Result<impl AsyncFnMut(), CommandError> {
    Ok(async || std::future::pending().await)
}
