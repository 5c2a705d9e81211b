//! `/solve`, and the guard that keeps it from spoiling a daily.

use parbot::puzzle::{Kind, Rules};

use crate::as_player::*;
use crate::harness::*;

/// The answer to a solve after `Solve anyway`, which unranks a classic attempt and ends one with nudges.
fn after_the_solver(rules: Rules) -> &'static str {
    if rules == Rules::Classic {
        "Unranked: you chose to see spoilers"
    } else {
        "finished that daily already"
    }
}

#[tokio::test]
async fn solve_answers_privately_and_says_why_not() {
    let harness = Harness::new().await;
    let answer = harness.admin.slash("/solve 702424253").await.new_message();
    assert!(answer.ephemeral);
    says(answer.text(), "**Par 10:** `D+2 E-2 F+2 G+2 H-2`");
    says(answer.text(), "assumed base 9");
    says(harness.admin.slash("/solve 0 0 0 0 0 0 1 0 0 0").await.text(), "Unsolvable");
    says(harness.admin.slash("/solve 7 0 <@1> 4").await.text(), r"\<\@1");
    says(harness.admin.slash("/solve position:702424253 explain:binary").await.text(), "does not fit");
}

#[tokio::test]
async fn explanations_fit_on_the_largest_boards() {
    let harness = Harness::online(MONDAY).await;
    let explain = async |position: &str, method: &str| {
        harness.admin.slash(&format!("/solve position:{position} explain:{method}")).await.text()
    };
    let worked = explain("7 0 2 4 2 4 2 5 3", "steps").await;
    for wanted in
        ["4.5 -4.5 0 2 -2 2 -2.5 2.5 0", "4 4 4 4 4 8 8 4 4", "5 7 0 2 4 6 4 7 5", "0 7 5 3 1 8 6 4 6"]
    {
        says(&worked, wanted);
    }
    says(explain("2 3 8 7 0 7 8 3 2 5", "steps").await, "par is 19");
    says(explain("3 0 7 6 6 7 0 3 7", "steps").await, "par is 32");
    says(explain("BBYBB/BBBY/YBBBB > BBYBB/BYBB/BBBBY", "rows").await, "par is 12");
    for method in ["rows", "counter", "sides", "binary"] {
        says(explain("YBY/BB/YBY > BYB/YB/BYB", method).await, "par is 9");
    }
}

#[tokio::test]
async fn a_neighbouring_position_is_held_back_until_the_daily_is_finished() {
    let harness = Harness::new().await;
    let otter = harness.member("Otter");
    let daily = harness.scramble(Kind::Reels);
    let line = format!("/solve position:{} explain:steps", daily.press(daily.board().presses()[1]));
    let warning = otter.slash(&line).await.message();
    assert_eq!(warning.labels(), ["Solve anyway", "Cancel"]);
    omits(warning.text(), "Par");
    otter.press(&warning, "Cancel").await.update();
    says(harness.solve(&otter, Kind::Reels).await.text(), "100 points");
    says(otter.slash(&line).await.text(), "**Par ");
    says(otter.press(&warning, "Solve anyway").await.text(), "**Par ");
    assert_eq!(standings(&otter, "").await, "1 Otter 100");
}

under_both_rules!(solve_anyway_scores_nothing_even_after_a_restart);
async fn solve_anyway_scores_nothing_even_after_a_restart(rules: Rules) {
    let mut harness = Harness::under(rules, MONDAY, "").await;
    let otter = harness.member("Otter");
    says(confirm(&otter, "/solve YBY/BB/YBY > BBY/BB/BYB").await, "A1 C4");
    harness.restart().await;
    says(harness.solve(&otter, Kind::Dots).await.text(), after_the_solver(rules));
    harness.solve(&otter, Kind::Reels).await;
    assert_eq!(standings(&otter, "").await, "1 Otter 100");
}

under_both_rules!(an_attempt_in_another_server_is_guarded_too);
async fn an_attempt_in_another_server_is_guarded_too(rules: Rules) {
    let harness = Harness::under(rules, MONDAY, "").await;
    let otter = harness.member("Otter");
    let elsewhere = harness.other_server("puzzles:dots").await.channel;
    harness.discord.join(harness.discord.guild_of(elsewhere), otter.id);
    otter.slash("/play puzzle:reels").await.message();

    let away = harness.discord.actor(otter.id, elsewhere);
    let warning = away.slash(&format!("/solve {}", harness.scramble(Kind::Reels))).await.message();
    says(warning.text(), "in another server");
    away.press(&warning, "Solve anyway").await.update();
    says(harness.solve(&otter, Kind::Reels).await.text(), after_the_solver(rules));
    assert_eq!(standings(&otter, "").await, "");
}

#[tokio::test]
async fn an_old_warning_cannot_unrank_a_newer_daily() {
    let harness = Harness::new().await;
    let warning = harness.admin.slash("/solve BBY/BB/BYB").await.message();
    harness.next_day().await;
    says(harness.admin.press(&warning, "Solve anyway").await.text(), "could spoil");
    says(harness.solve(&harness.admin, Kind::Dots).await.text(), "100 points");
}
