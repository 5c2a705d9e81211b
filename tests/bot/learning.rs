//! Lessons and practice.

use chrono::TimeDelta;
use parbot::catalogue::Language;
use parbot::game::lessons::Lesson;
use parbot::puzzle::{Kind, Rules};
use parbot::view::lessons::working;

use crate::as_player::*;
use crate::harness::*;

under_both_rules!(a_newcomer_takes_every_lesson_practises_and_is_still_ranked);
async fn a_newcomer_takes_every_lesson_practises_and_is_still_ranked(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "").await;
    let newt = harness.member("Newt");
    for &kind in Kind::ALL {
        let menu = newt.press(&harness.post(), "How to play").await.new_message();
        let mut lesson = newt.press(&menu, &format!("Learn {}", kind.name())).await.update();

        let lessons = Lesson::course(kind, rules).len();
        for number in 1..=lessons {
            says(lesson.text(), &format!("{} lesson {number} of {lessons}", kind.name()));
            assert_eq!(lesson.files.len(), 1, "every lesson has a picture");
            let mut board = press_all(&newt, &lesson, &["Try it"]).await;
            assert!(board.files.is_empty());
            if rules == Rules::Classic {
                board = press_all(&newt, &board, &["Show working"]).await;
                says(board.text(), &working(Language::ENGLISH, position(&board)));
            }
            assert_ne!(solution(position(&board)), solution(harness.scramble(kind)));
            let result = press_out(&newt, &board).await;
            says(result.text(), "Solved at par");
            lesson =
                press_all(&newt, &result, &[if number < lessons { "Next lesson" } else { "Practise" }]).await;
        }
        says(lesson.text(), if rules == Rules::Nudge { "level 1" } else { "Monday practice" });
        press_out(&newt, &lesson).await;
        says(harness.solve(&newt, kind).await.text(), "100 points");
    }
    assert_eq!(standings(&newt, "period:all").await, "1 Newt 200");
}

#[tokio::test]
async fn practice_has_free_hints_plays_any_list_and_shows_what_is_left() {
    let harness = Harness::online(MONDAY).await;
    let board = harness.admin.slash("/practice level:saturday").await.message();
    let start = position(&board);
    says(board.text(), &format!("· {} to go", par(start)));
    let hinted = press_all(&harness.admin, &board, &["Hint"]).await;
    let first = best(start).presses()[0];
    says(hinted.text(), &format!("nudge **{first}**"));
    let played = type_moves(&harness.admin, &board, &first.to_string()).await;
    assert_eq!(strokes(&played), first.cost());
    says(played.text(), &format!("· {} to go", par(start) - first.cost()));
}

#[tokio::test]
async fn the_hardest_level_deals_gods_number_on_the_largest_classic_board() {
    let harness = Harness::online(MONDAY).await;
    let mut seen = std::collections::BTreeSet::new();
    for kind in ["reels", "dots"].repeat(10) {
        let dealt = position(
            &harness
                .admin
                .slash(&format!("/practice puzzle:{kind} level:hardest rules:classic"))
                .await
                .message(),
        );
        seen.insert(format!("{}: {}", dealt.board(), par(dealt)));
    }
    assert_eq!(Vec::from_iter(seen), ["10 reels, base 9: 36", "5 holes: 17"]);
}

#[tokio::test]
async fn practice_never_shares_the_live_answer() {
    // Monday's Think-a-Dot has few enough answers that one of these boards would otherwise share it.
    let harness = Harness::new().await;
    for _ in 0..120 {
        let board = harness.admin.slash("/practice puzzle:dots level:monday").await.message();
        assert_ne!(solution(position(&board)), solution(harness.scramble(Kind::Dots)));
    }
}

#[tokio::test]
async fn only_closed_dailies_can_be_practised_and_the_post_hides_nothing() {
    let harness = Harness::new().await;
    let (post, reels) = (harness.post(), harness.scramble(Kind::Reels));
    for date in ["today", "2026-03-02", "tomorrow", "2027-01-01"] {
        says(harness.admin.slash(&format!("/practice date:{date}")).await.text(), "Only closed dailies");
    }
    says(harness.admin.press_id(&post, "1:replay:2026-03-02:reels").await.text(), "Only closed dailies");
    says(harness.admin.slash("/practice date:2026-02-01").await.text(), "no such daily");
    says(harness.admin.slash("/practice date:01/02/2026").await.text(), "1 February 2026 or 2 January");

    let ids: Vec<String> = post.buttons().into_iter().map(|button| button.custom_id).collect();
    assert_eq!(
        ids,
        ["1:play:2026-03-02:reels", "1:play:2026-03-02:dots", "1:leaderboard:2026-03-02", "1:how"]
    );
    omits(format!("{post:?}"), &solution(reels));

    harness.next_day().await;
    for date in ["yesterday", "2026-03-02", "2 Mar", "March 2, 2026", "monday"] {
        assert_eq!(
            position(&harness.admin.slash(&format!("/practice date:{date} puzzle:reels")).await.message()),
            reels
        );
    }
}

#[tokio::test]
async fn opening_boards_is_limited_and_abandoned_ones_are_swept_away() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.settings.game.practice_boards_per_minute = 2;
    harness.start().await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    let abandoned = otter.slash("/practice level:friday").await.message();
    let kept = otter.slash("/practice level:friday").await.message();
    says(otter.slash("/practice").await.text(), "a lot of new boards");
    assert_eq!(strokes(&heron.slash("/practice").await.message()), 0);

    harness.pass(TimeDelta::days(5)).await;
    press_all(&otter, &kept, &["A+"]).await;
    harness.pass(TimeDelta::days(3)).await;
    says(otter.press(&abandoned, "A+").await.text(), "no longer stored");
    assert_eq!(strokes(&press_all(&otter, &kept, &["A+"]).await), 2);
    assert_eq!(harness.count("attempts").await, 1);
}
