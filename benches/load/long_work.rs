//! How long another server's presses wait while ten years of results are recounted and erased.

use std::time::{Duration, Instant};

use crate::figures::percentile_ms;
use crate::standings::with_history;

pub async fn run() {
    let (rig, _) = with_history(3_650).await;
    let neighbour = rig.discord.add_admin(rig.discord.add_guild_with_channel("Other"), "Stoat");
    neighbour.slash("/setup").await.message();
    let mut db = rig.db().await;
    for line in ["/admin void date:yesterday", "/admin erase"] {
        let question = rig.admin.slash(line).await.message();
        let mut confirmation = rig.admin.press(&question, question.labels()[0]);
        let (started, mut times) = (Instant::now(), Vec::new());
        let mut pace = tokio::time::interval(Duration::from_millis(50));
        'work: loop {
            // An attempt ends after a thousand moves, so new players take over.
            let player = rig.discord.add_member(neighbour.channel, "Player");
            let board = player.slash("/play").await.message();
            for _ in 0..100 {
                pace.tick().await;
                let sent = Instant::now();
                player.press(&board, "A+").await.update();
                times.push(sent.elapsed());
                let batch_jobs: i64 =
                    sqlx::query_scalar("SELECT count(*) FROM batch_jobs").fetch_one(&mut db).await.unwrap();
                if batch_jobs == 0 && started.elapsed() > Duration::from_secs(2) {
                    break 'work;
                }
            }
        }
        assert!(confirmation.acknowledged().await);
        println!(
            "{line}: {:.0} s; {} presses elsewhere: median {:.0} ms, p99 {:.0} ms, longest {:.0} ms",
            started.elapsed().as_secs_f64(),
            times.len(),
            percentile_ms(&mut times, 50),
            percentile_ms(&mut times, 99),
            percentile_ms(&mut times, 100)
        );
    }
    rig.finish().await;
}
