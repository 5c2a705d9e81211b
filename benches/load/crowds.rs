//! Thousands of members in one server, and what that costs another.

use std::time::{Duration, Instant};

use chrono::TimeDelta;
use futures_util::future::join_all;
use parbot::standin::Actor;
use tokio::task::JoinSet;

use crate::figures::{pairs, percentile_ms, timed};
use crate::neighbour::Neighbour;
use crate::rig::{Rig, start};
use crate::standings::with_players;

const ACTIVE: usize = 10_000;
const JOINERS: usize = 2_000;
const JOINS_A_SECOND: u32 = 50;
/// One join's time is mostly chance, so the first and the last are each the median of so many.
const JOINS_COMPARED: usize = 25;
const READERS: usize = 300;

/// Resuming a paused server opens its day before the answer, so the answer's time is that of the opening.
pub async fn new_week() {
    let (rig, players) = with_players(ACTIVE, 27).await;
    let neighbour = Neighbour::of(&rig).await;
    rig.admin.slash("/admin pause").await.message();
    rig.go_to(start() + TimeDelta::days(2));
    while !players[0].slash("/play").await.text().contains("paused") {
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let opening = async {
        let (posts, began) = (rig.discord.bot_messages(rig.admin.channel).len(), Instant::now());
        let opened = timed(|| rig.admin.slash("/admin resume")).await;
        rig.discord.wait_until("the post", |it| it.bot_messages(rig.admin.channel).len() > posts).await;
        println!(
            "{ACTIVE} members: the week opens in {opened:.0?}, and is posted after {:.0?}",
            began.elapsed()
        );
    };
    neighbour.during(None, opening).await;
    let placed: usize = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM division_members")
        .fetch_one(&mut rig.db().await)
        .await
        .unwrap() as usize;
    assert_eq!(placed, ACTIVE);
    rig.finish().await;
}

pub async fn full_round() {
    for level in ["monday", "saturday"] {
        let rig = Rig::new(|_| {}).await.with_parbot().await;
        let (neighbour, players) = (Neighbour::of(&rig).await, rig.members(JOINERS));
        rig.admin.slash(&format!("/round puzzle:dots level:{level}")).await.message();
        let round = rig.discord.wait_for_message(rig.admin.channel, |it| it.button("Join").is_some()).await;
        let joining = async {
            let (mut beat, mut joins) =
                (tokio::time::interval(Duration::from_secs(1) / JOINS_A_SECOND), JoinSet::new());
            for (number, player) in players.into_iter().enumerate() {
                beat.tick().await;
                let round = round.clone();
                joins.spawn(async move { (number, timed(|| player.press(&round, "Join")).await) });
            }
            let mut times = joins.join_all().await;
            times.sort();
            let mut times = Vec::from_iter(times.into_iter().map(|(_, time)| time));
            let [first, last] = [0, JOINERS - JOINS_COMPARED]
                .map(|at| percentile_ms(&mut times[at..at + JOINS_COMPARED], 50));
            println!(
                "{level}: the first joins take {first:.1} ms and the last {last:.1}, a ratio of {:.2}",
                last / first
            );
        };
        neighbour.during(None, joining).await;
        rig.finish().await;
    }
}

async fn median_page_ms(players: &[Actor]) -> f64 {
    let mut times = Vec::new();
    for player in players.iter().step_by(players.len() / READERS) {
        times.push(timed(|| player.slash("/leaderboard")).await);
    }
    percentile_ms(&mut times, 50)
}

pub async fn full_table() {
    let ((large, many), (small, few)) = (with_players(ACTIVE, 2).await, with_players(ACTIVE / 10, 2).await);
    assert!(many[0].slash("/leaderboard").await.text().contains("10000 players"));
    let page = async |is_large| median_page_ms(if is_large { &many } else { &few }).await;
    pairs(["10,000 players, median ms", "1,000", "ratio"], |a, b| a / b, page).await;
    let neighbour = Neighbour::of(&large).await;
    for line in ["/leaderboard", "/leaderboard period:week"] {
        let crowd = join_all(many[..READERS].iter().map(|player| timed(|| player.slash(line))));
        let mut times = neighbour.during(Some("/play"), crowd).await;
        println!("{READERS} of {line} at once: the last after {:.0} ms", percentile_ms(&mut times, 100));
    }
    large.finish().await;
    small.finish().await;
}
