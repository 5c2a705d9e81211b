//! A database that was written in stored format 2 with everything under way can be played to its end.
//!
//! The code of that format wrote `format-2-in-play.sqlite` by playing 5 and 6 March 2026 on the stand-in, with
//! reels alone and under the nudge rules. The file may not be rewritten.

use chrono::TimeDelta;
use parbot::puzzle::{Moves, Position};
use parbot::standin::{Actor, Message};

use crate::as_player::*;
use crate::duelling::beat;
use crate::harness::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-2-in-play.sqlite");
/// A minute after the fixture was written, which is too short an outage to leave a duel unrated.
const REOPENED_AT: &str = "2026-03-06T12:02:00Z";
/// The open daily, of par 9.
const SCRAMBLE: &str = "1 4 6 2 4 8 1 base 9 nudge";
const STANDINGS: &str = "1 Wren 100, 2 Toad 81, 3 Heron 69, 4 Hare 60";

/// The stand-in hands out the same ids in every run, so these are the fixture's members.
async fn reopen() -> (Harness, [Actor; 9]) {
    let mut harness = Harness::offline(REOPENED_AT, |_| {}).await;
    let names = ["Otter", "Heron", "Newt", "Lynx", "Vole", "Wren", "Toad", "Mole", "Hare"];
    let members = names.map(|name| harness.member(name));
    // The fixture holds the id of Vole's direct channel, which was the next thing that its stand-in made.
    harness.discord.dm_actor(members[4].id);
    std::fs::write(&harness.settings.database, std::fs::read(FIXTURE).unwrap()).unwrap();
    harness.start().await;
    (harness, members)
}

/// Resumes the daily, and checks which moves stand on it.
async fn resume(player: &Actor, moves: &str, count: u32) -> Message {
    let scramble: Position = SCRAMBLE.parse().unwrap();
    let expected = scramble.play(&Moves::parse(moves, scramble.board()).unwrap());
    let board = player.slash("/play").await.message();
    assert_eq!((position(&board), strokes(&board)), (expected, count), "{}", board.text());
    board
}

/// Presses a button of a host's round or duel. This stand-in never saw its message, so a help message serves.
async fn press(harness: &Harness, member: &Actor, host: &Actor, control: &str) -> Message {
    let query = sqlx::query_scalar("SELECT id FROM rounds WHERE host_id = ?").bind(host.id.cast_signed());
    let round: i64 = query.fetch_one(&mut harness.db().await).await.unwrap();
    let help = member.slash("/help").await.message();
    member.press_id(&help, &format!("1:round:{round}:{control}")).await.message()
}

#[tokio::test]
async fn every_open_daily_resumes_and_is_played_to_its_end() {
    let (harness, [otter, heron, _, lynx, vole, _, toad, ..]) = reopen().await;
    assert_eq!(standings(&otter, "").await, STANDINGS);

    let half_played = resume(&otter, "A-3", 3).await;
    says(press_out(&otter, &half_played).await.text(), "9 strokes, par 9 · 100 points");

    let second_try = resume(&heron, "A-2", 2).await;
    says(second_try.text(), "Best 13");
    says(press_out(&heron, &second_try).await.text(), "9 strokes, par 9 · 100 points");

    let hinted = resume(&lynx, "NA+1", 4).await;
    says(hinted.text(), "then press **A-**");
    let undone = press_all(&lynx, &hinted, &["Undo"]).await;
    says(press_out(&lynx, &undone).await.text(), "11 strokes, par 9 (+2) · 81 points");

    // Vole typed `A+2 NB-1 C+1` and pressed Undo, which in this format took back one move of a list.
    let listed = resume(&vole, "A+2 NB-1", 4).await;
    let reset = press_all(&vole, &listed, &["Reset"]).await;
    says(press_out(&vole, &reset).await.text(), "9 strokes, par 9 · 100 points");

    // Toad did the same with `B+2 NC+1`, as the start of a second try.
    let restarted = resume(&toad, "B+2", 2).await;
    let restarted = press_all(&toad, &restarted, &["My result"]).await;
    says(give_up(&toad, &restarted).await.text(), "11 strokes, par 9 (+2) · 81 points");

    harness.next_day().await;
    assert_eq!(
        standings(&otter, "period:all").await,
        "1 Wren 100, 1 Otter 100, 1 Heron 100, 1 Vole 100, 5 Toad 81, 5 Lynx 81, 7 Hare 60"
    );
}

#[tokio::test]
async fn attempts_that_had_ended_keep_their_results() {
    let (_harness, [.., wren, _, mole, hare]) = reopen().await;
    for (player, result) in [
        // Wren typed a list that ended in a wrong move, undid that move, and pressed the rest.
        (&wren, "9 strokes, par 9 · 100 points"),
        // These two reached this format's limit of 1,000 moves, Hare after a solve.
        (&mole, "Saw the answer; par is 9"),
        (&hare, "15 strokes, par 9 (+6) · 60 points"),
    ] {
        says(player.slash("/play").await.text(), result);
        let moves = solution(SCRAMBLE.parse().unwrap());
        says(player.slash(&format!("/submit {moves}")).await.text(), "finished that daily already");
    }
    assert_eq!(standings(&wren, "").await, STANDINGS);
}

