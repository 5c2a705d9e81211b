//! What `parbot doctor` asks Discord.

use std::sync::Arc;

use crate::cli::process::CommandError;
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::discord::install::InstallSettings;
use crate::discord::rest::Rest;
use crate::discord::{self, gateway};
use crate::monitor::Monitor;

fn check_install(install: &InstallSettings) -> Result<String, CommandError> {
    const PAGE: &str = "on the Installation page at https://discord.com/developers/applications";
    if !install.allows_servers() {
        Err(CommandError::failed(format!("no server can add the application; tick Guild Install {PAGE}")))
    } else if install.link_omits_bot() {
        Err(CommandError::failed(format!(
            "Discord's own install link adds the commands without the bot; add the scope \"bot\" to Guild Install {PAGE}"
        )))
    } else {
        Ok(format!(
            "servers can add the bot; User Install is {}",
            if install.allows_users() { "on" } else { "off" }
        ))
    }
}

/// The token, and then the install settings if Discord gives them.
pub(super) async fn check_discord(
    settings: &Settings,
    environment: &Environment,
) -> Vec<(&'static str, Result<String, CommandError>)> {
    let rest = match environment.token() {
        Ok(token) => Rest::new(settings.access(token), Arc::new(Monitor::new(Clock::default()))),
        Err(error) => return vec![("token", Err(error.into()))],
    };
    let token = check_token(&rest).await;
    let install = if token.is_ok() { InstallSettings::fetch(&rest).await.ok() } else { None };
    [("token", token)].into_iter().chain(install.map(|it| ("install", check_install(&it)))).collect()
}

async fn check_token(rest: &Rest) -> Result<String, CommandError> {
    let plan = gateway::plan(rest).await.map_err(CommandError::failed)?;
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
