//! One post for each local date, whatever happens around it.

use chrono::TimeDelta;
use parbot::app::background::outbox::OutboxKind;
use parbot::bot::open_app;
use parbot::game::secret::Secret;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn a_restart_after_the_post_does_not_repeat_it() {
    let mut harness = Harness::new().await;
    harness.go_to("2026-03-03T09:00:00Z").await;
    harness.down_for(TimeDelta::minutes(1)).await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn after_downtime_only_todays_post_goes_out() {
    let mut harness = Harness::new().await;
    harness.go_to("2026-03-03T08:59:00Z").await;
    harness.down_for(TimeDelta::minutes(30)).await;
    harness.down_for(TimeDelta::days(3)).await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03", "2026-03-06"]);
    says(harness.post().text(), "Recap of Tuesday 3 March");
}

#[tokio::test]
async fn the_first_daily_is_todays_even_before_the_post_time() {
    let harness = Harness::set_up("2026-03-02T07:00:00Z", "").await;
    harness.go_to("2026-03-03T08:59:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02"]);
    harness.go_to("2026-03-03T09:00:00Z").await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn clock_changes_and_odd_offsets_give_one_post_a_date() {
    for (start, options, posts) in [
        ("2026-03-28T12:00:00Z", "time:02:30 timezone:Berlin", ["03-29 01:00", "03-30 00:30"]),
        ("2026-10-31T12:00:00Z", "time:01:30 timezone:New York", ["11-01 05:30", "11-02 06:30"]),
        ("2026-03-28T12:00:00Z", "time:00:00 timezone:Kolkata", ["03-28 18:30", "03-29 18:30"]),
    ] {
        let harness = Harness::set_up(start, options).await;
        let mut seen = Vec::new();
        for half_hours in 1..=96 {
            let (now, before) = (time(start) + TimeDelta::minutes(30 * half_hours), harness.posts().len());
            harness.go_to(&now.to_rfc3339()).await;
            seen.extend(std::iter::repeat_n(
                now.format("%m-%d %H:%M").to_string(),
                harness.posts().len() - before,
            ));
        }
        assert_eq!(seen, posts);
        let dates: Vec<chrono::NaiveDate> =
            dates(&harness.posts()).iter().map(|date| date.parse().unwrap()).collect();
        assert_eq!(dates, dates[0].iter_days().take(3).collect::<Vec<_>>());
    }
}

#[tokio::test]
async fn a_deleted_or_forbidden_channel_stops_no_other_and_shows_in_status() {
    let harness = Harness::new().await;
    let (deleted, forbidden) = (harness.other_server("").await, harness.other_server("").await);
    let spare = harness.discord.add_channel(harness.discord.guild_of(deleted.channel), "spare");
    harness.discord.delete_channel(deleted.channel);
    harness.discord.set_bot_permissions(forbidden.channel, parbot::standin::permissions::VIEW_CHANNEL);
    harness.go_to("2026-03-03T09:00:00Z").await;
    assert_eq!(harness.posts().len(), 2);

    let calls = harness.discord.requests("/channels/");
    harness.pass(TimeDelta::hours(5)).await;
    assert_eq!(harness.discord.requests("/channels/"), calls, "a refused post is not tried again");
    let deleted = harness.discord.actor(deleted.id, spare);
    says(deleted.slash("/admin status").await.text(), "the channel was deleted");
    says(deleted.slash("/setup").await.text(), "`channel` option");
    says(forbidden.slash("/admin status").await.text(), "I lack a permission");

    harness.discord.set_bot_permissions(forbidden.channel, parbot::standin::permissions::USUAL);
    forbidden.slash("/setup").await.message();
    harness.settle().await;
    assert_eq!(dates(&harness.posts_in(forbidden.channel)), ["2026-03-02", "2026-03-03"]);
}

#[tokio::test]
async fn nothing_is_lost_or_tried_while_the_bot_is_out_of_a_server() {
    let harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    for removed in [false, true] {
        harness.settle().await;
        if removed {
            harness.discord.remove_bot(harness.guild)
        } else {
            harness.discord.set_available(harness.guild, false)
        }
        harness.wait_for_count("servers WHERE away_since IS NOT NULL", 1).await;
        let (calls, posts) = (harness.discord.requests("/channels/"), harness.posts().len());
        harness.pass(TimeDelta::days(3)).await;
        assert_eq!(harness.discord.requests("/channels/"), calls);
        if removed {
            harness.discord.invite_bot(harness.guild)
        } else {
            harness.discord.set_available(harness.guild, true)
        }
        eventually("the post", async || harness.posts().len() == posts + 1).await;
    }
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Badger 100");
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 1");
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_removal_but_not_after_an_outage() {
    let mut harness = Harness::new().await;
    let unavailable = harness.other_server("").await;
    harness.solve(&harness.admin, Kind::Reels).await;
    harness.discord.set_available(harness.discord.guild_of(unavailable.channel), false);
    harness.wait_for_count("servers WHERE away_since IS NOT NULL", 1).await;
    harness.stop().await;
    harness.discord.remove_bot(harness.guild);
    harness.start().await;

    harness.pass(TimeDelta::days(29)).await;
    assert_eq!(harness.count("results").await, 1);
    harness.pass(TimeDelta::days(1) + TimeDelta::hours(1)).await;
    for table in ["days", "dailies", "players", "attempts", "results", "totals", "outbox", "removals"] {
        assert_eq!(
            harness.count(&format!("{table} WHERE server_id = {}", harness.guild)).await,
            0,
            "{table}"
        );
    }
    assert_eq!((harness.count("servers").await, harness.count("actions").await), (1, 0));
}

#[tokio::test]
async fn a_post_goes_out_before_reminders_that_were_due_earlier() {
    let mut harness = Harness::new().await;
    harness.other_server("time:07:30").await;
    harness.admin.slash("/remind enabled:true").await.message();
    harness.settle().await;
    harness.stop().await;

    // This server's reminder is due at 07:00, and the other server's post at 07:30.
    let app = open_app(&harness.settings, harness.clock.clone(), Secret([7; 32])).await.unwrap();
    for moment in ["2026-03-03T07:00:00Z", "2026-03-03T07:30:00Z"] {
        harness.clock.set(time(moment));
        app.run_jobs(true, || {}).await.unwrap();
    }
    let kinds: Vec<OutboxKind> = app.claim(9, 9).await.unwrap().iter().map(|item| item.kind).collect();
    assert!(matches!(kinds[..], [OutboxKind::Post { .. }, OutboxKind::Reminder { .. }]), "{kinds:?}");
}
