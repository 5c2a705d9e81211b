//! `parbot backup`.

use std::path::Path;

use super::process::{CommandError, print_line};
use crate::config::{Environment, Settings};
use crate::store::file;

pub(super) async fn run(config: Option<&Path>, target: &Path) -> Result<(), CommandError> {
    let database = Settings::load(config, &Environment::of_process()?)?.database;
    let outcome = file::backup(&database, target).await;
    outcome
        .map_err(|error| CommandError::failed(format!("cannot back up {}: {error}", database.display())))?;
    print_line(format_args!("Backed up {} to {}.", database.display(), target.display()));
    Ok(())
}
