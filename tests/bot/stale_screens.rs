//! A screen is true when it is used, and not only when it was made.

use std::collections::HashSet;

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn a_confirmation_lapses_with_time_and_when_its_subject_has_changed() {
    let harness = Harness::new().await;
    let admin = &harness.admin;
    for (line, table) in
        [("/admin erase", "days"), ("/mydata delete", "results"), ("/admin forget player:@Badger", "results")]
    {
        harness.solve(admin, Kind::Reels).await;
        let stale = admin.slash(line).await.message();
        confirm(admin, line).await;
        harness.setup("").await;
        admin.slash("/practice").await.message();
        let kept = harness.count("attempts").await + harness.count(table).await;
        let again = admin.press(&stale, stale.labels()[0]).await.update();
        says(again.text(), "out of date, so nothing was done");
        harness.pass(TimeDelta::minutes(16)).await;
        let again = admin.press(&again, stale.labels()[0]).await.update();
        says(again.text(), "out of date, so nothing was done");
        assert_eq!(harness.count("attempts").await + harness.count(table).await, kept);
        admin.press(&again, stale.labels()[0]).await.update();
        assert_eq!(harness.count("attempts").await, 0);
        harness.setup("").await;
    }
    let void = admin.slash("/admin void").await.message();
    harness.solve(&harness.member("Otter"), Kind::Reels).await;
    says(admin.press(&void, "Void the day").await.text(), "Its 1 result will leave");
}

#[tokio::test]
async fn help_gives_the_open_dailys_rules() {
    let harness = Harness::under(Rules::Classic, MONDAY, "").await;
    harness.setup("rules:nudge").await;
    for wanted in ["An undone press still counts", "Undo gives strokes back"] {
        says(harness.admin.slash("/help").await.text(), wanted);
        says(harness.admin.press(&harness.post(), "How to play").await.text(), wanted);
        harness.next_day().await;
    }
}

#[tokio::test]
async fn a_post_from_before_an_erasure_says_that_it_is_out_of_date() {
    let harness = Harness::new().await;
    let old = harness.post();
    says(&old.content, "-# Only buttons? Turn on link previews");
    confirm(&harness.admin, "/admin erase").await;
    harness.setup("").await;
    says(harness.admin.press(&old, "Play Reels").await.text(), "out of date");
    says(harness.admin.press(&harness.post(), "Play Reels").await.text(), "Strokes 0");
}

#[tokio::test]
async fn a_void_corrects_the_recap_during_a_pause_and_after_later_posts() {
    let harness = Harness::new().await;
    for _ in 0..2 {
        harness.solve(&harness.admin, Kind::Reels).await;
        harness.next_day().await;
    }
    harness.admin.slash("/admin pause").await.message();
    harness.pass(TimeDelta::days(2)).await;
    for (date, post) in ["Monday", "Tuesday"].iter().zip(&harness.posts()[1..]) {
        says(post.text(), "**Badger**");
        confirm(&harness.admin, &format!("/admin void date:{date}")).await;
        omits(harness.later(post, TimeDelta::minutes(1)).await.text(), "**Badger**");
    }
}

#[tokio::test]
async fn every_button_of_a_table_leads_to_the_day_and_page_that_were_shown() {
    let harness = Harness::set_up("2026-03-08T10:00:00Z", "puzzles:dots").await;
    let (admin, sunday) = (&harness.admin, harness.post());
    let mut result = None;
    for n in 0..21 {
        let member = harness.member(&format!("Member{n}"));
        result = Some((harness.solve(&member, Kind::Dots).await, member));
    }
    let third = all_pages(admin, "").await.remove(2);
    harness.next_day().await;
    let posted = admin.press(&third, "Post").await.text();
    ["Sun 8 Mar", "Page 3 of 3", "Member20"].iter().for_each(|wanted| says(&posted, wanted));
    let (result, member) = result.unwrap();
    says(member.press(&result, "Leaderboard").await.text(), "Sun 8 Mar");
    let table = admin.press(&sunday, "Leaderboard").await.message();
    says(table.text(), "21 players");
    let week = admin.press(&table, "Week").await.update();
    says(week.text(), "the week of 2 March");
    says(admin.press(&week, "Today").await.text(), "Mon 9 Mar");
    for (typed, wanted) in [
        ("last week", "the week of 2 March"),
        ("March", "March 2026"),
        ("2026-03", "21 players"),
        ("last month", "February 2026"),
    ] {
        says(admin.slash(&format!("/leaderboard date:{typed}")).await.text(), wanted);
    }
}

