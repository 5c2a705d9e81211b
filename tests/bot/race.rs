//! Race mode.

use std::collections::HashSet;

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::Fault;

use crate::as_player::*;
use crate::harness::*;

under_both_rules!(racers_get_different_answers_of_one_par_and_the_post_shows_neither);
async fn racers_get_different_answers_of_one_par_and_the_post_shows_neither(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "mode:race").await;
    let post = harness.post();
    assert!(positions(&post).is_empty());
    for &kind in Kind::ALL {
        let mut answers = HashSet::new();
        for n in 0..12 {
            let dealt = position(
                &harness
                    .member(&format!("Racer{n}"))
                    .press(&post, &format!("Play {}", kind.name()))
                    .await
                    .message(),
            );
            assert_eq!(number_after(&post.text(), &format!("{} · par ", kind.name())), par(dealt));
            says(post.text(), &format!("{}, sealed", dealt.board()));
            assert_eq!(
                dealt.board().buttons(),
                if (kind, rules) == (Kind::Reels, Rules::Nudge) { 5 } else { 4 }
            );
            omits(format!("{post:?}"), &dealt.to_string());
            assert!(answers.insert(solution(dealt)));
        }
    }
    assert!(post.files.is_empty(), "a picture could give a scramble away");
}

under_both_rules!(time_breaks_ties_but_never_beats_points);
async fn time_breaks_ties_but_never_beats_points(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "mode:race puzzles:reels").await;
    for (name, seconds, padding) in [("Slow", 90, ""), ("Quick", 30, ""), ("Sloppy", 5, "A+ A-")] {
        let racer = harness.member(name);
        let board = racer.slash("/play").await.message();
        harness.pass(TimeDelta::seconds(seconds)).await;
        // Opening the board again does not restart the clock.
        racer.slash("/play").await.message();
        type_moves(&racer, &board, &format!("{padding} {}", solution(position(&board)))).await;
    }
    for period in ["today", "week", "month", "all"] {
        says(
            standings(&harness.admin, &format!("period:{period}")).await,
            "1 Quick 100, 2 Slow 100, 3 Sloppy",
        );
    }
    harness.next_day().await;
    says(harness.post().text(), "🥇 **Quick** (par, 3");
}

under_both_rules!(the_clock_is_discords_so_the_bots_lag_counts_for_nothing);
async fn the_clock_is_discords_so_the_bots_lag_counts_for_nothing(rules: Rules) {
    let harness = Harness::in_real_time(&format!("mode:race {}", option(rules))).await;
    let lag = Fault::Slow(std::time::Duration::from_secs(2));
    harness.discord.fail_next(2, "POST", "/callback", lag);
    let play = harness.admin.slash("/play");
    let asked = play.id;
    let board = play.await.message();
    harness.discord.fail_next(2, "POST", "/callback", lag);
    let submit = harness.admin.slash(&format!("/submit {}", solution(position(&board))));
    let finished = submit.id;
    submit.await.message();
    // Neither the two seconds before the board arrived nor the two after the solve are counted.
    let most = (finished >> 22) - (asked >> 22) - 2_000;
    assert_eq!(harness.count(&format!("results WHERE race_ms <= {most}")).await, 1);
}

under_both_rules!(replies_and_lists_before_play_are_not_taken);
async fn replies_and_lists_before_play_are_not_taken(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "mode:race").await;
    says(harness.admin.slash("/submit A+1 B+2").await.text(), "Press Play");
    // A Play whose answer came too late showed nothing, so it starts no clock.
    harness.admin.late().slash("/play").await;
    harness.admin.slash("/help").await.message();
    harness.pass(TimeDelta::hours(1)).await;
    let board = harness.admin.slash("/play").await.message();
    says(
        harness.reply(&harness.admin, &harness.post(), &solution(position(&board))).await.text(),
        "not taken in a race",
    );
    assert_eq!(harness.count("actions").await, 0);
    type_moves(&harness.admin, &board, &solution(position(&board))).await;
    assert_eq!(harness.count("results WHERE race_ms < 3600000").await, 1);
}
