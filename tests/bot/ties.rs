//! How equals are split, listed and named, and what `/admin status` says of who played.

use std::collections::BTreeSet;

use chrono::TimeDelta;
use parbot::puzzle::Kind;

use crate::as_player::*;
use crate::harness::*;

#[tokio::test]
async fn equals_are_listed_in_the_order_in_which_they_got_there() {
    let harness = Harness::new().await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    harness.solve_wasting(&otter, 1).await;
    for member in [&newt, &heron, &otter] {
        harness.pass(TimeDelta::seconds(1)).await;
        harness.solve(member, Kind::Reels).await;
    }
    for options in ["", "puzzle:reels", "period:week", "period:month", "period:all"] {
        assert_eq!(standings(&otter, options).await, "1 Newt 100, 1 Heron 100, 1 Otter 100", "{options}");
    }
    assert_eq!(standings(&otter, "period:streak").await, "1 Newt 1, 1 Heron 1, 1 Otter 1");
    harness.pass(TimeDelta::weeks(1)).await;
    assert_eq!(standings(&otter, "date:2026-03-02").await, "1 Newt 100, 1 Heron 100, 1 Otter 100");
    for line in ["🥇", "🏆"] {
        assert_eq!(names_on_line(&harness.post().text(), line), ["Newt", "Heron", "Otter"]);
    }
}

#[tokio::test]
async fn a_recap_names_five_equals_by_that_days_lot_and_an_edit_names_the_same() {
    let harness = Harness::set_up(MONDAY, "puzzles:reels").await;
    let members = Vec::from_iter((0..8).map(|number| harness.member(&format!("P{number}"))));
    let mut draws = BTreeSet::new();
    for _ in 0..4 {
        for member in &members {
            harness.solve(member, Kind::Reels).await;
        }
        harness.next_day().await;
        let post = harness.post();
        says(post.text(), "and 3 more");
        harness.solve(&members[0], Kind::Reels).await;
        let edited = harness.later(&post, TimeDelta::minutes(1)).await.text();
        says(&edited, "1 solved");
        assert_eq!(names_on_line(&edited, "🥇"), names_on_line(&post.text(), "🥇"));
        draws.insert(names_on_line(&edited, "🥇"));
    }
    assert!(draws.len() > 2 && BTreeSet::from_iter(draws.iter().flatten()).len() > 6, "{draws:?}");
}

#[tokio::test]
async fn equal_weeks_are_split_by_the_days_left_out_unless_the_week_began_before_the_upgrade() {
    for began_before in [false, true] {
        let harness = Harness::set_up(MONDAY, "puzzles:reels").await;
        if began_before {
            let mark = sqlx::query("UPDATE servers SET unsplit_until = '2026-03-02'");
            mark.execute(&mut harness.db().await).await.unwrap();
        }
        let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
        for _ in 0..5 {
            harness.solve(&otter, Kind::Reels).await;
            harness.solve(&heron, Kind::Reels).await;
            harness.next_day().await;
        }
        let (_, spare) = harness.solve_wasting(&heron, 1).await;
        let table = otter.slash("/leaderboard period:week").await.message();
        assert_eq!(table.text().contains(&format!("500 (+{spare})")), !began_before);
        let expected = if began_before { "1 Otter 500, 1 Heron 500" } else { "1 Heron 500, 2 Otter 500" };
        assert_eq!(standings(&otter, "period:week").await, expected);
        harness.pass(TimeDelta::days(2)).await;
        let champions = if began_before { &["Otter", "Heron"][..] } else { &["Heron"] };
        assert_eq!(names_on_line(&harness.post().text(), "🏆"), champions);
    }
}

#[tokio::test]
async fn the_status_counts_who_played_who_was_new_and_who_finished_on_each_of_seven_days() {
    let harness = Harness::new().await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    harness.solve(&otter, Kind::Reels).await;
    newt.slash("/practice").await.message();
    harness.next_day().await;
    for &kind in Kind::ALL {
        harness.solve(&otter, kind).await;
    }
    harness.solve_wasting(&heron, 1).await;
    give_up(&newt, &newt.slash("/play").await.message()).await;
    harness.next_day().await;
    let days = "Mon 2 Mar: **1** · 1 · 100%\nTue 3 Mar: **3** · 2 · 67%\nWed 4 Mar: **0**";
    says(harness.admin.slash("/admin status").await.text(), days);
    for _ in 0..5 {
        harness.next_day().await;
    }
    let status = harness.admin.slash("/admin status").await.text();
    omits(&status, "Mon 2 Mar:");
    says(&status, "Tue 3 Mar: **3**");
    says(&status, "Mon 9 Mar: **0**");
}
