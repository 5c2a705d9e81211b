//! Discord's REST API misbehaves, the database is locked, a handler panics, a member hammers.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::request::Request;
use parbot::standin::{Chaos, Fault, Received};

use crate::as_player::*;
use crate::boards::at_the_board;
use crate::harness::*;

const PAUSE: Duration = Duration::from_millis(300);

#[tokio::test]
async fn a_press_is_answered_once_through_any_passing_fault() {
    let (harness, otter, board) = at_the_board().await;
    let faults = [Fault::RateLimit(PAUSE), Fault::Status(502), Fault::Hang, Fault::DropReply];
    for (before, fault) in (0..).zip(faults) {
        harness.discord.fail_next(1, "POST", "/callback", fault);
        assert_eq!(strokes(&otter.press(&board, "A+").await.update()), before + 1, "{fault:?}");
    }
    assert_eq!(strokes(&otter.slash("/play").await.message()), 4);
    assert_eq!(harness.discord.counts().early_retries, 0);
}

#[tokio::test]
async fn a_post_goes_out_once_through_any_fault() {
    let harness = Harness::new().await;
    // Five in a row outlast the quick tries, and an hour outlasts the nonce.
    let faults = [
        (1, Fault::RateLimit(PAUSE)),
        (1, Fault::GlobalRateLimit(PAUSE)),
        (1, Fault::DropReply),
        (5, Fault::Status(500)),
        (5, Fault::DropReply),
    ];
    for (posts, (count, fault)) in (2..).zip(faults) {
        harness.discord.fail_next(count, "POST", "/messages", fault);
        harness.next_day().await;
        harness.pass(TimeDelta::hours(1)).await;
        assert_eq!(harness.posts().len(), posts, "{fault:?}");
        says(harness.admin.slash("/admin status").await.text(), "Posted in");
    }
    assert_eq!(harness.discord.counts().early_retries, 0);
}

#[tokio::test]
async fn a_doubtful_post_is_found_under_pages_of_chat() {
    let harness = Harness::new().await;
    harness.discord.fail_next(5, "POST", "/messages", Fault::DropReply);
    harness.go_to("2026-03-03T09:00:00Z").await;
    says(harness.admin.slash("/admin status").await.text(), "I will keep trying");
    (0..250).for_each(|n| drop(harness.admin.say(&format!("chat {n}"))));
    harness.pass(TimeDelta::hours(1)).await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
    says(harness.admin.slash("/admin status").await.text(), "Posted in");
}

#[tokio::test]
async fn a_late_press_is_withdrawn_unless_it_finished_the_attempt() {
    let (harness, otter, board) = at_the_board().await;
    let late = ["A+", "B+", "C+"].map(|label| otter.late().press(&board, label));
    for press in late {
        assert!(matches!(press.await, Received::NoAnswer));
    }
    let resumed = otter.slash("/play").await.message();
    assert_eq!((strokes(&resumed), position(&resumed)), (0, position(&board)));

    otter.late().slash(&format!("/submit {}", solution(position(&board)))).await;
    assert_eq!(standings(&otter, "").await, "1 Otter 100");
    assert_eq!(harness.discord.counts().late_callbacks, 4);
}

#[tokio::test]
async fn slow_work_is_deferred_and_then_answered() {
    let harness = Harness::online(MONDAY).await;
    harness.discord.fail_next(1, "GET", "/members/", Fault::RateLimit(Duration::from_secs(2)));
    let (setup, help) = (harness.admin.slash("/setup"), harness.admin.slash("/help"));
    let answer = setup.await.new_message();
    assert!(answer.ephemeral);
    says(answer.text(), "Parbot is set up");
    says(help.await.text(), "Privacy");
    assert_eq!(harness.discord.requests("PATCH"), 2);
}

