//! Times of day and dates, read as people type them in any language whose words are passed in.

mod dates;
mod lexicon;
mod times;

pub use dates::{DateError, DateWord, date, span};
pub use lexicon::Lexicon;
pub use times::{TimeWord, time_of_day};

/// How one language writes dates and times.
#[derive(Debug)]
pub struct Vocabulary {
    pub dates: Lexicon<DateWord>,
    pub times: Lexicon<TimeWord>,
    /// Whether a full stop follows the day, so that `3.4.` can only be the third of April.
    pub dot_follows_day: bool,
}
