//! The place at which a part of a member's export begins.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// The lists of an export, in order. Each key is the list's name in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Section {
    Servers,
    Results,
    Divisions,
    PracticeLevels,
    LessonsDone,
    Duels,
    Rounds,
    AdminActions,
    Attempts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub section: Section,
    /// Marks the last row that has been exported, or is 0 for none.
    pub after: i64,
}

impl Cursor {
    pub const START: Self = Self { section: Section::Servers, after: 0 };
}
