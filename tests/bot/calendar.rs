//! The calendar under changes of settings, and under a clock that is wrong.

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

async fn streak(harness: &Harness) -> String {
    standings(&harness.admin, "period:streak").await
}

#[tokio::test]
async fn an_earlier_time_leaves_the_open_daily_open_and_says_when_it_begins() {
    let harness = Harness::set_up("2026-03-02T17:00:00Z", "time:16:00").await;
    harness.solve_by_reply(&harness.admin).await;
    harness.go_to("2026-03-03T16:00:00Z").await;
    let board = harness.admin.slash("/play").await.message();
    harness.go_to("2026-03-04T10:22:00Z").await;
    let answer = harness.setup("time:9am").await;
    says(&answer, &format!("stays open until {}", stamp("2026-03-04T16:00:00Z")));
    says(&answer, &format!("begins with the post of {}", stamp("2026-03-05T09:00:00Z")));
    assert_eq!(streak(&harness).await, "1 Badger 1");
    says(press_out(&harness.admin, &board).await.text(), "100 points");
    for moment in ["2026-03-04T16:00:00Z", "2026-03-05T09:00:00Z"] {
        harness.go_to(moment).await;
        harness.solve_by_reply(&harness.admin).await;
    }
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03", "2026-03-04", "2026-03-05"]);
    assert_eq!(streak(&harness).await, "1 Badger 4");
}

#[tokio::test]
async fn a_zone_that_is_ahead_posts_nothing_until_the_first_daily_has_closed() {
    let harness = Harness::set_up("2026-03-02T21:13:00Z", "").await;
    omits(harness.setup("timezone:Auckland").await, "no daily for");
    harness.go_to("2026-03-03T08:59:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02"]);
    harness.go_to("2026-03-03T09:00:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn a_date_that_the_new_zone_is_past_is_skipped_and_named() {
    let harness = Harness::set_up("2026-03-01T17:00:00Z", "time:16:00").await;
    harness.go_to("2026-03-02T12:13:00Z").await;
    says(harness.setup("time:midnight timezone:Auckland").await, "no daily for Monday 2 March");
    assert_eq!(dates(&harness.posts()), ["2026-03-01"]);
    harness.go_to("2026-03-02T16:00:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-01", "2026-03-03"]);
}

#[tokio::test]
async fn a_resume_or_a_start_shortly_before_the_post_time_waits_for_it() {
    let mut harness = Harness::new().await;
    harness.admin.slash("/admin pause").await.message();
    harness.go_to("2026-03-05T08:22:00Z").await;
    says(
        harness.admin.slash("/admin resume").await.text(),
        &format!("Resumed. The next post is due {}", stamp("2026-03-05T09:00:00Z")),
    );
    harness.go_to("2026-03-05T09:00:00Z").await;
    harness.down_for(TimeDelta::hours(47)).await;
    says(harness.admin.slash("/play").await.text(), &stamp("2026-03-07T09:00:00Z"));
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-05"]);
}

#[tokio::test]
async fn a_date_that_comes_again_after_an_erasure_has_a_new_post_and_scramble() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let mut scrambles = vec![harness.scramble(Kind::Reels)];
    harness.go_to("2026-03-08T09:00:00Z").await;
    scrambles.push(harness.scramble(Kind::Reels));
    confirm(&harness.admin, "/admin erase").await;
    // It is still Saturday in Honolulu. Sunday's post is doubted, so the channel is searched for it.
    harness.setup("timezone:Honolulu time:00:00").await;
    scrambles.push(harness.scramble(Kind::Reels));
    harness.go_to("2026-03-08T10:30:00Z").await;
    scrambles.push(harness.scramble(Kind::Reels));
    assert_eq!(dates(&harness.posts()), ["2026-03-07", "2026-03-08", "2026-03-07", "2026-03-08"]);
    assert!(scrambles[0] != scrambles[2] && scrambles[1] != scrambles[3]);
}

#[tokio::test]
async fn moving_the_channel_away_and_back_posts_once_in_each() {
    let harness = Harness::new().await;
    let other = harness.discord.add_channel(harness.guild, "other");
    for channel in [other, harness.channel, other, harness.channel] {
        harness.setup(&format!("channel:{channel}")).await;
    }
    assert_eq!((harness.posts().len(), harness.posts_in(other).len()), (1, 1));
    says(harness.admin.slash("/admin status").await.text(), &format!("Posted in <#{}>", harness.channel));
}

