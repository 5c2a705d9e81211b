//! `parbot doctor`. It changes nothing, and is safe beside a running bot.

mod discord;
mod web;

use std::path::Path;

use self::discord::check_discord;
use self::web::check_web;
use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::game::zone::tzdata_version;
use crate::store::backups::Backups;
use crate::store::file::{self, Condition};
use crate::store::kept_copies::{self, KeptCopy};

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
    let (backups, now) = (Backups::new(&settings.database, &settings.backups), Clock::default().now());
    let (listing, folder) = (backups.list(now).await, backups.folder.display());
    let state = match listing.newest(now) {
        _ if backups.every.is_none() => "off".to_owned(),
        Some(time) => format!("the newest in {folder} is from {}", time.format("%Y-%m-%d %H:%M UTC")),
        None => format!("there is none of this database in {folder} yet"),
    };
    let failure = backups.last_error().await.filter(|_| backups.every.is_some());
    let problems = [
        failure.map(|error| format!("the last one failed: {error}")),
        backups.check_erasures().await.err().map(|error| error.to_string()),
        listing.warning(),
    ];
    let problems: Vec<String> = problems.into_iter().flatten().collect();
    if problems.is_empty() {
        Ok(state)
    } else {
        Err(CommandError::failed(format!("{}; {state}", problems.join("; "))))
    }
}

async fn list_kept_copies(database: &Path) -> Vec<(&'static str, Result<String, CommandError>)> {
    let line = |KeptCopy { path, expires_at }| {
        ("kept copy", Ok(format!("{} will be deleted on {}", path.display(), expires_at.date_naive())))
    };
    kept_copies::list(database, Clock::default().now()).await.into_iter().map(line).collect()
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
        .chain(list_kept_copies(&settings.database).await)
        .chain([("web board", check_web(&settings).await)])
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
