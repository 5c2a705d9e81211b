//! Stored format 3: a history with something of every kind that it added, and its fixture.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::Actor;
use parbot::store::file;

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-3.sqlite");

/// The stand-in hands out the same ids in every run, so these are the fixture's members.
fn members(harness: &Harness) -> Vec<Actor> {
    (0..21).map(|number| harness.member(&format!("P{number}"))).collect()
}

/// `PARBOT_WRITE_FIXTURE=path` writes the history out in the current format. A released fixture is never written
/// again.
#[tokio::test]
async fn a_history_with_divisions_levels_and_duels_apart_reads_back() {
    let mut harness = Harness::offline("2026-03-01T10:00:00Z", |_| {}).await;
    let members = members(&harness);
    let [first, second, third, fourth, .., erased] = &members[..] else { unreachable!() };
    harness.start().await;
    harness.setup("puzzles:reels").await;
    for (member, pairs) in members.iter().zip(0..) {
        harness.solve_wasting(member, pairs).await;
    }
    beat(&harness, first, erased).await;
    confirm(erased, "/mydata delete").await;
    harness.next_day().await;

    harness.share(second, &harness.solve(second, Kind::Reels).await).await;
    harness.solve(third, Kind::Reels).await;
    confirm(&harness.admin, "/admin remove-result player:@P2").await;
    press_out(first, &first.slash("/practice").await.message()).await;
    first.slash("/practice").await.message();
    press_out(first, &press_all(first, &first.slash("/learn").await.message(), &["2", "Try it"]).await).await;
    let duel = agree(&harness, first, second).await;
    settle_for(first, &solve_over_par(first, &open_board(first, &duel).await, 1).await).await;
    invite(&harness, third, fourth, "puzzle:dots").await;
    harness.pass(TimeDelta::minutes(1)).await;
    harness.restart().await;
    if let Some(path) = std::env::var_os("PARBOT_WRITE_FIXTURE") {
        file::backup(&harness.settings.database, path.as_ref()).await.unwrap();
    }
    check_history(&harness, &members).await;
}

#[tokio::test]
async fn the_third_stored_format_opens_whole() {
    let mut harness = Harness::offline("2026-03-02T15:00:00Z", |_| {}).await;
    let members = members(&harness);
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    harness.start().await;
    check_history(&harness, &members).await;
}

async fn check_history(harness: &Harness, members: &[Actor]) {
    let [first, second, third, fourth, ..] = members else { unreachable!() };
    says(members[15].slash("/leaderboard period:division").await.text(), "Division 2");
    assert_eq!(standings(first, "period:division").await, "1 P1 100");
    harness.admin.slash("/admin restore").await.message();
    assert_eq!(standings(first, "").await, "1 P1 100, 1 P2 100");
    says(second.press(&second.slash("/play").await.message(), "Share").await.text(), "updating your card");

    let stats = first.slash("/stats").await.text();
    says(&stats, "1662 after 1 duel");
    says(&stats, "**Reels:** level 2");
    says(first.slash("/learn").await.text(), "✅ 2 · Sandwich");
    says(fourth.slash("/duel opponent:@P2").await.text(), "Accepted");
    says(third.slash("/duel").await.text(), "**P3** · Think-a-Dot");

    let board = open_board(second, &second.slash("/duel").await.message()).await;
    says(solve_over_par(second, &board, 0).await.text(), "You won the duel");
    says(harness.last_message().await.text(), "Rating 1662 → ");
    assert_eq!(harness.count("erasures").await, 1);
}
