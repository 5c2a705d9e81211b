//! Registers the commands with Discord and reads the application's privacy link, once for each start of the bot.

use std::collections::BTreeSet;
use std::sync::Weak;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, CommandId};
use serenity::http::{LightMethod, Request, Route};

use super::rest::{Rest, RestError};
use super::{Context, commands, wire};
use crate::catalogue;
use crate::monitor::VitalCall;

const RETRY_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(Duration::from_secs(60 * 60))
    .without_max_times();
/// The type of the command that Discord adds to an application with Activities, and refuses to lose in an overwrite.
const ENTRY_POINT: u8 = 4;

#[derive(Deserialize)]
struct Registered {
    id: CommandId,
    name: String,
}

async fn registered(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Value>, RestError> {
    let whole = vec![("with_localizations", "true".to_owned())];
    rest.fetch(Request::new(Route::Commands { application_id }, LightMethod::Get).params(Some(whole))).await
}

async fn overwrite(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Registered>, RestError> {
    let mut kept = registered(rest, application_id).await?;
    kept.retain(|command| command["type"] == ENTRY_POINT);
    let request = |user_install| {
        let own = commands::definitions(user_install).into_iter();
        let all: Value = own.chain(kept.iter().cloned()).collect();
        wire::request(Route::Commands { application_id }, LightMethod::Put, &all, None)
    };
    match rest.fetch(request(true)).await {
        Err(error @ RestError::Refused { status: 400, .. }) => {
            let commands = rest.fetch(request(false)).await?;
            tracing::warn!(%error, "Discord took the commands only without User Install, which may be off for this application");
            Ok(commands)
        }
        outcome => outcome,
    }
}

/// Tries until Discord accepts the commands. The context is held weakly, so that the retries end when the bot stops.
pub async fn register_commands(context: Weak<Context>, application: ApplicationId) {
    for delay in RETRY_BACKOFF.build() {
        let Some(context) = context.upgrade() else { return };
        match overwrite(&context.rest, application).await {
            Ok(commands) => {
                // The descriptions have loaded every language, and most bots speak only one or two.
                catalogue::unload_translations();
                let ids = commands.into_iter().map(|command| (command.name, command.id.get()));
                context.app.change_assets(|assets| assets.commands = ids.collect());
                context.monitor.set_obstacle(VitalCall::Registration, None);
                return tracing::info!("slash commands registered");
            }
            Err(error) => {
                let cause = format!("the commands are not registered: {error}");
                tracing::error!(seconds = delay.as_secs(), "{cause}; trying again");
                context.monitor.set_obstacle(VitalCall::Registration, Some(cause));
            }
        }
        drop(context);
        tokio::time::sleep(delay).await;
    }
}

/// Tries until Discord answers or refuses. A proxy need not offer this route, and the bot runs without it.
pub async fn read_privacy_link(context: Weak<Context>) {
    for delay in RETRY_BACKOFF.build() {
        let Some(context) = context.upgrade() else { return };
        match context.rest.application().await {
            Ok(it) => return context.app.change_assets(|assets| assets.privacy_link = it.privacy_policy_url),
            Err(error) if !error.may_pass() => return,
            Err(_) => drop(context),
        }
        tokio::time::sleep(delay).await;
    }
}

/// The path of every command, subcommand and option, such as `admin void date`.
fn paths(declarations: &[Value]) -> BTreeSet<String> {
    let of_one = |declaration: &Value| {
        let name = declaration["name"].as_str().unwrap_or_default().to_owned();
        let inner = paths(declaration["options"].as_array().map_or(&[], Vec::as_slice));
        let inner: Vec<String> = inner.iter().map(|path| format!("{name} {path}")).collect();
        inner.into_iter().chain([name])
    };
    declarations.iter().flat_map(of_one).collect()
}

/// Whether Discord has every command and option of this version.
pub async fn is_up_to_date(rest: &Rest, application: ApplicationId) -> Result<bool, RestError> {
    Ok(paths(&commands::definitions(true)).is_subset(&paths(&registered(rest, application).await?)))
}
