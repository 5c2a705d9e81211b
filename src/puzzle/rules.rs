//! The two sets of rules under which a puzzle can be played.

/// Which moves a board allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Presses only.
    Classic,
    /// Presses, and nudges that cost two strokes each.
    Nudge,
}

impl Rules {
    /// Every set of rules.
    pub const ALL: &'static [Rules] = &[Self::Nudge, Self::Classic];

    /// The short name for commands and storage, such as `nudge`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Nudge => "nudge",
        }
    }

    /// What ends the text of a position under these rules.
    pub(super) fn suffix(self) -> &'static str {
        match self {
            Self::Classic => "",
            Self::Nudge => " nudge",
        }
    }

    /// The rules with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Rules> {
        Self::ALL.iter().copied().find(|rules| rules.key() == key)
    }
}
