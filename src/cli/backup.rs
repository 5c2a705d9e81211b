//! `parbot backup`.

use std::path::Path;

use super::process::{Stop, say};
use crate::{
    config::{Environment, Settings},
    store::file,
};

pub(super) async fn run(config: Option<&Path>, target: &Path) -> Result<(), Stop> {
    let database = Settings::load(config, &Environment::of_process()?)?.database;
    let outcome = file::backup(&database, target).await;
    outcome.map_err(|error| Stop::failed(format!("cannot back up {}: {error}", database.display())))?;
    say(format_args!("Backed up {} to {}.", database.display(), target.display()));
    Ok(())
}
