//! The application's install settings, which decide what Discord's own "Add App" button adds to a server.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::http::Route;

use super::rest::{Rest, RestError};

const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct InstallSettings {
    integration_types_config: Option<HashMap<String, Option<InstallKind>>>,
    /// The older form of the settings for servers.
    install_params: Option<Params>,
    custom_install_url: Option<String>,
}

#[derive(Deserialize)]
struct InstallKind {
    oauth2_install_params: Option<Params>,
}

#[derive(Deserialize)]
struct Params {
    scopes: Vec<String>,
}

impl InstallSettings {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::Oauth2ApplicationCurrent).await
    }

    /// An application that lists no kinds of install is for servers alone.
    pub fn allows_servers(&self) -> bool {
        self.integration_types_config
            .as_ref()
            .is_none_or(|kinds| kinds.is_empty() || kinds.contains_key(GUILD_INSTALL))
    }

    pub fn allows_users(&self) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(USER_INSTALL))
    }

    /// Whether Discord provides an install link that adds the commands without the bot.
    pub fn link_omits_bot(&self) -> bool {
        let for_servers =
            self.integration_types_config.as_ref().and_then(|kinds| kinds.get(GUILD_INSTALL)?.as_ref());
        let params =
            for_servers.and_then(|kind| kind.oauth2_install_params.as_ref()).or(self.install_params.as_ref());
        self.custom_install_url.as_ref().is_none_or(String::is_empty)
            && params.is_some_and(|params| !params.scopes.iter().any(|scope| scope == "bot"))
    }
}
