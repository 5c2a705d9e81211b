//! A player is charged for what they were shown. Discord allows its real three seconds here.

use std::time::Duration;

use chrono::TimeDelta;
use futures_util::future::join_all;
use parbot::discord::PLACES;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::{Actor, Chaos, Fault, Message, Received};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::as_player::*;
use crate::harness::*;

async fn at_the_board(rules: Rules) -> (Harness, Actor, Message) {
    let harness = Harness::in_real_time(&option(rules)).await;
    let otter = harness.member("Otter");
    let board = otter.slash("/play").await.message();
    (harness, otter, board)
}

fn slow_down(harness: &Harness, millis: u64) {
    for (method, route) in [("POST", "/callback"), ("PATCH", "/@original")] {
        harness.discord.fail_next(1_000, method, route, Fault::Slow(Duration::from_millis(millis)));
    }
}

/// Taps five times a second, and returns how many taps were acknowledged.
async fn tap_quickly(player: &Actor, board: &Message, times: u32) -> u32 {
    let mut pace = tokio::time::interval(Duration::from_millis(200));
    let mut taps = Vec::new();
    for _ in 0..times {
        pace.tick().await;
        taps.push(player.press(board, "A+"));
    }
    join_all(taps.iter_mut().map(|tap| tap.acknowledged())).await.into_iter().map(u32::from).sum()
}

async fn stored(harness: &Harness) -> i64 {
    harness.count("actions WHERE withdrawn_screen IS NULL").await
}

async fn wait_for_strokes(harness: &Harness, board: &Message, count: u32) {
    harness
        .discord
        .wait_until("the last board", |discord| strokes(&discord.message(board.id).unwrap()) == count)
        .await;
}

under_both_rules!(the_screen_ends_equal_to_what_is_stored_when_every_call_is_slow);
async fn the_screen_ends_equal_to_what_is_stored_when_every_call_is_slow(rules: Rules) {
    let (harness, otter, board) = at_the_board(rules).await;
    slow_down(&harness, 1_600);
    assert_eq!(tap_quickly(&otter, &board, 12).await, 12);
    wait_for_strokes(&harness, &board, 12).await;
    assert_eq!(stored(&harness).await, 12);
}

under_both_rules!(taps_that_wait_are_acknowledged_and_only_the_newest_board_is_sent);
async fn taps_that_wait_are_acknowledged_and_only_the_newest_board_is_sent(rules: Rules) {
    let (harness, otter, board) = at_the_board(rules).await;
    slow_down(&harness, 500);
    assert_eq!(tap_quickly(&otter, &board, 30).await, 30);
    wait_for_strokes(&harness, &board, 30).await;
    // Six seconds of taps and three to settle leave time for at most this many boards.
    assert!(harness.discord.requests("PATCH") <= 18, "{:?}", harness.discord.requests_by_route());
    assert_eq!(stored(&harness).await, 30);
}

under_both_rules!(a_tap_that_failed_and_is_made_again_costs_one_stroke);
async fn a_tap_that_failed_and_is_made_again_costs_one_stroke(rules: Rules) {
    let tries = [Fault::Status(503), Fault::Html(403), Fault::Hang].map(async |fault| {
        let (harness, otter, board) = at_the_board(rules).await;
        let tap = otter.press(&board, "A+");
        harness.discord.fail_next(1_000, "POST", &tap.token(), fault);
        assert_eq!(tap.await, Received::NoAnswer);
        assert_eq!(strokes(&otter.press(&board, "A+").await.update()), 1, "{fault:?}");
        assert_eq!(stored(&harness).await, 1);
    });
    join_all(tries).await;
}

/// The next answer is shown, but the bot hears only that a second try came too late.
fn show_but_report_late(harness: &Harness) {
    harness.discord.fail_next(1, "POST", "/callback", Fault::HoldReply);
    harness.discord.fail_next(1, "POST", "/callback", Fault::Error { status: 404, code: 10_062 });
}

under_both_rules!(a_press_that_was_shown_stands_although_discord_called_it_late);
async fn a_press_that_was_shown_stands_although_discord_called_it_late(rules: Rules) {
    let (harness, otter, board) = at_the_board(rules).await;
    show_but_report_late(&harness);
    otter.press(&board, "A+").await.update();
    harness.discord.wait_for_faults().await;
    assert_eq!(strokes(&otter.slash("/play").await.message()), 1);
}

