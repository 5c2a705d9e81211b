//! The real binary, run against a stand-in from a folder of its own.

use std::path::Path;
use std::process::{ExitStatus, Stdio};

use parbot::game::Time;
use parbot::standin::StandIn;
use rustix::process::{Pid, Signal, kill_process};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

pub const BINARY: &str = env!("CARGO_BIN_EXE_parbot");

/// Gives a command no environment but what points it at the stand-in.
pub fn command(program: &str, discord: &StandIn, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env_clear().stdin(Stdio::null()).kill_on_drop(true);
    command
        .env("PARBOT_API_URL", discord.url())
        .env("DISCORD_TOKEN", discord.token())
        .env("PARBOT_CLOCK_FILE", "clock");
    command
}

/// Moves the clock of a bot that runs in `folder`.
pub fn set_clock(folder: &Path, time: Time) {
    std::fs::write(folder.join("clock.new"), time.to_rfc3339()).unwrap();
    std::fs::rename(folder.join("clock.new"), folder.join("clock")).unwrap();
}

pub struct Process {
    child: Child,
}

impl Process {
    /// Starts a bot that logs to the file `log`.
    pub fn spawn(command: &mut Command, folder: &Path) -> Self {
        let log = std::fs::File::options().create(true).append(true).open(folder.join("log")).unwrap();
        Self { child: command.stdout(Stdio::piped()).stderr(log).spawn().unwrap() }
    }

    /// Waits for the line that it prints once it is connected.
    pub async fn connected(&mut self) -> String {
        let line = BufReader::new(self.child.stdout.as_mut().unwrap()).lines().next_line().await;
        line.unwrap().expect("the bot ended before it connected")
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.id().unwrap().cast_signed()).unwrap()
    }

    pub async fn end(mut self, signal: Signal) -> ExitStatus {
        kill_process(self.pid(), signal).unwrap();
        self.child.wait().await.unwrap()
    }
}
