//! `parbot doctor`. It changes nothing, and is safe beside a running bot.

mod discord;

use std::path::Path;

use self::discord::check_discord;
use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::game::zone::tzdata_version;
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
