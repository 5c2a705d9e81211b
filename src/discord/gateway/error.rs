//! The reasons for which the bot cannot use the gateway at all.

use crate::discord::rest::RestError;

#[derive(Clone, Debug, thiserror::Error)]
pub enum GatewayError {
    #[error(
        "Discord refused the token. Reset it on the Bot page at https://discord.com/developers/applications, and set DISCORD_TOKEN again"
    )]
    BadToken,
    #[error("Discord refused the bot's gateway intents")]
    BadIntents,
    #[error("cannot connect: {0}")]
    Unreachable(RestError),
}
