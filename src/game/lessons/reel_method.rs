//! The sums that the Reels lessons teach.

use crate::puzzle::reels;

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