#[tokio::test]
async fn a_table_says_which_year_it_is_of_why_it_is_empty_and_what_its_times_are() {
    let harness = Harness::set_up("2026-12-30T10:00:00Z", "mode:race puzzles:reels").await;
    let racer = harness.member("A rather long display name");
    solve_over_par(&racer, &racer.slash("/play").await.message(), 0).await;
    for _ in 0..2 {
        harness.next_day().await;
    }
    confirm(&harness.admin, "/admin void date:yesterday").await;
    for (options, wanted) in [
        ("date:2026-12-30", "Wed 30 Dec 2026"),
        ("date:2026-12-30 period:week", "28 December 2026"),
        ("date:yesterday", "That daily was voided"),
        ("date:tomorrow", "still to come"),
        ("date:2026-11-30", "had no daily then"),
        ("period:all", "The time is the sum of race times"),
        ("period:all", "**A rather …** · 100 · "),
    ] {
        says(racer.slash(&format!("/leaderboard {options}")).await.text(), wanted);
    }
    for line in [
        "/admin void date:2026-11-30",
        "/practice date:2026-11-30",
        "/admin remove-result player:@Badger date:2026-11-30",
    ] {
        says(harness.admin.slash(line).await.text(), "30 November 2026");
    }
}

#[tokio::test]
async fn a_result_can_be_reached_during_a_later_try_and_after_the_close() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let (otter, post) = (harness.member("Otter"), harness.post());
    let result = solve_over_par(&otter, &otter.press(&post, "Play Reels").await.message(), 2).await;
    let back = press_all(&otter, &result, &["Try for better", "B+", "My result"]).await;
    says(back.text(), "Place 1 of 1 so far");
    omits(back.text(), "Par's line");
    says(harness.share(&otter, &back).await.text(), "Reels +4");
    assert_eq!(strokes(&press_all(&otter, &back, &["Try for better"]).await), 1);
    harness.next_day().await;
    let closed = otter.press(&post, "Play Reels").await.message();
    says(closed.text(), "Place 1 of 1 · ");
    says(press_all(&otter, &closed, &["Details"]).await.text(), "Where par was lost");
}

#[tokio::test]
async fn a_hint_is_charged_once_and_its_move_is_on_the_buttons_of_a_resumed_board() {
    let harness = Harness::set_up(THURSDAY, "puzzles:reels").await;
    let otter = &harness.admin;
    let mut board = otter.slash("/play").await.message();
    let moves = best(position(&board));
    let hidden = moves.presses().iter().position(|press| press.is_nudge() || press.is_reverse()).unwrap();
    board = press_moves(otter, &board, &moves.presses()[..hidden].iter().copied().collect()).await;
    let (named, before) = (best(position(&board)).presses()[0].to_string(), strokes(&board));
    press_all(otter, &board, &["Hint", "Take the hint"]).await;
    board = otter.slash("/play").await.message();
    assert!(board.button(&named).is_some(), "{named} is not among {:?}", board.labels());
    board = press_all(otter, &board, &["A+", "A-", "Hint", "Take the hint"]).await;
    says(board.text(), &named);
    assert_eq!(strokes(&board), before + 2 + 2);
}

