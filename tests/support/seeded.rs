//! Makes property tests try the same cases in every run.

use proptest::test_runner::{Config, RngSeed};

pub fn config() -> Config {
    Config { rng_seed: RngSeed::Fixed(88), failure_persistence: None, ..Config::default() }
}
