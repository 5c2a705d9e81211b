//! The rules of the daily game and the records that the rest of the bot shares.
//!
//! Nothing here does I/O or reads a clock: time and seeds are arguments.

pub mod attempt;
pub mod calendar;
pub mod day;
pub mod deal;
pub mod ids;
pub mod ladder;
pub mod lesson;
pub mod play;
pub mod player;
pub mod review;
pub mod score;
pub mod secret;
pub mod server;
pub mod standings;
pub mod streak;
pub mod typed_time;
pub mod zone;

pub type Time = chrono::DateTime<chrono::Utc>;
pub type Date = chrono::NaiveDate;

/// Declares an enum whose variants each have a fixed word. The words are stored, posted in button ids
/// and registered as command choices, so a released one never changes.
macro_rules! keyed_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $key:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$doc])* $variant),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key),+
                }
            }

            pub fn from_key(key: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|item| item.key() == key)
            }
        }
    };
}
pub(crate) use keyed_enum;