#[tokio::test]
async fn solve_anyway_names_each_attempt_and_what_it_will_score() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let otter = harness.member("Otter");
    let line = format!("/solve position:{}", harness.scramble(Kind::Reels));
    let warning = otter.slash(&line).await.text();
    says(&warning, "Finish it first");
    says(&warning, "**Reels · Sat 7 Mar:** Your attempt **ends**. You will score nothing.");
    let result = solve_over_par(&otter, &otter.slash("/play puzzle:reels").await.message(), 2).await;
    let points = number_after(&result.text(), ") · ");
    let warning = otter.slash(&line).await.text();
    says(&warning, &format!("your {points} points stand"));
    omits(&warning, "Finish it first");
    otter.press(&otter.slash("/round puzzle:reels").await.message(), "Join").await.message();
    says(
        otter.slash(&line).await.text(),
        "points stand.\n- **Reels · board 1 of 1:** Your attempt **ends**. You will score nothing.",
    );
}

#[tokio::test]
async fn solve_gives_par_with_nudges_beside_presses_alone_unless_that_would_spoil_the_daily() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let solve =
        async |position: &str| harness.admin.slash(&format!("/solve position:{position}")).await.text();
    let both = solve("2 4 2 3 3 5 3 1 7").await;
    says(&both, "By presses alone\n**Par 20:**");
    says(&both, "With nudges, as this server plays\n**Par 11:**");
    let unsolvable = solve("1 2 3 4 6").await;
    says(&unsolvable, "By presses alone\n**Unsolvable.**");
    says(&unsolvable, "**Par 3:**");
    omits(solve("1 2 3 4 6 nudge").await, "presses alone");
    let Some(daily) = positions(&harness.post()).into_iter().find(|it| it.kind() == Kind::Dots) else {
        panic!()
    };
    let neighbour =
        solve(&daily.press(daily.board().nudges()[0]).with_rules(Rules::Classic).to_string()).await;
    says(&neighbour, "It can be solved");
    omits(&neighbour, "Par ");
}

#[tokio::test]
async fn moves_are_shown_whole_and_cannot_wrap_inside() {
    let harness = Harness::set_up(SATURDAY, "").await;
    let board = harness.admin.slash("/play puzzle:reels").await.message();
    let board = press_all(&harness.admin, &board, &["B+"; 6]).await;
    says(board.text(), "Played: B+6");
    let board = press_all(&harness.admin, &board, &["A+", "C+", "D+", "E+", "NB-"]).await;
    assert!(board.content.contains("Played: … A+1 C+1 D+1 E+1 NB-\u{2060}1"), "{}", board.content);
}

#[tokio::test]
async fn stats_explain_the_week_show_a_month_without_solves_and_tables_cut_no_flag() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter of Brazi🇧🇷🇧🇷");
    harness.solve(&otter, Kind::Reels).await;
    assert_eq!(standings(&otter, "").await, "1 Otter of Brazi… 100");
    let stats = otter.slash("/stats").await.message();
    says(stats.text(), "A week counts its best 5 days");
    assert_eq!(stats.files.len(), 1);
    harness.pass(TimeDelta::days(30)).await;
    let stats = otter.slash("/stats").await.message();
    assert_eq!(calendar(&stats), "1: – –");
}

#[tokio::test]
async fn no_two_buttons_of_a_lessons_board_share_a_name_in_any_language() {
    let harness = Harness::new().await;
    for locale in ["en-US", "de", "es-ES", "ja", "pt-BR"] {
        harness.discord.set_locale(harness.admin.id, locale);
        let lesson = press_all(&harness.admin, &harness.admin.slash("/learn").await.message(), &["2"]).await;
        let try_it = lesson.buttons().into_iter().find(|button| button.custom_id.contains(":try:")).unwrap();
        let board = harness.admin.press_id(&lesson, &try_it.custom_id).await.message();
        assert_eq!(
            board.labels().into_iter().collect::<HashSet<_>>().len(),
            board.labels().len(),
            "{locale}"
        );
    }
}