#[tokio::test]
async fn the_open_round_is_played_to_its_end() {
    let (harness, [otter, heron, ..]) = reopen().await;
    let begun = press(&harness, &heron, &harness.admin, "play").await;
    assert_eq!((position(&begun).to_string().as_str(), strokes(&begun)), ("1 5 2 6 2 2 6 base 9 nudge", 1));
    let first = press_out(&heron, &begun).await;
    solve_over_par(&heron, &heron.press(&first, "Next board").await.message(), 0).await;

    // Otter had solved the first board in two strokes over par.
    let second =
        otter.press(&press(&harness, &otter, &harness.admin, "play").await, "Next board").await.message();
    says(second.text(), "board 2");
    solve_over_par(&otter, &second, 0).await;
    harness.pass(TimeDelta::hours(1)).await;
    harness.pass(TimeDelta::hours(9)).await;
    let table = [(1, "Heron".to_owned(), 200), (2, "Otter".to_owned(), 181)];
    assert_eq!(rows(&harness.last_message().await), table);
}

#[tokio::test]
async fn the_open_duel_and_invitation_are_rated_and_a_pairs_third_duel_is_not() {
    let (harness, [otter, heron, _, lynx, vole, wren, toad, ..]) = reopen().await;
    let result_is = async |lines: &[&str]| {
        let result = harness.last_message().await.text();
        lines.iter().for_each(|line| says(&result, line));
    };
    // Vole had solved it in two strokes over par.
    let board = press(&harness, &lynx, &lynx, "play").await;
    solve_over_par(&lynx, &board, 0).await;
    settle_for(&vole, &press(&harness, &vole, &lynx, "play").await).await;
    let voles = format!("**Vole** · {} strokes", par(position(&board)) + 2);
    result_is(&["**Lynx** wins", &voles, "Rating 1500 → 1662", "Rating 1500 → 1338"]).await;

    solve_over_par(&toad, &press(&harness, &toad, &wren, "accept").await, 0).await;
    give_up(&wren, &press(&harness, &wren, &wren, "play").await).await;
    result_is(&["**Toad** wins", "**Wren** · not solved", "Rating 1500 → 1662"]).await;

    beat(&harness, &heron, &otter).await;
    result_is(&["**Heron** wins", "Not rated"]).await;
    says(heron.slash("/stats").await.text(), "1280 after 2 duels");
}

#[tokio::test]
async fn a_duel_that_was_open_keeps_its_one_clock_and_the_week_its_ties() {
    let (harness, [.., vole, wren, toad, _, _]) = reopen().await;
    solve_over_par(&toad, &press(&harness, &toad, &wren, "accept").await, 0).await;
    harness.pass(TimeDelta::minutes(16)).await;
    // Vole's duel ends in the same moment, so either outcome can be the last message.
    let is_toads = |message: &Message| message.text().contains("**Toad** wins");
    let outcome = harness.discord.wait_for_message(harness.channel, is_toads).await.text();
    says(&outcome, "**Wren** · did not play");
    says(&outcome, "Rating 1500 → 1662");
    says(vole.slash("/stats").await.text(), "1662 after 1 duel");
    assert_eq!(harness.count("servers WHERE unsplit_until = '2026-03-06'").await, 1);
}

#[tokio::test]
async fn a_void_a_removal_and_an_exclusion_can_be_undone_and_the_reminder_goes_out() {
    let (harness, members) = reopen().await;
    let [otter, _, newt, ..] = &members;
    assert_eq!(standings(otter, "period:all").await, STANDINGS);
    for (line, thursday) in [
        ("/admin restore date:yesterday", "1 Lynx 100, 2 Otter 81"),
        ("/admin restore date:yesterday player:@Heron", "1 Heron 100, 1 Lynx 100, 3 Otter 81"),
    ] {
        harness.admin.slash(line).await.message();
        assert_eq!(standings(otter, "date:yesterday").await, thursday);
    }
    says(newt.slash("/duel opponent:@Mole").await.text(), "has excluded you");
    harness.admin.slash("/admin include player:@Newt").await.message();
    assert_eq!(
        standings(otter, "period:all").await,
        "1 Heron 169, 2 Lynx 100, 2 Wren 100, 2 Newt 100, 5 Otter 81, 5 Toad 81, 7 Hare 60"
    );

    harness.go_to("2026-03-07T07:00:00Z").await;
    let reminders = members.each_ref().map(|member| harness.discord.dms(member.id).len());
    assert_eq!(reminders, [0, 0, 0, 0, 1, 0, 0, 0, 0], "only Vole asked");
}
