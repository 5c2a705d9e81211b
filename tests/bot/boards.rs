//! Playing on a board by its buttons.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Moves, Rules};
use parbot::standin::{Actor, Message};

use crate::as_player::*;
use crate::harness::*;

pub async fn at_the_board() -> (Harness, Actor, Message) {
    at_the_board_under(Rules::Nudge).await
}

pub async fn at_the_board_under(rules: Rules) -> (Harness, Actor, Message) {
    let harness = Harness::under(rules, SATURDAY, "").await;
    let otter = harness.member("Otter");
    let board = otter.slash("/play").await.new_message();
    (harness, otter, board)
}

#[tokio::test]
async fn a_press_on_the_old_board_applies_after_a_restart() {
    let (mut harness, otter, board) = at_the_board().await;
    let start = position(&board);
    let board = press_all(&otter, &board, &["A+", "B-", "J+"]).await;
    harness.restart().await;
    let board = press_all(&otter, &board, &["C+"]).await;
    assert_eq!(strokes(&board), 4);
    assert_eq!(position(&board), start.play(&Moves::parse("A+ B- J+ C+", start.board()).unwrap()));
}

#[tokio::test]
async fn play_resumes_a_dismissed_board_after_a_long_pause() {
    let (harness, otter, board) = at_the_board().await;
    let before = press_all(&otter, &board, &["A+", "B+"]).await;
    harness.pass(TimeDelta::minutes(20)).await;
    otter.dismiss(&before);
    let after = otter.press(&harness.post(), "Play Reels").await.new_message();
    assert_eq!((after.text(), after.buttons()), (before.text(), before.buttons()));
}

#[tokio::test]
async fn quick_repeated_and_surplus_presses_each_count_once() {
    let (harness, otter, board) = at_the_board().await;
    let quick = ["A+", "Undo", "B+", "C+", "Undo"].map(|label| otter.press(&board, label));
    let mut seen = Vec::new();
    for press in quick {
        seen.push(strokes(&press.await.update()));
    }
    assert_eq!(seen, [1, 0, 1, 2, 1]);
    says(harness.discord.message(board.id).unwrap().text(), "Played: B+1\n");

    let reverse = press_all(&otter, &board, &["Press -"]).await;
    let latest = otter.twice().press(&reverse, "B-").await.update();
    assert_eq!((strokes(&latest), position(&latest)), (2, position(&board)));
    let result = press_out(&otter, &latest).await;
    assert_eq!(otter.press(&board, "A+").await.update().text(), result.text());
    assert_eq!(harness.count(&format!("results WHERE strokes = {}", par(position(&board)) + 2)).await, 1);
    assert_eq!(harness.count("results").await, 1);
}

#[tokio::test]
async fn classic_undo_and_reset_cost_nothing_and_refund_nothing() {
    let (_club, otter, board) = at_the_board_under(Rules::Classic).await;
    let after =
        press_all(&otter, &board, &["Undo", "A+", "B+", "C+", "Undo", "Reset", "Undo", "Reset"]).await;
    assert_eq!((strokes(&after), position(&after)), (3, position(&board)));
}

#[tokio::test]
async fn a_hint_asks_once_costs_two_and_is_free_to_see_again() {
    let (_club, otter, board) = at_the_board().await;
    let declined = press_all(&otter, &board, &["Hint", "Keep playing"]).await;
    assert_eq!(strokes(&declined), 0);
    omits(declined.text(), "💡");
    let hinted = press_all(&otter, &board, &["Hint", "Take the hint", "Hint"]).await;
    assert_eq!((strokes(&hinted), position(&hinted)), (2, position(&board)));
    let press = best(position(&board)).presses()[0].to_string();
    says(hinted.text(), &format!("nudge **{press}**"));
    says(press_all(&otter, &hinted, &[&press, "Hint"]).await.text(), "Take a hint?");
}

#[tokio::test]
async fn giving_up_asks_once_shows_the_solution_and_scores_nothing() {
    let (harness, otter, board) = at_the_board().await;
    let question = press_all(&otter, &board, &["Show the answer"]).await;
    omits(question.text(), &solution(position(&board)));
    says(press_all(&otter, &question, &["Yes, show it"]).await.text(), &solution(position(&board)));
    says(harness.solve(&otter, Kind::Reels).await.text(), "finished that daily already");
    assert_eq!(standings(&otter, "").await, "");
    says(otter.slash("/play").await.text(), "Think-a-Dot · ");
}

