//! The rules of the game, and the records that the rest of the bot shares.
//!
//! Nothing here does I/O or reads a clock: time and seeds are arguments.

pub mod action;
pub mod attempt;
pub mod board_token;
pub mod calendar;
pub mod climb;
pub mod clue;
pub mod contest;
pub mod costs;
pub mod day;
pub mod deal;
pub mod depth;
pub mod division;
pub mod duel;
pub mod export;
pub mod ids;
pub mod ladder;
pub mod lessons;
pub mod moderation;
pub mod play;
pub mod player;
pub mod rating;
pub mod review;
pub mod role;
pub mod round;
pub mod rung;
pub mod score;
pub mod scramble;
pub mod secret;
pub mod server;
pub mod standings;
pub mod streak;
pub mod timeline;
pub mod typed_time;
pub mod zone;

pub type Time = chrono::DateTime<chrono::Utc>;
pub type Date = chrono::NaiveDate;

/// An enum whose variants each have a fixed word, their key. Keys are stored, posted in button ids and
/// registered as command choices, so a released variant must keep its key even if it is renamed.
pub trait Keyed: Copy + 'static + strum::VariantArray + Into<&'static str> + std::str::FromStr {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn key(self) -> &'static str {
        self.into()
    }

    fn from_key(key: &str) -> Option<Self> {
        key.parse().ok()
    }
}

impl<T: Copy + 'static + strum::VariantArray + Into<&'static str> + std::str::FromStr> Keyed for T {}
