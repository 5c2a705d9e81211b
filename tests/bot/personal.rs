//! `/remind` and `/mydata`.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Fault;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn one_reminder_goes_to_each_who_asked_and_has_not_solved() {
    let mut harness = Harness::new().await;
    let members = ["Blocks", "Waits", "Solved", "Regrets", "Silent"].map(|name| harness.member(name));
    for member in &members[..4] {
        member.slash("/remind enabled:true").await.message();
    }
    harness.discord.block_dms(members[0].id, true);
    harness.solve_by_reply(&members[2]).await;
    members[3].slash("/remind enabled:false").await.message();
    let received = |harness: &Harness| members.each_ref().map(|member| harness.discord.dms(member.id).len());

    harness.go_to("2026-03-02T18:59:00Z").await;
    assert_eq!(received(&harness), [0; 5]);
    harness.down_for(TimeDelta::minutes(2)).await;
    harness.down_for(TimeDelta::minutes(10)).await;
    assert_eq!(received(&harness), [0, 1, 0, 0, 0]);

    let reminder = &harness.discord.dms(members[1].id)[0];
    says(members[1].press(reminder, "Stop reminders").await.text(), "Reminders are off");
    harness.go_to("2026-03-03T10:00:00Z").await;
    harness.go_to("2026-03-04T07:00:00Z").await;
    assert_eq!(received(&harness), [0, 1, 1, 0, 0]);
}

#[tokio::test]
async fn a_doubtful_reminder_is_dropped() {
    let harness = Harness::new().await;
    harness.admin.slash("/remind enabled:true").await.message();
    harness.discord.fail_next(5, "POST", "/messages", Fault::DropReply);
    harness.go_to("2026-03-03T07:00:00Z").await;
    harness.pass(TimeDelta::minutes(30)).await;
    assert_eq!(
        (
            harness.discord.dms(harness.admin.id).len(),
            harness.count("outbox WHERE user_id IS NOT NULL").await
        ),
        (1, 0)
    );
}

#[tokio::test]
async fn export_and_delete_cover_every_server_and_nobody_else() {
    let mut harness = Harness::new().await;
    let otter = harness.member("OtterOfRecord");
    let elsewhere = harness.other_server("").await.channel;
    harness.discord.join(harness.discord.guild_of(elsewhere), otter.id);
    for member in [&otter, &harness.discord.actor(otter.id, elsewhere), &harness.admin] {
        harness.solve_by_reply(member).await;
    }
    let export = otter.slash("/mydata export").await.message();
    let data: serde_json::Value = serde_json::from_slice(&export.files[0].bytes).unwrap();

    assert!(
        export.ephemeral
            && data["user_id"].as_str() == Some(&otter.id.to_string())
            && data["servers"][1]["name"] == "OtterOfRecord"
    );
    assert_eq!(["servers", "results", "attempts"].map(|key| data[key].as_array().unwrap().len()), [2; 3]);
    says(data["attempts"].to_string(), &solution(harness.scramble(Kind::Reels)));
    omits(data.to_string(), "Badger");

    says(confirm(&otter, "/mydata delete").await, "deleted");
    for table in ["players", "attempts", "results", "totals"] {
        assert_eq!(harness.count(&format!("{table} WHERE user_id = {}", otter.id)).await, 0, "{table}");
    }
    assert_eq!(standings(&otter, "period:all").await, "1 Badger 100");
    harness.stop().await;
    omits(String::from_utf8_lossy(&std::fs::read(&harness.settings.database).unwrap()), "OtterOfRecord");
}

#[tokio::test]
async fn deleting_buys_no_second_ranked_attempt() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    give_up(&otter, &otter.slash("/play").await.message()).await;
    confirm(&otter, "/mydata delete").await;
    says(harness.solve(&otter, Kind::Reels).await.text(), "before your data was erased");
    says(harness.solve(&otter, Kind::Dots).await.text(), "100 points");
    harness.next_day().await;
    assert_eq!(harness.count("restrictions").await, 0);
    harness.solve_by_reply(&otter).await;
}
