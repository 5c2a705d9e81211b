//! Presses: how many a second, how quickly, and in how much memory.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parbot::standin::{Actor, Message};
use tokio::task::JoinSet;

use crate::figures::{pairs, pairs_at_once, percentile_ms};
use crate::rig::Rig;
use crate::usage;

const PLAYERS: usize = 200;
/// In one attempt, so every press replays up to this many. A Saturday's par is 11 to 15.
const PRESSES_EACH: usize = 100;
/// A virtual machine's speed drifts by a quarter within seconds, so the two bots take turns of under a second.
const TURNS: usize = 10;
const CROWD: usize = 500;
const STEADY_RATE: u32 = 500;
const STEADY_SECONDS: u32 = 10;

async fn rig(parbot: bool) -> Rig {
    let rig = Rig::new(|_| {}).await;
    if parbot { rig.with_parbot().await } else { rig.with_idle_bot().await }
}

pub async fn seated(rig: &Rig) -> Vec<(Actor, Message)> {
    seat(rig, PLAYERS).await
}

async fn seat(rig: &Rig, players: usize) -> Vec<(Actor, Message)> {
    join_all(
        rig.members(players)
            .into_iter()
            .map(async |player| (player.clone(), player.slash("/play").await.message())),
    )
    .await
}

/// Each player presses again as soon as they are answered. Returns how long that took.
async fn flat_out(players: &[(Actor, Message)], presses_each: usize) -> Duration {
    let started = Instant::now();
    let playing = players.iter().cloned().map(|(player, board)| async move {
        let id = board.button("A+").unwrap().custom_id;
        for _ in 0..presses_each {
            player.press_id(&board, &id).await.update();
        }
    });
    JoinSet::from_iter(playing).join_all().await;
    started.elapsed()
}

/// Everyone sends four presses without waiting, which must count after the others and in order. Reset gives
/// back the strokes before it.
async fn check_order(players: &[(Actor, Message)]) {
    let bursts: Vec<_> = players
        .iter()
        .map(|(player, board)| ["Reset", "B+", "C+", "D+"].map(|label| player.press(board, label)))
        .collect();
    for [.., last] in bursts {
        let text = last.await.text();
        assert!(text.contains("Strokes 3*") && text.contains("Played: B+1 C+1 D+1"), "{text}");
    }
}

/// Presses a second, of Parbot and of the idle bot.
async fn rates() -> [f64; 2] {
    let rigs = [rig(true).await, rig(false).await];
    let players = [seated(&rigs[0]).await, seated(&rigs[1]).await];
    let before = rigs.each_ref().map(|rig| usage::busy(rig.pid()));
    let mut times = [Duration::ZERO; 2];
    for side in [0, 1].repeat(TURNS) {
        times[side] += flat_out(&players[side], PRESSES_EACH / TURNS).await;
    }
    for (rig, before) in rigs.iter().zip(before) {
        let each = usage::busy(rig.pid()).into_iter().map(|(name, busy)| {
            let busy = busy.saturating_sub(before.get(&name).copied().unwrap_or_default());
            (name, busy.as_micros() / (PLAYERS * PRESSES_EACH) as u128)
        });
        println!("    processor µs a press, by thread: {:?}", Vec::from_iter(each.filter(|each| each.1 > 0)));
    }
    check_order(&players[0]).await;
    for rig in rigs {
        rig.finish().await;
    }
    times.map(|time| (PLAYERS * PRESSES_EACH) as f64 / time.as_secs_f64())
}

pub async fn throughput() {
    pairs_at_once(["Parbot presses/s", "idle bot", "ratio"], |a, b| a / b, rates).await;
}

/// Presses at a steady rate, answered or not. Returns the p99 from event to answer, in milliseconds.
pub async fn steady_p99(players: &[(Actor, Message)]) -> f64 {
    let mut tick = tokio::time::interval(Duration::from_secs(1) / STEADY_RATE);
    let mut presses = JoinSet::new();
    for (player, board) in players.iter().cycle().take((STEADY_RATE * STEADY_SECONDS) as usize) {
        tick.tick().await;
        let (sent, press) = (Instant::now(), player.press(board, "A+"));
        presses.spawn(async move {
            press.await.update();
            sent.elapsed()
        });
    }
    percentile_ms(&mut presses.join_all().await, 99)
}

pub async fn quiet_p99(parbot: bool) -> f64 {
    let rig = rig(parbot).await;
    let p99 = steady_p99(&seated(&rig).await).await;
    rig.finish().await;
    p99
}

pub const LATENCY_COLUMNS: [&str; 3] = ["Parbot p99 ms", "idle bot", "difference"];

pub async fn latency() {
    pairs(LATENCY_COLUMNS, |a, b| a - b, quiet_p99).await;
}

pub async fn memory() {
    let rig = rig(true).await;
    for player in rig.members(20) {
        let question = player.press(&player.slash("/play").await.message(), "Show the answer").await.update();
        let result = player.press(&question, "Yes, show it").await.update();
        assert_eq!(player.press(&result, "Details").await.update().files.len(), 1);
        player.slash("/leaderboard").await.message();
    }
    println!(
        "one server, after a post and 20 results with pictures: {:.1} MiB, {:.1} of it code, peak {:.1}",
        rig.mib("VmRSS"),
        rig.mib("RssFile"),
        rig.mib("VmHWM")
    );
    // The first round opens the connections that so many players at once need, and is not counted.
    for round in 0..=200_000 / (CROWD * PRESSES_EACH) {
        flat_out(&seat(&rig, CROWD).await, PRESSES_EACH).await;
        println!(
            "  after {} presses: {:.1} MiB, {:.1} of it code, peak {:.1}",
            round * CROWD * PRESSES_EACH,
            rig.mib("VmRSS"),
            rig.mib("RssFile"),
            rig.mib("VmHWM")
        );
    }
    rig.finish().await;
}
