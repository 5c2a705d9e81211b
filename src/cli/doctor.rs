//! `parbot doctor`. It changes nothing, and is safe beside a running bot.

use std::path::Path;
use std::sync::Arc;

use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::discord::rest::Rest;
use crate::discord::{self, gateway};
use crate::monitor::Monitor;
use crate::store::file::{self, Condition};

async fn check_database(path: &Path) -> Result<String, CommandError> {
    let name = path.display();
    match file::examine(path).await.map_err(|error| CommandError::failed(format!("{name}: {error}")))? {
        Condition::Absent => Ok(format!("{name} does not exist yet, and will be created at start")),
        Condition::Sound { format, needs_migrating, in_use } => Ok(format!(
            "{name} is sound, in format {format}{}{}",
            if needs_migrating { "; it will be backed up and migrated at start" } else { "" },
            if in_use { "; a bot is running on it" } else { "" },
        )),
    }
}

async fn check_token(settings: &Settings, environment: &Environment) -> Result<String, CommandError> {
    let rest = Rest::new(settings.access(environment.token()?), Arc::new(Monitor::new(Clock::default())));
    let plan = gateway::plan(&rest).await.map_err(CommandError::failed)?;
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
    let mut worst = None;
    for (name, outcome) in [
        ("database", check_database(&settings.database).await),
        ("token", check_token(&settings, &environment).await),
    ] {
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
