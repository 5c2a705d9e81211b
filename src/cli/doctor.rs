//! `parbot doctor`. It changes nothing, and is safe beside a running bot.

use std::path::Path;
use std::sync::Arc;

use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::discord::install::InstallSettings;
use crate::discord::rest::Rest;
use crate::discord::{self, gateway};
use crate::game::zone::tzdata_version;
use crate::monitor::Monitor;
use crate::store::backups::Backups;
use crate::store::file::{self, Condition};

async fn check_database(path: &Path) -> Result<String, CommandError> {
    let name = path.display();
    match file::examine(path).await.map_err(|error| CommandError::failed(format!("{name}: {error}")))? {
        Condition::Absent => Ok(format!("{name} does not exist yet, and will be created at start")),
        Condition::Empty => Err(CommandError::failed(format!(
            "{name} is empty; restore a backup, or delete it to start with no history"
        ))),
        Condition::Sound { format, needs_migrating, in_use } => Ok(format!(
            "{name} is sound, in format {format}{}{}",
            if needs_migrating { "; it will be backed up and migrated at start" } else { "" },
            if in_use { "; a bot is running on it" } else { "" },
        )),
    }
}

async fn check_backups(settings: &Settings) -> Result<String, CommandError> {
    let Some(backups) = Backups::new(&settings.database, &settings.backups) else {
        return Ok("off".to_owned());
    };
    let folder = backups.folder.display();
    let newest = match backups.newest(Clock::default().now()) {
        Some(time) => format!("the newest in {folder} is from {}", time.format("%Y-%m-%d %H:%M UTC")),
        None => format!("there is none in {folder} yet"),
    };
    match backups.last_error().await {
        Some(error) => Err(CommandError::failed(format!("the last one failed: {error}; {newest}"))),
        None => Ok(newest),
    }
}

fn check_install(install: &InstallSettings) -> Result<String, CommandError> {
    const PAGE: &str = "on the Installation page at https://discord.com/developers/applications";
    if !install.allows_servers() {
        Err(CommandError::failed(format!("no server can add the application; tick Guild Install {PAGE}")))
    } else if install.link_omits_bot() {
        Err(CommandError::failed(format!(
            "Discord's own install link adds the commands without the bot; add the scope \"bot\" to Guild Install {PAGE}"
        )))
    } else {
        Ok(format!(
            "servers can add the bot; User Install is {}",
            if install.allows_users() { "on" } else { "off" }
        ))
    }
}

/// The token, and then the install settings if Discord gives them.
async fn check_discord(
    settings: &Settings,
    environment: &Environment,
) -> Vec<(&'static str, Result<String, CommandError>)> {
    let rest = match environment.token() {
        Ok(token) => Rest::new(settings.access(token), Arc::new(Monitor::new(Clock::default()))),
        Err(error) => return vec![("token", Err(error.into()))],
    };
    let token = check_token(&rest).await;
    let install = if token.is_ok() { InstallSettings::fetch(&rest).await.ok() } else { None };
    [("token", token)].into_iter().chain(install.map(|it| ("install", check_install(&it)))).collect()
}

async fn check_token(rest: &Rest) -> Result<String, CommandError> {
    let plan = gateway::plan(rest).await.map_err(CommandError::failed)?;
    let limit = &plan.session_start_limit;
    let mut report = format!(
        "accepted; shards: {}; identifies left today: {} of {}",
        plan.shards, limit.remaining, limit.total
    );
    // A proxy need not offer this route, and the bot runs without it.
    if let Ok(application) = rest.application().await {
        if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            return Err(CommandError::failed(
                "the application has an Interactions Endpoint URL, so no press would reach the bot; clear it",
            ));
        }
        report += &format!("\n      invite: {}", discord::invite_link(application.id));
    }
    Ok(report)
}

pub(super) async fn run(config: Option<&Path>) -> Result<(), CommandError> {
    let environment = Environment::of_process()?;
    let settings = Settings::load(config, &environment)?;
    print_line("ok    settings: all are known and valid");
    print_line(format_args!("ok    time zones: tzdata {}", tzdata_version()));
    let database = ("database", check_database(&settings.database).await);
    let mut worst = None;
    for (name, outcome) in [database, ("backups", check_backups(&settings).await)]
        .into_iter()
        .chain(check_discord(&settings, &environment).await)
    {
        match outcome {
            Ok(report) => print_line(format_args!("ok    {name}: {report}")),
            Err(error) => {
                print_line(format_args!("FIX   {name}: {}", error.message));
                worst = worst.max(Some(error.status));
            }
        }
    }
    worst.map_or(Ok(()), |status| {
        Err(CommandError { status, message: "fix what is marked above, then check again".to_owned() })
    })
}
