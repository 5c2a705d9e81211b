//! Registers the slash commands with Discord, once for each start of the bot.

use std::sync::Weak;
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, CommandId};
use serenity::http::{LightMethod, Route};

use super::rest::RestError;
use super::{Context, commands, wire};
use crate::backoff::Backoff;

const RETRY_BACKOFF: Backoff = Backoff::constant(Duration::from_secs(30));

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

/// Tries until Discord accepts or refuses the commands. The context is held weakly, so that the retries
/// end when the bot stops.
pub async fn register_commands(context: Weak<Context>, application_id: ApplicationId) {
    let route = Route::Commands { application_id };
    let mut user_install = true;
    for delay in RETRY_BACKOFF.delays() {
        let Some(context) = context.upgrade() else { return };
        let request = wire::request(route, LightMethod::Put, &commands::definitions(user_install), None);
        match context.rest.fetch::<Vec<Registered>>(request).await {
            Ok(commands) => {
                let ids = commands.into_iter().map(|command| (command.name, command.id.get()));
                context.app.change_assets(|assets| assets.commands = ids.collect());
                return tracing::info!("slash commands registered");
            }
            Err(error @ RestError::Refused { status: 400, .. }) if user_install => {
                tracing::warn!(%error, "registering again without User Install, which may be off for this application");
                user_install = false;
                continue;
            }
            Err(error @ RestError::Refused { .. }) => {
                return tracing::error!(%error, "slash commands were not registered");
            }
            Err(error) => tracing::warn!(%error, "slash commands are not registered yet"),
        }
        drop(context);
        tokio::time::sleep(delay).await;
    }
}
