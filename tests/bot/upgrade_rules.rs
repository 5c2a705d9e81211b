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

#[tokio::test]
async fn a_board_of_every_lesson_that_format_2_had_under_the_nudge_rules_can_be_played_on() {
    let mut harness = Harness::offline("2026-03-06T12:02:00Z", |_| {}).await;
    let otter = harness.member("Otter");
    std::fs::write(&harness.settings.database, FIXTURE).unwrap();
    let (reels, dots) =
        (("reels", "2 1 1 1 2 base 9 nudge", "A+"), ("dots", "YBY/BB/YBY > YBB/BB/YBB nudge", "A"));
    let lessons = [
        ("nudge-reels", reels, "Reels · Monday practice"),
        ("two-halves", reels, "Lesson 2 · Sandwich"),
        ("two-nudges", reels, "Lesson 3 · Halves hop"),
        ("ramps", reels, "Lesson 2 · Ramps"),
        ("nudge-gates", dots, "Lesson 2 · Nudges"),
        ("marble-or-nudge", dots, "Lesson 3 · Follow a marble"),
        ("steering", dots, "Lesson 5 · Steer a marble"),
    ];
    let mut db = harness.db().await;
    let insert = "INSERT INTO attempts (id, server_id, user_id, start_event_id, contest, topic, kept_ms, puzzle, scramble,
                      par, started_at, shows_working)
                  SELECT ?1, server_id, user_id, ?1, 'lesson', ?2, 604800000, ?3, ?4, 3, started_at, 1
                  FROM attempts WHERE user_id = ?5 ORDER BY id DESC LIMIT 1";
    for (id, (topic, (puzzle, scramble, _), _)) in (1..).zip(lessons) {
        let insert = sqlx::query(insert).bind(id).bind(topic).bind(puzzle).bind(scramble);
        insert.bind(otter.id.cast_signed()).execute(&mut db).await.unwrap();
    }
    db.close().await.unwrap();

    harness.start().await;
    let any_board = otter.slash("/practice").await.message();
    for (id, (_, (.., press), title)) in (1..).zip(lessons) {
        let board = otter.press_id(&any_board, &format!("1:press:{id}:{press}")).await.update();
        says(board.text(), title);
        assert_eq!(strokes(&board), 1);
    }
}
