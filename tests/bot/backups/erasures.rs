//! What was erased stays so, whatever is restored, and the copies that still hold it expire.

use std::fs;
use std::path::PathBuf;

use chrono::TimeDelta;
use parbot::puzzle::Kind;
use parbot::store::file;

use super::{names, parbot, wait_for_backups, with_backups};
use crate::as_player::*;
use crate::harness::*;

const FORMAT_1: &[u8] = include_bytes!("../../fixtures/format-1.sqlite");

async fn back_up(harness: &Harness, name: &str) {
    file::backup(&harness.settings.database, &harness.path(name)).await.unwrap();
}

async fn restore(harness: &mut Harness, name: &str) {
    harness.stop().await;
    let (status, said) = parbot(harness, &["restore", name]).await;
    assert_eq!(status, 0, "{said}");
    harness.start().await;
}

fn erasure_file(harness: &Harness) -> PathBuf {
    harness.path("backups").join(names(harness).iter().find(|name| name.starts_with("erasures-")).unwrap())
}

fn kept_copies(harness: &Harness) -> Vec<PathBuf> {
    let files = fs::read_dir(harness.folder.path()).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|path| [".format-", ".before-restore-"].iter().any(|it| path.to_str().unwrap().contains(it)))
        .collect()
}

/// Moves the clock, and has Discord show that it is right.
async fn pass_days(harness: &Harness, days: i64) {
    harness.pass(TimeDelta::days(days)).await;
    harness.admin.slash("/help").await.message();
    harness.pass(TimeDelta::hours(2)).await;
}

#[tokio::test]
async fn a_restore_erases_again_what_was_erased_and_nothing_else() {
    let mut harness = Harness::new().await;
    let [otter, heron, newt] = ["Otter", "Heron", "Newt"].map(|name| harness.member(name));
    let [second, third] = [harness.other_server("").await, harness.other_server("").await];
    harness.discord.join(harness.discord.guild_of(second.channel), heron.id);
    for member in [&otter, &heron, &newt, &harness.discord.actor(heron.id, second.channel), &third] {
        harness.solve(member, Kind::Reels).await;
    }
    otter.slash("/remind enabled:true").await.message();
    back_up(&harness, "before.db").await;
    confirm(&otter, "/mydata delete").await;
    confirm(&harness.admin, "/admin forget player:@Heron").await;
    confirm(&third, "/admin erase").await;
    let listed = fs::read_to_string(erasure_file(&harness)).unwrap();
    let third_guild = harness.discord.guild_of(third.channel);
    assert_eq!(listed.lines().count(), 3);
    [otter.id, heron.id, harness.guild, third_guild].iter().for_each(|id| omits(&listed, &id.to_string()));
    harness.solve(&otter, Kind::Dots).await;
    back_up(&harness, "after.db").await;

    restore(&mut harness, "before.db").await;
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Newt 100");
    assert_eq!(standings(&second, "period:all").await, "1 Heron 100");
    assert_eq!(harness.count(&format!("players WHERE user_id = {} OR remind", otter.id)).await, 0);
    assert_eq!(harness.count(&format!("servers WHERE id = {third_guild}")).await, 0);
    says(otter.slash("/play puzzle:reels").await.text(), "Unranked");
    harness.solve(&heron, Kind::Dots).await;
    harness.restart().await;
    says(standings(&harness.admin, "period:all").await, "Heron 100");

    confirm(&newt, "/mydata delete").await;
    restore(&mut harness, "after.db").await;
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Otter 100");
}

#[tokio::test]
async fn a_server_that_was_erased_for_removing_the_bot_stays_so() {
    let mut harness = Harness::new().await;
    let other = harness.other_server("").await;
    harness.solve(&other, Kind::Reels).await;
    back_up(&harness, "before.db").await;
    harness.discord.remove_bot(harness.discord.guild_of(other.channel));
    harness.wait_for_count("removals", 1).await;
    pass_days(&harness, 31).await;
    harness.wait_for_count("results", 0).await;
    restore(&mut harness, "before.db").await;
    assert_eq!((harness.count("servers").await, harness.count("results").await), (1, 0));
}