#[tokio::test]
async fn a_locked_database_gives_an_honest_answer_and_the_bot_recovers() {
    let (harness, otter, board) = at_the_board().await;
    let mut intruder = harness.db().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
    // The later ones wait so long in the member's queue that they are deferred.
    for press in ["A+", "B+", "C+"].map(|label| otter.press(&board, label)) {
        drop(press);
    }
    let warned =
        || otter.private_messages().iter().filter(|message| message.text().contains("not saved")).count();
    eventually("three warnings", async || warned() == 3).await;
    says(otter.slash("/leaderboard").await.text(), "No ranked solves");
    sqlx::query("ROLLBACK").execute(&mut intruder).await.unwrap();
    assert_eq!(strokes(&otter.press(&board, "A+").await.update()), 1);
}

#[tokio::test]
async fn a_panic_in_one_handler_harms_no_other() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.observer =
        Some(Arc::new(|_, request| assert!(!matches!(request, Request::Help), "a deliberate panic")));
    harness.start().await;
    harness.setup("").await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    let (broken, own, other) = (otter.slash("/help"), otter.slash("/play"), heron.slash("/play"));
    says(broken.await.text(), "something went wrong on my side");
    assert_eq!((strokes(&own.await.message()), strokes(&other.await.message())), (0, 0));
}

#[tokio::test]
async fn a_member_who_hammers_is_slowed_and_delays_nobody() {
    let mut harness = Harness::offline(SATURDAY, |_| {}).await;
    harness.settings.limits.member_actions_per_second = 20.try_into().unwrap();
    harness.start().await;
    harness.setup("").await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    let (board, herons) = (otter.slash("/play").await.message(), heron.slash("/play").await.message());

    let flood: Vec<_> = (0..150).map(|_| otter.press(&board, "A+")).collect();
    heron.press(&herons, "A+").await.update();
    let before_herons_answer = harness.count("actions").await;
    // A tap that had to wait is only acknowledged, so the refusals and the last board tell what counted.
    for mut press in flood {
        assert!(press.acknowledged().await);
    }
    let refused = || {
        otter.private_messages().iter().filter(|message| message.text().contains("Too fast")).count() as u32
    };
    eventually("the last board", async || {
        strokes(&harness.discord.message(board.id).unwrap()) + refused() == 150
    })
    .await;
    assert!(refused() > 0);
    assert_eq!(strokes(&otter.slash("/play").await.message()), 150 - refused());
    assert!(harness.count("actions").await > before_herons_answer, "Heron did not wait for the flood to end");
}

#[tokio::test]
async fn seeded_chaos_loses_no_press_and_doubles_no_post() {
    let harness = Harness::set_up("2026-03-05T10:00:00Z", "").await;
    let players = ["Otter", "Heron", "Lynx", "Vole"].map(|name| harness.member(name));
    harness.discord.set_chaos(Chaos {
        seed: 5,
        rate_limits: 0.04,
        global_rate_limits: 0.02,
        server_errors: 0.05,
        dropped_replies: 0.05,
        repeated_events: 0.1,
        gateway_drops: 0.02,
        reconnects: 0.02,
        ..Chaos::default()
    });
    for _ in 0..3 {
        let day = players.iter().map(async |player| {
            let board = player.slash("/play puzzle:reels").await.message();
            says(press_out(player, &board).await.text(), "100 points");
        });
        futures_util::future::join_all(day).await;
        harness.next_day().await;
    }
    harness.discord.calm();
    harness.pass(TimeDelta::hours(1)).await;
    assert_eq!(dates(&harness.posts()), ["2026-03-05", "2026-03-06", "2026-03-07", "2026-03-08"]);
    assert_eq!(
        sorted_rows(&harness.admin.slash("/leaderboard period:all").await.message()),
        ["Heron", "Lynx", "Otter", "Vole"].map(|name| (1, name.to_owned(), 300))
    );
    harness.solve(&players[0], Kind::Dots).await;
    let counts = harness.discord.counts();
    assert!(counts.faults > 20 && counts.resumes > 0 && counts.identifies == 1, "{counts:?}");
}
