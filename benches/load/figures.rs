//! Turns measurements into the figures that are reported.

use std::time::{Duration, Instant};

use parbot::standin::Pending;

const PAIRS: usize = 5;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3
}

/// How long an interaction takes to be answered.
pub async fn timed(ask: impl FnOnce() -> Pending) -> Duration {
    let sent = Instant::now();
    ask().await.message();
    sent.elapsed()
}

/// Measures both sides five times over, and prints the medians of each and of `compare`.
pub async fn pairs(
    names: [&str; 3],
    compare: fn(f64, f64) -> f64,
    mut measure: impl AsyncFnMut(bool) -> f64,
) {
    pairs_at_once(names, compare, async || [measure(true).await, measure(false).await]).await;
}

/// The same, where one call measures both sides.
pub async fn pairs_at_once(
    names: [&str; 3],
    compare: fn(f64, f64) -> f64,
    mut measure: impl AsyncFnMut() -> [f64; 2],
) {
    let mut columns = [Vec::new(), Vec::new(), Vec::new()];
    let show = |label: &str, [a, b, c]: [f64; 3]| {
        println!("{label}: {} {a:.2}, {} {b:.2}, {} {c:.2}", names[0], names[1], names[2])
    };
    for pair in 1..=PAIRS {
        let [first, second] = measure().await;
        let row = [first, second, compare(first, second)];
        show(&format!("  pair {pair}"), row);
        columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
    }
    show("median", columns.map(median));
}
