//! The database's files are deleted, replaced or emptied.

use std::fs;

use parbot::store::file;
use rustix::process::Signal;

use crate::as_player::*;
use crate::gateway::{harness_with_health_routes, health_becomes};
use crate::harness::*;

const LOST: &str = "deleted or replaced";

/// Does `damage` between two presses, with a backup at hand, and checks that the second is refused.
async fn refuses_presses_after(damage: impl FnOnce(&Harness)) -> Harness {
    let harness = harness_with_health_routes(|_| {}).await;
    let board = harness.admin.slash("/practice level:saturday").await.message();
    file::backup(&harness.settings.database, &harness.path("backup")).await.unwrap();
    harness.admin.press(&board, "A+").await.update();
    health_becomes(&harness, 200, "ok").await;
    damage(&harness);
    let refusal = harness.admin.press(&board, "B+").await.new_message();
    says(refusal.text(), "not saved");
    says(refusal.text(), LOST);
    health_becomes(&harness, 503, "the database was deleted or replaced").await;
    harness
}

#[tokio::test]
async fn a_deleted_database_stops_play() {
    refuses_presses_after(|it| fs::remove_file(it.path("parbot.db")).unwrap()).await;
}

#[tokio::test]
async fn a_backup_moved_over_the_database_stops_play() {
    refuses_presses_after(|it| fs::rename(it.path("backup"), it.path("parbot.db")).unwrap()).await;
}

#[tokio::test]
async fn a_backup_copied_over_the_database_stops_play() {
    refuses_presses_after(|it| _ = fs::copy(it.path("backup"), it.path("parbot.db")).unwrap()).await;
}

#[tokio::test]
async fn a_deleted_log_stops_play_and_a_restart_keeps_every_answered_press() {
    let mut harness = refuses_presses_after(|it| fs::remove_file(it.path("parbot.db-wal")).unwrap()).await;
    harness.restart().await;
    health_becomes(&harness, 200, "ok").await;
    assert_eq!(harness.count("actions").await, 1);
}

#[tokio::test]
async fn an_idle_bot_logs_the_loss_with_what_to_do() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let bot = harness.run().await;
    fs::remove_file(harness.path("parbot.db")).unwrap();
    let reports = || {
        harness
            .log_of_binary()
            .lines()
            .filter(|line| line.contains("scheduler") && line.contains(LOST))
            .count()
    };
    eventually("the loss to be logged", async || reports() > 0).await;
    says(harness.admin.slash("/play").await.text(), LOST);
    bot.end(Signal::TERM).await;
    says(harness.log_of_binary(), "put a backup in place");
    assert!(!harness.path("parbot.db").exists());
}

#[tokio::test]
async fn doctor_says_that_an_empty_file_is_empty() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    fs::write(&harness.settings.database, "").unwrap();
    let (code, report) = harness.doctor().await;
    says(report, "FIX   database: parbot.db is empty");
    assert_eq!((code, fs::read(&harness.settings.database).unwrap()), (1, Vec::new()));
}
