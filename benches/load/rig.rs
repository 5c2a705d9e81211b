//! A stand-in, a folder, and a bot in a process of its own.

use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;

use parbot::clock::Clock;
use parbot::game::Time;
use parbot::standin::{Actor, Options, StandIn};
use parbot::view::tiles::Tile;
use rustix::process::Signal;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tempfile::TempDir;

use crate::process::{self, BINARY, Process};
use crate::usage;

/// A Saturday, which has the largest boards.
pub fn start() -> Time {
    "2026-03-07T10:00:00Z".parse().unwrap()
}

pub struct Rig {
    pub discord: StandIn,
    pub clock: Clock,
    pub folder: TempDir,
    pub admin: Actor,
    pub web_addr: SocketAddr,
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
        let admin = discord.add_admin(discord.add_guild_with_channel("Club"), "Badger");
        // Under the build folder, as /tmp may be in memory, where a flush costs nothing.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let web_addr = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        Self { discord, clock, folder, admin, web_addr, bot: None }
    }

    /// Starts Parbot and sets the first server up.
    pub async fn with_parbot(mut self) -> Self {
        // Simulated players press faster than the limits on people allow, and a backup would begin at a
        // different point of each measurement.
        let settings = format!(
            "web_addr = '{}'\nweb_url = 'https://parbot.example.org'\n\
             [backups]\nkeep = 0\n[limits]\nmember_actions_per_second = 10000\ndouble_tap_ms = 0\n",
            self.web_addr
        );
        std::fs::write(self.folder.path().join("load.toml"), settings).unwrap();
        self.launch(BINARY, &["run", "--config", "load.toml"]).await;
        self.admin.slash("/setup").await.message();
        self.discord.wait_for_message(self.admin.channel, |message| message.is_from_bot()).await;
        self.discord.wait_until("the tiles", |it| it.emojis().len() == Tile::all().count()).await;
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

    pub async fn db(&self) -> SqliteConnection {
        SqliteConnectOptions::new().filename(self.folder.path().join("parbot.db")).connect().await.unwrap()
    }

    pub fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().pid().as_raw_nonzero().get().cast_unsigned()
    }

    /// `VmRSS` is the bot's memory now, `VmHWM` its peak, and `RssFile` the part that is mapped program code.
    pub fn mib(&self, measure: &str) -> f64 {
        usage::mib(self.pid(), measure)
    }

    pub async fn finish(mut self) {
        self.bot.take().unwrap().end(Signal::KILL).await;
        assert_eq!(self.discord.violations(), Vec::<String>::new());
    }
}
