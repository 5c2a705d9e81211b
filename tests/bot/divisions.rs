//! Divisions: when a server has them, what a member is told, and what leaves them alone.

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::standin::{Actor, Message};
use serde_json::json;

use crate::as_player::*;
use crate::harness::*;

const SUNDAY: &str = "2026-03-01T10:00:00Z";

/// It is Monday, and so many members solved on Sunday, each with two strokes more than the one before.
async fn after_a_week_of(count: u32) -> (Harness, Vec<Actor>) {
    let harness = Harness::set_up(SUNDAY, "puzzles:reels").await;
    let mut members = Vec::new();
    for number in 0..count {
        members.push(harness.member(&format!("P{number}")));
        harness.solve_wasting(&members[number as usize], number).await;
    }
    harness.next_day().await;
    (harness, members)
}

async fn division(viewer: &Actor) -> Message {
    viewer.slash("/leaderboard period:division").await.message()
}

/// Everyone on a table, whether or not they have points.
fn listed(table: &Message) -> Vec<String> {
    let text = table.text();
    let mut names = Vec::from_iter(text.split("**").skip(1).step_by(2).map(str::to_owned));
    names.sort_by_key(|name| (name.len(), name.clone()));
    names
}

fn named(numbers: impl IntoIterator<Item = u32>) -> Vec<String> {
    numbers.into_iter().map(|number| format!("P{number}")).collect()
}

#[tokio::test]
async fn a_server_of_five_or_of_nineteen_sees_no_word_about_divisions() {
    for count in [5, 19] {
        let (harness, members) = after_a_week_of(count).await;
        let mut screens =
            vec![members[0].slash("/play").await.message(), harness.solve(&members[0], Kind::Reels).await];
        for line in
            ["/help", "/stats", "/leaderboard", "/leaderboard period:week", "/mydata delete", "/admin status"]
        {
            screens.push(
                if line == "/admin status" { &harness.admin } else { &members[0] }
                    .slash(line)
                    .await
                    .message(),
            );
        }
        says(screens[1].text(), "Place 1 of 1");
        let asked = division(&members[0]).await;
        says(asked.text(), "one table for everybody");
        screens.extend([members[0].press(&asked, "Week").await.update(), asked]);
        harness.pass(TimeDelta::weeks(1)).await;
        for screen in screens.iter().chain(&harness.posts()) {
            let words = format!("{} {:?}", screen.text(), screen.labels()).to_lowercase();
            omits(&words, "division");
            omits(&words, "newcomers");
        }
    }
}

#[tokio::test]
async fn a_result_gives_the_place_in_the_division_and_the_gap_and_the_table_steps_to_the_others() {
    let (harness, members) = after_a_week_of(20).await;
    says(members[12].slash("/play").await.text(), "Your table this week: **Division 2**");
    omits(members[12].slash("/play").await.text(), "Division");
    harness.solve_wasting(&members[0], 0).await;
    let (first, _) = harness.solve_wasting(&members[12], 0).await;
    says(first.text(), "Division 2: place 1 of 10");
    omits(first.text(), "behind");
    let (_, second) = harness.solve_wasting(&members[19], 1).await;
    let (result, third) = harness.solve_wasting(&members[10], 2).await;
    says(result.text(), "Division 2: place 3 of 10");
    says(result.text(), &format!("{} points behind **P19**", second - third));
    omits(result.text(), "so far");

    let table = members[10].press(&result, "My division").await.new_message();
    assert_eq!(
        rows(&table),
        [(1, "P12", 100), (2, "P19", second), (3, "P10", third)].map(|it| (it.0, it.1.into(), it.2))
    );
    assert_eq!(listed(&table), named(10..20));
    let above = members[10].press(&table, "↑ Division 1").await.update();
    assert_eq!(listed(&above), named(0..10));
    assert_eq!(members[10].press(&above, "My division").await.update().text(), table.text());
    says(members[10].slash("/help").await.text(), "period:division");
    assert_eq!(my_data(&members[10]).await["divisions"][0]["division"], json!(2));
}

#[tokio::test]
async fn one_who_joins_leaves_is_excluded_or_deletes_their_data_moves_nobody_else() {
    let (harness, members) = after_a_week_of(20).await;
    for (member, pairs) in members[..4].iter().zip(0..) {
        harness.solve_wasting(member, pairs).await;
    }
    let before = division(&members[3]).await.text();
    let newt = harness.member("Newt");
    says(division(&newt).await.text(), "Newcomers");
    says(harness.solve_wasting(&newt, 0).await.0.text(), "Newcomers: place 1 of 1");
    harness.discord.leave(harness.guild, members[2].id);
    assert_eq!(division(&members[3]).await.text(), before);

    harness.admin.slash("/admin exclude player:@P0").await.message();
    let seen_by_them = division(&members[0]).await;
    says(seen_by_them.text(), "has excluded you");
    assert_eq!((listed(&seen_by_them), rows(&seen_by_them)[0].0), (named(1..10), 1));
    omits(members[0].slash("/play").await.text(), "Division");
    harness.admin.slash("/admin include player:@P0").await.message();
    assert_eq!(division(&members[3]).await.text(), before);

    confirm(&members[1], "/mydata delete").await;
    assert_eq!(harness.count(&format!("division_members WHERE user_id = {}", members[1].id)).await, 0);
    assert_eq!(listed(&division(&members[3]).await), named((0..10).filter(|&number| number != 1)));
    assert_eq!(listed(&division(&members[10]).await), named(10..20));
    harness.next_day().await;
    says(harness.solve_wasting(&members[1], 0).await.0.text(), "Newcomers: place 1 of 2");
    confirm(&harness.admin, "/admin erase").await;
    assert_eq!([harness.count("division_members").await, harness.count("division_weeks").await], [0, 0]);
}

#[tokio::test]
async fn the_next_week_names_the_winners_counts_their_wins_and_tells_who_has_moved() {
    let (harness, members) = after_a_week_of(20).await;
    // The last of the lower division plays every day, and wins it. The last of the upper one barely scores.
    for (member, pairs) in members.iter().zip(0..) {
        harness.solve_wasting(member, pairs).await;
    }
    harness.solve_wasting(&harness.member("Newt"), 3).await;
    for _ in 0..3 {
        harness.next_day().await;
        harness.solve_wasting(&members[19], 0).await;
    }
    omits(members[19].slash("/stats").await.text(), "Divisions won");
    harness.pass(TimeDelta::days(4)).await;
    let post = harness.post().text();
    let block = "\n-# 🏅 Division 1: **P0**\n-# 🏅 Division 2: **P19**\n-# 🏅 Newcomers: **Newt**";
    assert!(post.find("🏆").unwrap() < post.find(block).unwrap_or_else(|| panic!("{post}")));
    says(members[19].slash("/stats").await.text(), "**Divisions won:** 1");
    omits(members[1].slash("/stats").await.text(), "Divisions won");
    says(members[19].slash("/play").await.text(), "up in **Division 1**");
    says(members[9].slash("/play").await.text(), "⬇️ This week you are in **Division 2**");
    omits(members[0].slash("/play").await.text(), "Division");
    assert_eq!(
        standings(&members[19], "period:division date:last week").await.split(' ').nth(1),
        Some("P19")
    );
    harness.next_day().await;
    omits(harness.post().text(), "🏅");
    omits(members[19].slash("/play").await.text(), "Division");
}
