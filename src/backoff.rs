//! How long to wait before trying again. Every retry loop takes its delays from here.

use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};

/// After this many doublings even a nanosecond has grown to centuries, so every delay is at its limit.
const MAX_DOUBLINGS: u32 = 64;

/// A schedule of delays between tries. It has no jitter, so that tests can predict it.
#[derive(Clone, Copy, Debug)]
pub struct Backoff {
    first: Duration,
    longest: Duration,
}

impl Backoff {
    /// Starts at `first`, and doubles with each failure up to `longest`.
    pub const fn doubling(first: Duration, longest: Duration) -> Self {
        Self { first, longest }
    }

    /// Waits the same time after every failure.
    pub const fn constant(delay: Duration) -> Self {
        Self::doubling(delay, delay)
    }

    /// The delay after each failure in turn. The iterator never ends.
    pub fn delays(self) -> impl Iterator<Item = Duration> {
        ExponentialBuilder::new()
            .with_min_delay(self.first)
            .with_max_delay(self.longest)
            .without_max_times()
            .build()
    }

    /// The delay after a failure that follows `earlier_failures` others, so 0 gives the first delay.
    pub fn delay(self, earlier_failures: u32) -> Duration {
        self.delays().nth(earlier_failures.min(MAX_DOUBLINGS) as usize).unwrap_or(self.longest)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn delays_double_up_to_the_longest() {
        let backoff = Backoff::doubling(Duration::from_secs(30), Duration::from_secs(900));
        assert_eq!(
            [0, 1, 2, 4, 5, 6, u32::MAX].map(|failures| backoff.delay(failures)),
            [30, 60, 120, 480, 900, 900, 900].map(Duration::from_secs)
        );
    }

    #[test]
    fn delays_below_a_second_double_to_the_millisecond() {
        let backoff = Backoff::doubling(Duration::from_millis(100), Duration::from_secs(30));
        let delays: Vec<u128> = backoff.delays().take(4).map(|delay| delay.as_millis()).collect();
        assert_eq!(delays, [100, 200, 400, 800]);
    }

    #[test]
    fn a_constant_delay_neither_grows_nor_ends() {
        let delay = Duration::from_secs(2);
        assert_eq!(Backoff::constant(delay).delays().take(1_000).collect::<Vec<_>>(), [delay; 1_000]);
    }
}
