//! Automatic backups, restoring one, and a refused token under a service manager.

mod erasures;
#[cfg(target_os = "linux")]
mod machine;

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use rustix::process::Signal;

use crate::as_player::*;
use crate::harness::*;

async fn with_backups() -> Harness {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    (harness.settings.backups.keep, harness.settings.health_addr) = (7, Some("127.0.0.1:0".parse().unwrap()));
    harness
}

fn names(harness: &Harness) -> Vec<String> {
    let mut names: Vec<String> = std::fs::read_dir(harness.path("backups"))
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

async fn wait_for_backups(harness: &Harness, outcome: &str, count: u32) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let (url, line) = (
        format!("http://{}/metrics", harness.bot().health_addr().unwrap()),
        format!("parbot_backups_total{{outcome=\"{outcome}\"}} {count}\n"),
    );
    eventually(&line, async || client.get(&url).send().await.unwrap().text().await.unwrap().contains(&line))
        .await;
}

/// The exit status, and all that the command printed.
async fn outcome(command: &mut tokio::process::Command) -> (i32, String) {
    let output = command.output().await.unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn parbot(harness: &Harness, args: &[&str]) -> (i32, String) {
    outcome(&mut harness.parbot(args)).await
}

#[tokio::test]
async fn one_backup_is_made_each_day_and_seven_are_kept() {
    let mut harness = with_backups().await;
    std::fs::create_dir(harness.path("backups")).unwrap();
    std::fs::write(harness.path("backups/parbot-mine.db"), "not the bot's").unwrap();
    harness.start().await;
    for made in 1..=8 {
        wait_for_backups(&harness, "ok", made).await;
        harness.next_day().await;
    }
    wait_for_backups(&harness, "ok", 9).await;
    let before = names(&harness);
    assert_eq!(
        before.iter().map(|name| name.split('T').next().unwrap()).collect::<Vec<_>>(),
        [(4..=10).map(|day| format!("parbot-2026-03-{day:02}")).collect(), vec!["parbot-mine.db".to_owned()]]
            .concat()
    );
    harness.down_for(TimeDelta::hours(1)).await;
    harness.stop().await;
    assert_eq!(names(&harness), before);
    says(parbot(&harness, &["doctor"]).await.1, "ok    backups: the newest in backups is from 2026-03-10");
}

#[tokio::test]
async fn the_backups_of_a_lost_database_are_kept_and_pointed_out() {
    let mut harness = with_backups().await;
    harness.settings.backups.keep = 1;
    // This database has another secret than the one that the harness starts in its place.
    let bot = harness.run().await;
    eventually("a backup", async || names(&harness).iter().any(|name| name.ends_with(".db"))).await;
    bot.end(Signal::TERM).await;
    let good = names(&harness).remove(0);
    let (bytes, advice) = (
        std::fs::read(harness.path("backups").join(&good)).unwrap(),
        format!("`parbot restore backups/{good}`"),
    );
    std::fs::remove_file(&harness.settings.database).unwrap();
    let (status, report) = parbot(&harness, &["doctor"]).await;
    says(report, &advice);
    assert_eq!(status, 1);

    harness.discord.wait_offline().await;
    harness.start().await;
    wait_for_backups(&harness, "ok", 1).await;
    harness.next_day().await;
    wait_for_backups(&harness, "ok", 2).await;
    harness.stop().await;
    assert_eq!(names(&harness).len(), 2);
    assert!(std::fs::read(harness.path("backups").join(&good)).unwrap() == bytes);
    says(parbot(&harness, &["doctor"]).await.1, &advice);

    std::fs::remove_file(&harness.settings.database).unwrap();
    harness.run().await.end(Signal::TERM).await;
    says(harness.log_of_binary(), "If the database was lost, stop the bot and run `parbot restore backups/");
}

#[tokio::test]
async fn a_backup_in_format_2_is_listed_restored_over_a_damaged_database_and_rotated_out() {
    const OLD: &str = "backups/parbot-2026-03-01T0900Z.db";
    let mut harness = with_backups().await;
    harness.clock.set(time("2026-06-01T10:00:00Z"));
    harness.settings.backups.keep = 1;
    std::fs::create_dir(harness.path("backups")).unwrap();
    std::fs::write(harness.path(OLD), include_bytes!("../fixtures/format-2.sqlite")).unwrap();
    for name in ["parbot.db", "parbot.db-wal"] {
        std::fs::write(harness.path(name), "what a failing disk left".repeat(500)).unwrap();
    }
    let (status, said) = parbot(&harness, &["restore", OLD]).await;
    assert_eq!(status, 0, "{said}");
    says(parbot(&harness, &["doctor"]).await.1, "ok    backups: the newest in backups is from 2026-03-01");
    harness.start().await;
    wait_for_backups(&harness, "ok", 1).await;
    assert_eq!(names(&harness), ["parbot-2026-06-01T1000Z.db"]);
    assert!(harness.count("results").await > 0);
}

#[tokio::test]
async fn the_shipped_drop_in_moves_the_backups_to_a_folder_that_it_makes_writable() {
    let setting = |key| include_str!("../../deploy/backups.conf").lines().find_map(|it| it.strip_prefix(key));
    let (variable, folder) = setting("Environment=").unwrap().split_once('=').unwrap();
    assert_eq!(setting("ReadWritePaths="), Some(folder));
    let (harness, disk) = (Harness::offline(MONDAY, |_| {}).await, tempfile::tempdir().unwrap());
    let bot = harness.run_as(harness.parbot(&["run"]).env(variable, disk.path())).await;
    eventually("a backup", async || disk.path().join("parbot-2026-03-02T1000Z.db").exists()).await;
    bot.end(Signal::TERM).await;
    assert!(!harness.path("backups").exists());
}

#[tokio::test]
async fn a_failed_backup_shows_in_metrics_and_doctor_and_harms_no_play() {
    let mut harness = with_backups().await;
    std::fs::write(harness.path("backups"), "a file where the folder should be").unwrap();
    harness.start().await;
    wait_for_backups(&harness, "failed", 1).await;
    harness.setup("").await;
    says(harness.solve(&harness.admin, Kind::Reels).await.text(), "100 points");
    let (status, report) = parbot(&harness, &["doctor"]).await;
    says(&report, "FIX   backups: the last one failed: cannot write");
    assert_eq!(status, 1);
    std::fs::remove_file(harness.path("backups")).unwrap();
    harness.pass(TimeDelta::minutes(61)).await;
    wait_for_backups(&harness, "ok", 1).await;
    assert_eq!(parbot(&harness, &["doctor"]).await.0, 0);
}

#[tokio::test]
async fn restore_refuses_a_running_bot_and_a_damaged_copy_and_keeps_the_old_file() {
    let mut harness = Harness::new().await;
    harness.solve(&harness.admin, Kind::Reels).await;
    parbot(&harness, &["backup", "good.db"]).await;
    harness.solve(&harness.admin, Kind::Dots).await;
    says(parbot(&harness, &["restore", "good.db"]).await.1, "another Parbot process is using it");
    harness.stop().await;

    let good = std::fs::read(harness.path("good.db")).unwrap();
    let mut scrambled = good.clone();
    scrambled[good.len() / 2..][..8_192].fill(0xFF);
    for (name, bytes) in [
        ("cut.db", &good[..good.len() / 2]),
        ("short.db", &good[..good.len() - 1]),
        ("scrambled.db", &scrambled),
        ("empty.db", &[]),
        ("text.db", b"not a database at all"),
    ] {
        std::fs::write(harness.path(name), bytes).unwrap();
    }
    for name in ["cut.db", "short.db", "scrambled.db", "empty.db", "text.db", "absent.db", "parbot.db"] {
        let (status, said) = parbot(&harness, &["restore", name]).await;
        assert_eq!((status, harness.count("results").await), (1, 2), "{name}: {said}");
    }

    let (status, said) = parbot(&harness, &["restore", "good.db"]).await;
    assert_eq!(status, 0, "{said}");
    harness.start().await;
    assert_eq!((standings(&harness.admin, "").await.as_str(), harness.posts().len()), ("1 Badger 100", 1));
    harness.stop().await;
    let kept = said.split("kept as ").nth(1).unwrap().split(". The bot").next().unwrap();
    assert_eq!(parbot(&harness, &["restore", kept]).await.0, 0);
    assert_eq!(harness.count("results").await, 2);
}

#[tokio::test]
async fn a_refused_token_ends_in_the_way_that_the_service_manager_needs() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let run = |way: &str| {
        let mut command = harness.parbot(&["run", "--if-refused", way]);
        command.env("DISCORD_TOKEN", "not.the.token");
        command
    };
    for (way, status) in [("fail", 1), ("stop", 78)] {
        assert_eq!(run(way).output().await.unwrap().status.code(), Some(status));
    }
    let mut waiting = crate::process::Process::spawn(&mut run("wait"), harness.folder.path());
    says(waiting.connected().await, "waits, idle");
    assert!(waiting.end(Signal::TERM).await.success());
    for (file, line) in [
        ("parbot.service", "run --if-refused stop"),
        ("parbot.service", "RestartPreventExitStatus=2 78"),
        ("compose.yaml", "[run, --if-refused, wait]"),
    ] {
        says(std::fs::read_to_string(format!("{}/deploy/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap(), line);
    }
}
