//! The database file: its formats, its backups, and the writer's guarantees.

use parbot::game::ids::{ServerId, UserId};
use parbot::game::player::Player;
use parbot::puzzle::Kind;
use parbot::standin::Actor;
use parbot::store::{MIGRATIONS, Store, file, players};

use crate::as_player::*;
use crate::harness::*;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.sqlite");

/// The stand-in hands out the same ids in every run, so these are the fixture's members.
fn members(harness: &Harness) -> [Actor; 2] {
    ["Otter", "Heron"].map(|name| harness.member(name))
}

/// Stores something of every kind that format 1 had, as its fixture does.
#[tokio::test]
async fn a_varied_history_reads_back() {
    let mut harness = Harness::offline("2026-03-06T10:00:00Z", |_| {}).await;
    let [otter, heron] = members(&harness);
    harness.start().await;
    harness.setup("time:09:30 timezone:Berlin rules:classic").await;
    harness.solve(&otter, Kind::Reels).await;
    harness.solve(&otter, Kind::Dots).await;
    confirm(&heron, &format!("/solve {}", harness.scramble(Kind::Dots))).await;
    press_all(&heron, &heron.slash("/play puzzle:reels").await.message(), &["Give up", "Yes, give up"]).await;
    harness.setup("mode:race rules:classic").await;
    harness.next_day().await;
    let board = otter.slash("/play").await.message();
    let board = press_all(&otter, &board, &["A+", "Undo"]).await;
    type_moves(&otter, &board, &solution(position(&board))).await;
    let board = heron.slash("/play").await.message();
    let board = press_all(&heron, &board, &["A+", "Reset", "Hint", "Take the hint", "B-"]).await;
    type_moves(&heron, &board, "C+2").await;
    heron.slash("/remind enabled:true").await.message();
    type_moves(&heron, &heron.slash("/practice").await.message(), "A+1").await;
    press_all(&heron, &heron.slash("/learn puzzle:dots").await.message(), &["Next: One marble", "Try it"])
        .await;
    harness.restart().await;
    check_history(&harness, &otter, &heron).await;
}

async fn check_history(harness: &Harness, otter: &Actor, heron: &Actor) {
    says(
        harness.admin.slash("/admin status").await.text(),
        "09:30 in `Europe/Berlin`\nPuzzles: Reels and Think-a-Dot\nMode: race",
    );
    let result = otter.slash("/play puzzle:reels").await.message();
    let par = par(position(&press_all(otter, &result, &["Details"]).await));
    let points = 100 * par / (par + 1);
    assert_eq!(standings(otter, "period:all").await, format!("1 Otter {}", 200 + points));
    assert_eq!(standings(otter, "period:streak").await, "1 Otter 2");
    let board = heron.slash("/play").await.message();
    assert_eq!(strokes(&board), 6);
    says(press_all(heron, &press_out(heron, &board).await, &["Details"]).await.text(), "↩️A+ 💡");
    for id in sqlx::query_scalar("SELECT id FROM attempts").fetch_all(&mut harness.db().await).await.unwrap()
    {
        assert!(
            parbot::store::attempts::get(&mut harness.db().await, parbot::game::ids::AttemptId(id))
                .await
                .unwrap()
                .is_some()
        );
    }
    assert_eq!((harness.count("attempts").await, harness.count("players WHERE remind").await), (8, 1));
    harness.next_day().await;
    says(harness.post().text(), "🥇 **Otter** (+1, ");
}

#[tokio::test]
async fn the_first_stored_format_opens_whole() {
    let mut harness = Harness::offline("2026-03-07T11:00:00Z", |_| {}).await;
    let [otter, heron] = members(&harness);
    std::fs::write(&harness.settings.database, std::fs::read(FORMAT_1).unwrap()).unwrap();
    harness.start().await;
    check_history(&harness, &otter, &heron).await;
}

