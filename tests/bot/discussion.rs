//! Discuss, and the day's private thread.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::permissions::{CREATE_PRIVATE_THREADS, SEND_MESSAGES_IN_THREADS, USUAL};
use parbot::standin::{Actor, Fault, Message, PrivateThread};

use crate::as_player::*;
use crate::harness::*;

const WITH_THREADS: u64 = USUAL | CREATE_PRIVATE_THREADS;

async fn with_threads(rules: Rules) -> Harness {
    let mut harness = Harness::online(MONDAY).await;
    harness.rules = rules;
    harness.discord.set_bot_permissions(harness.channel, WITH_THREADS);
    omits(harness.setup("").await, "Create Private Threads");
    harness
}

/// A member at par on both puzzles, with their last result.
async fn finisher(harness: &Harness, name: &str) -> (Actor, Message) {
    let member = harness.member(name);
    harness.solve(&member, Kind::Reels).await;
    let result = harness.solve(&member, Kind::Dots).await;
    (member, result)
}

#[track_caller]
fn the_thread(harness: &Harness) -> PrivateThread {
    let [thread] = harness.discord.private_threads(harness.guild).try_into().expect("one thread");
    thread
}

#[tokio::test]
async fn a_quiet_server_costs_no_call_and_two_taps_at_once_start_one_thread() {
    let harness = with_threads(Rules::Nudge).await;
    harness.next_day().await;
    let ((otter, first), (heron, second)) =
        (finisher(&harness, "Otter").await, finisher(&harness, "Heron").await);
    assert_eq!(harness.discord.requests("thread"), 0);

    let answers = tokio::join!(otter.press(&first, "Discuss"), heron.press(&second, "Discuss"));
    let thread = the_thread(&harness);
    for answer in [answers.0, answers.1] {
        says(answer.text(), &format!("You are in <#{}>", thread.id));
    }
    assert_eq!(thread.name, "Parbot #2 · Tue 3 Mar");
    assert_eq!((thread.members, thread.is_invitable), (vec![otter.id, heron.id], false));
}

under_both_rules!(a_member_who_can_still_better_a_daily_is_added_only_once_they_have_ended_it);
async fn a_member_who_can_still_better_a_daily_is_added_only_once_they_have_ended_it(rules: Rules) {
    let harness = with_threads(rules).await;
    let otter = harness.member("Otter");
    let result = solve_over_par(&otter, &otter.slash("/play puzzle:reels").await.message(), 1).await;
    let before = standings(&otter, "").await;
    let warning = otter.press(&result, "Discuss").await.update();
    says(warning.text(), "Think-a-Dot · Mon 2 Mar");
    assert_eq!(warning.text().contains("points stand"), rules == Rules::Nudge, "{}", warning.text());
    assert_eq!(harness.discord.requests("thread"), 0);

    says(otter.press(&warning, "End and discuss").await.text(), "You are in");
    assert_eq!(the_thread(&harness).members, [otter.id]);
    for kind in Kind::ALL {
        harness.solve(&otter, *kind).await;
    }
    assert_eq!(standings(&otter, "").await, before);

    confirm(&otter, "/mydata delete").await;
    says(harness.solve(&otter, Kind::Dots).await.text(), "Unranked");
}

#[tokio::test]
async fn a_void_day_and_another_members_button_let_nobody_in_early() {
    let harness = with_threads(Rules::Nudge).await;
    let (_, finished) = finisher(&harness, "Otter").await;
    let heron = harness.member("Heron");
    let result = harness.solve(&heron, Kind::Reels).await;
    for control in ["discuss", "discuss-anyway"] {
        let stolen = finished.button("Discuss").unwrap().custom_id.replace("discuss", control);
        omits(heron.press_id(&result, &stolen).await.text(), "You are in");
    }
    confirm(&harness.admin, "/admin void").await;
    says(heron.press(&result, "Discuss").await.text(), "You can still better");
    assert_eq!(harness.discord.requests("thread"), 0);
}

#[tokio::test]
async fn the_thread_keeps_its_moves_takes_no_round_and_gets_the_solutions_once_after_the_close() {
    let mut harness = with_threads(Rules::Nudge).await;
    let (otter, result) = finisher(&harness, "Otter").await;
    otter.press(&result, "Discuss").await.message();
    let (thread, moves) = (the_thread(&harness).id, solution(harness.scramble(Kind::Reels)));
    let in_thread = harness.discord.actor(otter.id, thread);
    let said = in_thread.say(&format!("<@{}> {moves}", harness.discord.bot_id()));
    // A member's requests are taken in order, so these answers show that the message has been dealt with.
    for line in ["/round", "/duel opponent:@Badger"] {
        says(in_thread.slash(line).await.text(), "This thread is for talking");
    }
    harness.setup("time:11:00").await;
    harness.go_to("2026-03-03T10:59:00Z").await;
    assert_eq!(harness.discord.messages(thread), [said]);

    harness.discord.archive_thread(thread, false);
    harness.go_to("2026-03-03T11:00:00Z").await;
    harness.restart().await;
    let [solutions] = harness.discord.bot_messages(thread).try_into().unwrap();
    says(solutions.text(), &format!("Par's line: `{moves}`"));
    says(in_thread.press(&solutions, "My day").await.new_message().text(), "Parbot #1 · Monday 2 March");
}

