//! The roles that a server names in its settings.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// Why the bot cannot, or will not, hand out a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleProblem {
    Gone,
    /// It belongs to a bot or an integration.
    Managed,
    /// It carries a moderator's permissions.
    Powerful,
    BotLacksPermission,
    AboveBot,
    CallerLacksPermission,
    AboveCaller,
    /// Discord refused, and none of the above is the reason.
    Refused,
}
