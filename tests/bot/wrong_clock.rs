//! A wrong clock erases nothing, and holds up nothing but the calendar.

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

async fn start_with_error(harness: &mut Harness, error: TimeDelta) {
    harness.stop().await;
    harness.clock.set_error(error);
    harness.start().await;
}

#[tokio::test]
async fn nothing_is_erased_after_a_leap_until_discord_agrees_or_a_day_has_passed() {
    for is_confirmed in [true, false] {
        let mut harness = Harness::new().await;
        let elsewhere = harness.discord.add_member(harness.discord.add_guild_with_channel("Other"), "Stoat");
        elsewhere.slash("/practice").await.message();
        harness.solve(&harness.admin, Kind::Reels).await;
        harness.discord.remove_bot(harness.guild);
        harness.wait_for_count("removals", 1).await;
        harness.pass(TimeDelta::days(2)).await;
        for days in [8, 29, 89] {
            start_with_error(&mut harness, TimeDelta::days(days)).await;
            elsewhere.slash("/help").await.message();
            harness.settle().await;
            start_with_error(&mut harness, TimeDelta::zero()).await;
            assert_eq!(
                (harness.count("results").await, harness.count("attempts").await),
                (1, 2),
                "{days} days"
            );
        }
        harness.down_for(TimeDelta::days(29)).await;
        assert_eq!(harness.count("results").await, 1);
        if is_confirmed {
            elsewhere.slash("/help").await.message();
        }
        harness.pass(TimeDelta::days(i64::from(!is_confirmed))).await;
        assert_eq!(harness.count("attempts").await, 0);
    }
}

#[tokio::test]
async fn after_a_start_nine_hours_ahead_only_the_calendar_waits() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.settings.game.practice_boards_per_minute = 2;
    harness.start().await;
    harness.setup("").await;
    start_with_error(&mut harness, TimeDelta::hours(9)).await;
    harness.clock.set_error(TimeDelta::zero());
    let otter = harness.member("Otter");

    let closes = number_after(&otter.slash("/round").await.text(), "<t:");
    let round = harness.last_message().await;
    for stated in [closes, number_after(&round.text(), "<t:")] {
        assert!((i64::from(stated) - harness.clock.true_time().timestamp() - 600).abs() < 60);
    }
    for (solver, count) in [(&otter, "1 solved"), (&harness.admin, "2 solved")] {
        harness.solve(solver, Kind::Reels).await;
        says(harness.later(&harness.post(), TimeDelta::seconds(61)).await.text(), count);
    }
    for _ in 0..2 {
        for wanted in ["level 1", "level 1", "a lot of new boards"] {
            says(otter.slash("/practice").await.text(), wanted);
        }
        harness.pass(TimeDelta::minutes(1)).await;
    }
    says(harness.later(&round, TimeDelta::minutes(3)).await.text(), "It closes");
    says(harness.later(&round, TimeDelta::minutes(3)).await.text(), "Nobody joined the round");
}

#[tokio::test]
async fn after_a_start_a_year_ahead_nothing_blocks_for_longer_than_its_own_length() {
    let mut harness = Harness::new().await;
    let [otter, heron, newt, vole] = ["Otter", "Heron", "Newt", "Vole"].map(|name| harness.member(name));
    invite(&harness, &otter, &vole, "").await;
    start_with_error(&mut harness, TimeDelta::days(365)).await;
    otter.slash("/round").await.message();
    let duel = agree(&harness, &otter, &heron).await;
    let board = open_board(&otter, &duel).await;
    newt.press(&invite(&harness, &otter, &newt, "").await, "Decline").await.message();
    start_with_error(&mut harness, TimeDelta::zero()).await;
    says(otter.slash("/round").await.text(), "has a round already");

    harness.pass(TimeDelta::minutes(16)).await;
    says(otter.press(&board, "A+").await.text(), "Unranked: it has closed");
    for line in ["/round", "/duel opponent:@Newt", "/duel opponent:@Vole"] {
        says(otter.slash(line).await.text(), "being posted");
    }
    harness.next_day().await;
    says(otter.slash("/duel").await.text(), "no duel open");
}
