//! `parbot restore`.

use std::path::Path;

use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::store::backups::Backups;
use crate::store::kept_copies::KEPT_FOR;
use crate::store::restore::restore;

pub(super) async fn run(config: Option<&Path>, backup: &Path) -> Result<(), CommandError> {
    let settings = Settings::load(config, &Environment::of_process()?)?;
    let Backups { database, folder, .. } = Backups::new(&settings.database, &settings.backups);
    let restored = restore(&database, backup, &folder, Clock::default().now()).await.map_err(|error| {
        CommandError::failed(format!(
            "cannot restore {} from {}: {error}",
            database.display(),
            backup.display()
        ))
    })?;
    print_line(format_args!("Restored {} from {}.", database.display(), backup.display()));
    if let Some(kept) = restored.kept {
        print_line(format_args!(
            "The old database is kept as {}. The bot deletes it after {} days.",
            kept.display(),
            KEPT_FOR.num_days()
        ));
    }
    if restored.is_left_to_root {
        print_line(
            "It belongs to root. If the bot runs as another user, give its folder to that user with chown -R.",
        );
    }
    Ok(())
}