under_both_rules!(the_next_press_settles_a_doubt_that_discord_will_not);
async fn the_next_press_settles_a_doubt_that_discord_will_not(rules: Rules) {
    let (harness, otter, board) = at_the_board(rules).await;
    show_but_report_late(&harness);
    harness.discord.fail_next(1, "GET", "/@original", Fault::Error { status: 404, code: 10_015 });
    let shown = otter.press(&board, "A+").await.update();
    harness.wait_for_count("actions WHERE withdrawn_screen IS NOT NULL", 1).await;
    assert_eq!(strokes(&otter.press(&shown, "B+").await.update()), 2);
}

under_both_rules!(a_race_that_was_shown_keeps_its_clock_although_discord_called_it_late);
async fn a_race_that_was_shown_keeps_its_clock_although_discord_called_it_late(rules: Rules) {
    let harness = Harness::in_real_time(&format!("mode:race {}", option(rules))).await;
    show_but_report_late(&harness);
    let board = harness.admin.slash("/play").await.message();
    harness.wait_for_count("attempts WHERE delivery_ms >= 0", 1).await;
    harness.pass(TimeDelta::minutes(10)).await;
    assert_eq!(position(&harness.admin.slash("/play").await.message()), position(&board));
    type_moves(&harness.admin, &board, &solution(position(&board))).await;
    assert_eq!(harness.count("results WHERE race_ms > 590000").await, 1);
}

under_both_rules!(a_crowd_that_asks_for_pictures_is_all_acknowledged_in_time);
async fn a_crowd_that_asks_for_pictures_is_all_acknowledged_in_time(rules: Rules) {
    let harness = Harness::in_real_time(&option(rules)).await;
    harness.solve_by_reply(&harness.admin).await;
    let crowd: Vec<Actor> = (0..60).map(|n| harness.member(&format!("Member{n}"))).collect();
    let answers =
        join_all(crowd.iter().map(|member| member.slash("/stats player:@Badger").into_future())).await;
    for answer in answers {
        says(answer.text(), "At par");
    }
    assert_eq!(harness.discord.counts().late_callbacks, 0);
}

under_both_rules!(a_crowd_waits_for_places_and_no_answer_is_late_or_lost);
async fn a_crowd_waits_for_places_and_no_answer_is_late_or_lost(rules: Rules) {
    let (harness, otter, own_board) = at_the_board(rules).await;
    let mut seated = Vec::new();
    for n in 0..PLACES + 8 {
        let player = harness.member(&format!("Player{n}"));
        let board = player.slash("/play").await.message();
        seated.push((player, board));
    }
    // Discord shows each of these answers and never says so, which keeps their places taken while the bot tries again.
    let (first, others) = seated.split_at(PLACES);
    let mut taps: Vec<_> = first.iter().map(|(player, board)| player.press(board, "A+")).collect();
    for tap in &taps {
        harness.discord.fail_next(1_000, "POST", &tap.token(), Fault::HoldReply);
    }
    assert!(join_all(taps.iter_mut().map(|tap| tap.acknowledged())).await.into_iter().all(|heard| heard));

    let mut waiting: Vec<_> = others.iter().map(|(player, board)| player.press(board, "A+")).collect();
    otter.press(&own_board, "Type moves").await.modal();
    assert!(!otter.autocomplete("/leaderboard", "date", "").await.choices().is_empty());
    assert!(join_all(waiting.iter_mut().map(|tap| tap.acknowledged())).await.into_iter().all(|heard| heard));
    let applied = format!("actions WHERE event_id >= {}", waiting[0].id);
    assert_eq!(harness.count(&applied).await, 0, "a tap went ahead without a place");

    let elsewhere = harness.discord.add_member(harness.discord.add_guild_with_channel("Other"), "Stoat");
    assert_eq!(strokes(&elsewhere.slash("/practice").await.message()), 0);
    assert_eq!(harness.count(&applied).await, 0, "another server waited for the crowd");

    harness.discord.calm();
    for tap in taps.into_iter().chain(waiting) {
        assert_eq!(strokes(&tap.await.update()), 1);
    }
    assert_eq!(stored(&harness).await, seated.len() as i64);
    assert_eq!(harness.discord.counts().late_callbacks, 0);
}

