//! Solutions in chat are found, counted and deleted, and chat is left alone.

use parbot::puzzle::{Kind, Position};
use parbot::standin::{Actor, Message, permissions};

use crate::harness::*;
use crate::screen::*;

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
    for (typo, points) in
        [(list.replacen(' ', " #", 1), "100 points"), (format!("A+1 {list}"), "2 strokes for 1 wrong list")]
    {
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
            points,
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
    let harness = with_deleting(SATURDAY, "").await;
    let list = solution(harness.scramble(Kind::Reels));
    for bad in [" Z+1 ", " #7 ", " oops "] {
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
async fn guessing_in_chat_is_no_cheaper_than_on_the_board() {
    let harness = with_deleting(MONDAY, "puzzles:dots").await;
    let (post, right) = (harness.post(), letters(harness.scramble(Kind::Dots)));
    let wrong = ["AAAAAB", "BBBBBC", "ACCCCCC"];
    let [by_replies, by_edits, in_one_message, spelt_out] =
        ["Otter", "Heron", "Newt", "Vole"].map(|name| harness.member(name));
    wrong.iter().for_each(|guess| drop(by_replies.reply(&post, guess)));
    says(send(&harness, &by_replies, &right).await, "6 strokes for 3 wrong lists");
    let mut message = by_edits.reply(&post, wrong[0]);
    for text in [wrong[1], wrong[2], &right] {
        harness.clock.advance(chrono::TimeDelta::seconds(1));
        message = by_edits.edit(&message, text);
    }
    says(answer_to(&harness, &message).await, "6 strokes for 3 wrong lists");
    says(
        send(&harness, &in_one_message, &format!("{} or {right}", wrong.join(" or "))).await,
        "6 strokes for 3 wrong lists",
    );
    says(send(&harness, &spelt_out, "A A A A A B").await, "won't take more replies");
}

#[tokio::test]
async fn submit_and_the_form_take_a_puzzles_name_before_the_list() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let [reels, dots] = [Kind::Reels, Kind::Dots].map(|kind| solution(harness.scramble(kind)));
    let submit = async |moves: String| {
        harness.admin.command("/submit", serde_json::json!({ "moves": moves })).await.text()
    };
    says(submit(format!("think a dot: {dots}")).await, "100 points");
    let board = harness.admin.slash("/play").await.message();
    says(type_moves(&harness.admin, &board, &format!("Dots {dots}")).await.text(), "It cost nothing");
    says(type_moves(&harness.admin, &board, &format!("**Reels:** {reels}")).await.text(), "100 points");
}
