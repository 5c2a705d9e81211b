//! Stored format 2: a fixture with something of every kind that it added.

mod in_play;

use chrono::TimeDelta;
use parbot::standin::Actor;

use crate::as_player::*;
use crate::harness::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.sqlite");

/// The stand-in hands out the same ids in every run, so these are the fixture's members.
fn members(harness: &Harness) -> [Actor; 3] {
    ["Otter", "Heron", "Newt"].map(|name| harness.member(name))
}

#[tokio::test]
async fn the_second_stored_format_opens_whole() {
    let mut harness = Harness::offline("2026-03-06T11:00:00Z", |_| {}).await;
    let members = members(&harness);
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    harness.start().await;
    check_history(&harness, &members).await;
}

async fn check_history(harness: &Harness, [otter, heron, _]: &[Actor; 3]) {
    let status = harness.admin.slash("/admin status").await.text();
    for line in ["Rules: nudge", "Difficulty: hard", "Language of posts: English", "`exclude` · **Newt**"] {
        says(&status, line);
    }
    assert_eq!(standings(otter, "period:all").await, "1 Otter 100");
    says(heron.slash("/stats").await.text(), "1338 after 1 duel");
    let board = heron.slash("/play").await.message();
    says(board.text(), "💡 Hint");
    assert_eq!(strokes(&board), 4);
    for line in ["/admin restore date:yesterday", "/admin include player:@Newt"] {
        harness.admin.slash(line).await.message();
    }
    assert_eq!(standings(otter, "period:all").await, "1 Otter 100, 1 Heron 100, 1 Newt 100");
    let standing = otter.press(&otter.slash("/round").await.message(), "Join").await.update();
    let second = otter.press(&standing, "Next board").await.new_message();
    says(second.text(), "board 2");
    harness.pass(TimeDelta::hours(10)).await;
    assert_eq!(rows(&harness.last_message().await), [(1, "Otter".to_owned(), 100)]);
    assert_eq!(harness.count("players WHERE remind AND dm_channel_id").await, 1);
}
