//! Solutions in chat are found, counted and deleted, and chat is left alone.

use parbot::puzzle::{Kind, Moves, Position};
use parbot::standin::{Actor, Message, permissions};

use crate::as_player::*;
use crate::harness::*;

async fn with_deleting(now: &str, options: &str) -> Harness {
    let harness = Harness::set_up(now, options).await;
    harness.discord.set_bot_permissions(harness.channel, permissions::USUAL | permissions::MANAGE_MESSAGES);
    harness
}

/// The bot's answer to a message, which it must have deleted first.
async fn answer_to(harness: &Harness, sent: &Message) -> String {
    let answer = harness
        .discord
        .wait_for_message(sent.channel, |message| message.is_from_bot() && message.id > sent.id)
        .await;
    assert!(harness.discord.message(sent.id).is_none(), "{} was left up", sent.text());
    answer.text()
}

async fn send(harness: &Harness, member: &Actor, text: &str) -> String {
    answer_to(harness, &member.reply(&harness.post(), text)).await
}

/// Bare letters, as in `ACCCC`.
fn letters(scramble: Position) -> String {
    best(scramble).presses().iter().map(ToString::to_string).collect()
}

#[tokio::test]
async fn a_list_with_anything_around_it_is_counted_and_deleted() {
    let harness = with_deleting(SATURDAY, "").await;
    let list = solution(harness.scramble(Kind::Reels));
    for form in [
        "LIST!",
        "LIST 🎉",
        "LIST (par)",
        "LIST = 10",
        "got it LIST",
        "Reels: LIST",
        "LIST gg",
        "Got it—LIST...that was hard",
        &format!("{}LIST", "well then, so ".repeat(105)),
        "||LIST|| <:party:12345>",
    ] {
        let answer = send(&harness, &harness.member("Otter"), &form.replace("LIST", &list)).await;
        says(&answer, "100 points");
        omits(&answer, &list[..3]);
    }
}

#[tokio::test]
async fn both_puzzles_lists_count_in_one_message() {
    let harness = with_deleting(SATURDAY, "").await;
    let [reels, dots] = [Kind::Reels, Kind::Dots].map(|kind| solution(harness.scramble(kind)));
    for text in [
        format!("{reels} {dots}"),
        format!("{dots} {reels}"),
        format!("{dots}\n{reels}"),
        format!("Reels: {reels}, Think-a-Dot: {dots}"),
        format!("{reels} and {dots}!"),
    ] {
        assert_eq!(
            send(&harness, &harness.member("Otter"), &text).await.matches("100 points").count(),
            2,
            "{text}"
        );
    }
}

#[tokio::test]
async fn a_typo_that_is_edited_into_the_list_counts() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let list = solution(harness.scramble(Kind::Reels));
    for typo in [list.replacen(' ', " Z+1 ", 1), format!("A+1 {list}")] {
        let otter = harness.member("Otter");
        let sent = otter.reply(&harness.post(), &typo);
        let first = harness
            .discord
            .wait_for_message(harness.channel, |message| message.is_from_bot() && message.id > sent.id)
            .await;
        otter.edit(&sent, &list);
        says(
            harness
                .discord
                .wait_for_message(harness.channel, |message| message.is_from_bot() && message.id > first.id)
                .await
                .text(),
            "100 points",
        );
    }
}

#[tokio::test]
async fn a_list_counts_in_a_mention_under_an_answer_and_under_an_old_post() {
    let harness = with_deleting(SATURDAY, "").await;
    let (yesterday, old_list) = (harness.post(), solution(harness.scramble(Kind::Reels)));
    harness.next_day().await;
    let list = solution(harness.scramble(Kind::Reels));
    let general = harness.discord.add_channel(harness.guild, "general");
    harness.discord.set_bot_permissions(general, permissions::USUAL | permissions::MANAGE_MESSAGES);
    let mention =
        harness.discord.add_member(general, "Otter").say(&format!("<@{}> {list}", harness.discord.bot_id()));
    says(answer_to(&harness, &mention).await, "100 points");
    says(answer_to(&harness, &harness.member("Heron").reply(&yesterday, &list)).await, "100 points");
    let own_answer = harness.last_message().await;
    says(answer_to(&harness, &harness.member("Newt").reply(&own_answer, &list)).await, "100 points");

    let late = harness.member("Vole");
    says(harness.reply(&late, &yesterday, &old_list).await.text(), "is closed");
    says(send(&harness, &late, &list).await, "100 points");
}

