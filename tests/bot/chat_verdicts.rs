//! Move lists sent as replies to the post.

use parbot::puzzle::Kind;
use parbot::standin::permissions;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn chat_is_left_alone() {
    let harness = Harness::set_up(SATURDAY, "").await;
    harness.discord.set_bot_permissions(harness.channel, permissions::USUAL | permissions::MANAGE_MESSAGES);
    let (otter, post) = (harness.member("Otter"), harness.post());
    let moves = solution(harness.scramble(Kind::Reels));
    let mut chat: Vec<_> =
        ["gg", "bad", "A+", "10/10", "nice one, I got 12"].map(|text| otter.reply(&post, text)).into();
    chat.extend([otter.say(&moves), otter.reply_without_ping(&post, &moves), otter.reply(&chat[0], &moves)]);

    // A member's replies are taken in order, so this answer comes after any to the chat.
    says(harness.reply(&otter.twice(), &post, &moves).await.text(), "100 points");
    assert_eq!(harness.discord.bot_messages(harness.channel).len(), 2);
    assert!(chat.iter().all(|message| harness.discord.message(message.id).is_some()));
    assert_eq!(harness.discord.messages(harness.channel).len(), chat.len() + 2, "the move list is deleted");
}

#[tokio::test]
async fn a_wrong_list_costs_no_stroke_but_ends_replies_for_the_day() {
    let harness = Harness::set_up(MONDAY, "rules:classic").await;
    let (otter, post) = (harness.member("Otter"), harness.post());
    says(harness.reply(&otter, &post, "A+1 J+1").await.text(), "cost nothing");
    says(harness.reply(&otter, &post, "A+1 A-1").await.text(), "solves none");
    says(
        harness.reply(&otter, &post, &solution(harness.scramble(Kind::Reels))).await.text(),
        "not taking more replies",
    );
    says(harness.solve(&otter, Kind::Reels).await.text(), "100 points");
    harness.next_day().await;
    harness.solve_by_reply(&otter).await;
}

#[tokio::test]
async fn the_post_asks_for_spoiler_bars_where_replies_cannot_be_deleted() {
    let harness = Harness::new().await;
    says(harness.post().text(), "spoiler bars");
    says(harness.post().text(), "ping on");
    harness.discord.set_bot_permissions(harness.channel, permissions::USUAL | permissions::MANAGE_MESSAGES);
    harness.solve_by_reply(&harness.admin).await;
    harness.next_day().await;
    omits(harness.post().text(), "spoiler bars");
}

#[tokio::test]
async fn a_reply_adds_to_the_attempt_under_way_and_counts_once() {
    let harness = Harness::set_up(MONDAY, "rules:classic").await;
    let (otter, post) = (harness.member("Otter"), harness.post());
    press_all(&otter, &otter.slash("/play").await.message(), &["A+"]).await;
    let moves = solution(harness.scramble(Kind::Reels));
    says(harness.reply(&otter, &post, &moves).await.text(), "(+1)");
    says(harness.reply(&otter, &post, &moves).await.text(), "finished that daily already");
    assert_eq!(harness.count("results").await, 1);
}
