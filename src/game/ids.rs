//! Ids, with a type for each kind. They are held as `i64`, which is what SQLite stores.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::num::ParseIntError;
use std::str::FromStr;

const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const TIME_SHIFT: u32 = 22;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub i64);

        impl $name {
            pub fn new(snowflake: u64) -> Self {
                Self(snowflake.cast_signed())
            }

            pub fn get(self) -> u64 {
                self.0.cast_unsigned()
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.get().fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self::new)
            }
        }
    )+};
}

ids!(
    ServerId,
    ChannelId,
    UserId,
    RoleId,
    MessageId,
    /// The id of an interaction, or of a member's message.
    EventId,
    /// The id of a round or duel, which is that of the event that asked for it.
    RoundId,
    /// A hash of a board's text, by which a press tells what its player was looking at.
    ScreenId,
    /// Our own id for an attempt. Like Discord's ids it begins with the time. A plain counter would hand the
    /// same ids out again after a backup is restored, and an old board's buttons would move another attempt.
    AttemptId
);

/// Someone who hosted a round or was invited to a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Participant {
    Member(UserId),
    /// Their data has been erased. The number, which is above zero, tells them from others who were
    /// erased, so that their opponents' ratings stay as they were.
    Erased(i64),
}

impl Participant {
    pub fn member(self) -> Option<UserId> {
        if let Self::Member(user) = self { Some(user) } else { None }
    }
}

impl AttemptId {
    /// All the ids that belong to one millisecond.
    pub fn all_at(time: super::Time) -> std::ops::Range<i64> {
        let first = EventId::at(time).0;
        first..first + (1 << TIME_SHIFT)
    }
}

impl EventId {
    /// The first id of a moment.
    pub fn at(time: super::Time) -> Self {
        Self((time.timestamp_millis() - DISCORD_EPOCH_MS) << TIME_SHIFT)
    }

    /// When Discord made the id.
    pub fn time(self) -> super::Time {
        super::Time::from_timestamp_millis((self.0 >> TIME_SHIFT) + DISCORD_EPOCH_MS).unwrap_or_default()
    }

    /// An id of another moment, which keeps the part that tells this id from others.
    pub fn moved_to(self, time: super::Time) -> Self {
        Self(Self::at(time).0 | (self.0 & ((1 << TIME_SHIFT) - 1)))
    }

    /// Milliseconds since an earlier event, by Discord's clock.
    pub fn ms_since(self, start: Self) -> i64 {
        (self.get() >> TIME_SHIFT).saturating_sub(start.get() >> TIME_SHIFT).cast_signed()
    }
}

impl ScreenId {
    pub fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        // Discord trims the text. If a new compiler hashes differently, a withdrawn action only stays withdrawn.
        hasher.write(text.trim().as_bytes());
        Self::new(hasher.finish())
    }
}
