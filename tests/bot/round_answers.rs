//! An answer to a round or duel that is sent as if for the daily.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};

use crate::as_player::*;
use crate::duelling::*;
use crate::harness::*;

under_both_rules!(submit_goes_to_the_board_that_it_solves_and_costs_the_daily_nothing);
async fn submit_goes_to_the_board_that_it_solves_and_costs_the_daily_nothing(rules: Rules) {
    let harness = Harness::under(rules, THURSDAY, "").await;
    let otter = harness.member("Otter");
    let board = otter.press(&otter.slash("/round").await.message(), "Join").await.new_message();
    let submit = async |moves: &str| otter.slash(&format!("/submit moves:{moves}")).await.text();
    says(submit("A+1 B+1").await, "solves no open board");
    let answer = solution(position(&board));
    // It is sent twice, and a third time after the close.
    for minutes in [0, 20, 0] {
        let result = submit(&answer).await;
        says(&result, "board 1 of 1");
        says(&result, "100 points");
        harness.pass(TimeDelta::minutes(minutes)).await;
    }
    assert_eq!(harness.count("attempts WHERE date IS NOT NULL").await, 0);

    otter.press(&otter.slash("/round").await.message(), "Join").await.new_message();
    says(harness.solve(&otter, Kind::Reels).await.text(), "Place 1 of 1");
}

under_both_rules!(a_reply_goes_to_the_duel_that_it_solves_and_its_answer_shows_no_score);
async fn a_reply_goes_to_the_duel_that_it_solves_and_its_answer_shows_no_score(rules: Rules) {
    let harness = Harness::under(rules, THURSDAY, "").await;
    let (otter, heron) = (harness.member("Otter"), harness.member("Heron"));
    let (duel, otters, herons) = begin(&harness, &otter, &heron).await;
    says(harness.reply(&otter, &duel, "A+1 B+1").await.text(), "solves no open board");
    let verdict = harness.reply(&otter, &duel, &solution(position(&otters))).await;
    says(verdict.text(), "and it counts");
    omits(verdict.text(), "strokes");
    says(heron.press(&verdict, "My result").await.text(), "belongs to another member");
    says(otter.press(&verdict, "My result").await.new_message().text(), "Solved at par");

    harness.reply(&heron, &harness.post(), &format!("A+ A- {}", solution(position(&herons)))).await;
    harness.pass(TimeDelta::minutes(1)).await;
    assert_eq!(harness.count("duels WHERE outcome = 'win'").await, 1);
    assert_eq!(
        harness.count("attempts WHERE date IS NOT NULL").await + harness.count("restrictions").await,
        0
    );
    harness.solve_by_reply(&otter).await;
}