#[tokio::test]
async fn the_classic_review_names_the_mistake_and_the_shared_form_holds_no_move() {
    let (harness, otter, board) = at_the_board_under(Rules::Classic).await;
    let scramble = position(&board);
    let wrong = scramble
        .board()
        .presses()
        .into_iter()
        .find(|&press| par(scramble.press(press)) > par(scramble))
        .unwrap();
    let board = press_all(&otter, &board, &["A+", "Undo", &wrong.to_string()]).await;
    let result = press_out(&otter, &board).await;
    says(result.text(), &format!("Biggest mistake: **{wrong}** on stroke 2 (+2)."));
    says(result.text(), "Place 1 of 1");
    let details = press_all(&otter, &result, &["Details"]).await;
    says(details.text(), &format!("↩️A+ ❌{wrong} ✅"));
    says(details.text(), "Wasted presses: +2\nUndone presses: +1");
    assert_eq!((result.files.len(), details.files.len()), (0, 1));
    let back = press_all(&otter, &details, &["Back"]).await;
    assert_eq!((back.text(), back.files.len()), (result.text(), 0));

    let shared = harness.share(&otter, &result).await;
    assert!(!shared.ephemeral && shared.files.is_empty() && positions(&shared).is_empty());
    says(shared.text(), "Reels +3");
    for press in scramble.board().presses() {
        omits(shared.text(), &press.to_string());
    }
    harness.share(&otter, &result).await;
    assert_eq!(harness.discord.bot_messages(harness.channel).len(), 2);
}

#[tokio::test]
async fn the_review_names_the_mistake_once_the_attempt_has_ended_and_leaves_out_what_was_undone() {
    let (_harness, otter, board) = at_the_board().await;
    let scramble = position(&board);
    let is_wrong = |&press: &_| par(scramble.press(press)) > par(scramble);
    let wrong = scramble.board().presses().into_iter().find(is_wrong).unwrap();
    let board = press_all(&otter, &board, &["NA+", "Undo", &wrong.to_string()]).await;
    let solved = press_out(&otter, &board).await;
    omits(solved.text(), "Biggest mistake");
    let result = give_up(&otter, &solved).await;
    says(result.text(), &format!("Biggest mistake: **{wrong}** on stroke 1 (+2)."));
    let details = press_all(&otter, &result, &["Details"]).await.text();
    says(&details, &format!("❌{wrong} ✅"));
    says(&details, "Wasted presses: +2");
    omits(&details, "Undone");
}

#[tokio::test]
async fn yesterdays_post_is_closed_and_an_open_attempt_goes_on_unranked() {
    let (harness, otter, board) = at_the_board().await;
    let (heron, old_post) = (harness.member("Heron"), harness.post());
    press_all(&otter, &board, &["A+"]).await;
    harness.next_day().await;

    let closed = heron.press(&old_post, "Play Reels").await.new_message();
    says(closed.text(), "Saturday 7 March is closed");
    assert_eq!(position(&heron.press(&closed, "Practise it").await.message()), position(&board));
    let answer = harness.reply(&heron, &old_post, &solution(position(&board))).await;
    says(answer.text(), "is closed");
    assert!(heron.press(&answer, "Practise it").await.new_message().ephemeral);

    let resumed = otter.press(&old_post, "Play Reels").await.new_message();
    assert_eq!(strokes(&resumed), 1);
    says(press_out(&otter, &resumed).await.text(), "Unranked: it has closed");
    assert_eq!(standings(&otter, "period:all").await, "");
}

#[tokio::test]
async fn foreign_old_and_nonsense_ids_get_a_private_answer_and_change_nothing() {
    let (harness, otter, board) = at_the_board().await;
    let (heron, post) = (harness.member("Heron"), harness.post());
    let own = board.button("A+").unwrap().custom_id;
    let attempt = own.split(':').nth(2).unwrap();
    let cases = [
        (&heron, own.clone(), "another member"),
        (&heron, format!("1:board:{attempt}:give-up"), "another member"),
        (&heron, format!("1:confirm:{}:erase-me:0:0", otter.id), "another member"),
        (&otter, own.replacen('1', "0", 1), "older version"),
        (&otter, format!("1:press:{attempt}:K+"), "older version"),
        (&otter, "1:press:5:A+".to_owned(), "no longer stored"),
        (&otter, "1:play:2026-03-08:reels".to_owned(), "no such daily"),
        (&otter, "1:play:-262143-01-01:reels".to_owned(), "no such daily"),
        (&otter, "💥; DROP TABLE attempts".to_owned(), "older version"),
    ];
    for (member, id, wording) in cases {
        let answer = member.press_id(&post, &id).await.new_message();
        assert!(answer.ephemeral, "{id}");
        says(answer.text(), wording);
    }
    let peek = otter.press_id(&board, &format!("1:board:{attempt}:working")).await.message();
    assert_eq!(peek.text(), otter.slash("/play").await.text());
    assert_eq!((harness.count("actions").await, harness.count("attempts").await), (0, 1));
    assert_eq!(harness.post().text(), post.text());
}
