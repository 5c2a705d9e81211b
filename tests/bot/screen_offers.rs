//! What screens offer, and that each says what is true of its state.

use parbot::catalogue::Language;
use parbot::puzzle::{Kind, Position};
use parbot::view::lessons::working;

use crate::as_player::*;
use crate::boards::at_the_board;
use crate::harness::*;

const START: &str = "One-minute start";

#[tokio::test]
async fn only_a_members_first_play_offers_the_start() {
    let harness = Harness::set_up(SATURDAY, "").await;
    for (first, second, lesson) in [("reels", "dots", "Press it flat"), ("dots", "reels", "One marble")] {
        let newt = harness.member("Newt");
        let board = newt.slash(&format!("/play puzzle:{first}")).await.message();
        says(press_all(&newt, &board, &[START]).await.text(), &format!("Lesson 1 · {lesson}"));
        for puzzle in [first, second] {
            let board = newt.slash(&format!("/play puzzle:{puzzle}")).await.message();
            assert!(board.button(START).is_none() && board.button("Undo").is_some());
        }
    }
}

#[tokio::test]
async fn a_result_over_par_or_a_give_up_offers_a_lesson_and_par_does_not() {
    let (harness, otter, board) = at_the_board().await;
    let answer = solution(position(&board));
    let offer = |result: &parbot::standin::Message| {
        result.labels().into_iter().find_map(|label| Some(label.strip_prefix("Lesson: ")?.to_owned()))
    };
    let poor = harness.member("Heron").slash(&format!("/submit {} {answer}", "B+ B- ".repeat(10))).await;
    assert_eq!(offer(&poor.message()).unwrap(), "Press it flat");
    let good = harness.member("Lynx").slash(&format!("/submit {answer}")).await;
    assert_eq!(offer(&good.message()), None);

    let given_up = give_up(&otter, &board).await;
    let name = offer(&given_up).unwrap();
    let lesson = press_all(&otter, &given_up, &[&format!("Lesson: {name}")]).await;
    says(lesson.text(), &format!(" · {name}\n"));
    says(lesson.text(), "Reels lesson");
}

#[tokio::test]
async fn the_working_follows_the_board_across_presses_and_a_restart_until_it_is_hidden() {
    let mut harness = Harness::online(MONDAY).await;
    let otter = harness.member("Otter");
    let mut board = otter.slash("/practice level:saturday rules:classic").await.message();
    assert!(board.button("Give up").is_none());
    for label in ["Show working", "B+", "C-", "Undo"] {
        board = press_all(&otter, &board, &[label]).await;
        says(board.text(), &working(Language::ENGLISH, position(&board)));
    }
    harness.restart().await;
    let board = press_all(&otter, &board, &["D+"]).await;
    says(board.text(), &working(Language::ENGLISH, position(&board)));
    assert!(board.button("Give up").is_some());

    let hidden = press_all(&otter, &board, &["Hide working", "D+"]).await;
    omits(hidden.text(), &working(Language::ENGLISH, position(&hidden)));
}

#[tokio::test]
async fn an_empty_table_invites_play_only_while_a_daily_is_open() {
    let harness = Harness::online(MONDAY).await;
    let table = async || harness.admin.slash("/leaderboard").await.text();
    says(table().await, "no daily is open now");
    harness.setup("").await;
    says(table().await, "No ranked solves yet. </play:");
    confirm(&harness.admin, "/admin void").await;
    says(table().await, "That daily was voided.");

    harness.next_day().await;
    harness.admin.slash("/admin pause").await.message();
    says(table().await, "be the first");
    harness.next_day().await;
    says(table().await, "The daily is paused.");
}

#[tokio::test]
async fn the_streak_table_has_only_live_streaks() {
    let harness = Harness::new().await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    harness.solve_by_reply(&heron).await;
    for _ in 0..2 {
        harness.next_day().await;
        harness.solve_by_reply(&otter).await;
    }
    assert_eq!(standings(&heron, "period:streak").await, "1 Otter 2");
    says(heron.slash("/leaderboard period:streak puzzle:dots").await.text(), "one table for both");
}

#[tokio::test]
async fn each_figure_in_the_recap_belongs_to_its_player() {
    let harness = Harness::new().await;
    let answer = solution(harness.scramble(Kind::Reels));
    for (name, detours) in [("Otter", 32), ("Heron", 200)] {
        let list = format!("/submit {} {answer}", "A+ A- ".repeat(detours));
        says(harness.member(name).slash(&list).await.text(), "· 10 points");
    }
    harness.next_day().await;
    let post = harness.post().text();
    says(&post, "🥇 **Otter** (+64) and **Heron** (+400)");
    assert!(
        post.find("⛳ Parbot #2").unwrap() > post.find("Recap of").unwrap(),
        "the recap comes before today in {post}"
    );
}

#[tokio::test]
async fn the_form_shows_the_board_as_it_stands() {
    let (_harness, otter, board) = at_the_board().await;
    let board = press_all(&otter, &board, &["B+"]).await;
    let Position::Reels(reels) = position(&board) else { unreachable!() };
    let named: Vec<String> = ('A'..).zip(reels.digits()).map(|(reel, it)| format!("{reel}={it}")).collect();
    let form = otter.press(&board, "Type moves").await.modal();
    assert_eq!(form.prefilled()[0].split_whitespace().take(10).collect::<Vec<_>>(), named);

    let board = otter.slash("/play puzzle:dots").await.message();
    let Position::Dots(dots) = position(&board) else { unreachable!() };
    let form = otter.press(&board, "Type moves").await.modal();
    let mut shown = form.prefilled()[0].split_whitespace();
    let places = [5, 4, 5].into_iter().enumerate().flat_map(|(row, n)| (0..n).map(move |col| (row, col)));
    for (number, (row, col)) in (1..).zip(places) {
        let arrow = if dots.start().sends_right(row, col) { '→' } else { '←' };
        let is_wrong = dots.start().is_yellow(row, col) != dots.target().is_yellow(row, col);
        assert_eq!(shown.next().unwrap(), format!("{number}{arrow}{}", if is_wrong { "✗" } else { "" }));
    }
}
