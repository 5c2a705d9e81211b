//! The lessons: their order, the boards they are played on, and the sums that the reel lessons teach.

use rand::Rng;

use super::{deal, keyed_enum, ladder::Rung};
use crate::puzzle::{Board, Kind, Position, reels};

keyed_enum! {
    Lesson {
        OnePress = "one-press",
        Ramps = "ramps",
        Bends = "bends",
        Counting = "counting",
        Fives = "fives",
        Halves = "halves",
        OneMarble = "one-marble",
        TopRow = "top-row",
        Pairs = "pairs",
        Fours = "fours",
        AllRows = "all-rows",
        Shortcut = "shortcut",
    }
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

    /// A board that shows the lesson's point, and whose answer is not that of any position in `avoid`.
    pub fn deal(self, avoid: &[Position], rng: &mut impl Rng) -> Position {
        let board = match self {
            Self::Halves => Board::reels(5, 9),
            _ if self.kind() == Kind::Reels => Board::reels(4, 10),
            _ => Board::dots(3),
        };
        let pars = match self {
            Self::OnePress | Self::OneMarble => 1..=1,
            Self::Ramps | Self::Bends | Self::Pairs => 2..=2,
            Self::TopRow => 2..=3,
            Self::Counting | Self::Fives => 3..=4,
            Self::Fours => 4..=4,
            Self::Halves | Self::AllRows | Self::Shortcut => 4..=7,
        };
        let rung = board.ok().and_then(|board| Rung::new(board, pars).ok()).expect("lesson boards exist");
        deal::draw_where(&rung, avoid, rng, |position| self.suits(position))
    }

    fn suits(self, position: Position) -> bool {
        let Some(counts) = position.counts() else { return false };
        let counts = counts.as_slice();
        let used = counts.iter().filter(|&&count| count != 0).count();
        let with_bit = |bit: i8| counts.iter().filter(|&&count| count & bit != 0).count();
        let sums = match position {
            Position::Reels(reels) => Some(Sums::of(reels)),
            _ => None,
        };
        match self {
            // The first board spares the learner a reel that has wrapped past 0.
            Self::OnePress => {
                counts[0] == 0
                    && sums.is_some_and(|sums| sums.doubled_bends.iter().all(|bend| bend.abs() <= 2))
            }
            Self::Ramps => used == 1 && counts[0] != 0,
            Self::Bends => used == 1 && counts[0] == 0,
            Self::Counting => used == 3,
            Self::Fives => sums.is_some_and(|sums| sums.swapped.is_some()),
            Self::Halves => sums.is_some_and(|sums| sums.doubled_bends.iter().any(|bend| bend % 2 != 0)),
            Self::OneMarble => true,
            Self::TopRow => counts.iter().all(|&count| count <= 1),
            Self::Pairs | Self::Fours => used == 1,
            Self::AllRows => with_bit(1) >= 1 && with_bit(2) == 1 && with_bit(4) == 1,
            Self::Shortcut => with_bit(2) == 2,
        }
    }
}

/// The hand method as the lessons teach it. It finds A from the other counts, which in an even base
/// spares the learner the check for a half turn.
#[derive(Clone, Debug)]
pub struct Sums {
    /// Twice each inner reel's bend: the reel minus the mean of its neighbours.
    pub doubled_bends: Vec<i32>,
    /// The first reel minus the second, plus the inner counts.
    pub raw_first: i32,
    /// The smallest count for each button but the last, A first.
    pub counts: Vec<i32>,
    /// Shorter counts, where moving A and one other by half the base finds some.
    pub swapped: Option<Vec<i32>>,
}

impl Sums {
    pub fn of(position: reels::Position) -> Self {
        let base = i32::from(position.base());
        let digits: Vec<i32> = position.digits().iter().copied().map(i32::from).collect();
        let smallest = |fits: &dyn Fn(i32) -> bool| {
            (-base..=base).filter(|&n| fits(n)).min_by_key(|n| n.abs()).unwrap_or(0)
        };

        let doubled_bends: Vec<i32> =
            digits.windows(3).map(|reels| 2 * reels[1] - reels[0] - reels[2]).collect();
        let mut counts: Vec<i32> =
            doubled_bends.iter().map(|bend| smallest(&|n| (2 * n - bend) % base == 0)).collect();
        let raw_first = digits[0] - digits[1] + counts.iter().sum::<i32>();
        counts.insert(0, smallest(&|n| (n - raw_first) % base == 0));

        let half = base / 2;
        let biggest = (1..counts.len()).max_by_key(|&button| counts[button].abs()).unwrap_or(0);
        let swapped = (base % 2 == 0 && counts[0].abs() + counts[biggest].abs() > half).then(|| {
            let mut counts = counts.clone();
            for button in [0, biggest] {
                counts[button] -= half * counts[button].signum();
            }
            counts
        });
        Self { doubled_bends, raw_first, counts, swapped }
    }
}