#[tokio::test]
async fn the_error_for_a_list_with_a_bad_piece_shows_no_move() {
    let harness = with_deleting(SATURDAY, "rules:classic").await;
    let list = solution(harness.scramble(Kind::Reels));
    for bad in [" Z+1 ", " A++ "] {
        let answer = send(&harness, &harness.admin, &list.replacen(' ', bad, 1)).await;
        says(&answer, "piece 2");
        list.split(' ').for_each(|piece| omits(&answer, piece));
    }
    says(send(&harness, &harness.admin, &list).await, "100 points");
}

#[tokio::test]
async fn everyday_chat_is_never_deleted_answered_or_charged() {
    for (now, rules) in [(MONDAY, "classic"), (SATURDAY, "classic"), (SATURDAY, "nudge")] {
        let harness = with_deleting(now, &format!("rules:{rules}")).await;
        let (post, list) = (harness.post(), solution(harness.scramble(Kind::Reels)));
        let lines: Vec<&str> = include_str!("../vectors/chat.txt").lines().collect();
        for some in lines.chunks(40) {
            let otter = harness.member("Otter");
            some.iter().for_each(|line| drop(otter.reply(&post, line)));
            // A member's messages are taken in order, so an answer to the chat would come before this one.
            says(send(&harness, &otter, &list).await, "100 points");
        }
        let (by_bot, all) = (
            harness.discord.bot_messages(harness.channel).len(),
            harness.discord.messages(harness.channel).len(),
        );
        assert_eq!((by_bot, all - by_bot), (1 + lines.chunks(40).len(), lines.len()));
    }
}

#[tokio::test]
async fn after_a_wrong_list_by_any_route_a_classic_daily_is_played_on_the_board() {
    let harness = with_deleting(SATURDAY, "rules:classic puzzles:dots").await;
    let old_post = harness.post();
    harness.next_day().await;
    let (post, scramble) = (harness.post(), harness.scramble(Kind::Dots));
    let (right, wrong) = (solution(scramble), format!("A1 {}", solution(scramble)));
    for route in 0..5 {
        let otter = harness.member("Otter");
        let edit = |post, text| {
            let sent = otter.reply(post, "hello");
            harness.clock.advance(chrono::TimeDelta::seconds(1));
            otter.edit(&sent, text)
        };
        let guess = match route {
            0 => otter.reply(&post, &format!("could it be {wrong}, I wonder?")),
            1 => otter.reply(&post, &format!("A{}", letters(scramble))),
            2 => otter.reply(&post, &format!("A1 C2 or {right}")),
            3 => otter.reply(&old_post, &wrong),
            _ => edit(&post, &wrong),
        };
        says(answer_to(&harness, &guess).await, "won't take more replies");
        for text in [&right, &wrong, &format!("so it is {right}")] {
            says(send(&harness, &otter, text).await, "not taking more replies");
        }
        says(answer_to(&harness, &edit(&old_post, &right)).await, "not taking more replies");
        says(harness.solve(&otter, Kind::Dots).await.text(), "100 points");
    }
}

