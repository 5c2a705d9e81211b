//! Play under the nudge rules, where the best try counts.

use chrono::TimeDelta;
use parbot::game::score::points;
use parbot::puzzle::{Kind, Moves, Position, Rules};
use parbot::standin::{Actor, Message};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::as_player::*;
use crate::harness::*;

/// A solution by presses alone, which misses par on a Thursday.
fn by_hand(position: Position) -> Moves {
    position.counts().unwrap().solution().moves()
}

/// An optimal solution after nudges that cancel out, and that waste four strokes for each of `detours`.
fn padded(position: Position, detours: usize) -> String {
    let detour = if position.kind() == Kind::Reels { "NA+ NA- " } else { "N1 N1 " };
    format!("{}{}", detour.repeat(detours), solution(position))
}

async fn submit(player: &Actor, kind: Kind, moves: impl std::fmt::Display) -> Message {
    player.slash(&format!("/submit puzzle:{} moves:{moves}", kind.key())).await.message()
}

async fn at_the_board(kind: Kind) -> (Harness, Actor, Message) {
    let harness = Harness::set_up(THURSDAY, "").await;
    let otter = harness.member("Otter");
    let board = otter.slash(&format!("/play puzzle:{}", kind.key())).await.message();
    (harness, otter, board)
}

#[track_caller]
fn hides_the_answer(message: &Message, scramble: Position) {
    for secret in [solution(scramble).as_str(), solvers_answer(scramble).as_str(), "Par's line", "✅", "❌"]
    {
        omits(message.text(), secret);
    }
    assert!(message.files.is_empty() && message.button("Details").is_none());
}

#[tokio::test]
async fn a_new_server_gets_nudges_and_other_rules_begin_with_the_next_daily() {
    let harness = Harness::online(MONDAY).await;
    let rules_now = async || position(&harness.admin.slash("/play").await.message()).rules();
    says(harness.admin.slash("/setup").await.text(), "Rules: nudge");
    assert_eq!(rules_now().await, Rules::Nudge);
    says(harness.setup("rules:classic difficulty:hard").await, "Difficulty: hard");
    assert_eq!(rules_now().await, Rules::Nudge);
    assert_eq!(position(&harness.admin.slash("/practice").await.message()).rules(), Rules::Classic);
    assert_eq!(position(&harness.admin.slash("/practice rules:nudge").await.message()).rules(), Rules::Nudge);
    harness.next_day().await;
    assert_eq!(rules_now().await, Rules::Classic);
    assert!(
        harness.scramble(Kind::Reels).board().buttons() >= 7,
        "a hard Tuesday has a late weekday's board"
    );
    let replayed = harness.admin.slash("/practice date:yesterday puzzle:reels").await.message();
    assert_eq!(position(&replayed).rules(), Rules::Nudge);
}

#[tokio::test]
async fn a_newcomer_finishes_by_nudges_and_then_betters_it_by_buttons() {
    for &kind in Kind::ALL {
        let (harness, otter, board) = at_the_board(kind).await;
        let scramble = position(&board);
        let first = press_moves(&otter, &board, &scramble.nudges_alone()).await;
        let first_points = points(par(scramble), scramble.nudges_alone().strokes());
        says(first.text(), &format!("· {first_points} points"));
        hides_the_answer(&first, scramble);
        assert_eq!(standings(&otter, "").await, format!("1 Otter {first_points}"));

        let again = press_all(&otter, &first, &["Try for better"]).await;
        assert_eq!((strokes(&again), position(&again)), (0, scramble));
        let result = press_out(&otter, &again).await;
        says(result.text(), "Solved at par!");
        says(press_all(&otter, &result, &["Details"]).await.text(), "Par's line");
        assert!(result.button("Try for better").is_none());
        for period in ["today", "week", "month", "all"] {
            assert_eq!(standings(&otter, &format!("period:{period}")).await, "1 Otter 100");
        }
        assert_eq!(harness.count("results").await, 1);
    }
}

#[tokio::test]
async fn undo_and_reset_give_strokes_back_and_leave_the_switch_alone() {
    let (mut harness, otter, board) = at_the_board(Kind::Reels).await;
    let played = press_all(&otter, &board, &["A+", "NB-", "NC-"]).await;
    assert_eq!(strokes(&played), 5);
    harness.restart().await;
    let undone = press_all(&otter, &played, &["Nudge +", "Undo"]).await;
    assert!(strokes(&undone) == 3 && undone.button("NA+").is_some());
    let reset = press_all(&otter, &undone, &["Reset"]).await;
    assert_eq!((strokes(&reset), position(&reset)), (0, position(&board)));
}

