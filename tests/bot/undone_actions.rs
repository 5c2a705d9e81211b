//! A void, a removal and an exclusion only filter what is read, so one that is undone leaves no trace.

use chrono::TimeDelta;
use parbot::puzzle::{Kind, Rules};
use parbot::standin::Actor;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::as_player::*;
use crate::harness::*;

const NAMES: [&str; 3] = ["Otter", "Heron", "Newt"];
const DATES: [&str; 3] = ["2026-03-05", "2026-03-06", "2026-03-07"];

/// Runs a command, and taps a button of its answer if that has it.
async fn try_tap(member: &Actor, line: &str, labels: &[&str]) {
    let mut screen = member.slash(line).await.message();
    for label in labels {
        if screen.button(label).is_some() {
            screen = member.press(&screen, label).await.message();
        }
    }
}

async fn play_a_step(harness: &Harness, member: &Actor, rng: &mut ChaCha8Rng) {
    let scramble = harness.scramble(Kind::Reels);
    let submit = |pairs: usize| format!("/submit moves:{}{}", "A+ A- ".repeat(pairs), solution(scramble));
    match rng.random_range(0..16) {
        0..7 => try_tap(member, &submit(rng.random_range(1..4)), &[]).await,
        7..10 => try_tap(member, &submit(0), &[]).await,
        10 | 11 => try_tap(member, &format!("/solve position:{scramble}"), &["Solve anyway"]).await,
        12 | 13 => {
            try_tap(member, "/play", &["Show the answer", "Yes, show it", "Give up", "Yes, give up"]).await
        }
        14 => try_tap(member, "/play", &["Hint", "Take the hint"]).await,
        _ => try_tap(member, "/mydata delete", &["Delete my data"]).await,
    }
}

/// The results, the totals and each member's streaks after seeded play, with or without an admin at work.
async fn history(rules: Rules, seed: u64, meddles: bool) -> (Vec<String>, Vec<(i64, i64)>) {
    let harness = Harness::under(rules, THURSDAY, "puzzles:reels").await;
    let members = NAMES.map(|name| harness.member(name));
    let [mut play, mut admin] = [seed, !seed].map(ChaCha8Rng::seed_from_u64);
    for today in 0..DATES.len() {
        for _ in 0..10 {
            let (name, date) =
                (NAMES[admin.random_range(0..3)], DATES[admin.random_range(today.max(1) - 1..=today)]);
            let line = match admin.random_range(0..7) {
                0 | 1 => format!("/admin void date:{date}"),
                2 | 3 => format!("/admin remove-result player:@{name} date:{date}"),
                4 => format!("/admin restore date:{date}"),
                5 => format!("/admin exclude player:@{name}"),
                _ => format!("/admin include player:@{name}"),
            };
            if meddles {
                try_tap(&harness.admin, &line, &["Void the day", "Remove it"]).await;
            }
            play_a_step(&harness, &members[play.random_range(0..3)], &mut play).await;
        }
        harness.next_day().await;
    }
    assert_eq!(harness.count("admin_actions WHERE action IN ('void', 'remove-result')").await > 0, meddles);
    for (date, name) in DATES.iter().chain(&DATES).zip(NAMES.iter().cycle()) {
        try_tap(&harness.admin, &format!("/admin restore date:{date}"), &[]).await;
        try_tap(&harness.admin, &format!("/admin include player:@{name}"), &[]).await;
    }
    let mut tables = vec![standings(&harness.admin, "period:all").await];
    for date in DATES {
        tables.push(standings(&harness.admin, &format!("date:{date}")).await);
    }
    let streaks =
        sqlx::query_as("SELECT last_streak, best_streak FROM players WHERE best_streak > 0 ORDER BY user_id");
    (tables, streaks.fetch_all(&mut harness.db().await).await.unwrap())
}

under_both_rules!(admin_actions_that_are_undone_leave_no_trace);
async fn admin_actions_that_are_undone_leave_no_trace(rules: Rules) {
    for seed in 0..3 {
        let (plain, meddled) = tokio::join!(history(rules, seed, false), history(rules, seed, true));
        assert!(!plain.1.is_empty(), "seed {seed} left no result");
        assert_eq!(plain.0, meddled.0, "seed {seed}");
        assert!(plain.1.iter().zip(&meddled.1).all(|(a, b)| b.0 >= a.0 && b.1 >= a.1), "seed {seed}");
    }
}

#[tokio::test]
async fn the_guard_holds_while_a_result_is_struck() {
    for strike in ["/admin remove-result player:@Otter", "/admin void"] {
        let harness = Harness::set_up(SATURDAY, "puzzles:reels").await;
        let (otter, scramble) = (harness.member("Otter"), harness.scramble(Kind::Reels));
        solve_over_par(&otter, &otter.slash("/play").await.message(), 3).await;
        let before = standings(&otter, "").await;
        confirm(&harness.admin, strike).await;
        let warning = otter.slash(&format!("/solve position:{scramble}")).await.message();
        says(otter.press(&warning, "Solve anyway").await.text(), "has ended");
        says(harness.solve(&otter, Kind::Reels).await.text(), "finished that daily already");
        harness.admin.slash("/admin restore").await.message();
        assert_eq!(standings(&otter, "").await, before);
    }
}

