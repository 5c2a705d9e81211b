//! What the upgrade to format 3 makes of rows that only the older rules could write.

use parbot::game::ids::{ServerId, UserId};
use parbot::game::secret::Secret;
use parbot::puzzle::Position;
use sqlx::Connection;

use crate::as_player::*;
use crate::harness::*;

const FIXTURE: &[u8] = include_bytes!("../fixtures/format-2-in-play.sqlite");

#[tokio::test]
async fn a_solve_that_the_old_limit_cut_off_is_scored_and_a_stored_guess_ends_replies() {
    let mut harness = Harness::offline("2026-03-06T12:02:00Z", |_| {}).await;
    let [otter, .., mole] =
        ["Otter", "Heron", "Newt", "Lynx", "Vole", "Wren", "Toad", "Mole"].map(|name| harness.member(name));
    std::fs::write(&harness.settings.database, FIXTURE).unwrap();
    let answer = solution("1 4 6 2 4 8 1 base 9 nudge".parse::<Position>().unwrap());
    let mut db = harness.db().await;
    // Mole's attempt ended at 1,000 moves with no score. Its last action becomes a list that solves it at par.
    let last_action = "UPDATE actions SET action = ?1 WHERE (attempt_id, number) =
        (SELECT id, max(number) FROM attempts JOIN actions ON attempt_id = id WHERE user_id = ?2 AND ended = 'out-of-strokes')";
    sqlx::query(last_action)
        .bind(format!("restart {answer}"))
        .bind(mole.id.cast_signed())
        .execute(&mut db)
        .await
        .unwrap();
    let pseudonym = Secret([7; 32]).pseudonym(
        ServerId::new(harness.guild),
        "2026-03-06".parse().unwrap(),
        UserId::new(otter.id),
    );
    let guess = "INSERT INTO restrictions SELECT id, '2026-03-06', ?, 'guess reels 1 A+9' FROM servers";
    sqlx::query(guess).bind(&pseudonym[..]).execute(&mut db).await.unwrap();
    db.close().await.unwrap();

    harness.start().await;
    says(standings(&mole, "").await, "1 Wren 100, 1 Mole 100");
    assert_eq!(harness.count("restrictions WHERE what LIKE 'guess%'").await, 0);
    let sent = otter.say(&format!("<@{}> {answer}", harness.discord.bot_id()));
    let refusal =
        harness.discord.wait_for_message(harness.channel, |it| it.is_from_bot() && it.id > sent.id).await;
    says(refusal.text(), "not taking more replies");
}