#[tokio::test]
async fn the_form_submit_and_replies_all_improve_and_a_worse_try_changes_nothing() {
    let (harness, otter, board) = at_the_board(Kind::Reels).await;
    let scramble = position(&board);
    let row = |detours: u32| format!("1 Otter {}", points(par(scramble), par(scramble) + 4 * detours));

    assert_eq!(strokes(&type_moves(&otter, &board, "A+2 NB-").await), 4, "a wrong list is simply played");
    type_moves(&otter, &board, &padded(scramble, 3)).await;
    assert_eq!(standings(&otter, "").await, row(3));
    submit(&otter, Kind::Reels, padded(scramble, 2)).await;
    says(submit(&otter, Kind::Reels, padded(scramble, 5)).await.text(), "so your best stands");
    assert_eq!(standings(&otter, "").await, row(2));

    for _ in 0..2 {
        says(harness.reply(&otter, &harness.post(), "A+1 NB-1").await.text(), "It cost nothing.");
    }
    hides_the_answer(&harness.reply(&otter, &harness.post(), &padded(scramble, 1)).await, scramble);
    assert_eq!(standings(&otter, "").await, row(1));
    says(harness.reply(&otter, &harness.post(), &solution(scramble)).await.text(), "100 points");
    says(submit(&otter, Kind::Reels, solution(scramble)).await.text(), "finished that daily already");
}

#[tokio::test]
async fn showing_the_answer_ends_the_attempt_and_keeps_its_score() {
    let (_harness, otter, board) = at_the_board(Kind::Dots).await;
    let scramble = position(&board);
    let first = submit(&otter, Kind::Dots, by_hand(scramble)).await;
    let before = standings(&otter, "").await;
    let question = press_all(&otter, &first, &["Show the answer"]).await;
    hides_the_answer(&question, scramble);
    says(press_all(&otter, &question, &["Yes, show it"]).await.text(), &solution(scramble));
    says(submit(&otter, Kind::Dots, solution(scramble)).await.text(), "finished that daily already");
    assert!(before.starts_with("1 Otter") && standings(&otter, "").await == before);
}

#[tokio::test]
async fn the_solver_is_guarded_between_tries_and_under_both_rules() {
    let (harness, otter, board) = at_the_board(Kind::Reels).await;
    let scramble = position(&board);
    submit(&otter, Kind::Reels, by_hand(scramble)).await;
    let before = standings(&otter, "").await;
    for &rules in Rules::ALL {
        let warning = otter.slash(&format!("/solve {}", scramble.with_rules(rules))).await.message();
        says(warning.text(), "Your attempt **ends**");
        hides_the_answer(&warning, scramble);
    }
    says(confirm(&otter, &format!("/solve {scramble}")).await, &solvers_answer(scramble));
    let heron = harness.member("Heron");
    confirm(&heron, &format!("/solve {scramble}")).await;
    for player in [&otter, &heron] {
        says(submit(player, Kind::Reels, solution(scramble)).await.text(), "finished that daily already");
    }
    assert_eq!(standings(&otter, "").await, before);
}

#[tokio::test]
async fn a_hint_says_what_to_undo_and_is_paid_for_in_every_try() {
    let (_harness, otter, board) = at_the_board(Kind::Reels).await;
    let scramble = position(&board);
    let is_bad = |&press: &_| par(scramble.press(press)) >= par(scramble);
    let bad = scramble.board().presses().into_iter().find(is_bad).unwrap().to_string();
    let next = best(scramble).presses()[0];

    let hinted = press_all(&otter, &board, &[&bad, &bad, "Hint", "Take the hint", "Hint"]).await;
    says(hinted.text(), &format!("undo 2 moves, then nudge **{next}**"));
    let back = press_all(&otter, &hinted, &["Undo", "Undo", "Hint"]).await;
    says(back.text(), &format!("Hint: nudge **{next}**"));
    assert_eq!(strokes(&back), 2);
    let result = press_out(&otter, &back).await;
    says(result.text(), "no try can do better");
    says(press_all(&otter, &result, &["Details"]).await.text(), "Where par was lost\nHints: +2\n");
}

#[tokio::test]
async fn the_close_keeps_the_best_solve_and_the_recap_sets_it_beside_par() {
    let (harness, otter, board) = at_the_board(Kind::Reels).await;
    let (scramble, heron) = (position(&board), harness.member("Heron"));
    let first = submit(&otter, Kind::Reels, padded(scramble, 1)).await;
    let second = press_all(&otter, &first, &["Try for better"]).await;
    let herons = heron.slash("/play").await.message();
    let before = standings(&otter, "period:all").await;
    harness.next_day().await;

    let closed = press_all(&otter, &second, &["A+"]).await;
    says(closed.text(), "Time is up. Your best stands.");
    says(type_moves(&heron, &herons, &padded(scramble, 1)).await.text(), "Unranked");
    says(heron.press(&herons, "Undo").await.text(), "Unranked");
    assert_eq!(standings(&otter, "period:all").await, before);
    says(harness.post().text(), &format!("Reels · par {} · best {}", par(scramble), par(scramble) + 4));
    says(harness.post().text(), "**Otter** (+4)");
}