#[tokio::test]
async fn a_migration_is_backed_up_first_and_the_older_release_then_refuses_the_file() {
    let mut harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    harness.stop().await;
    let (path, later) = (harness.settings.database.clone(), harness.path("migrations"));
    std::fs::create_dir(&later).unwrap();
    for migration in MIGRATIONS.iter() {
        std::fs::write(
            later.join(format!("{}_{}.sql", migration.version, migration.description)),
            migration.sql.as_str(),
        )
        .unwrap();
    }
    std::fs::write(later.join("999_later.sql"), "DELETE FROM totals;").unwrap();
    Store::open_with(&path, &sqlx::migrate::Migrator::new(later).await.unwrap()).await.unwrap().close().await;

    let before = std::fs::read(&path).unwrap();
    says(Store::open(&path).await.err().unwrap().to_string(), "format 999, from a newer Parbot");
    assert!(std::fs::read(&path).unwrap() == before);

    harness.settings.database =
        harness.path(&format!("parbot.db.format-{}.backup", MIGRATIONS.iter().count()));
    harness.start().await;
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Badger 100");
}

#[tokio::test]
async fn a_backup_from_before_todays_post_does_not_post_it_again() {
    let mut harness = Harness::new().await;
    file::backup(&harness.settings.database, &harness.path("copy.db")).await.unwrap();
    harness.next_day().await;
    harness.settings.database = harness.path("copy.db");
    harness.restart().await;
    assert_eq!(dates(&harness.posts()), ["2026-03-02", "2026-03-03"]);
    harness.solve_by_reply(&harness.admin).await;
}

#[tokio::test]
async fn another_programs_file_is_left_alone() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    std::fs::write(&harness.settings.database, "").unwrap();
    sqlx::query("CREATE TABLE recipes (name)").execute(&mut harness.db().await).await.unwrap();
    says(Store::open(&harness.settings.database).await.err().unwrap().to_string(), "some other program");
    std::fs::write(harness.path("notes"), "not a database, but long enough to look like one".repeat(9))
        .unwrap();
    says(Store::open(&harness.path("notes")).await.err().unwrap().to_string(), "not a database");
}

#[tokio::test]
async fn a_change_that_fails_or_panics_is_undone_and_its_neighbours_are_kept() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let store = std::sync::Arc::new(Store::open(&harness.settings.database).await.unwrap());
    let changes = (0..9).map(|n| {
        let store = store.clone();
        tokio::spawn(async move {
            let mut db = store.write().await.unwrap();
            players::save(&mut db, ServerId(1), &Player { id: UserId(n), name: "Otter".to_owned() })
                .await
                .unwrap();
            match n % 3 {
                0 => drop(db),
                1 => db.commit().await.unwrap(),
                _ => panic!("a deliberate panic"),
            }
        })
    });
    futures_util::future::join_all(changes).await;
    let mut kept = Vec::new();
    while let Some(user) =
        players::after(&mut store.read().await.unwrap(), ServerId(1), kept.last().copied()).await.unwrap()
    {
        kept.push(user);
    }
    assert_eq!(kept, [1, 4, 7].map(UserId));
}

#[tokio::test]
async fn what_a_kill_left_of_the_backup_before_a_migration_is_cleared_away() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    std::fs::write(&harness.settings.database, std::fs::read(FORMAT_1).unwrap()).unwrap();
    let leftovers =
        ["partial", "partial-journal"].map(|end| harness.path(&format!("parbot.db.format-1.backup.{end}")));
    leftovers.iter().for_each(|path| std::fs::write(path, "half of a copy").unwrap());
    Store::open(&harness.settings.database).await.unwrap().close().await;
    assert!(leftovers.iter().all(|path| !path.exists()));
    let backup = file::examine(&harness.path("parbot.db.format-1.backup")).await.unwrap();
    assert_eq!(backup, file::Condition::Sound { format: 1, needs_migrating: true, in_use: false });
}
