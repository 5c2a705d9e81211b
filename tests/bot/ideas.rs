//! Bends on the board, the day's idea, and the way from a missed idea through its lesson back to the daily.

use parbot::catalogue::Language;
use parbot::puzzle::{Kind, Position, Rules};
use parbot::standin::Message;

use crate::as_player::*;
use crate::harness::*;

fn bends_line(board: &Message) -> Option<String> {
    board
        .text()
        .lines()
        .find_map(|line| line.strip_prefix("-# Bends: "))
        .map(|line| line.replace('\u{A0}', " "))
}

fn assert_shows_its_bends(board: &Message) {
    let Position::Reels(reels) = position(board) else { panic!("not Reels") };
    let line = bends_line(board).unwrap_or_else(|| panic!("no bends in {}", board.text()));
    let shown: Vec<&str> = line.split(", ").map(|named| named.split(" (").next().unwrap()).collect();
    let bends: Vec<String> =
        ('A'..).zip(reels.bends()).map(|(reel, bend)| format!("{reel} {bend}")).collect();
    assert_eq!(shown, bends);
    assert!(board.button("Show working").is_none());
}

#[tokio::test]
async fn every_kind_of_reels_board_shows_its_bends_under_the_nudge_rules() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    otter.slash("/round puzzle:reels").await.message();
    let round = harness.last_message().await;
    let lesson = otter.slash("/learn puzzle:reels").await.message();
    for board in [
        otter.slash("/play puzzle:reels").await.message(),
        otter.slash("/practice level:hardest").await.message(),
        otter.press(&round, "Join").await.message(),
        press_all(&otter, &lesson, &["2", "Try it"]).await,
    ] {
        assert_shows_its_bends(&board);
        assert_shows_its_bends(&press_all(&otter, &board, &["NA+"]).await);
    }
}

#[tokio::test]
async fn a_classic_board_and_its_post_have_no_bends_and_no_clue() {
    let harness = Harness::under(Rules::Classic, MONDAY, "").await;
    let board =
        press_all(&harness.admin, &harness.admin.slash("/play puzzle:reels").await.message(), &["B+"]).await;
    assert_eq!(bends_line(&board), None);
    says(board.text(), "Turned by +1 0 +1 +2");
    omits(harness.post().text().to_lowercase(), "nudge");
}

#[tokio::test]
async fn a_board_says_what_a_half_needs_and_what_the_last_move_did() {
    let harness = Harness::new().await;
    let even = harness.admin.slash("/practice level:monday").await.message();
    says(even.text(), "A ½ needs a nudge.");
    let nudged = press_all(&harness.admin, &even, &["NC+"]).await.text().replace('\u{A0}', " ");
    says(&nudged, "B −½, C +1, D −½");
    let odd = harness.admin.slash("/practice level:tuesday").await.message();
    let line = bends_line(&odd).unwrap();
    let halves: Vec<&str> =
        line.split(", ").filter(|named| named.contains('½')).map(|named| &named[2..]).collect();
    assert!(!halves.is_empty(), "{line}");
    assert!(
        halves.iter().all(|half| ["+½ (−4)", "−½ (+4)", "+1½ (−3)", "−1½ (+3)"].contains(half)),
        "{line}"
    );
    // Five presses of one button take its bend once round.
    let mut jumps = 0;
    let mut board = press_all(&harness.admin, &even, &["Reset"]).await;
    for _ in 0..5 {
        board = press_all(&harness.admin, &board, &["B+"]).await;
        jumps += board.text().matches("A jumped").count();
    }
    assert_eq!(jumps, 1);
}

#[tokio::test]
async fn the_post_gives_the_clue_and_the_recap_the_idea_and_its_nudges() {
    let harness = Harness::new().await;
    let reels = harness.scramble(Kind::Reels);
    says(harness.post().text(), &format!("**Reels · par {}** · One nudge", par(reels)));
    says(harness.post().text(), " · Nudge last");
    harness.next_day().await;
    says(harness.post().text(), " · Steer a marble");
    let plan = reels.plan().unwrap();
    let idea = plan.idea.name(Language::ENGLISH);
    says(harness.post().text(), &format!("{idea}: `{}` · Par's line: `{}`", plan.nudges(), plan.moves));
}

#[tokio::test]
async fn the_one_minute_start_is_two_lessons_and_leads_to_the_daily() {
    let harness = Harness::new().await;
    let newt = harness.member("Newt");
    let board = newt.slash("/play puzzle:reels").await.message();
    let mut screen = press_all(&newt, &board, &["One-minute start"]).await;
    for (name, next) in [("Press it flat", Some("Next lesson")), ("Sandwich", None)] {
        says(screen.text(), name);
        screen = press_out(&newt, &press_all(&newt, &screen, &["Try it"]).await).await;
        screen = press_all(&newt, &screen, next.as_slice()).await;
    }
    says(screen.text(), "You can now play the daily");
    assert_eq!(position(&newt.press(&screen, "Play Reels").await.message()), position(&board));
}

#[tokio::test]
async fn a_result_over_par_offers_the_missed_idea_whose_lesson_leads_back_and_the_review_names_it() {
    let harness = Harness::set_up(THURSDAY, "").await;
    let (otter, reels) = (harness.member("Otter"), harness.scramble(Kind::Reels));
    let idea = reels.plan().unwrap().idea.name(Language::ENGLISH);
    let by_presses = reels.counts().unwrap().solution();
    let result = otter.slash(&format!("/submit moves:{by_presses} puzzle:reels")).await.message();
    omits(result.text(), "Par's line");

    let lesson = press_all(&otter, &result, &[&format!("Lesson: {idea}"), "Try it"]).await;
    let back = otter.press(&press_out(&otter, &lesson).await, "Play Reels").await.message();
    assert!(back.button("Try for better").is_some());
    let ended = give_up(&otter, &back).await;
    says(ended.text(), &format!("The idea that you missed: **{idea}**"));
    says(
        press_all(&otter, &ended, &["Details"]).await.text(),
        &format!("The idea that you missed: **{idea}**"),
    );
}

#[tokio::test]
async fn a_daily_that_presses_cannot_solve_is_refused_as_classic_practice() {
    let harness = Harness::new().await;
    let reels = harness.scramble(Kind::Reels);
    assert!(reels.counts().is_none());
    harness.next_day().await;
    says(harness.admin.slash("/practice date:yesterday rules:classic").await.text(), "no classic form");
    assert_eq!(position(&harness.admin.slash("/practice date:yesterday rules:nudge").await.message()), reels);
}
