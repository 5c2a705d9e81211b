//! `parbot doctor`. It changes nothing, and is safe beside a running bot.

use std::{path::Path, sync::Arc};

use super::process::{Stop, say};
use crate::{
    clock::Clock,
    config::{Environment, Settings},
    discord::{
        gateway,
        rest::Rest,
        {self},
    },
    monitor::Monitor,
    store::file::{
        Condition, {self},
    },
};

async fn database(path: &Path) -> Result<String, Stop> {
    let name = path.display();
    match file::examine(path).await.map_err(|error| Stop::failed(format!("{name}: {error}")))? {
        Condition::Absent => Ok(format!("{name} does not exist yet, and will be created at start")),
        Condition::Sound { format, needs_migrating, in_use } => Ok(format!(
            "{name} is sound, in format {format}{}{}",
            if needs_migrating { "; it will be backed up and migrated at start" } else { "" },
            if in_use { "; a bot is running on it" } else { "" },
        )),
    }
}

async fn token(settings: &Settings, environment: &Environment) -> Result<String, Stop> {
    let rest = Rest::new(settings.access(environment.token()?), Arc::new(Monitor::new(Clock::default())));
    let plan = gateway::plan(&rest).await.map_err(Stop::failed)?;
    let limit = &plan.session_start_limit;
    let mut report = format!(
        "accepted; shards: {}; identifies left today: {} of {}",
        plan.shards, limit.remaining, limit.total
    );
    // A proxy need not offer this route, and the bot runs without it.
    if let Ok(application) = rest.application().await {
        if application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()) {
            return Err(Stop::failed(
                "the application has an Interactions Endpoint URL, so no press would reach the bot; clear it",
            ));
        }
        report += &format!("\n      invite: {}", discord::invite_link(application.id));
    }
    Ok(report)
}

pub(super) async fn run(config: Option<&Path>) -> Result<(), Stop> {
    let environment = Environment::of_process()?;
    let settings = Settings::load(config, &environment)?;
    say("ok    settings: all are known and valid");
    let mut worst = None;
    for (name, outcome) in
        [("database", database(&settings.database).await), ("token", token(&settings, &environment).await)]
    {
        match outcome {
            Ok(report) => say(format_args!("ok    {name}: {report}")),
            Err(stop) => {
                say(format_args!("MEND  {name}: {}", stop.message));
                worst = worst.max(Some(stop.status));
            }
        }
    }
    worst.map_or(Ok(()), |status| {
        Err(Stop { status, message: "mend what is marked above, then check again".to_owned() })
    })
}
