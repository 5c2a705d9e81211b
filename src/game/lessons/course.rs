//! The lessons and their order.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Keyed;
use crate::puzzle::{Kind, Rules};

/// The variants are in the order of the courses. The classic courses leave out those about nudges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    OnePress,
    NudgeReels,
    Ramps,
    Bends,
    Counting,
    Fives,
    Halves,
    TwoHalves,
    TwoNudges,
    OneMarble,
    NudgeGates,
    TopRow,
    Pairs,
    Fours,
    AllRows,
    Shortcut,
    MarbleOrNudge,
    Steering,
}

impl Lesson {
    pub fn kind(self) -> Kind {
        if (self as usize) < Self::OneMarble as usize { Kind::Reels } else { Kind::Dots }
    }

    pub fn is_about_nudges(self) -> bool {
        matches!(
            self,
            Self::NudgeReels
                | Self::TwoHalves
                | Self::TwoNudges
                | Self::NudgeGates
                | Self::MarbleOrNudge
                | Self::Steering
        )
    }

    /// The rules under which the lesson is dealt and shown to somebody who plays by `usual`. They differ
    /// when a button for a lesson about nudges is pressed in a server that has since changed to classic.
    pub fn rules(self, usual: Rules) -> Rules {
        if self.is_about_nudges() { Rules::Nudge } else { usual }
    }

    /// The lesson with which both courses of a puzzle begin.
    pub fn first(kind: Kind) -> Self {
        Self::course(kind, Rules::Classic)[0]
    }

    /// A puzzle's lessons in order.
    pub fn course(kind: Kind, rules: Rules) -> Vec<Self> {
        Self::ALL
            .iter()
            .copied()
            .filter(|lesson| lesson.kind() == kind && lesson.rules(rules) == rules)
            .collect()
    }

    /// Its place in its course, from 1.
    pub fn number(self, rules: Rules) -> usize {
        Self::course(self.kind(), self.rules(rules)).iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub fn next(self, rules: Rules) -> Option<Self> {
        Self::course(self.kind(), self.rules(rules)).get(self.number(rules)).copied()
    }
}
