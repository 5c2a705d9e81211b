//! Erasure, voiding and exports: complete, resumable, and only of what was named.

use parbot::puzzle::Kind;
use parbot::standin::{Actor, Message};
use sqlx::AssertSqlSafe;

use crate::as_player::*;
use crate::harness::*;

async fn run_sql(harness: &Harness, sql: &str) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut harness.db().await).await.unwrap();
}

/// Makes every deletion of a result fail, which interrupts long work in the middle.
const INTERRUPT: &str =
    "CREATE TRIGGER interrupt BEFORE DELETE ON results BEGIN SELECT raise(ABORT, 'interrupted'); END";

#[tokio::test]
async fn an_interrupted_erasure_says_so_and_finishes_after_a_restart() {
    let mut harness = Harness::new().await;
    let other = harness.other_server("").await;
    for member in [&harness.admin, &harness.member("Otter"), &other] {
        harness.solve_by_reply(member).await;
    }
    run_sql(&harness, INTERRUPT).await;
    says(confirm(&harness.admin, "/admin erase").await, "finishes by itself");
    says(harness.admin.slash("/play").await.text(), "no daily yet");
    says(harness.admin.slash("/setup").await.text(), "still being erased");
    harness.stop().await;
    run_sql(&harness, "DROP TRIGGER interrupt").await;
    harness.start().await;
    for table in ["days", "players", "attempts", "results", "totals", "outbox", "batch_jobs"] {
        assert_eq!(
            harness.count(&format!("{table} WHERE server_id = {}", harness.guild)).await,
            0,
            "{table}"
        );
    }
    assert_eq!(standings(&other, "").await, "1 Stoat 100");
}

#[tokio::test]
async fn an_interrupted_void_finishes_after_a_restart() {
    let mut harness = Harness::new().await;
    for _ in 0..2 {
        harness.solve_by_reply(&harness.admin).await;
        harness.next_day().await;
    }
    run_sql(&harness, INTERRUPT).await;
    says(confirm(&harness.admin, "/admin void date:yesterday").await, "finishes by itself");
    harness.stop().await;
    run_sql(&harness, "DROP TRIGGER interrupt").await;
    harness.start().await;
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Badger 100");
    assert_eq!(standings(&harness.admin, "period:streak").await, "1 Badger 1");
}

#[tokio::test]
async fn a_deleted_name_is_in_neither_the_database_nor_its_log() {
    let harness = Harness::new().await;
    // Enough players, joining in a mixed order, that the pages which hold their names are split and rebuilt.
    let name = |n: usize| format!("Quokka-of-the-long-name-{n:04}");
    let members: Vec<Actor> = (0..400).map(|n| harness.member(&name(n))).collect();
    for n in 0..400 {
        members[n * 173 % 400].slash("/play").await.message();
    }
    for n in (0..400).step_by(7) {
        says(confirm(&members[n], "/mydata delete").await, "Your data is deleted");
        for file in ["parbot.db", "parbot.db-wal"] {
            // Closing a file in this process would drop SQLite's locks on it.
            let found = std::process::Command::new("grep")
                .args(["-c", "-a", &name(n)])
                .arg(harness.path(file))
                .output()
                .unwrap();
            assert_eq!(String::from_utf8_lossy(&found.stdout).trim(), "0", "{} is in {file}", name(n));
        }
    }
    assert_eq!(harness.count("players").await, 342);
}

#[tokio::test]
async fn a_member_who_has_left_can_export_and_delete_from_elsewhere() {
    let harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    let strangers = harness.discord.add_channel(harness.discord.add_guild_without_bot("Strangers"), "chat");
    for member in [&otter, &heron] {
        harness.solve_by_reply(member).await;
        harness.discord.leave(harness.guild, member.id);
    }
    harness.discord.join(harness.discord.guild_of(strangers), heron.id);
    for member in [&otter, &heron] {
        harness.discord.install_for_user(member.id);
    }
    for member in [harness.discord.dm_actor(otter.id), harness.discord.actor(heron.id, strangers)] {
        assert_eq!(json_in(&member.slash("/mydata export").await.message())["results"][0]["points"], 100);
        says(confirm(&member, "/mydata delete").await, "Your data is deleted");
    }
    assert_eq!((harness.count("players").await, harness.count("results").await), (0, 0));
}

#[tokio::test]
async fn an_admin_forgets_a_member_in_their_own_server_only() {
    let harness = Harness::new().await;
    let (otter, other) = (harness.member("Otter"), harness.other_server("").await);
    harness.discord.join(harness.discord.guild_of(other.channel), otter.id);
    for channel in [harness.channel, other.channel] {
        harness.solve_by_reply(&harness.discord.actor(otter.id, channel)).await;
    }
    says(confirm(&harness.admin, "/admin forget player:@Otter").await, "is erased");
    assert_eq!(
        [standings(&harness.admin, "period:all").await, standings(&other, "period:all").await],
        ["", "1 Otter 100"]
    );
    says(otter.slash("/play").await.text(), "Unranked");
}

fn json_in(message: &Message) -> serde_json::Value {
    serde_json::from_slice(&message.files[0].bytes).unwrap()
}

#[tokio::test]
async fn an_export_that_is_too_large_for_one_file_comes_whole_in_parts() {
    let harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    run_sql(&harness, "WITH RECURSIVE n(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM n WHERE n < 3000)
         INSERT INTO attempts (id, server_id, user_id, contest, topic, puzzle, scramble, started_at)
         SELECT n, server_id, user_id, 'practice', 'monday', puzzle, scramble, n FROM n, attempts;
         INSERT INTO actions (attempt_id, number, event_id, at, action)
         SELECT id, 1, id, id, 'list ' || replace(hex(zeroblob(500)), '00', 'A+1 B+1 ') FROM attempts WHERE id <= 3000").await;
    let mut parts = vec![harness.admin.slash("/mydata export").await.message()];
    while let Some(part) = parts.last().filter(|part| part.button("Next part").is_some()) {
        parts.push(harness.admin.press(part, "Next part").await.message());
    }
    let rows = |list: &str| {
        parts.iter().flat_map(|part| json_in(part)[list].as_array().unwrap().clone()).collect::<Vec<_>>()
    };
    let begun: std::collections::HashSet<_> =
        rows("attempts").iter().map(|attempt| attempt["started_at_ms"].to_string()).collect();
    assert_eq!(
        (parts.len(), rows("servers").len(), rows("results").len(), rows("attempts").len(), begun.len()),
        (2, 1, 1, 3_001, 3_001)
    );
}

#[tokio::test]
async fn a_removal_takes_only_the_result_that_it_named() {
    let harness = Harness::set_up(THURSDAY, "").await;
    let otter = harness.member("Otter");
    otter
        .slash(&format!("/submit moves:{} puzzle:reels", harness.scramble(Kind::Reels).nudges_alone()))
        .await
        .message();
    let question = harness.admin.slash("/admin remove-result player:@Otter").await.message();
    for kind in [Kind::Reels, Kind::Dots] {
        harness.solve(&otter, kind).await;
    }
    let again = harness.admin.press(&question, "Remove it").await.update();
    says(again.text(), "worth 100 points");
    says(harness.admin.press(&again, "Remove it").await.text(), "Removed 1 result");
    assert_eq!(standings(&otter, "").await, "1 Otter 100");
}