under_both_rules!(a_flood_of_replies_has_one_call_in_flight_and_holds_up_no_other_post);
async fn a_flood_of_replies_has_one_call_in_flight_and_holds_up_no_other_post(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "").await;
    let other = harness.other_server("time:08:00").await;
    let (post, route) = (harness.post(), format!("/channels/{}/", harness.channel));
    for method in ["POST", "DELETE"] {
        harness.discord.fail_next(1_000, method, &route, Fault::Slow(Duration::from_secs(5)));
    }
    let answer = solution(harness.scramble(Kind::Reels));
    for n in 0..60 {
        harness.member(&format!("Member{n}")).reply(&post, &answer);
    }
    harness.wait_for_count("results", 60).await;
    harness.go_to("2026-03-03T08:59:00Z").await;
    assert_eq!(harness.posts_in(other.channel).len(), 2);
    assert!(harness.discord.requests("DELETE") < 10, "{:?}", harness.discord.requests_by_route());
}

under_both_rules!(a_post_that_is_turned_away_or_timed_out_is_tried_again_and_status_says_why);
async fn a_post_that_is_turned_away_or_timed_out_is_tried_again_and_status_says_why(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "").await;
    for (posts, status) in [(2, 403), (3, 408)] {
        harness.discord.fail_next(5, "POST", "/messages", Fault::Html(status));
        harness.next_day().await;
        says(
            harness.admin.slash("/admin status").await.text(),
            "network turned my request away. I will keep trying",
        );
        harness.pass(TimeDelta::minutes(1)).await;
        assert_eq!(harness.posts().len(), posts);
    }
    harness
        .discord
        .time_out_bot(harness.guild, Some(harness.clock.now() + TimeDelta::days(1) + TimeDelta::minutes(10)));
    harness.next_day().await;
    says(harness.admin.slash("/admin status").await.text(), "timed me out. I will keep trying");
    harness.pass(TimeDelta::minutes(11)).await;
    assert_eq!(harness.posts().len(), 4);
}

under_both_rules!(an_answer_that_discord_refuses_is_replaced_by_an_apology_and_costs_nothing);
async fn an_answer_that_discord_refuses_is_replaced_by_an_apology_and_costs_nothing(rules: Rules) {
    let (harness, otter, board) = at_the_board(rules).await;
    harness.discord.fail_next(1, "POST", "/callback", Fault::Error { status: 400, code: 50_035 });
    says(otter.press(&board, "A+").await.new_message().text(), "something went wrong on my side");
    assert_eq!(strokes(&otter.press(&board, "A+").await.update()), 1);
}

under_both_rules!(under_seeded_faults_each_board_ends_as_stored_and_no_failed_tap_is_charged);
async fn under_seeded_faults_each_board_ends_as_stored_and_no_failed_tap_is_charged(rules: Rules) {
    let harness = Harness::in_real_time(&format!("puzzles:reels {}", option(rules))).await;
    let players: Vec<Actor> = (0..12).map(|n| harness.member(&format!("Player{n}"))).collect();
    let boards = join_all(players.iter().map(async |player| player.slash("/play").await.message())).await;
    harness.discord.set_chaos(Chaos {
        seed: 12,
        slow: 0.2,
        server_errors: 0.35,
        hangs: 0.08,
        dropped_replies: 0.05,
        ..Chaos::default()
    });
    // A move's id works whatever the switch shows.
    let moves = if rules == Rules::Nudge { ["A+", "NB+", "NC-"] } else { ["A+", "B+", "C+"] };
    let play = async |(seed, (player, board)): (u64, (&Actor, &Message))| {
        let (mut rng, mut failed) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
        let first = board.button("A+").unwrap().custom_id;
        for _ in 0..4 {
            let mut burst: Vec<_> = (0..rng.random_range(1..4))
                .map(|_| player.press_id(board, &first.replace("A+", moves[rng.random_range(0..3)])))
                .collect();
            for tap in &mut burst {
                if !tap.acknowledged().await {
                    failed.push(tap.id);
                }
            }
        }
        failed
    };
    let failed = join_all((0..).zip(players.iter().zip(&boards)).map(play)).await.concat();
    harness.discord.calm();
    assert!(!failed.is_empty() && harness.discord.counts().faults > 40, "{:?}", harness.discord.counts());
    for (player, board) in players.iter().zip(&boards) {
        // The command waits behind the player's taps, so they have all been settled.
        let stored = player.slash("/play").await.message();
        let shown = harness.discord.message(board.id).unwrap();
        assert_eq!((strokes(&shown), position(&shown)), (strokes(&stored), position(&stored)));
    }
    for tap in failed {
        assert_eq!(
            harness.count(&format!("actions WHERE event_id = {tap} AND withdrawn_screen IS NULL")).await,
            0
        );
    }
}
