//! Move lists sent as replies to the post.

use parbot::{playground::rights, puzzle::Kind};

use crate::{club::*, screen::*};

#[tokio::test]
async fn chat_is_left_alone() {
    let club = Club::set_up(SATURDAY, "").await;
    club.discord.set_bot_rights(club.channel, rights::USUAL | rights::MANAGE_MESSAGES);
    let (otter, post) = (club.member("Otter"), club.post());
    let moves = solution(club.scramble(Kind::Reels));
    let mut chat: Vec<_> =
        ["gg", "bad", "A+", "10/10", "nice one, I got 12"].map(|text| otter.reply(&post, text)).into();
    chat.extend([otter.say(&moves), otter.reply_without_ping(&post, &moves), otter.reply(&chat[0], &moves)]);

    // A member's replies are taken in order, so this answer comes after any to the chat.
    says(club.reply(&otter.twice(), &post, &moves).await.text(), "100 points");
    assert_eq!(club.discord.bot_messages(club.channel).len(), 2);
    assert!(chat.iter().all(|message| club.discord.message(message.id).is_some()));
    assert_eq!(club.discord.messages(club.channel).len(), chat.len() + 2, "the move list is deleted");
}

#[tokio::test]
async fn a_wrong_list_costs_no_stroke_but_ends_replies_for_the_day() {
    let club = Club::new().await;
    let (otter, post) = (club.member("Otter"), club.post());
    says(club.reply(&otter, &post, "A+1 J+1").await.text(), "cost nothing");
    says(club.reply(&otter, &post, "A+1 A-1").await.text(), "solves none");
    says(
        club.reply(&otter, &post, &solution(club.scramble(Kind::Reels))).await.text(),
        "not taking more replies",
    );
    says(club.solve(&otter, Kind::Reels).await.text(), "100 points");
    club.next_day().await;
    club.solve_by_reply(&otter).await;
}

#[tokio::test]
async fn the_post_asks_for_spoiler_bars_where_replies_cannot_be_deleted() {
    let club = Club::new().await;
    says(club.post().text(), "spoiler bars");
    says(club.post().text(), "Leave the ping on");
    club.discord.set_bot_rights(club.channel, rights::USUAL | rights::MANAGE_MESSAGES);
    club.solve_by_reply(&club.admin).await;
    club.next_day().await;
    omits(club.post().text(), "spoiler bars");
}

#[tokio::test]
async fn a_reply_adds_to_the_attempt_under_way_and_counts_once() {
    let club = Club::new().await;
    let (otter, post) = (club.member("Otter"), club.post());
    press_all(&otter, &otter.slash("/play").await.message(), &["A+"]).await;
    let moves = solution(club.scramble(Kind::Reels));
    says(club.reply(&otter, &post, &moves).await.text(), "(+1)");
    says(club.reply(&otter, &post, &moves).await.text(), "finished that daily already");
    assert_eq!(club.count("results").await, 1);
}
