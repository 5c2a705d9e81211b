//! The error for a position that has no solution.

use super::Position;
use crate::catalogue::Language;

/// No presses solve the position. It prints as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.in_words(Language::ENGLISH))]
pub struct Unsolvable(pub(super) Position);

impl Unsolvable {
    /// The reason.
    #[doc(hidden)]
    pub fn in_words(&self, language: Language) -> String {
        self.0.inner().why_unsolvable(language)
    }
}
