//! `/setup`.

use parbot::puzzle::Kind;
use parbot::standin::permissions;

use crate::as_player::{stamp, *};
use crate::harness::*;

#[tokio::test]
async fn times_and_zones_are_understood_as_typed() {
    let harness = Harness::new().await;
    for (options, read) in [
        ("time:9am", "09:00 in `UTC`"),
        ("time:21:30", "21:30 in `UTC`"),
        ("time:9.30", "09:30 in `UTC`"),
        ("timezone:europe/berlin", "09:30 in `Europe/Berlin`"),
        ("timezone:UTC+2", "09:30 in `UTC+02:00`"),
        ("timezone:Berlin", "09:30 in `Europe/Berlin`"),
    ] {
        says(harness.setup(options).await, read);
        harness.pass(chrono::TimeDelta::minutes(16)).await;
    }
    says(harness.setup("timezone:Honolulu").await, &stamp("2026-03-03T21:30:00Z"));
    harness.setup("timezone:Berlin").await;
    says(harness.setup("timezone:IST").await, "`Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`");
    says(harness.setup("timezone:Munich").await, "Give your country");
    says(harness.setup("timezone:Narnia").await, "\"Narnia\"");
    says(harness.setup("time:25:00 timezone:UTC").await, "can't read");
    says(harness.admin.slash("/admin status").await.text(), "09:30 in `Europe/Berlin`");
    assert_eq!(harness.posts().len(), 1);
}

#[tokio::test]
async fn zones_are_suggested() {
    let harness = Harness::online(MONDAY).await;
    for (typed, first) in [
        ("", "UTC"),
        ("new y", "America/New_York"),
        ("berl", "Europe/Berlin"),
        ("utc+5:30", "UTC+05:30"),
        ("ist", "Asia/Kolkata"),
        ("germ", "Europe/Berlin"),
        ("são p", "America/Sao_Paulo"),
    ] {
        assert_eq!(harness.admin.autocomplete("/setup", "timezone", typed).await.choices()[0].name, first);
    }
    assert_eq!(harness.admin.autocomplete("/setup", "timezone", "a").await.choices().len(), 25);
}

#[tokio::test]
async fn every_date_option_suggests_the_servers_own_days() {
    let harness = Harness::set_up(MONDAY, "").await;
    harness.next_day().await;
    let offered = async |line, option, typed| -> Vec<String> {
        let answer = harness.admin.autocomplete(line, option, typed).await;
        answer.choices().iter().map(|choice| format!("{} {}", choice.name, choice.value)).collect()
    };
    let (monday, tuesday) = (r#"Monday 2 March "2026-03-02""#, r#"Tuesday 3 March "2026-03-03""#);
    for line in ["/leaderboard", "/admin void", "/admin remove-result", "/admin inspect"] {
        assert_eq!(offered(line, "date", "").await, [tuesday, monday], "{line}");
    }
    for typed in ["mo", "2", "yesterday", "2026-03-02", "2 marc", "03/02"] {
        assert_eq!(offered("/admin export", "until", typed).await, [monday], "{typed}");
    }
    assert!(offered("/practice", "date", "1 March").await.is_empty());
}

#[tokio::test]
async fn a_date_in_doubt_gets_a_question() {
    let harness = Harness::set_up(MONDAY, "").await;
    let answer = async |date| harness.admin.command("practice", serde_json::json!({ "date": date })).await;
    says(answer("03/04/2026").await.text(), "could be 3 April 2026 or 4 March 2026");
    says(answer("Friday 2 March").await.text(), "2 March 2026 is a Monday");
}

#[tokio::test]
async fn missing_rights_are_named_and_nothing_is_saved() {
    let harness = Harness::online(MONDAY).await;
    harness.discord.set_bot_permissions(
        harness.channel,
        permissions::USUAL & !permissions::ATTACH_FILES & !permissions::READ_MESSAGE_HISTORY,
    );
    says(harness.setup("").await, "**Attach Files, Read Message History**");
    harness.discord.set_bot_permissions(harness.channel, 0);
    says(harness.setup("").await, "**View Channel**");
    says(harness.member("Otter").overriding().slash("/setup").await.text(), "Manage Server");
    assert_eq!(harness.count("servers").await, 0);
}

#[tokio::test]
async fn the_ping_role_alone_is_pinged_and_can_be_cleared() {
    let harness = Harness::online(MONDAY).await;
    let role = harness.discord.add_role(harness.guild, "Puzzlers", true);
    harness.discord.add_role(harness.guild, "Quiet", false);
    omits(harness.setup("ping_role:@Puzzlers").await, "cannot be mentioned");
    assert_eq!(Vec::from_iter(harness.post().pings.roles.clone()), [role]);
    assert!(harness.admin.private_messages().iter().all(|answer| answer.pings.is_empty()));
    says(harness.setup("ping_role:@Quiet").await, "cannot be mentioned");
    says(harness.setup("clear_ping_role:true").await, "Pings: nobody");
    harness.next_day().await;
    assert!(harness.post().pings.is_empty());
}

#[tokio::test]
async fn changes_apply_from_the_next_daily() {
    let harness = Harness::new().await;
    harness.setup("puzzles:dots mode:race rules:nudge").await;
    let board = harness.member("Otter").slash("/play").await.message();
    assert_eq!(position(&board), harness.scramble(Kind::Reels));
    says(harness.solve(&harness.admin, Kind::Reels).await.text(), "100 points");
    harness.next_day().await;
    assert_eq!(harness.post().labels(), ["Play Think-a-Dot", "Leaderboard", "How to play"]);
    says(harness.admin.slash("/play puzzle:reels").await.text(), "no Reels daily today");
    says(harness.post().text(), "Race day");
    assert_eq!(position(&harness.admin.slash("/play").await.message()).rules(), parbot::puzzle::Rules::Nudge);
}

#[tokio::test]
async fn a_new_time_or_zone_brings_no_second_daily_and_breaks_no_streak() {
    let harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    for options in ["time:11:00", "timezone:Pacific/Honolulu", "time:23:00 timezone:Pacific/Kiritimati"] {
        harness.setup(options).await;
        harness.pass(chrono::TimeDelta::hours(2)).await;
        says(harness.solve(&harness.admin, Kind::Reels).await.text(), "finished that daily already");
    }
    harness.setup("time:00:30").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02"]);
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 1");
    // Honolulu's schedule had moved the close to 21:00, and Kiritimati is a day on by then.
    harness.go_to("2026-03-03T21:00:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-04"]);
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 2");
}

#[tokio::test]
async fn a_deleted_or_moved_post_comes_again_with_the_same_scrambles() {
    let harness = Harness::new().await;
    let first = harness.post();
    harness.setup("").await;
    assert_eq!(harness.posts().len(), 1);
    harness.discord.delete_message(first.id);
    assert_eq!(position(&harness.admin.slash("/play").await.message()), positions(&first)[0]);
    harness.setup("").await;
    assert_eq!(harness.posts().iter().map(positions).collect::<Vec<_>>(), [positions(&first)]);

    let other = harness.discord.add_channel(harness.guild, "other");
    harness.setup(&format!("channel:{other}")).await;
    assert_eq!(harness.posts_in(other).iter().map(positions).collect::<Vec<_>>(), [positions(&first)]);
}
