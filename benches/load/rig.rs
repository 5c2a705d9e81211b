//! A stand-in, a folder, and a bot in a process of its own.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use parbot::{
    clock::Clock,
    game::Time,
    playground::{Actor, Options, StandIn},
};
use rustix::process::Signal;
use tempfile::TempDir;

use crate::process::{self, BINARY, Process};

pub const PAIRS: usize = 5;

/// A Saturday, which has the largest boards.
pub fn start() -> Time {
    "2026-03-07T10:00:00Z".parse().unwrap()
}

pub struct Rig {
    pub discord: StandIn,
    pub clock: Clock,
    pub folder: TempDir,
    pub admin: Actor,
    bot: Option<Process>,
}

impl Rig {
    pub async fn new(adjust: impl FnOnce(&mut Options)) -> Self {
        let clock = Clock::starting_at(start());
        let now = clock.clone();
        let mut options = Options {
            clock: Arc::new(move || now.now()),
            keep_files: false,
            max_concurrency: 16,
            ..Options::default()
        };
        adjust(&mut options);
        let discord = StandIn::start(options).await.unwrap();
        let admin = discord.add_admin(discord.add_channel(discord.add_guild("Club"), "daily"), "Badger");
        // Under the build folder, as /tmp may be in memory, where a flush costs nothing.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { discord, clock, folder, admin, bot: None }
    }

    /// Starts Parbot and sets the first server up.
    pub async fn with_parbot(mut self) -> Self {
        // Simulated players press faster than the limit on people allows.
        std::fs::write(self.folder.path().join("load.toml"), "limits.member_actions_per_second = 10000")
            .unwrap();
        self.launch(BINARY, &["run", "--config", "load.toml"]).await;
        self.admin.slash("/setup").await.message();
        self.discord.wait_for_message(self.admin.channel, |message| message.is_from_bot()).await;
        self
    }

    pub async fn with_idle_bot(mut self) -> Self {
        self.launch(std::env::current_exe().unwrap().to_str().unwrap(), &[crate::idle_bot::ARGUMENT]).await;
        self
    }

    async fn launch(&mut self, program: &str, args: &[&str]) {
        self.go_to(self.clock.now());
        let mut bot = Process::spawn(
            process::command(program, &self.discord, self.folder.path()).args(args),
            self.folder.path(),
        );
        bot.connected().await;
        self.discord.wait_ready().await;
        self.bot = Some(bot);
    }

    pub fn go_to(&self, time: Time) {
        self.clock.set(time);
        process::set_clock(self.folder.path(), time);
    }

    pub fn members(&self, count: usize) -> Vec<Actor> {
        (0..count).map(|n| self.discord.add_member(self.admin.channel, &format!("Player {n}"))).collect()
    }

    fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().pid().as_raw_nonzero().get().cast_unsigned()
    }

    /// `VmRSS` is the bot's memory now, `VmHWM` its peak, and `RssFile` the part that is mapped program code.
    pub fn mib(&self, measure: &str) -> f64 {
        mib(self.pid(), measure)
    }

    /// The processor time that the bot's threads have used, added up by their names.
    pub fn busy(&self) -> BTreeMap<String, Duration> {
        let mut busy = BTreeMap::new();
        for thread in std::fs::read_dir(format!("/proc/{}/task", self.pid())).unwrap() {
            let read = |file| std::fs::read_to_string(thread.as_ref().unwrap().path().join(file));
            if let (Ok(name), Ok(stat)) = (read("comm"), read("schedstat")) {
                let nanos = stat.split(' ').next().unwrap().parse().unwrap();
                *busy.entry(name.split(['-', '\n']).next().unwrap().to_owned()).or_default() +=
                    Duration::from_nanos(nanos);
            }
        }
        busy
    }

    pub async fn finish(mut self) {
        self.bot.take().unwrap().end(Signal::KILL).await;
        assert_eq!(self.discord.violations(), Vec::<String>::new());
    }
}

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

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn percentile_ms(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3
}

/// Measures both sides five times over, and prints the medians of each and of `compare`.
pub async fn pairs(
    names: [&str; 3],
    compare: fn(f64, f64) -> f64,
    mut measure: impl AsyncFnMut(bool) -> f64,
) {
    let mut columns = [Vec::new(), Vec::new(), Vec::new()];
    let show = |label: &str, [a, b, c]: [f64; 3]| {
        println!("{label}: {} {a:.2}, {} {b:.2}, {} {c:.2}", names[0], names[1], names[2])
    };
    for pair in 1..=PAIRS {
        let (first, second) = (measure(true).await, measure(false).await);
        let row = [first, second, compare(first, second)];
        show(&format!("  pair {pair}"), row);
        columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
    }
    show("median", columns.map(median));
}
