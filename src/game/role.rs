//! The roles that a server names in its settings.

use serde::{Deserialize, Serialize};

/// Why the bot cannot, or will not, hand out a role. Rights are Discord's permission bits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleProblem {
    Gone,
    /// It belongs to a bot or an integration, or is everyone's.
    Managed,
    /// It gives rights that a puzzle must not win, in one channel or throughout the server.
    Powerful {
        rights: u64,
        channel: Option<u64>,
    },
    /// The link gives the bot Manage Roles.
    BotLacksPermission {
        link: String,
    },
    AboveBot,
    CallerLacksPermission,
    AboveCaller,
    /// The server requires 2FA for moderation, and the bot's owner has none.
    OwnerLacksSecondFactor,
    /// Discord refused, and none of the above is the reason.
    Refused,
}
