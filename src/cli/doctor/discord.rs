//! What `parbot doctor` asks Discord.

use std::sync::Arc;

use crate::cli::process::CommandError;
use crate::clock::Clock;
use crate::config::{Environment, Settings};
use crate::discord::install::InstallSettings;
use crate::discord::rest::{Application, Rest};
use crate::discord::{self, gateway, registration};
use crate::monitor::Monitor;
use crate::store::file::{self, Condition};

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

/// Commands that Discord lacks are a fault only beside a running bot, since every start registers them.
async fn check_commands(
    rest: &Rest,
    application: &Application,
    settings: &Settings,
) -> Result<String, CommandError> {
    if registration::is_up_to_date(rest, application.id).await.map_err(CommandError::failed)? {
        return Ok("all are registered".to_owned());
    }
    match file::examine(&settings.database).await {
        Ok(Condition::Sound { in_use: true, .. }) => Err(CommandError::failed(
            "a bot is running, and Discord lacks some of this version's; /healthz and the log say why, unless an older version is running",
        )),
        _ => Ok("some are not registered yet, and will be at start".to_owned()),
    }
}

fn privacy_note(application: &Application) -> String {
    match application.privacy_policy_url.as_deref().filter(|link| !link.is_empty()) {
        Some(link) => format!("/help links to {link}"),
        None => "the application has no link to a privacy policy, which Discord's developer terms ask for; add one on the General Information page at https://discord.com/developers/applications".to_owned(),
    }
}

/// The token, and then the application's settings and commands if Discord gives them.
pub(super) async fn check_discord(
    settings: &Settings,
    environment: &Environment,
) -> Vec<(&'static str, Result<String, CommandError>)> {
    let rest = match environment.token() {
        Ok(token) => Rest::new(settings.access(token), Arc::new(Monitor::new(Clock::default()))),
        Err(error) => return vec![("token", Err(error.into()))],
    };
    let token = check_token(&rest).await;
    let is_accepted = token.is_ok();
    let mut checks = vec![("token", token)];
    if is_accepted
        && let Ok((install, application)) =
            tokio::try_join!(InstallSettings::fetch(&rest), rest.application())
    {
        checks.push(("install", check_install(&install)));
        checks.push(("commands", check_commands(&rest, &application, settings).await));
        checks.push(("privacy", Ok(privacy_note(&application))));
    }
    checks
}

async fn check_token(rest: &Rest) -> Result<String, CommandError> {
    let plan = gateway::ask_for_plan(rest).await.map_err(CommandError::failed)?;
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
