//! A server and its settings.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Time;
use super::calendar::Schedule;
use super::ids::{ChannelId, EventId, RoleId, ServerId};
use crate::puzzle::{Kind, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    /// Everyone has the same scramble, and the post shows it.
    Open,
    /// Each player has a sealed scramble of the same par, and time breaks ties.
    Race,
}

/// Which of the ladder's rungs a server's week uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    /// Only Monday's to Wednesday's.
    Gentle,
    Standard,
    /// Only Thursday's to Sunday's.
    Hard,
}

/// The rules of a server that has not chosen any.
pub const DEFAULT_RULES: Rules = Rules::Nudge;

#[derive(Clone, Debug)]
pub struct Server {
    pub id: ServerId,
    pub channel: ChannelId,
    pub schedule: Schedule,
    pub puzzles: Vec<Kind>,
    pub mode: Mode,
    pub rules: Rules,
    pub difficulty: Difficulty,
    /// Discord's locale for the server, as last seen.
    pub locale: String,
    /// The tag of the language that an admin chose in its place.
    pub language: Option<String>,
    pub ping_role: Option<RoleId>,
    /// The role that last week's champions hold.
    pub champion_role: Option<RoleId>,
    /// Whether the bot had Manage Messages in the channel when it last found out.
    pub can_delete: bool,
    /// The same for the rights to start a private thread there, and to write in it.
    pub can_discuss: bool,
    pub paused: bool,
    /// The bot was removed, or Discord reports the server as unavailable.
    pub away: bool,
    /// When the calendar is next asked for a daily.
    pub next_post_at: Time,
    /// Differs each time that the server is set up after an erasure.
    pub generation: u32,
    /// The `/setup` that began it.
    pub setup_event: EventId,
}

impl Server {
    /// The locale of its public messages.
    pub fn public_locale(&self) -> &str {
        self.language.as_deref().unwrap_or(&self.locale)
    }

    pub fn is_due(&self, now: Time) -> bool {
        !self.paused && !self.away && self.next_post_at <= now
    }
}
