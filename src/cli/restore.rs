//! `parbot restore`.

use std::path::Path;

use super::process::{CommandError, print_line};
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::store::restore::restore;

pub(super) async fn run(config: Option<&Path>, backup: &Path) -> Result<(), CommandError> {
    let database = Settings::load(config, &Environment::of_process()?)?.database;
    let kept = restore(&database, backup, Clock::default().now()).await.map_err(|error| {
        CommandError::failed(format!(
            "cannot restore {} from {}: {error}",
            database.display(),
            backup.display()
        ))
    })?;
    print_line(format_args!("Restored {} from {}.", database.display(), backup.display()));
    if let Some(kept) = kept {
        print_line(format_args!(
            "The old database is kept as {}. Delete it once you are content.",
            kept.display()
        ));
    }
    Ok(())
}
