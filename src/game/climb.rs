//! Practice that climbs: twenty levels of each puzzle under the nudge rules, and how a member moves between them.

use std::ops::RangeInclusive;

use super::depth::Depth::{self, Deep, Plain, Twist};
use super::lessons::Lesson;
use super::play::{End, Play};
use super::rung::Rung;
use crate::puzzle::Idea::{self, *};
use crate::puzzle::{Board, Kind, Rules};

pub const TOP: u8 = 20;

/// A level of practice, from 1 to [`TOP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(u8);

/// A member's level on one puzzle, and the highest that they have had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climber {
    pub level: Height,
    pub best: Height,
}

impl Default for Climber {
    fn default() -> Self {
        Self { level: Height(1), best: Height(1) }
    }
}

/// The reels, the base, the band of par, the nudges, the depth and the ideas that par may need.
type ReelsLevel = (u8, u8, RangeInclusive<u32>, u32, Depth, RangeInclusive<Idea>);

/// Each level adds what its comment names. A weekday means that the level is like that day of the built-in week.
#[rustfmt::skip]
const REELS: [ReelsLevel; TOP as usize] = [
    (4, 10, 1..=1, 0, Plain, Flat..=Flat),              // one press
    (4, 10, 2..=3, 0, Plain, Flat..=Flat),              // several
    (5, 10, 3..=4, 0, Plain, Flat..=Flat),              // a fifth reel
    (5, 10, 3..=3, 1, Twist, Sandwich..=Sandwich),      // a nudge
    (5, 10, 4..=6, 1, Twist, Sandwich..=Sandwich),      // presses after it: Monday
    (6, 9, 5..=8, 1, Twist, Sandwich..=Sandwich),       // base 9: Tuesday
    (6, 10, 5..=8, 2, Twist, Sandwich..=Sandwich),      // a second nudge: Wednesday
    (7, 10, 5..=8, 2, Twist, Hop..=Hop),                // a hop
    (7, 10, 6..=9, 2, Twist, Ends..=Ends),              // the ends
    (7, 10, 6..=9, 2, Twist, OverTheTop..=OverTheTop),  // over the top
    (7, 9, 7..=10, 2, Twist, Sandwich..=Ends),          // two nudges in base 9: Thursday
    (7, 9, 7..=10, 2, Twist, LoseToWin..=LoseToWin),    // nudges that pay only together
    (8, 10, 9..=12, 2, Deep, Flat..=LoseToWin),         // looking one move ahead fails: Friday
    (8, 10, 9..=12, 3, Deep, Flat..=LoseToWin),         // a third nudge
    (10, 10, 11..=15, 3, Deep, Flat..=LoseToWin),       // ten reels: Saturday
    (9, 9, 11..=15, 3, Deep, Flat..=LoseToWin),         // three nudges in base 9: Sunday
    (10, 9, 13..=16, 3, Deep, Flat..=LoseToWin),        // ten reels in base 9
    (10, 10, 13..=17, 4, Deep, Flat..=LoseToWin),       // a fourth nudge
    (10, 9, 13..=17, 4, Deep, Flat..=LoseToWin),        // four in base 9
    (10, 9, 15..=18, 4, Deep, LoseToWin..=LoseToWin),   // and some of them lose
];

/// The holes, the band of par, the depth and the ideas that par may need.
type DotsLevel = (u8, RangeInclusive<u32>, Depth, RangeInclusive<Idea>);

#[rustfmt::skip]
const DOTS: [DotsLevel; TOP as usize] = [
    (3, 1..=1, Plain, Follow..=Follow),                 // one marble
    (3, 2..=2, Plain, Follow..=Follow),                 // two
    (3, 3..=3, Twist, Follow..=Follow),                 // a nudge
    (3, 4..=6, Twist, Follow..=Follow),                 // choosing between them
    (3, 2..=3, Plain, TopGates..=TopGates),             // a pair
    (3, 4..=6, Twist, TopGates..=TopGates),             // a pair and nudges: Monday
    (3, 3..=3, Twist, Steering..=Steering),             // steering one marble
    (3, 4..=6, Twist, Steering..=Steering),             // steering among several: Tuesday
    (4, 3..=4, Twist, Follow..=TopGates),               // a fourth hole
    (4, 5..=7, Twist, Follow..=TopGates),               // more strokes: Wednesday
    (4, 5..=7, Twist, Steering..=Steering),             // steering there
    (4, 6..=8, Deep, Follow..=TopGates),                // looking one move ahead fails: Thursday
    (4, 6..=9, Deep, Steering..=Steering),              // and steering too: Friday
    (5, 5..=7, Twist, Follow..=TopGates),               // a fifth hole
    (5, 5..=7, Twist, Steering..=Steering),             // steering there
    (5, 8..=10, Deep, Follow..=TopGates),               // more strokes: Saturday
    (5, 8..=9, Deep, Steering..=Steering),              // and steering too: Sunday
    (5, 10..=10, Deep, Steering..=Steering),            // a stroke more
    (5, 11..=11, Deep, Steering..=Steering),            // another
    (5, 12..=13, Deep, Steering..=Steering),            // the most that five holes need
];

impl Height {
    pub fn new(number: u8) -> Option<Self> {
        (1..=TOP).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=TOP).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn rung(self, kind: Kind) -> Rung {
        let index = usize::from(self.0 - 1);
        let (board, pars, nudges, depth, ideas) = match (kind, REELS[index].clone(), DOTS[index].clone()) {
            (Kind::Reels, (reels, base, pars, nudges, depth, ideas), _) => {
                (Board::reels(reels, base), pars, Some(nudges..=nudges), depth, ideas)
            }
            (Kind::Dots, _, (holes, pars, depth, ideas)) => (Board::dots(holes), pars, None, depth, ideas),
        };
        let board = board.expect("the levels' boards exist").with_rules(Rules::Nudge);
        Rung::with_depth(board, pars, depth).needing(nudges, None).with_ideas(ideas)
    }

    /// The lesson of what this level is the first to need.
    pub fn new_lesson(self, kind: Kind) -> Option<Lesson> {
        let idea = |level: Self| level.rung(kind).hardest_idea();
        match (kind, self.0) {
            (_, 1) => Some(Lesson::first(kind, Rules::Nudge)),
            // These two teach no idea that the first level lacks, only a move and when to prefer it.
            (Kind::Dots, 3) => Some(Lesson::NudgeGates),
            (Kind::Dots, 4) => Some(Lesson::Follow),
            _ if Self::all().take_while(|&lower| lower < self).any(|lower| idea(lower) >= idea(self)) => None,
            _ => idea(self).map(Lesson::teaching),
        }
    }

    /// The level to which a board of this level leads, as it has been played so far.
    pub fn after(self, play: &Play) -> Self {
        let number = match play.end() {
            Some(End::Solved) if play.is_at_par() && !play.has_hints() => self.0 + 1,
            Some(End::GaveUp) => self.0 - 1,
            _ => self.0,
        };
        Self::new(number).unwrap_or(self)
    }
}
