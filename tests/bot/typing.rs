//! Typed moves, from the form and from `/submit`.

use parbot::puzzle::{Kind, Moves, Rules};

use crate::as_player::*;
use crate::boards::{at_the_board, at_the_board_under};
use crate::harness::*;

#[tokio::test]
async fn a_bad_piece_is_named_and_costs_nothing() {
    let (_club, otter, board) = at_the_board().await;
    says(type_moves(&otter, &board, "A+2 Z+1").await.text(), "\"Z");
    let error = type_moves(&otter, &board, "A+2 **@everyone**").await;
    assert!(error.id != board.id && error.ephemeral && error.pings.is_empty());

    says(error.text(), r"You typed: A+2 \*\*\@everyone\*\*");
    says(type_moves(&otter, &board, "|| ||").await.text(), "cost nothing");
    says(otter.slash("/submit moves:A+2.5").await.text(), "cost nothing");
    says(type_moves(&otter, &board, &solution(position(&board))).await.text(), "100 points");
}

#[tokio::test]
async fn buttons_and_a_list_make_one_attempt_with_one_count() {
    let (harness, otter, board) = at_the_board().await;
    let moves = best(position(&board));
    let (pressed, rest) = moves.presses().split_at(2);
    press_all(&otter, &board, &[&pressed[0].to_string(), &pressed[1].to_string()]).await;
    let result = otter.slash(&format!("/submit {}", rest.iter().copied().collect::<Moves>())).await;
    says(result.text(), &format!("{0} strokes, par {0} · 100 points", moves.strokes()));
    assert_eq!(harness.count("attempts").await, 1);
}

under_both_rules!(a_list_that_solves_the_scramble_finishes_a_moved_board);
async fn a_list_that_solves_the_scramble_finishes_a_moved_board(rules: Rules) {
    let (_club, otter, board) = at_the_board_under(rules).await;
    press_all(&otter, &board, &["A+", "B+"]).await;
    let score = if rules == Rules::Classic { "(+2)" } else { "100 points" };
    says(type_moves(&otter, &board, &solution(position(&board))).await.text(), score);
}

#[tokio::test]
async fn a_classic_list_that_solves_nothing_costs_two_and_is_not_played() {
    let (_club, otter, board) = at_the_board_under(Rules::Classic).await;
    let start = position(&board);
    // A list is judged at its end, even if it passes through the solution.
    let list = format!("{} B+1", solution(start));
    let after = type_moves(&otter, &board, &list).await;
    assert_eq!(strokes(&after), 2);
    assert_eq!(positions(&after), [start, start.play(&Moves::parse(&list, start.board()).unwrap())]);
}

#[tokio::test]
async fn submit_asks_which_puzzle_only_when_it_cannot_tell() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let otter = harness.member("Otter");
    let question = otter.slash("/submit A1 B1").await.message();
    assert_eq!(question.labels(), ["Reels", "Think-a-Dot", "Cancel"]);
    assert_eq!(harness.count("attempts").await, 0);
    assert_eq!(strokes(&otter.press(&question, "Think-a-Dot").await.update()), 2);
    says(otter.slash(&format!("/submit {}", "AB".repeat(40))).await.text(), "`puzzle` option");

    assert_eq!(position(&otter.slash("/submit A-1").await.message()).kind(), Kind::Reels);
    let answer = format!("/submit {}", solution(harness.scramble(Kind::Dots)));
    says(otter.slash(&answer).await.text(), "100 points");
    says(otter.slash(&answer).await.text(), "finished that daily already");
    assert_eq!(strokes(&otter.slash("/play").await.message()), 1);
}

#[tokio::test]
async fn a_long_attempt_earns_ten_points_and_a_classic_one_ends_at_a_thousand_strokes() {
    let (harness, otter, board) = at_the_board().await;
    let padded = format!("{} {}", "A+ A- ".repeat(200), solution(position(&board)));
    says(type_moves(&otter, &board, &padded).await.text(), "· 10 points");

    let heron = harness.member("Heron");
    let practice = heron.slash("/practice rules:classic").await.message();
    assert_eq!(strokes(&type_moves(&heron, &practice, &"A+ A- ".repeat(250)).await), 500);
    says(type_moves(&heron, &practice, &"A+ A- ".repeat(250)).await.text(), "ends at 1000 strokes");
}

#[tokio::test]
async fn a_wrong_list_that_may_be_for_a_finished_puzzle_is_not_charged_to_the_other() {
    let harness = Harness::set_up(crate::harness::SATURDAY, "").await;
    harness.solve(&harness.admin, parbot::puzzle::Kind::Reels).await;
    let question = harness.admin.slash("/submit A1 B2").await.message();
    assert_eq!(question.labels(), ["Think-a-Dot", "Cancel"]);
    assert_eq!(harness.count("attempts").await, 1);
}