#[tokio::test]
async fn a_thread_whose_answer_was_lost_is_found_and_not_started_again() {
    let harness = with_threads(Rules::Nudge).await;
    let (otter, result) = finisher(&harness, "Otter").await;
    harness.discord.fail_next(1, "POST", "/threads", Fault::Status(502));
    says(otter.press(&result, "Discuss").await.text(), "Try again in a minute");
    harness.discord.fail_next(1, "POST", "/threads", Fault::DropReply);
    says(otter.press(&result, "Discuss").await.text(), "You are in");
    assert_eq!(the_thread(&harness).members, [otter.id]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_kill_while_the_thread_is_started_leaves_one_thread_even_if_it_is_archived() {
    let mut harness = with_threads(Rules::Nudge).await;
    let (otter, result) = finisher(&harness, "Otter").await;
    harness.stop().await;
    let bot = harness.run().await;
    harness.discord.fail_next(1, "POST", "/threads", Fault::HoldReply);
    let _unanswered = otter.press(&result, "Discuss");
    harness
        .discord
        .wait_until("a thread", |discord| !discord.private_threads(harness.guild).is_empty())
        .await;
    bot.end(rustix::process::Signal::KILL).await;
    assert_eq!(harness.count("days WHERE thread_id IS NOT NULL").await, 0);

    harness.discord.archive_thread(the_thread(&harness).id, false);
    harness.discord.wait_offline().await;
    harness.start().await;
    says(otter.press(&result, "Discuss").await.text(), "You are in");
    assert_eq!(the_thread(&harness).members, [otter.id]);
}

#[tokio::test]
async fn each_refusal_is_explained_and_a_thread_that_cannot_be_opened_ends_no_attempt() {
    let harness = with_threads(Rules::Nudge).await;
    let (discord, (otter, result)) = (&harness.discord, finisher(&harness, "Otter").await);
    let heron = harness.member("Heron");
    let warning = heron.press(&harness.solve(&heron, Kind::Reels).await, "Discuss").await.update();
    let refuses_both = async |cause: &str| {
        says(otter.press(&result, "Discuss").await.text(), cause);
        says(heron.press(&warning, "End and discuss").await.text(), cause);
        harness.pass(TimeDelta::minutes(1)).await;
    };
    discord.limit_threads(0, 1);
    refuses_both("as many open threads as Discord allows").await;
    discord.limit_threads(1, 1);
    says(otter.press(&result, "Discuss").await.text(), "as many members as Discord allows");
    let thread = the_thread(&harness);
    assert!(!thread.is_invitable);
    discord.set_bot_permissions(harness.channel, WITH_THREADS & !SEND_MESSAGES_IN_THREADS);
    refuses_both("I need Send Messages in Threads").await;
    discord.set_bot_permissions(harness.channel, WITH_THREADS);
    discord.archive_thread(thread.id, true);
    refuses_both("has locked").await;
    discord.delete_channel(thread.id);
    refuses_both("was deleted").await;
    assert_eq!(discord.private_threads(harness.guild), []);
    says(harness.solve(&heron, Kind::Dots).await.text(), "100 points");
}

#[tokio::test]
async fn discuss_is_offered_only_while_the_bot_may_start_threads_and_setup_names_what_is_missing() {
    let harness = with_threads(Rules::Nudge).await;
    let (otter, result) = finisher(&harness, "Otter").await;
    let is_offered = async || otter.slash("/play").await.message().button("Discuss").is_some();
    harness.discord.set_bot_permissions(harness.channel, USUAL);
    says(otter.press(&result, "Discuss").await.text(), "Create Private Threads");
    assert!(!is_offered().await);
    says(harness.setup("").await, "Create Private Threads and Send Messages in Threads");
    assert!(!is_offered().await);
    harness.discord.set_bot_permissions(harness.channel, WITH_THREADS);
    harness.setup("").await;
    assert!(is_offered().await);

    harness.pass(TimeDelta::days(2)).await;
    says(otter.press(&result, "Discuss").await.text(), "closed too long ago");
}
