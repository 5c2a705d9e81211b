//! `/remind` and `/mydata`.

use chrono::TimeDelta;
use parbot::{playground::Fault, puzzle::Kind};

use crate::{club::*, screen::*};

#[tokio::test]
async fn one_reminder_goes_to_each_who_asked_and_has_not_solved() {
    let mut club = Club::new().await;
    let members = ["Blocks", "Waits", "Solved", "Regrets", "Silent"].map(|name| club.member(name));
    for member in &members[..4] {
        member.slash("/remind enabled:true").await.message();
    }
    club.discord.block_dms(members[0].id, true);
    club.solve_by_reply(&members[2]).await;
    members[3].slash("/remind enabled:false").await.message();
    let received = |club: &Club| members.each_ref().map(|member| club.discord.dms(member.id).len());

    club.go_to("2026-03-03T06:59:00Z").await;
    assert_eq!(received(&club), [0; 5]);
    club.down_for(TimeDelta::minutes(2)).await;
    club.down_for(TimeDelta::minutes(10)).await;
    assert_eq!(received(&club), [0, 1, 0, 0, 0]);

    let reminder = &club.discord.dms(members[1].id)[0];
    says(members[1].press(reminder, "Stop reminders").await.text(), "Reminders are off");
    club.go_to("2026-03-03T10:00:00Z").await;
    club.go_to("2026-03-04T07:00:00Z").await;
    assert_eq!(received(&club), [0, 1, 1, 0, 0]);
}

#[tokio::test]
async fn a_doubtful_reminder_is_dropped() {
    let club = Club::new().await;
    club.admin.slash("/remind enabled:true").await.message();
    club.discord.fail_next(5, "POST", "/messages", Fault::DropReply);
    club.go_to("2026-03-03T07:00:00Z").await;
    club.pass(TimeDelta::minutes(30)).await;
    assert_eq!(
        (club.discord.dms(club.admin.id).len(), club.count("outbox WHERE user_id IS NOT NULL").await),
        (1, 0)
    );
}

#[tokio::test]
async fn export_and_delete_cover_every_server_and_nobody_else() {
    let mut club = Club::new().await;
    let otter = club.member("OtterOfRecord");
    let elsewhere = club.other_server("").await.channel;
    club.discord.join(club.discord.guild_of(elsewhere), otter.id);
    for member in [&otter, &club.discord.actor(otter.id, elsewhere), &club.admin] {
        club.solve_by_reply(member).await;
    }
    let export = otter.slash("/mydata export").await.message();
    let data: serde_json::Value = serde_json::from_slice(&export.files[0].bytes).unwrap();

    assert!(
        export.ephemeral
            && data["user_id"].as_str() == Some(&otter.id.to_string())
            && data["servers"][1]["name"] == "OtterOfRecord"
    );
    assert_eq!(["servers", "results", "attempts"].map(|key| data[key].as_array().unwrap().len()), [2; 3]);
    says(data["attempts"].to_string(), &solution(club.scramble(Kind::Reels)));
    omits(data.to_string(), "Badger");

    says(confirm(&otter, "/mydata delete").await, "deleted");
    for table in ["players", "attempts", "results", "totals"] {
        assert_eq!(club.count(&format!("{table} WHERE user_id = {}", otter.id)).await, 0, "{table}");
    }
    assert_eq!(standings(&otter, "period:all").await, "1 Badger 100");
    club.stop().await;
    omits(String::from_utf8_lossy(&std::fs::read(&club.settings.database).unwrap()), "OtterOfRecord");
}

#[tokio::test]
async fn deleting_buys_no_second_ranked_attempt() {
    let club = Club::new().await;
    let otter = club.member("Otter");
    press_all(&otter, &otter.slash("/play").await.message(), &["Give up", "Yes, give up"]).await;
    confirm(&otter, "/mydata delete").await;
    says(club.solve(&otter, Kind::Reels).await.text(), "before deleting your data");
    says(club.solve(&otter, Kind::Dots).await.text(), "100 points");
    club.next_day().await;
    assert_eq!(club.count("bars").await, 0);
    club.solve_by_reply(&otter).await;
}
