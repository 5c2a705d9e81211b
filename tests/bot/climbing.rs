//! Practice that climbs, and lessons that are remembered.

use chrono::TimeDelta;
use parbot::game::climb::TOP;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::{Actor, Message};
use serde_json::json;

use crate::as_player::*;
use crate::harness::*;

async fn make_par(player: &Actor, board: &Message) -> Message {
    type_moves(player, board, &solution(position(board))).await
}

/// Climbs Reels from the first level, and returns a board of the level reached.
async fn climb_to(player: &Actor, level: u8) -> Message {
    let mut board = player.slash("/practice").await.message();
    for _ in 1..level {
        board = press_all(player, &make_par(player, &board).await, &["Next"]).await;
    }
    board
}

#[tokio::test]
async fn a_solver_climbs_from_one_press_to_the_top_of_each_puzzle_and_stays_there() {
    let harness = Harness::online(MONDAY).await;
    let otter = harness.member("Otter");
    for kind in Kind::ALL {
        let mut board = otter.slash(&format!("/practice puzzle:{}", kind.key())).await.message();
        assert_eq!(par(position(&board)), 1);
        for level in 1..=TOP {
            says(board.text(), &format!("{} · level {level}**", kind.name()));
            omits(board.text(), "to go");
            let result = make_par(&otter, &board).await;
            says(
                result.text(),
                &if level < TOP { format!("Up to level {}", level + 1) } else { "the top".into() },
            );
            board = press_all(&otter, &result, &["Next"]).await;
        }
        says(board.text(), "level 20");
    }
}

#[tokio::test]
async fn only_par_with_no_hint_goes_up_and_only_giving_up_goes_down() {
    let harness = Harness::online(MONDAY).await;
    let otter = harness.member("Otter");
    says(give_up(&otter, &otter.slash("/practice").await.message()).await.text(), "Level 1");
    let board = climb_to(&otter, 3).await;
    says(board.text(), "Par with no hint goes up");
    let hinted = press_all(&otter, &board, &["Hint"]).await;
    omits(hinted.text(), "goes up");
    let result = make_par(&otter, &hinted).await;
    says(result.text(), "Still level 3");

    let over = solve_over_par(&otter, &press_all(&otter, &result, &["Next"]).await, 1).await;
    says(over.text(), "Level 3");
    let bettered = make_par(&otter, &press_all(&otter, &over, &["Try for better"]).await).await;
    says(bettered.text(), "Up to level 4");
    let question = press_all(&otter, &bettered, &["Next", "Show the answer"]).await;
    says(question.text(), "takes you down a level");
    says(press_all(&otter, &question, &["Yes, show it"]).await.text(), "Down to level 3 · best 4");
    make_par(&otter, &otter.slash("/practice level:sunday").await.message()).await;
    says(otter.slash("/stats").await.text(), "**Reels:** level 3 · best 4");
    says(otter.slash("/practice puzzle:dots").await.text(), "level 1");
}

#[tokio::test]
async fn boards_that_were_dealt_together_move_the_level_once() {
    let harness = Harness::online(MONDAY).await;
    let otter = harness.member("Otter");
    let (first, second) = (climb_to(&otter, 2).await, otter.slash("/practice").await.message());
    let third = otter.slash("/practice").await.message();
    make_par(&otter, &first).await;
    make_par(&otter, &second).await;
    says(give_up(&otter, &third).await.text(), "Level 3");
    says(otter.slash("/practice").await.text(), "level 3");
}

#[tokio::test]
async fn a_classic_server_practises_its_own_rules_and_climbs_on_request() {
    let harness = Harness::under(Rules::Classic, MONDAY, "").await;
    says(harness.admin.slash("/practice").await.text(), "Monday practice");
    says(harness.admin.slash("/practice rules:nudge").await.text(), "level 1");
}

#[tokio::test]
async fn a_new_idea_offers_its_lesson_which_leads_back_and_is_not_offered_again() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let board = climb_to(&otter, 4).await;
    says(board.text(), "New idea: **Sandwich**");
    let done = press_out(&otter, &press_all(&otter, &board, &["Lesson", "Try it"]).await).await;
    let again = press_all(&otter, &done, &["Level 4"]).await;
    says(again.text(), "level 4");
    assert!(again.button("Lesson").is_none() && !again.text().contains("New idea"));
}

#[tokio::test]
async fn learn_ticks_what_is_done_and_puts_the_next_lesson_first() {
    let harness = Harness::new().await;
    let newt = harness.member("Newt");
    let list = newt.slash("/learn").await.message();
    assert_eq!(list.labels(), ["Next: Press it flat", "Think-a-Dot", "2", "3", "4", "5", "6"]);
    give_up(&newt, &press_all(&newt, &list, &["3", "Try it"]).await).await;
    omits(newt.slash("/learn").await.text(), "✅");
    for _ in 0..6 {
        let list = newt.slash("/learn").await.message();
        press_out(&newt, &press_all(&newt, &list, &[list.labels()[0], "Try it"]).await).await;
    }
    // The lessons' boards have been swept away by then.
    harness.pass(TimeDelta::days(9)).await;
    let next = newt.slash("/learn").await.message();
    says(next.text(), "👉 **1 · One marble**");
    let finished = newt.press(&next, "Reels").await.update();
    assert_eq!((finished.text().matches('✅').count(), finished.labels()[0]), (6, "Practise"));
    let help = newt.press(&harness.post(), "How to play").await.new_message();
    says(newt.press(&help, "Learn Reels").await.text(), "6 of 6 done");
}

#[tokio::test]
async fn the_level_and_lessons_hold_across_servers_show_only_to_their_member_and_go_with_the_last_server() {
    let harness = Harness::new().await;
    let (otter, stoat) = (harness.member("Otter"), harness.other_server("").await);
    harness.discord.join(harness.discord.guild_of(stoat.channel), otter.id);
    let away = harness.discord.actor(otter.id, stoat.channel);
    for erase in ["/mydata delete", "/admin erase"] {
        climb_to(&otter, 2).await;
        press_out(&otter, &press_all(&otter, &otter.slash("/learn").await.message(), &["2", "Try it"]).await)
            .await;
        says(away.slash("/practice").await.text(), "level 2");
        omits(harness.admin.slash("/stats player:@Otter").await.text(), "level");
        confirm(&harness.admin, "/admin forget player:@Otter").await;
        let data = my_data(&away).await;
        assert_eq!(data["practice_levels"], json!([{ "puzzle": "reels", "level": 2, "best": 2 }]));
        assert_eq!(data["lessons_done"], json!([{ "lesson": "sandwich" }]));
        confirm(if erase == "/admin erase" { &stoat } else { &away }, erase).await;
        assert_eq!([harness.count("practice_levels").await, harness.count("lessons_done").await], [0, 0]);
    }
}
