//! Stored format 2: a history with something of every kind that it added, and its fixture.

mod in_play;

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Actor;
use parbot::store::file;

use crate::as_player::*;
use crate::harness::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2.sqlite");

/// The stand-in hands out the same ids in every run, so these are the fixture's members.
fn members(harness: &Harness) -> [Actor; 3] {
    ["Otter", "Heron", "Newt"].map(|name| harness.member(name))
}

/// `PARBOT_WRITE_FIXTURE=path` writes the history out in the current format. A released fixture is never written
/// again.
#[tokio::test]
async fn a_history_with_nudges_rounds_and_moderation_reads_back() {
    let mut harness = Harness::offline(THURSDAY, |_| {}).await;
    let members = members(&harness);
    let [otter, heron, _] = &members;
    harness.start().await;
    harness.setup("language:en difficulty:hard").await;
    solve_over_par(otter, &otter.slash("/play").await.message(), 2).await;
    for member in &members {
        harness.solve(member, Kind::Reels).await;
    }
    confirm(&harness.admin, "/admin remove-result player:@Heron").await;
    harness.admin.slash("/admin exclude player:@Newt").await.message();

    let sent = otter.slash("/duel opponent:@Heron").await.message();
    let lost = heron.press(&harness.last_message().await, "Accept").await.new_message();
    solve_over_par(heron, &lost, 1).await;
    solve_over_par(otter, &otter.press(&sent, "Play").await.new_message(), 0).await;
    harness.next_day().await;
    press_all(heron, &heron.slash("/play").await.message(), &["NA+", "Hint", "Take the hint"]).await;
    let event = harness.admin.slash("/round minutes:600 boards:2").await.message();
    solve_over_par(otter, &otter.press(&event, "Join").await.new_message(), 0).await;
    heron.slash("/remind enabled:true").await.message();
    harness.pass(TimeDelta::minutes(1)).await;
    harness.restart().await;
    if let Some(path) = std::env::var_os("PARBOT_WRITE_FIXTURE") {
        file::backup(&harness.settings.database, path.as_ref()).await.unwrap();
    }
    check_history(&harness, &members).await;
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
    let second = otter.press(&otter.slash("/round").await.message(), "Join").await.new_message();
    says(second.text(), "board 2");
    harness.pass(TimeDelta::hours(10)).await;
    assert_eq!(rows(&harness.last_message().await), [(1, "Otter".to_owned(), 100)]);
    assert_eq!(harness.count("players WHERE remind AND dm_channel_id").await, 1);
}
