//! Whether the web board's public address leads to the bot that runs here.

use std::net::{Ipv4Addr, Ipv6Addr};

use crate::cli::process::CommandError;
use crate::config::Settings;
use crate::store::file::{self, Condition};
use crate::web::{PATIENCE, RUN_PATH, WebSettings};

/// The number of the run that answers at an origin.
async fn run_at(origin: &str, client: reqwest::ClientBuilder) -> Result<String, String> {
    let ask = async {
        let client = client.timeout(PATIENCE).redirect(reqwest::redirect::Policy::none()).build()?;
        client.get(format!("{origin}{RUN_PATH}")).send().await?.error_for_status()?.text().await
    };
    ask.await.map_err(|error| {
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        causes.last().map(ToString::to_string).unwrap_or_default()
    })
}

pub(super) async fn check_web(settings: &Settings) -> Result<String, CommandError> {
    let Some(WebSettings { mut addr, url: Some(url) }) = settings.web.clone() else {
        return Ok("off; PARBOT_WEB_ADDR and PARBOT_WEB_URL turn it on".to_owned());
    };
    if addr.ip().is_unspecified() {
        addr.set_ip(if addr.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    let own = match run_at(&format!("http://{addr}"), reqwest::Client::builder().no_proxy()).await {
        Ok(own) => own,
        Err(cause)
            if matches!(
                file::examine(&settings.database).await,
                Ok(Condition::Sound { in_use: true, .. })
            ) =>
        {
            let advice = "restart it with these settings, or run this where it runs";
            return Err(CommandError::failed(format!(
                "a bot is running, but not on {addr} ({cause}); {advice}"
            )));
        }
        Err(_) => {
            return Ok(format!(
                "not checked, as no bot is running; start it to see whether {url} leads to it"
            ));
        }
    };
    match run_at(&url, reqwest::Client::builder()).await {
        Ok(public) if public == own => Ok(format!("{url} leads to this bot")),
        Ok(_) => Err(CommandError::failed(format!(
            "{url} leads to something other than this bot; point it at {addr}"
        ))),
        Err(cause) => Err(CommandError::failed(format!(
            "{url} does not lead to this bot ({cause}); point it at {addr}"
        ))),
    }
}