#[tokio::test]
async fn an_attempt_spent_before_a_deletion_stays_spent_through_a_void() {
    let harness = Harness::set_up(SATURDAY, "puzzles:reels").await;
    let otter = harness.member("Otter");
    give_up(&otter, &solve_over_par(&otter, &otter.slash("/play").await.message(), 3).await).await;
    confirm(&harness.admin, "/admin forget player:@Otter").await;
    confirm(&harness.admin, "/admin void").await;
    harness.solve(&otter, Kind::Reels).await;
    harness.admin.slash("/admin restore").await.message();
    says(otter.slash("/play").await.text(), "Unranked: you had begun this before your data was erased");
    assert_eq!(standings(&otter, "").await, "");
}

#[tokio::test]
async fn a_day_that_was_void_while_open_says_so_on_its_post_and_breaks_no_streak() {
    let harness = Harness::new().await;
    harness.solve(&harness.admin, Kind::Reels).await;
    harness.next_day().await;
    confirm(&harness.admin, "/admin void").await;
    let post = harness.later(&harness.post(), TimeDelta::minutes(1)).await;
    says(post.text(), "This day was voided");
    harness.next_day().await;
    harness.admin.slash("/admin restore date:yesterday").await.message();
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 1");
    omits(harness.later(&post, TimeDelta::minutes(1)).await.text(), "voided");
}

#[tokio::test]
async fn an_excluded_member_is_told_in_private_and_is_listed_and_marked_for_admins() {
    let harness = Harness::new().await;
    let [otter, heron, _] = NAMES.map(|name| harness.member(name));
    harness.solve(&heron, Kind::Reels).await;
    for name in ["Otter", "Newt"] {
        harness.admin.slash(&format!("/admin exclude player:@{name}")).await.message();
    }
    let result = harness.solve(&otter, Kind::Reels).await;
    let shared = harness.share(&otter, &result).await.text();
    let in_chat =
        harness.reply(&otter, &harness.post(), &solution(harness.scramble(Kind::Dots))).await.text();
    for private in [result.text(), otter.slash("/stats").await.text()] {
        says(&private, "an admin has excluded you");
        omits(&private, "Place");
    }
    for public in [shared, in_chat, heron.slash("/stats player:@Otter").await.text()] {
        says(public.to_lowercase(), "unranked");
        ["excluded", "Place", "100 points"].iter().for_each(|word| omits(&public, word));
    }
    says(harness.admin.slash("/admin status").await.text(), "Excluded members\n**Otter**\n**Newt**");
    let rows = export(&harness, b',').await;
    let marks: Vec<_> = rows.iter().map(|row| (row[3].as_str(), row.last().unwrap().as_str())).collect();
    assert_eq!(marks, [("name", "excluded"), ("Otter", "true"), ("Otter", "true"), ("Heron", "false")]);
}

async fn export(harness: &Harness, separator: u8) -> Vec<Vec<String>> {
    let file = harness.admin.slash("/admin export").await.message().files.remove(0);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(&file.bytes[..]);
    reader.records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[tokio::test]
async fn a_name_is_text_in_the_export_under_either_separator() {
    let harness = Harness::new().await;
    for name in ["x;=1+1;", "y; \"@SUM(1)", "=2;+3;-4"] {
        harness.solve(&harness.member(name), Kind::Reels).await;
    }
    for separator in [b',', b';'] {
        let cells = export(&harness, separator).await.concat();
        assert!(cells.iter().any(|cell| cell.contains("'=1+1")));
        assert!(
            cells.iter().all(|cell| !cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])),
            "{cells:?}"
        );
    }
}

#[tokio::test]
async fn the_export_counts_only_the_hints_that_the_best_solve_paid_for() {
    let harness = Harness::set_up(SATURDAY, "puzzles:reels").await;
    let otter = &harness.admin;
    let board = press_all(otter, &otter.slash("/play").await.message(), &["Hint", "Take the hint"]).await;
    let first = best(position(&board)).presses()[0].to_string();
    let result = solve_over_par(otter, &board, 4).await;
    let board = press_all(otter, &result, &["Try for better", &first, "Hint", "Take the hint"]).await;
    says(board.text(), "Hint:");
    assert_eq!(
        (harness.count("actions WHERE action LIKE 'advice%'").await, &*export(&harness, b',').await[1][10]),
        (2, "1")
    );
}

#[tokio::test]
async fn restore_suggests_what_is_struck_and_says_what_it_restored() {
    let harness = Harness::new().await;
    for _ in 0..3 {
        harness.solve(&harness.admin, Kind::Reels).await;
        harness.next_day().await;
    }
    let suggested = async |line| {
        harness
            .admin
            .autocomplete(line, "date", "")
            .await
            .choices()
            .into_iter()
            .map(|choice| choice.value)
            .collect::<Vec<_>>()
    };
    for line in [
        "remove-result player:@Badger date:Monday",
        "remove-result player:@Badger date:Wednesday",
        "void date:Wednesday",
    ] {
        confirm(&harness.admin, &format!("/admin {line}")).await;
    }
    assert_eq!(suggested("/admin restore").await, ["2026-03-04", "2026-03-02"]);
    assert_eq!(suggested("/practice").await, ["2026-03-04", "2026-03-03", "2026-03-02"]);
    let restore = async || harness.admin.slash("/admin restore date:Wednesday").await.text();
    says(restore().await, "Wednesday 4 March is no longer void. 1 result of that day is still removed");
    assert_eq!(restore().await, "1 removed result of Wednesday 4 March counts again.");
    assert_eq!(suggested("/admin restore").await, ["2026-03-02"]);
}
