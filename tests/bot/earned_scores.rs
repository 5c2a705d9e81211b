//! A score is earned, and an earned score counts.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Moves, Position, Rules};

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn par_counts_after_thousands_of_free_moves_and_the_log_stays_short() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let otter = harness.member("Otter");
    let mut board = otter.slash("/play puzzle:reels").await.message();
    for list in ["A499", "B499"].repeat(10) {
        board = type_moves(&otter, &board, list).await;
        board = press_all(&otter, &board, &["Reset"]).await;
    }
    board = type_moves(&otter, &board, "A500").await;
    board = press_all(&otter, &board, &["B+"]).await;
    says(board.text(), "one try holds 500 moves");
    assert_eq!(strokes(&board), 500);
    assert!(harness.count("actions").await < 15);
    says(type_moves(&otter, &board, &solution(harness.scramble(Kind::Reels))).await.text(), "100 points");
    assert_eq!(standings(&otter, "").await, "1 Otter 100");
}

under_both_rules!(a_solution_counts_by_discords_time_if_it_arrives_within_two_minutes);
async fn a_solution_counts_by_discords_time_if_it_arrives_within_two_minutes(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "").await;
    let [otter, heron, newt, vole] = ["Otter", "Heron", "Newt", "Vole"].map(|name| harness.member(name));
    let (monday, answer) = (harness.post(), solution(harness.scramble(Kind::Reels)));
    let board = newt.slash("/play puzzle:reels").await.message();
    harness.go_to("2026-03-03T09:00:20Z").await;
    let delay = TimeDelta::minutes(1);
    says(
        otter.delayed(delay).slash(&format!("/submit moves:{answer} puzzle:reels")).await.text(),
        "100 points",
    );
    heron.delayed(delay).reply(&monday, &answer);
    harness.wait_for_count("results", 2).await;
    says(press_out(&newt.delayed(delay), &board).await.text(), "100 points");
    let too_late = vole.delayed(TimeDelta::minutes(3));
    too_late.reply(&monday, &answer);
    harness.discord.wait_for_message(harness.channel, |it| it.text().contains("is closed")).await;
    assert_eq!(standings(&vole, "date:yesterday").await, "1 Otter 100, 1 Heron 100, 1 Newt 100");
    says(
        harness.later(&harness.post(), TimeDelta::minutes(1)).await.text(),
        "**Otter**, **Heron** and **Newt**",
    );
}

#[tokio::test]
async fn a_fast_clock_gives_nobody_time_to_copy_the_recap() {
    let harness = Harness::new().await;
    let (monday, answer) = (harness.post(), solution(harness.scramble(Kind::Reels)));
    harness.clock.set_error(TimeDelta::seconds(100));
    harness.clock.set(time("2026-03-03T08:58:30Z"));
    harness.settle().await;
    says(harness.post().text(), &answer);
    says(harness.reply(&harness.admin, &monday, &answer).await.text(), "is closed");
}

/// The nudges that take one position of the reels to another.
fn nudges_between(from: Position, to: Position) -> Moves {
    let (Position::Reels(start), Position::Reels(end)) = (from, to) else { panic!("not reels") };
    let steps = start.digits().iter().zip(end.digits()).map(|(a, b)| (b + start.base() - a) % start.base());
    steps.zip(from.board().nudges()).flat_map(|(steps, nudge)| vec![nudge; steps.into()]).collect()
}

#[tokio::test]
async fn a_practice_board_steered_into_the_daily_gives_no_coaching_until_the_daily_is_done() {
    let harness = Harness::set_up(THURSDAY, "").await;
    let (otter, daily) = (harness.member("Otter"), harness.scramble(Kind::Reels));
    let board = otter.slash("/practice puzzle:reels level:thursday").await.message();
    says(board.text(), "to go");
    let nudges = nudges_between(position(&board), daily);
    type_moves(&otter, &board, &nudges.to_string()).await;
    let board = press_all(&otter, &board, &["Press -"]).await;
    assert_eq!(position(&board), daily);
    says(board.text(), "No coaching here");
    omits(board.text(), "to go");
    harness.solve(&otter, Kind::Reels).await;
    says(press_all(&otter, &board, &["Press +"]).await.text(), &format!("{} to go", par(daily)));
}

#[tokio::test]
async fn a_classic_practice_board_gives_no_hint_off_its_own_way_while_the_daily_is_open() {
    let harness = Harness::under(Rules::Classic, THURSDAY, "").await;
    let board = harness.admin.slash("/practice puzzle:reels level:thursday").await.message();
    let board = press_all(&harness.admin, &board, &["A+", "A-", "Hint"]).await;
    says(board.text(), "No coaching here");
    omits(board.text(), "Hint:");
    says(press_all(&harness.admin, &board, &["Reset", "Hint"]).await.text(), "Hint:");
}

#[tokio::test]
async fn a_typed_list_that_does_not_solve_says_so_and_one_undo_takes_it_back() {
    let mut harness = Harness::set_up(SATURDAY, "").await;
    let otter = harness.member("Otter");
    let board = press_all(&otter, &otter.slash("/play puzzle:reels").await.message(), &["C+"]).await;
    let wrong = type_moves(&otter, &board, "A+2 B-1 ND+1").await;
    says(wrong.text(), "That list did not solve it");
    assert_eq!(position(&press_all(&otter, &wrong, &["Undo"]).await), position(&board));
    harness.restart().await;
    assert_eq!(strokes(&otter.slash("/play puzzle:reels").await.message()), 1);
}
