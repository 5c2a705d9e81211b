//! `/practice position:`, and its guard.

use parbot::puzzle::{Kind, Rules};

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn a_typed_position_is_played_under_the_servers_rules_and_solve_offers_it() {
    let harness = Harness::new().await;
    let (otter, typed) = (harness.member("Otter"), "702424253");
    let board = otter.slash(&format!("/practice position:{typed}")).await.message();
    assert_eq!(position(&board).to_string(), "7 0 2 4 2 4 2 5 3 base 9 nudge");
    says(board.text(), "your position, unranked");
    let classic = otter.slash(&format!("/practice position:{typed} rules:classic")).await.message();
    assert_eq!(position(&classic), position(&board).with_rules(Rules::Classic));

    let offered =
        otter.press(&otter.slash(&format!("/solve {typed}")).await.message(), "Practise it").await.message();
    assert_eq!(position(&offered), position(&board));
    says(press_out(&otter, &offered).await.text(), "Solved at par");
    assert_eq!(harness.count("results").await, 0);
}

#[tokio::test]
async fn what_cannot_be_played_is_refused_with_the_cause() {
    let harness = Harness::new().await;
    let as_in_solve = harness.admin.slash("/solve 1 2 x 4").await.text();
    for (options, cause) in [
        ("position:1 2 x 4", as_in_solve.as_str()),
        ("position:3 3 3 3", "olved already"),
        ("position:0 1 0 0 0 0 0 0 0 0 rules:classic", "Unsolvable"),
        ("position:702424253 puzzle:dots", "a position of Reels"),
        ("position:702424253 level:monday", "Choose only one"),
        ("position:702424253 date:yesterday", "Choose only one"),
    ] {
        says(harness.admin.slash(&format!("/practice {options}")).await.text(), cause);
    }
    assert_eq!(harness.count("attempts").await, 0);
}

under_both_rules!(no_way_to_a_board_of_a_dailys_size_leaves_that_daily_ranked);
async fn no_way_to_a_board_of_a_dailys_size_leaves_that_daily_ranked(rules: Rules) {
    let harness = Harness::under(rules, THURSDAY, "").await;
    let (otter, daily) = (harness.member("Otter"), harness.scramble(Kind::Reels));
    let neighbour = daily.press(daily.board().press("B+").unwrap());
    let mut warnings = Vec::new();
    for position in [daily, neighbour, daily.with_rules(Rules::Nudge)] {
        let warning = otter.slash(&format!("/practice position:{position}")).await.message();
        for checksum in ["-", "1"] {
            says(
                otter.press_id(&warning, &format!("1:own:{checksum}:{position}")).await.text(),
                "could spoil",
            );
        }
        warnings.push(warning);
    }
    assert_eq!(harness.count("attempts").await, 0);

    assert_eq!(position(&otter.press(&warnings[0], "Practise anyway").await.message()), daily);
    harness.solve(&otter, Kind::Reels).await;
    assert_eq!(harness.count("results").await, 0);
}
