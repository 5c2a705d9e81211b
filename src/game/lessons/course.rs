//! The lessons and their order.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::Keyed;
use crate::puzzle::{Idea, Kind, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Flat,
    Sandwich,
    Hop,
    Ends,
    OverTheTop,
    LoseToWin,
    OnePress,
    Ramps,
    Bends,
    Counting,
    Fives,
    Halves,
    OneMarble,
    NudgeGates,
    Follow,
    TopGates,
    Steering,
    TopRow,
    Pairs,
    Fours,
    AllRows,
    Shortcut,
}

impl Lesson {
    /// A puzzle's lessons in order. Under the nudge rules they teach ideas, and under the classic rules a method.
    pub fn course(kind: Kind, rules: Rules) -> &'static [Self] {
        use Lesson::*;
        match (kind, rules) {
            (Kind::Reels, Rules::Nudge) => &[Flat, Sandwich, Hop, Ends, OverTheTop, LoseToWin],
            (Kind::Reels, Rules::Classic) => &[OnePress, Ramps, Bends, Counting, Fives, Halves],
            (Kind::Dots, Rules::Nudge) => &[OneMarble, NudgeGates, Follow, TopGates, Steering],
            (Kind::Dots, Rules::Classic) => &[OneMarble, TopRow, Pairs, Fours, AllRows, Shortcut],
        }
    }

    pub fn teaching(idea: Idea) -> Self {
        Self::from_key(idea.key()).expect("every idea has a lesson")
    }

    pub fn kind(self) -> Kind {
        if (self as usize) < Self::OneMarble as usize { Kind::Reels } else { Kind::Dots }
    }

    /// The rules under which the lesson is dealt and shown to somebody who plays by `usual`. They differ
    /// when its button is pressed in a server that has since changed its rules.
    pub fn rules(self, usual: Rules) -> Rules {
        let has_it = |&rules: &Rules| Self::course(self.kind(), rules).contains(&self);
        [usual, Rules::Nudge].into_iter().find(has_it).unwrap_or(Rules::Classic)
    }

    pub fn first(kind: Kind, rules: Rules) -> Self {
        Self::course(kind, rules)[0]
    }

    /// The first lesson of a course that is not among those done.
    pub fn first_not_in(done: &[Self], kind: Kind, rules: Rules) -> Option<Self> {
        Self::course(kind, rules).iter().copied().find(|lesson| !done.contains(lesson))
    }

    /// Its place in its course, from 1.
    pub fn number(self, rules: Rules) -> usize {
        Self::course(self.kind(), self.rules(rules)).iter().take_while(|&&lesson| lesson != self).count() + 1
    }

    pub fn next(self, rules: Rules) -> Option<Self> {
        Self::course(self.kind(), self.rules(rules)).get(self.number(rules)).copied()
    }

    /// Whether a player who has come this far can finish a daily. Under the nudge rules the first two lessons, which
    /// are the one-minute start, are enough.
    pub fn leads_to_daily(self, rules: Rules) -> bool {
        self.next(rules).is_none() || (self.rules(rules) == Rules::Nudge && self.number(rules) >= 2)
    }
}
