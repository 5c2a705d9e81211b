//! What `/setup`, a pause and a reminder say about the days ahead comes true.

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

async fn streak(harness: &Harness) -> String {
    standings(&harness.admin, "period:streak").await
}

#[tokio::test]
async fn a_day_that_a_change_shortens_is_named_and_breaks_no_streak() {
    let harness = Harness::set_up("2026-03-02T22:00:00Z", "time:21:00").await;
    harness.go_to("2026-03-03T12:00:00Z").await;
    harness.solve(&harness.admin, Kind::Reels).await;
    says(harness.setup("time:09:00").await, "The daily of Tuesday 3 March is short");
    for moment in ["2026-03-03T21:00:00Z", "2026-03-04T12:00:00Z"] {
        harness.go_to(moment).await;
    }
    harness.solve(&harness.admin, Kind::Reels).await;
    assert_eq!((harness.posts().len(), streak(&harness).await.as_str()), (3, "1 Badger 2"));
}

#[tokio::test]
async fn a_promised_daily_of_exactly_two_hours_is_posted() {
    let harness = Harness::new().await;
    harness.setup("time:22:00").await;
    harness.pass(TimeDelta::hours(1)).await;
    says(harness.setup("time:midnight").await, &format!("Next post\n{}", stamp("2026-03-03T22:00:00Z")));
    harness.go_to("2026-03-03T22:00:30Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn a_change_that_is_put_back_within_fifteen_minutes_leaves_no_trace() {
    let harness = Harness::set_up(MONDAY, "time:00:00").await;
    harness.setup("time:23:00").await;
    harness.pass(TimeDelta::minutes(14)).await;
    omits(harness.setup("time:00:00").await, "no daily for");
    says(harness.post().text(), &stamp("2026-03-03T00:00:00Z"));
    harness.go_to("2026-03-03T00:00:00Z").await;
    assert_eq!(
        (dates(&harness.posts()).pop().unwrap().as_str(), harness.count("days WHERE excused").await),
        ("2026-03-03", 0)
    );
}

#[tokio::test]
async fn a_day_that_was_open_under_twelve_hours_breaks_no_streak() {
    let harness = Harness::new().await;
    harness.solve(&harness.admin, Kind::Reels).await;
    harness.admin.slash("/admin pause").await.message();
    harness.go_to("2026-03-05T06:30:00Z").await;
    says(harness.admin.slash("/admin resume").await.text(), "on its way");
    harness.settle().await;
    harness.go_to("2026-03-05T09:00:00Z").await;
    assert_eq!((harness.posts().len(), streak(&harness).await.as_str()), (3, "1 Badger 1"));
}

#[tokio::test]
async fn what_is_said_during_a_pause_is_true() {
    let harness = Harness::new().await;
    let (admin, other) = (&harness.admin, harness.discord.add_channel(harness.guild, "other"));
    admin.slash("/remind enabled:true").await.message();
    says(admin.slash("/admin resume").await.text(), "is not paused");
    admin.slash("/admin pause").await.message();
    says(admin.slash("/admin pause").await.text(), "paused already");
    assert_eq!(harness.count("admin_actions WHERE action IN ('pause', 'resume')").await, 1);
    let answer = harness.setup(&format!("channel:{other} time:10:00")).await;
    says(&answer, "The daily is paused");
    omits(&answer, "begins with the post");
    let status = admin.slash("/admin status").await.text();
    says(&status, &format!("Not posted in <#{other}>, as the daily is paused"));
    omits(&status, "About to be posted");

    harness.go_to("2026-03-03T08:30:00Z").await;
    says(harness.discord.dms(admin.id)[0].text(), &format!("<#{}>", harness.channel));
    harness.go_to("2026-03-04T09:00:00Z").await;
    admin.slash("/admin resume").await.message();
    harness.settle().await;
    let status = admin.slash("/admin status").await.text();
    says(&status, &format!("Posted in <#{}>", harness.channel));
    omits(&status, "Not posted");
}

#[tokio::test]
async fn a_reminder_follows_a_close_that_moves_and_the_members_language() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    omits(otter.slash("/remind enabled:true").await.text(), "next daily");
    harness.go_to("2026-03-03T07:30:00Z").await;
    says(harness.admin.slash("/remind enabled:true").await.text(), "They begin with the next daily");
    harness.setup("time:15:00").await;
    harness.discord.set_locale(otter.id, "de");
    otter.slash("/help").await.message();
    harness.go_to("2026-03-03T13:00:00Z").await;
    let reminders = harness.discord.dms(otter.id);
    assert_eq!(reminders.len(), 2);
    says(reminders[1].text(), &format!("endet um <t:{}:t>", time("2026-03-03T15:00:00Z").timestamp()));
}

#[tokio::test]
async fn reminders_end_after_a_week_with_no_play_and_the_last_says_so() {
    let harness = Harness::set_up(MONDAY, "puzzles:dots").await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    for member in [&otter, &heron] {
        member.slash("/remind enabled:true").await.message();
    }
    for day in 3..12 {
        harness.go_to(&format!("2026-03-{day:02}T07:00:00Z")).await;
        harness.go_to(&format!("2026-03-{day:02}T09:00:00Z")).await;
        if day == 6 {
            heron.slash("/play").await.message();
        }
    }
    let are_last = |member: u64| {
        harness
            .discord
            .dms(member)
            .iter()
            .map(|it| it.text().contains("the last reminder"))
            .collect::<Vec<_>>()
    };
    assert_eq!(are_last(otter.id), [false, false, false, false, false, false, true]);
    assert_eq!(are_last(heron.id), [false; 9]);
}

#[tokio::test]
async fn everyone_is_refused_as_a_role_and_nothing_changes() {
    let harness = Harness::online(MONDAY).await;
    let role = harness.discord.add_role(harness.guild, "Puzzlers", true);
    harness.setup(&format!("ping_role:{role}")).await;
    for option in ["ping_role", "champion_role"] {
        says(
            harness.setup(&format!("{option}:{} time:11:00", harness.guild)).await,
            "never ping or crown everyone",
        );
    }
    let status = harness.admin.slash("/admin status").await.text();
    says(&status, &format!("Pings: <@&{role}>"));
    says(&status, "Time: 09:00");
}
