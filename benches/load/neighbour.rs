//! A player in another server, whose waits show whether a load holds anyone else up.

use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use parbot::standin::{Actor, Message};

use crate::figures::{percentile_ms, timed};
use crate::rig::Rig;

pub struct Neighbour {
    player: Actor,
    board: Message,
}

impl Neighbour {
    pub async fn of(rig: &Rig) -> Self {
        let player = rig.discord.add_admin(rig.discord.add_guild_with_channel("Other"), "Stoat");
        player.slash("/setup").await.message();
        let board = player.slash("/practice level:saturday").await.message();
        Self { player, board }
    }

    /// Runs a load, and meanwhile sends a command, or else a press, every 20 ms. Prints how long those took.
    pub async fn during<T>(&self, command: Option<&str>, load: impl Future<Output = T>) -> T {
        let (mut load, mut times) = (pin!(load.fuse()), Vec::new());
        let mut done = None;
        for label in ["A+", "Undo"].into_iter().cycle() {
            let ask = || {
                command.map_or_else(|| self.player.press(&self.board, label), |line| self.player.slash(line))
            };
            let mut turn =
                pin!(async { tokio::join!(timed(ask), tokio::time::sleep(Duration::from_millis(20))).0 });
            times.push(loop {
                tokio::select! {
                    outcome = &mut load => done = Some(outcome),
                    time = &mut turn => break time,
                }
            });
            if done.is_some() {
                break;
            }
        }
        let [median, slowest] = [50, 100].map(|percent| percentile_ms(&mut times, percent));
        let what = command.unwrap_or("press");
        println!(
            "  another server's {what}, {} times: median {median:.1} ms, slowest {slowest:.0} ms",
            times.len()
        );
        done.unwrap()
    }
}