#[tokio::test]
async fn a_later_close_is_corrected_on_the_post_which_keeps_its_picture() {
    let harness = Harness::new().await;
    harness.setup("time:11:00").await;
    says(harness.post().text(), &stamp("2026-03-03T11:00:00Z"));
    assert_eq!((harness.posts().len(), harness.post().files.len()), (1, 1));
    harness.pass(TimeDelta::minutes(16)).await;
    harness.setup("time:09:00").await;
    harness.go_to("2026-03-03T10:59:00Z").await;
    says(harness.solve(&harness.admin, Kind::Reels).await.text(), "100 points");
    assert_eq!(harness.posts().len(), 1);
}

#[tokio::test]
async fn a_clock_that_is_briefly_a_year_ahead_changes_nothing() {
    let harness = Harness::new().await;
    for error in [TimeDelta::days(365), TimeDelta::zero()] {
        harness.clock.set_error(error);
        harness.settle().await;
    }
    says(harness.solve(&harness.admin, Kind::Reels).await.text(), "100 points");
    harness.next_day().await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn dailies_go_on_after_a_start_with_the_clock_a_year_ahead() {
    let mut harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    harness.next_day().await;
    let tuesday = harness.post();
    harness.stop().await;
    harness.clock.set_error(TimeDelta::days(365));
    harness.start().await;
    harness.solve_by_reply(&harness.admin).await;
    harness.clock.set_error(TimeDelta::zero());
    harness.settle().await;
    // The wrong post has published Tuesday's solutions, so Tuesday stays closed, and breaks no streak.
    says(harness.admin.press(&tuesday, "Play Reels").await.text(), "is closed");
    harness.next_day().await;
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(streak(&harness).await, "1 Badger 2");
    for moment in ["2027-03-02T10:00:00Z", "2027-03-03T10:00:00Z", "2027-03-04T10:00:00Z"] {
        harness.go_to(moment).await;
    }
    assert_eq!(
        dates(&harness.posts()),
        ["2026-03-02", "2026-03-03", "2027-03-03", "2026-03-04", "2027-03-02", "2027-03-04"]
    );
}

#[tokio::test]
async fn a_start_with_the_clock_a_month_behind_changes_no_streak() {
    let mut harness = Harness::new().await;
    for solves in [true, true, false, true] {
        if solves {
            harness.solve_by_reply(&harness.admin).await;
        }
        harness.next_day().await;
    }
    for error in [TimeDelta::days(-30), TimeDelta::zero()] {
        harness.stop().await;
        harness.clock.set_error(error);
        harness.start().await;
        assert_eq!(streak(&harness).await, "1 Badger 1");
    }
    harness.solve_by_reply(&harness.admin).await;
    assert_eq!(
        (streak(&harness).await.as_str(), harness.count("days WHERE down_ms > 6 * 3600000").await),
        ("1 Badger 2", 0)
    );
}

#[tokio::test]
async fn a_closed_day_stays_closed_when_the_clock_falls_back_even_across_a_restart() {
    let mut harness = Harness::new().await;
    let (monday, answer) = (harness.post(), solution(harness.scramble(Kind::Reels)));
    harness.go_to("2026-03-03T08:59:50Z").await;
    harness.go_to("2026-03-03T09:00:00Z").await;
    harness.clock.set_error(TimeDelta::hours(-1));
    for _ in 0..2 {
        says(harness.admin.press(&monday, "Play Reels").await.text(), "is closed");
        says(harness.reply(&harness.admin, &monday, &answer).await.text(), "is closed");
        harness.restart().await;
    }
    assert_eq!(harness.count("results").await, 0);
}

#[tokio::test]
async fn a_day_that_is_reached_by_moving_the_clock_is_no_downtime() {
    let harness = Harness::set_up(MONDAY, "time:10:00").await;
    harness.solve_by_reply(&harness.admin).await;
    harness.setup("time:02:00").await;
    for _ in 0..3 {
        harness.next_day().await;
    }
    assert_eq!((streak(&harness).await.as_str(), harness.count("days WHERE down_ms > 60000").await), ("", 0));
}
