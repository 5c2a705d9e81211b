//! `/setup`.

use parbot::{playground::rights, puzzle::Kind};

use crate::{club::*, screen::*};

fn stamp(moment: &str) -> String {
    format!("<t:{}:f>", time(moment).timestamp())
}

#[tokio::test]
async fn times_and_zones_are_understood_as_typed() {
    let club = Club::new().await;
    for (options, next) in [
        ("time:9am", "2026-03-03T09:00:00Z"),
        ("time:21:30", "2026-03-03T21:30:00Z"),
        ("time:9.30", "2026-03-03T09:30:00Z"),
        ("timezone:europe/berlin", "2026-03-03T08:30:00Z"),
        ("timezone:UTC+2", "2026-03-03T07:30:00Z"),
        ("timezone:Berlin", "2026-03-03T08:30:00Z"),
    ] {
        says(club.setup(options).await, &stamp(next));
    }
    says(club.setup("timezone:IST").await, "`Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`");
    says(club.setup("timezone:Narnia").await, "\"Narnia\"");
    says(club.setup("time:25:00 timezone:UTC").await, "can't read");
    says(club.admin.slash("/admin status").await.text(), "09:30 in `Europe/Berlin`");
    assert_eq!(club.posts().len(), 1);
}

#[tokio::test]
async fn zones_are_suggested() {
    let club = Club::online(MONDAY).await;
    for (typed, first) in [
        ("", "UTC"),
        ("new y", "America/New_York"),
        ("berl", "Europe/Berlin"),
        ("utc+5:30", "UTC+05:30"),
        ("ist", "Asia/Kolkata"),
    ] {
        assert_eq!(club.admin.autocomplete("/setup", "timezone", typed).await.choices()[0].name, first);
    }
    assert_eq!(club.admin.autocomplete("/setup", "timezone", "a").await.choices().len(), 25);
}

#[tokio::test]
async fn missing_rights_are_named_and_nothing_is_saved() {
    let club = Club::online(MONDAY).await;
    club.discord
        .set_bot_rights(club.channel, rights::USUAL & !rights::ATTACH_FILES & !rights::READ_MESSAGE_HISTORY);
    says(club.setup("").await, "**Attach Files, Read Message History**");
    club.discord.set_bot_rights(club.channel, 0);
    says(club.setup("").await, "**View Channel**");
    says(club.member("Otter").overriding().slash("/setup").await.text(), "Manage Server");
    assert_eq!(club.count("servers").await, 0);
}

#[tokio::test]
async fn the_ping_role_alone_is_pinged_and_can_be_cleared() {
    let club = Club::online(MONDAY).await;
    let role = club.discord.add_role(club.guild, "Puzzlers", true);
    club.discord.add_role(club.guild, "Quiet", false);
    omits(club.setup("ping_role:@Puzzlers").await, "cannot be mentioned");
    assert_eq!(Vec::from_iter(club.post().pings.roles.clone()), [role]);
    assert!(club.admin.private_messages().iter().all(|answer| answer.pings.is_empty()));
    says(club.setup("ping_role:@Quiet").await, "cannot be mentioned");
    says(club.setup("clear_ping_role:true").await, "Pings: nobody");
    says(club.setup(&format!("ping_role:{}", club.guild)).await, "Pings: nobody");
    club.next_day().await;
    assert!(club.post().pings.is_empty());
}

#[tokio::test]
async fn changes_apply_from_the_next_daily() {
    let club = Club::new().await;
    club.setup("puzzles:dots").await;
    says(club.solve(&club.admin, Kind::Reels).await.text(), "100 points");
    club.next_day().await;
    assert_eq!(club.post().labels(), ["Play Think-a-Dot", "Leaderboard", "How to play"]);
    says(club.admin.slash("/play puzzle:reels").await.text(), "no Reels daily today");
}

#[tokio::test]
async fn a_new_time_or_zone_brings_no_second_daily_and_breaks_no_streak() {
    let club = Club::new().await;
    club.solve_by_reply(&club.admin).await;
    for options in ["time:11:00", "timezone:Pacific/Honolulu", "time:23:00 timezone:Pacific/Kiritimati"] {
        club.setup(options).await;
        club.pass(chrono::TimeDelta::hours(2)).await;
        says(club.solve(&club.admin, Kind::Reels).await.text(), "finished that daily already");
    }
    // In the new zone, Tuesday's post time has passed already.
    club.setup("time:00:30").await;
    assert_eq!(dates(&club.posts()), ["2026-03-02", "2026-03-03"]);
    club.solve_by_reply(&club.admin).await;
    assert_eq!(standings(&club.admin, "period:streak").await, "1 Badger 2");
}

#[tokio::test]
async fn a_deleted_or_moved_post_comes_again_with_the_same_scrambles() {
    let club = Club::new().await;
    let first = club.post();
    club.setup("").await;
    assert_eq!(club.posts().len(), 1);
    club.discord.delete_message(first.id);
    assert_eq!(position(&club.admin.slash("/play").await.message()), positions(&first)[0]);
    club.setup("").await;
    assert_eq!(club.posts().iter().map(positions).collect::<Vec<_>>(), [positions(&first)]);

    let other = club.discord.add_channel(club.guild, "other");
    club.setup(&format!("channel:{other}")).await;
    assert_eq!(club.posts_in(other).iter().map(positions).collect::<Vec<_>>(), [positions(&first)]);
}
