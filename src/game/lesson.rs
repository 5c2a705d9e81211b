//! The lessons and their order.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Keyed;
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    OnePress,
    Ramps,
    Bends,
    Counting,
    Fives,
    Halves,
    OneMarble,
    TopRow,
    Pairs,
    Fours,
    AllRows,
    Shortcut,
}

impl Lesson {
    pub fn kind(self) -> Kind {
        if (self as usize) < Self::OneMarble as usize { Kind::Reels } else { Kind::Dots }
    }

    /// A puzzle's lessons in order.
    pub fn course(kind: Kind) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|lesson| lesson.kind() == kind).collect()
    }

    /// Its place in its course, from 1.
    pub fn number(self) -> usize {
        Self::course(self.kind()).iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::course(self.kind()).get(self.number()).copied()
    }
}