#[tokio::test]
async fn what_may_be_chat_finishes_no_board_and_is_no_free_guess() {
    for rules in ["classic", "nudge"] {
        let harness = with_deleting(SATURDAY, &format!("rules:{rules} puzzles:reels")).await;
        let (otter, scramble) = (harness.member("Otter"), harness.scramble(Kind::Reels));
        let two_short = Moves::parse(&format!("G-2 {}", solution(scramble)), scramble.board()).unwrap();
        press_moves(&otter, &otter.slash("/play").await.message(), &two_short).await;
        let chat = ["gg", "try G2 next"].map(|text| otter.reply(&harness.post(), text));
        says(send(&harness, &otter, "G+2").await, "(+4)");
        assert!(chat.iter().all(|message| harness.discord.message(message.id).is_some()));
        assert_eq!(harness.discord.bot_messages(harness.channel).len(), 2);
    }
}

#[tokio::test]
async fn a_list_is_judged_whole_and_from_the_scramble_first() {
    let harness = with_deleting(SATURDAY, "puzzles:reels").await;
    let (otter, scramble) = (harness.member("Otter"), harness.scramble(Kind::Reels));
    let (list, best) = (solution(scramble), best(scramble));
    let short: Moves = best.presses()[1..].iter().copied().collect();
    for wrong in
        [format!("so close: {short}, I think"), format!("{}A+1 {list}", "B+1 C+1 C-1 B-1 ".repeat(22))]
    {
        says(send(&harness, &otter, &wrong).await, "solves none of today's puzzles. It cost nothing");
    }
    // The rest of the list would finish this board, two strokes over par.
    let first = best.presses()[0].to_string();
    press_all(&otter, &otter.slash("/play").await.message(), &["F+", "F-", &first]).await;
    says(send(&harness, &otter, &format!("{list} easy!")).await, "100 points");
}

#[tokio::test]
async fn each_of_two_lists_gets_a_word_and_a_finishers_spoiler_is_left_alone() {
    for rules in ["nudge", "classic"] {
        let harness = with_deleting(SATURDAY, &format!("rules:{rules}")).await;
        let otter = harness.member("Otter");
        let [reels, dots] = [Kind::Reels, Kind::Dots].map(|kind| solution(harness.scramble(kind)));
        let answer = send(&harness, &otter, &format!("{reels}\nA1 {dots}")).await;
        says(&answer, "100 points");
        says(&answer, "Think-a-Dot: that list does not solve it");
        assert_eq!(answer.contains("not taking more replies"), rules == "classic");

        let boast = otter.reply(&harness.post(), &format!("A good one today! ||{reels}||"));
        says(send(&harness, &otter, &format!("||so easy|| {reels}")).await, "finished that daily already");
        assert!(harness.discord.message(boast.id).is_some());
        assert_eq!(harness.discord.bot_messages(harness.channel).len(), 3);
    }
}

#[tokio::test]
async fn solve_says_that_a_method_has_no_nudges_and_reads_a_german_base() {
    let harness = Harness::online(MONDAY).await;
    let solve = async |options| harness.admin.command("/solve", options).await.text();
    let dots = serde_json::json!({ "position": "YBY/BB/YBB > YYY/BB/BYB nudge", "explain": "binary" });
    says(solve(dots).await, "The binary method does not apply here");
    says(solve(serde_json::json!({ "position": "1 2 3 Basis 9" })).await, "`1 2 3 base 9`");
}

#[tokio::test]
async fn submit_and_the_form_take_a_puzzles_name_before_the_list() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let [reels, dots] = [Kind::Reels, Kind::Dots].map(|kind| solution(harness.scramble(kind)));
    let submit = async |moves: String| {
        harness.admin.command("/submit", serde_json::json!({ "moves": moves })).await.text()
    };
    let remarks = dots.replace(' ', " // a bad idea ");
    says(submit(format!("think a dot: {remarks} // added")).await, "100 points");
    let board = harness.admin.slash("/play").await.message();
    says(type_moves(&harness.admin, &board, &format!("Dots {dots}")).await.text(), "It cost nothing");
    says(type_moves(&harness.admin, &board, &format!("**Reels:** {reels}")).await.text(), "100 points");
}
