//! The application's own settings: its commands and its privacy link.

use parbot::standin::Fault;

use crate::as_player::*;
use crate::gateway::health_becomes;
use crate::harness::*;

#[tokio::test]
async fn the_entry_point_of_an_application_with_activities_is_kept() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.discord.enable_activities();
    let entry_point = harness.discord.commands().remove(0);
    harness.start().await;
    let kept = harness.discord.commands().into_iter().find(|command| command["type"] == 4).unwrap();
    assert_eq!((&kept["id"], &kept["handler"]), (&entry_point["id"], &entry_point["handler"]));
    assert_eq!(harness.discord.requests("PUT /applications"), 1);
    says(harness.admin.slash("/help").await.text(), "Privacy");
}

#[tokio::test]
async fn a_failed_registration_shows_in_health_and_doctor_until_it_works() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    says(harness.doctor().await.1, "ok    commands: some are not registered yet");
    harness.settings.health_addr = "127.0.0.1:0".parse().ok();
    harness.discord.fail_next(u32::MAX, "PUT", "/commands", Fault::Error { status: 400, code: 30_032 });
    harness.launch().await;
    let cause = "the commands are not registered: Discord refused with status 400, code 30032";
    health_becomes(&harness, 503, cause).await;
    let (status, report) = harness.doctor().await;
    says(report, "FIX   commands: a bot is running, and Discord lacks some");
    assert_eq!(status, 1);

    harness.discord.calm();
    health_becomes(&harness, 200, "ok").await;
    says(harness.doctor().await.1, "ok    commands: all are registered");
}

#[tokio::test]
async fn help_shows_the_applications_privacy_link_and_doctor_notes_a_missing_one() {
    const LINK: &str = "https://example.org/privacy";
    let mut harness = Harness::online(MONDAY).await;
    omits(harness.admin.slash("/help").await.text(), "Privacy policy");
    says(harness.doctor().await.1, "privacy: the application has no link to a privacy policy");
    harness.discord.set_privacy_link(LINK);
    harness.restart().await;
    let line = format!("[Privacy policy](<{LINK}>)");
    eventually("the link", async || harness.admin.slash("/help").await.text().contains(&line)).await;
    says(harness.doctor().await.1, &format!("ok    privacy: /help links to {LINK}"));
}
