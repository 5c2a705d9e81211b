//! Memory and processor time, read from `/proc`.

use std::collections::BTreeMap;
use std::time::Duration;

pub fn mib(pid: u32, measure: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(measure)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// The machine's processor time so far, and the part of it that a hypervisor took.
pub fn ticks() -> [f64; 2] {
    let stat = std::fs::read_to_string("/proc/stat").unwrap();
    let ticks: Vec<f64> =
        stat.split_whitespace().skip(1).take(8).map(|ticks| ticks.parse().unwrap()).collect();
    [ticks.iter().sum(), ticks[7]]
}

/// The processor time that a process's threads have used, added up by their names.
pub fn busy(pid: u32) -> BTreeMap<String, Duration> {
    let mut busy = BTreeMap::new();
    for thread in std::fs::read_dir(format!("/proc/{pid}/task")).unwrap() {
        let read = |file| std::fs::read_to_string(thread.as_ref().unwrap().path().join(file));
        if let (Ok(name), Ok(stat)) = (read("comm"), read("schedstat")) {
            let nanos = stat.split(' ').next().unwrap().parse().unwrap();
            *busy.entry(name.split(['-', '\n']).next().unwrap().to_owned()).or_default() +=
                Duration::from_nanos(nanos);
        }
    }
    busy
}