#[tokio::test]
async fn a_race_is_timed_to_the_best_solve_and_racers_share_both_pars() {
    let harness = Harness::set_up(THURSDAY, "mode:race").await;
    for &kind in Kind::ALL {
        let mut pars = Vec::new();
        for name in ["Otter", "Heron", "Lynx"] {
            let racer = harness.member(name);
            let play = racer.slash(&format!("/play puzzle:{}", kind.key()));
            let started = play.id;
            let scramble = position(&play.await.message());
            pars.push((par(scramble), by_hand(scramble).strokes()));
            let mut sent = Vec::new();
            for detours in [2, 1, 3] {
                harness.clock.advance(TimeDelta::seconds(20));
                let submit = racer.slash(&format!(
                    "/submit puzzle:{} moves:{}",
                    kind.key(),
                    padded(scramble, detours)
                ));
                sent.push(submit.id);
                submit.await.message();
            }
            let ms = harness.time_taken_ms(started, sent[1]).await;
            let timed = format!("results WHERE user_id = {} AND race_ms = {ms}", racer.id);
            assert_eq!(harness.count(&timed).await, 1);
        }
        assert_eq!(pars, [pars[0]; 3]);
    }
}

#[tokio::test]
async fn a_shared_result_has_no_marks_and_a_better_one_can_be_shared_again() {
    let (harness, otter, board) = at_the_board(Kind::Reels).await;
    let scramble = position(&board);
    let first = submit(&otter, Kind::Reels, padded(scramble, 1)).await;
    hides_the_answer(&harness.share(&otter, &first).await, scramble);
    let second = submit(&otter, Kind::Reels, solution(scramble)).await;
    let shared = harness.share(&otter, &second).await;
    says(shared.text(), "Reels par");
    hides_the_answer(&shared, scramble);
}

#[tokio::test]
async fn bad_nudges_are_explained_and_cost_nothing() {
    let harness = Harness::set_up(MONDAY, "").await;
    let otter = harness.member("Otter");
    says(submit(&otter, Kind::Reels, "A+ NK+").await.text(), "A to E");
    says(submit(&otter, Kind::Dots, "N15").await.text(), "1 to 8");
    let board = otter.slash("/play puzzle:dots").await.message();
    says(type_moves(&otter, &board, "N15").await.text(), "That cost nothing");

    let classic = harness.other_server("rules:classic").await;
    let post = harness.posts_in(classic.channel).remove(0);
    for answer in
        [submit(&classic, Kind::Reels, "A+ NB+").await, harness.reply(&classic, &post, "A+1 NB+1").await]
    {
        says(answer.text(), "nudge");
        says(answer.text(), "cost nothing");
    }
    assert_eq!((harness.count("actions").await, harness.count("restrictions").await), (0, 0));
}

#[tokio::test]
async fn summaries_equal_a_recalculation_after_any_improvements() {
    let harness = Harness::set_up("2026-02-26T10:00:00Z", "difficulty:gentle").await;
    let players = ["Otter", "Heron", "Lynx"].map(|name| harness.member(name));
    let mut rng = ChaCha8Rng::seed_from_u64(10);
    // The days run from Thursday 26 February to Monday 2 March, across the end of a month and of a week.
    let mut best_points = [[[0; 2]; 5]; 3];
    for day in 0..5 {
        for _ in 0..16 {
            let (player, puzzle, detours) =
                (rng.random_range(0..3), rng.random_range(0..2), rng.random_range(0..5));
            let scramble = harness.scramble(Kind::ALL[puzzle]);
            harness.reply(&players[player], &harness.post(), &padded(scramble, detours)).await;
            let best = &mut best_points[player][day][puzzle];
            *best = points(par(scramble), par(scramble) + 4 * detours as u32).max(*best);
        }
        for (period, first_day) in [("today", day), ("week", day / 4 * 4), ("month", day / 3 * 3), ("all", 0)]
        {
            let table = rows(&harness.admin.slash(&format!("/leaderboard period:{period}")).await.message());
            for (name, days) in ["Otter", "Heron", "Lynx"].into_iter().zip(best_points) {
                let shown = table.iter().find(|row| row.1 == name).map_or(0, |row| row.2);
                assert_eq!(
                    shown,
                    days[first_day..=day].iter().flatten().sum::<u32>(),
                    "{name} {period} {day}"
                );
            }
        }
        harness.next_day().await;
    }
}

#[tokio::test]
async fn a_newcomer_takes_both_nudge_courses_to_their_ends() {
    let harness = Harness::online(MONDAY).await;
    for &kind in Kind::ALL {
        let list = harness.admin.slash(&format!("/learn puzzle:{}", kind.key())).await.message();
        let mut screen = press_all(&harness.admin, &list, &list.labels()[..1]).await;
        let mut needed_a_nudge = 0;
        loop {
            let board = press_all(&harness.admin, &screen, &["Try it"]).await;
            needed_a_nudge += usize::from(solution(position(&board)).contains('N'));
            screen = press_out(&harness.admin, &board).await;
            says(screen.text(), "Solved at par!");
            if screen.button("Next lesson").is_none() {
                break;
            }
            screen = press_all(&harness.admin, &screen, &["Next lesson"]).await;
        }
        assert!(needed_a_nudge >= 2, "{kind:?}");
    }
}
