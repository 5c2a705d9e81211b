//! `/stats` and the end of a duel in a server with a long ledger of duels.

use std::time::Instant;

use futures_util::future::join_all;
use parbot::game::ids::{Participant, ServerId, UserId};
use parbot::game::rating::{self, Ratings};
use parbot::puzzle::Position;
use parbot::standin::{Actor, Message};
use parbot::store::duels;

use crate::figures::{pairs, percentile_ms, timed};
use crate::neighbour::Neighbour;
use crate::rig::Rig;
use crate::standings::with_history;

const DUELS_TIMED: usize = 20;

async fn with_duels(count: u32) -> (Rig, Vec<Actor>) {
    let (rig, players) = with_history(2).await;
    let fill = "WITH RECURSIVE duel(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM duel WHERE n < ?),
                    seat AS MATERIALIZED (SELECT server_id, user_id, row_number() OVER () - 1 AS at FROM players)
                INSERT INTO duels (round_id, server_id, date, host_id, opponent_id, outcome)
                SELECT n, host.server_id, date('2026-03-06', -((?1 - n) / 100) || ' days'), host.user_id, other.user_id,
                    CASE n * n % 7 WHEN 0 THEN 'draw' WHEN 1 THEN 'loss' ELSE 'win' END
                FROM duel JOIN seat AS host ON host.at = n % 1000 JOIN seat AS other ON other.at = (n + 1 + n / 7 % 999) % 1000
                ORDER BY n";
    let mut db = rig.db().await;
    sqlx::query(fill).bind(count).execute(&mut db).await.unwrap();
    sqlx::query("UPDATE servers SET ratings_stale = 1, rated_until = ?")
        .bind(count)
        .execute(&mut db)
        .await
        .unwrap();
    players[0].slash("/stats").await.message();
    (rig, players)
}

fn solution(board: &Message) -> String {
    let position = board
        .text()
        .split('`')
        .find_map(|code| code.parse::<Position>().ok().filter(|it| it.to_string() == code));
    position.unwrap().solve().unwrap().to_string()
}

/// From the solve that decides a duel to its outcome in the channel.
async fn median_end_ms(rig: &Rig, players: &mut impl Iterator<Item = Actor>) -> f64 {
    let mut times = Vec::new();
    for _ in 0..DUELS_TIMED {
        let channel = rig.discord.add_channel(rig.discord.guild_of(rig.admin.channel), "arena");
        let pair = [(); 2].map(|()| rig.discord.actor(players.next().unwrap().id, channel));
        for (player, other) in [(0, 1), (1, 0)] {
            pair[player].slash(&format!("/duel opponent:{}", pair[other].id)).await.message();
        }
        let duel = rig.discord.wait_for_message(channel, |it| it.text().contains("has accepted")).await;
        let mut sent = Instant::now();
        for player in &pair {
            let line = format!("/submit moves:{}", solution(&player.press(&duel, "Play").await.message()));
            sent = Instant::now();
            player.slash(&line).await.message();
        }
        rig.discord.wait_for_message(channel, |it| it.text().contains("Rating")).await;
        times.push(sent.elapsed());
    }
    percentile_ms(&mut times, 50)
}

async fn assert_equals_a_replay(rig: &Rig, player: &Actor) {
    let (mut db, server) = (rig.db().await, ServerId::new(rig.discord.guild_of(rig.admin.channel)));
    let (mut ratings, mut after) = (Ratings::new(), 0);
    while let part @ [.., last] = &duels::part(&mut db, server, after, i64::MAX).await.unwrap()[..] {
        (ratings, after) = (rating::replay(ratings, part), last.number);
    }
    let own = ratings[&Participant::Member(UserId::new(player.id))];
    assert!(player.slash("/stats").await.text().contains(&format!(
        "{} after {} duels",
        own.points(),
        own.duels
    )));
}

pub async fn run() {
    let ((long, veterans), (short, novices)) = (with_duels(100_000).await, with_duels(1_000).await);
    println!("/stats");
    let columns = ["100,000 duels, median ms", "1,000", "ratio"];
    let stats = async |is_long| {
        let mut times = Vec::new();
        for player in &(if is_long { &veterans } else { &novices })[..30] {
            times.push(timed(|| player.slash("/stats")).await);
        }
        percentile_ms(&mut times, 50)
    };
    pairs(columns, |a, b| a / b, stats).await;
    println!("the end of a duel");
    let (mut of_long, mut of_short) = (veterans.clone().into_iter(), novices.into_iter());
    let end = async |is_long| match is_long {
        true => median_end_ms(&long, &mut of_long).await,
        false => median_end_ms(&short, &mut of_short).await,
    };
    pairs(columns, |a, b| a / b, end).await;

    let neighbour = Neighbour::of(&long).await;
    for cause in ["as things are", "after an exclusion"] {
        let crowd = join_all(veterans[..30].iter().map(|player| timed(|| player.slash("/stats"))));
        let mut times = neighbour.during(Some("/leaderboard"), crowd).await;
        println!("30 /stats at once, {cause}: the last after {:.0} ms", percentile_ms(&mut times, 100));
        assert_equals_a_replay(&long, &veterans[0]).await;
        long.admin.slash(&format!("/admin exclude player:{}", veterans[500].id)).await.message();
    }
    println!("memory at the peak: {:.1} MiB", long.mib("VmHWM"));
    long.finish().await;
    short.finish().await;
}
