//! Reminders, within what Discord allows for direct messages.

use chrono::TimeDelta;
use parbot::standin::Actor;

use crate::as_player::*;
use crate::harness::*;

const REMINDER_TIME: &str = "2026-03-03T07:00:00Z";

async fn subscriber(harness: &Harness, name: &str) -> Actor {
    let member = harness.member(name);
    member.slash("/remind enabled:true").await.message();
    harness.settle().await;
    member
}

#[tokio::test]
async fn a_pause_after_the_post_keeps_its_reminders() {
    let harness = Harness::new().await;
    let otter = subscriber(&harness, "Otter").await;
    harness.admin.slash("/admin pause").await.message();
    harness.go_to(REMINDER_TIME).await;
    assert_eq!(harness.discord.dms(otter.id).len(), 1);
}

#[tokio::test]
async fn each_direct_channel_is_opened_once_ahead_of_time_even_if_discord_limits_that() {
    let harness = Harness::new().await;
    let mut members = Vec::new();
    for n in 0..15 {
        members.push(subscriber(&harness, &format!("Member{n}")).await);
    }
    harness.pass(TimeDelta::minutes(1)).await;
    let opened = harness.discord.requests("/users/@me/channels");
    assert!(opened > 15, "some openings were refused and tried again");
    for moment in [REMINDER_TIME, "2026-03-03T09:00:00Z", "2026-03-04T07:00:00Z"] {
        harness.go_to(moment).await;
    }
    assert!(members.iter().all(|member| harness.discord.dms(member.id).len() == 2));
    assert_eq!(harness.discord.requests("/users/@me/channels"), opened);
}

#[tokio::test]
async fn a_refused_reminder_turns_them_off_and_the_member_is_told_once() {
    let harness = Harness::new().await;
    let otter = subscriber(&harness, "Otter").await;
    harness.discord.block_dms(otter.id, true);
    harness.go_to(REMINDER_TIME).await;
    assert_eq!(harness.count("players WHERE remind").await, 0);
    says(otter.slash("/play").await.text(), "your reminders are off");
    omits(otter.slash("/play").await.text(), "reminders");
}
