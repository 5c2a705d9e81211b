//! A member's one card of a day.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Fault;
use parbot::standin::permissions::{SEND_MESSAGES, USUAL};

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn one_card_follows_double_taps_a_better_try_the_other_puzzle_and_a_restart() {
    let mut harness = Harness::new().await;
    let otter = harness.member("Otter");
    let first = solve_over_par(&otter, &otter.slash("/play puzzle:reels").await.message(), 1).await;
    let (answer, _) = tokio::join!(otter.press(&first, "Share"), otter.twice().press(&first, "Share"));
    let card = harness.share(&otter, &first).await;
    let copy = answer.new_message().content;
    assert!(copy.starts_with("Parbot #1 · 🔥 1 day\n🟩") && copy.ends_with("⬜ Reels +2"), "{copy}");
    assert_eq!(card.content, format!("**Otter** · {copy}"));

    harness.restart().await;
    harness.solve(&otter, Kind::Reels).await;
    let edited = harness.share(&otter, &harness.solve(&otter, Kind::Dots).await).await;
    assert_eq!(
        edited.text(),
        "**Otter** · Parbot #1 · 🔥 1 day\n⭐⭐⭐⭐⭐ Reels par\n⭐⭐⭐⭐⭐ Think-a-Dot par"
    );
    assert_eq!((edited.id, harness.cards().len()), (card.id, 1));

    harness.next_day().await;
    says(
        harness.share(&otter, &harness.solve(&otter, Kind::Dots).await).await.text(),
        "Parbot #2 · 🔥 2 days",
    );
    assert_eq!(harness.cards().len(), 2);
}

#[tokio::test]
async fn a_card_that_was_deleted_is_posted_again_only_when_it_is_shared_again() {
    let harness = Harness::new().await;
    let result = harness.solve(&harness.admin, Kind::Reels).await;
    let card = harness.share(&harness.admin, &result).await;
    harness.discord.delete_message(card.id);
    harness.solve(&harness.admin, Kind::Dots).await;
    harness.pass(TimeDelta::seconds(10)).await;
    assert_eq!(harness.cards(), []);
    for _ in 0..2 {
        says(harness.share(&harness.admin, &result).await.text(), "Think-a-Dot par");
        assert_eq!(harness.cards().len(), 1);
    }
}

#[tokio::test]
async fn a_card_whose_answer_was_lost_is_found_after_its_nonce_has_lapsed() {
    let mut harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    harness.share(&heron, &harness.solve(&heron, Kind::Dots).await).await;
    harness.share(&otter, &harness.solve(&otter, Kind::Reels).await).await;
    harness.stop().await;
    let as_if_killed = "UPDATE outbox SET state = 'sending', message_id = NULL WHERE kind = 'card'";
    sqlx::query(as_if_killed).execute(&mut harness.db().await).await.unwrap();
    harness.clock.advance(TimeDelta::hours(1));
    harness.discord.fail_next(1, "GET", "/messages", Fault::Status(502));
    harness.start().await;
    let cards: Vec<String> = harness.cards().iter().map(|card| card.text()).collect();
    assert_eq!(cards.len(), 2);
    assert!(cards[0].starts_with("**Heron**") && cards[1].starts_with("**Otter**"), "{cards:?}");
    assert_eq!(harness.count("outbox WHERE kind = 'card' AND message_id IS NOT NULL").await, 2);
}

#[tokio::test]
async fn a_card_that_discord_refused_is_explained_and_tried_again() {
    let harness = Harness::new().await;
    let result = harness.solve(&harness.admin, Kind::Reels).await;
    harness.discord.set_bot_permissions(harness.channel, USUAL & !SEND_MESSAGES);
    harness.admin.press(&result, "Share").await.message();
    harness.settle().await;
    harness.discord.set_bot_permissions(harness.channel, USUAL);
    says(harness.admin.press(&result, "Share").await.text(), "failed: I lack a permission");
    harness.pass(TimeDelta::seconds(5)).await;
    assert_eq!(harness.cards().len(), 1);
}

#[tokio::test]
async fn a_day_can_be_shared_until_a_day_after_its_close_and_its_card_is_then_forgotten() {
    let harness = Harness::new().await;
    let result = harness.solve(&harness.admin, Kind::Reels).await;
    harness.next_day().await;
    says(harness.share(&harness.admin, &result).await.text(), "Parbot #1");
    harness.next_day().await;
    says(harness.admin.press(&result, "Share").await.text(), "until a day after it closes");
    assert_eq!(harness.count("outbox WHERE kind = 'card'").await, 0);
}