#[tokio::test]
async fn erasures_travel_with_the_backups_and_outlast_a_folder_that_failed() {
    let mut harness = Harness::new().await;
    let [otter, heron] = ["Otter", "Heron"].map(|name| harness.member(name));
    for member in [&otter, &heron, &harness.admin] {
        harness.solve(member, Kind::Reels).await;
    }
    back_up(&harness, "before.db").await;
    fs::write(harness.path("backups"), "a file where the folder should be").unwrap();
    says(confirm(&otter, "/mydata delete").await, "Your data is deleted");
    fs::remove_file(harness.path("backups")).unwrap();
    restore(&mut harness, "before.db").await;
    assert_eq!(harness.count("results").await, 2);

    // The machine is lost, and a copy of its folder of backups is brought to a new one.
    confirm(&heron, "/mydata delete").await;
    fs::rename(harness.path("backups"), harness.path("shelf")).unwrap();
    fs::rename(harness.path("before.db"), harness.path("shelf/before.db")).unwrap();
    harness.stop().await;
    fs::remove_file(&harness.settings.database).unwrap();
    assert_eq!(parbot(&harness, &["restore", "shelf/before.db"]).await.0, 0);
    harness.start().await;
    assert_eq!(standings(&harness.admin, "period:all").await, "1 Badger 100");

    fs::write(erasure_file(&harness), "7 torn").unwrap();
    says(parbot(&harness, &["doctor"]).await.1, "line 1 is damaged");
}

#[tokio::test]
async fn an_erasure_is_listed_for_as_long_as_a_backup_from_before_it_is_kept() {
    let mut harness = with_backups().await;
    (harness.settings.backups.keep, harness.settings.backups.every_hours) =
        (2, (24 * 40).try_into().unwrap());
    harness.start().await;
    wait_for_backups(&harness, "ok", 1).await;
    harness.setup("").await;
    harness.solve(&harness.admin, Kind::Reels).await;
    confirm(&harness.admin, "/mydata delete").await;
    let listed = fs::read_to_string(erasure_file(&harness)).unwrap();

    // The end of this copy shows that the bot has tidied up.
    fs::write(harness.path("parbot.db.format-1.backup"), FORMAT_1).unwrap();
    let marker = fs::File::open(harness.path("parbot.db.format-1.backup")).unwrap();
    marker.set_modified(harness.clock.now().into()).unwrap();
    pass_days(&harness, 41).await;
    wait_for_backups(&harness, "ok", 2).await;
    eventually("the tidying", async || kept_copies(&harness).is_empty()).await;
    harness.restart().await;
    assert_eq!(harness.count("erasures WHERE pseudonym IS NOT NULL").await, 1);

    harness.solve(&harness.admin, Kind::Reels).await;
    pass_days(&harness, 41).await;
    eventually("the hash to go", async || fs::read(erasure_file(&harness)).unwrap().is_empty()).await;
    assert_eq!(harness.count("erasures WHERE pseudonym IS NOT NULL").await, 0);
    // An old copy of the file erases nobody a second time.
    fs::write(erasure_file(&harness), listed).unwrap();
    harness.restart().await;
    assert_eq!(harness.count("results").await, 1);
}

#[tokio::test]
async fn the_copies_of_an_upgrade_and_a_restore_are_listed_and_expire_after_30_true_days() {
    let mut harness = Harness::offline("2026-03-07T11:00:00Z", |_| {}).await;
    for name in ["parbot.db", "parbot.db.mine.backup"] {
        fs::write(harness.path(name), FORMAT_1).unwrap();
    }
    harness.start().await;
    back_up(&harness, "copy.db").await;
    restore(&mut harness, "copy.db").await;
    let (copies, report) = (kept_copies(&harness), parbot(&harness, &["doctor"]).await.1);
    assert_eq!(copies.len(), 2);
    copies
        .iter()
        .for_each(|copy| says(&report, &format!("{} will be deleted on 2026-04-06", copy.display())));

    // Each pass of the loop begins with a backup that is due, so the second shows that the first pass is over.
    harness.stop().await;
    (harness.settings.backups.keep, harness.settings.health_addr) = (7, "127.0.0.1:0".parse().ok());
    harness.clock.set_error(TimeDelta::days(45));
    harness.start().await;
    wait_for_backups(&harness, "ok", 1).await;
    harness.clock.set_error(TimeDelta::zero());
    harness.settle().await;
    pass_days(&harness, 1).await;
    wait_for_backups(&harness, "ok", 2).await;
    pass_days(&harness, 28).await;
    harness.restart().await;
    assert_eq!(kept_copies(&harness).len(), 2);

    pass_days(&harness, 1).await;
    eventually("the copies to expire", async || kept_copies(&harness).is_empty()).await;
    assert!(harness.path("parbot.db.mine.backup").exists());
}
