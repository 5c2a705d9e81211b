//! A server and its settings.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    Time,
    calendar::Schedule,
    ids::{ChannelId, RoleId, ServerId},
};
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// Everyone has the same scramble, and the post shows it.
    Open,
    /// Each player has a sealed scramble of the same par, and time breaks ties.
    Race,
}

#[derive(Clone, Debug)]
pub struct Server {
    pub id: ServerId,
    pub channel: ChannelId,
    pub schedule: Schedule,
    pub puzzles: Vec<Kind>,
    pub mode: Mode,
    pub ping_role: Option<RoleId>,
    /// Whether the bot had Manage Messages in the channel when it last found out.
    pub can_delete: bool,
    pub paused: bool,
    /// The bot was removed, or Discord reports the server as unavailable.
    pub away: bool,
    pub next_post_at: Time,
}

impl Server {
    pub fn is_due(&self, now: Time) -> bool {
        !self.paused && !self.away && self.next_post_at <= now
    }
}
