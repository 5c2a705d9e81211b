//! Backups and restores on a machine that kills them, is full, or withholds a permission.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};

use parbot::puzzle::Kind;
use parbot::store::{Store, file};
use rustix::process::{Signal, geteuid};

use super::{outcome, parbot};
use crate::as_player::*;
use crate::harness::*;
use crate::process::{self, BINARY};

const BOTS_USER: u32 = 10_001;

/// Compiles the library that causes the faults.
fn faults(harness: &Harness) -> PathBuf {
    let [source, library] = ["faults.c", "faults.so"].map(|name| harness.path(name));
    fs::write(&source, include_str!("faults.c")).unwrap();
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-shared", "-fPIC", "-o"]).arg(&library).arg(source).arg("-ldl");
    assert!(compiler.status().unwrap().success());
    library
}

fn everything_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| [everything_in(&path), vec![path]].concat()).collect()
}

/// The backup is `good.db`.
async fn stopped_with_a_backup() -> Harness {
    let mut harness = Harness::online(MONDAY).await;
    harness.stop().await;
    file::backup(&harness.settings.database, &harness.path("good.db")).await.unwrap();
    harness
}

/// Opens a database as a start does, and returns its number of results once it has been found sound.
async fn results_in(database: &Path) -> i64 {
    let store = Store::open(database).await.unwrap();
    let mut db = store.read().await.unwrap();
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut *db).await.unwrap();
    let results = sqlx::query_scalar("SELECT count(*) FROM results").fetch_one(&mut *db).await.unwrap();
    drop(db);
    store.close().await;
    assert_eq!(verdict, "ok");
    results
}

#[tokio::test]
async fn a_restore_that_is_killed_at_any_step_leaves_the_old_data_or_the_backups() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let bot = harness.run().await;
    harness.admin.slash("/setup").await.message();
    harness.wait_for_posts(harness.channel, 1).await;
    harness.solve(&harness.admin, Kind::Reels).await;
    parbot(&harness, &["backup", "good.db"]).await;
    harness.solve(&harness.admin, Kind::Dots).await;
    bot.end(Signal::KILL).await;
    assert!(harness.path("parbot.db-wal").metadata().unwrap().len() > 0, "the last solve is only in the log");

    let (faults, mut found) = (faults(&harness), Vec::new());
    for step in 1.. {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("parbot.db");
        for name in ["parbot.db", "parbot.db-wal", "parbot.db-shm"] {
            fs::copy(harness.path(name), folder.path().join(name)).unwrap();
        }
        let mut restore = harness.parbot(&["restore", "good.db"]);
        restore.env("PARBOT_DATABASE", &database).env("LD_PRELOAD", &faults).env("KILL_AT", step.to_string());
        let status = restore.output().await.unwrap().status;
        found.push(results_in(&database).await);
        let left = everything_in(folder.path());
        assert!(!left.iter().any(|path| path.to_str().unwrap().contains("restoring")), "{left:?}");
        if found.last() == Some(&1) {
            let kept = left.iter().find(|path| path.to_str().unwrap().contains("before-restore"));
            assert_eq!(results_in(kept.unwrap()).await, 2, "the old data is kept, at step {step}");
        }
        if status.success() {
            break;
        }
        assert_eq!(status.signal(), Some(Signal::KILL.as_raw()));
    }
    assert!(found.len() > 15, "{found:?}");
    found.dedup();
    assert_eq!(found, [2, 1]);
}

#[tokio::test]
async fn the_first_start_after_a_restore_can_be_killed_at_any_step() {
    let mut harness = Harness::new().await;
    harness.solve(&harness.admin, Kind::Reels).await;
    harness.stop().await;
    let faults = faults(&harness);
    for step in 1.. {
        let database = harness.path(&format!("restored-{step}.db"));
        file::backup(&harness.settings.database, &database).await.unwrap();
        // With this token a start that is not killed ends by itself.
        let mut run = harness.parbot(&["run"]);
        run.env("DISCORD_TOKEN", "not.the.token").env("PARBOT_DATABASE", &database);
        let status =
            run.env("LD_PRELOAD", &faults).env("KILL_AT", step.to_string()).output().await.unwrap().status;
        assert_eq!(results_in(&database).await, 1, "at step {step}");
        if status.signal().is_none() {
            return assert!(step > 5, "{step}");
        }
    }
}

#[tokio::test]
async fn a_backup_to_a_full_disk_names_the_file_and_the_space() {
    let harness = stopped_with_a_backup().await;
    let mut backup = harness.parbot(&["backup", "copy.db"]);
    let (status, said) = outcome(backup.env("LD_PRELOAD", faults(&harness)).env("DISK_FULL", "1")).await;
    says(said, "copy.db.partial: no space is left on the disk");
    assert!(status == 1 && !harness.path("copy.db").exists() && !harness.path("copy.db.partial").exists());
}

#[tokio::test]
async fn a_restore_works_from_a_read_only_folder_and_names_a_file_that_it_may_not_read() {
    let harness = stopped_with_a_backup().await;
    let bound_by_permissions = async |args: &[&str]| {
        if !geteuid().is_root() {
            return parbot(&harness, args).await;
        }
        let mut command = process::command("setpriv", &harness.discord, harness.folder.path());
        outcome(command.args(["--bounding-set=-all", "--inh-caps=-all", BINARY]).args(args)).await
    };
    let set_mode =
        |name, mode| fs::set_permissions(harness.path(name), Permissions::from_mode(mode)).unwrap();
    // Unlike a backup, a plain copy is in WAL mode, in which SQLite writes beside a file even to read it.
    fs::create_dir(harness.path("shelf")).unwrap();
    fs::copy(&harness.settings.database, harness.path("shelf/copy.db")).unwrap();
    set_mode("shelf/copy.db", 0o400);
    set_mode("shelf", 0o500);
    let restored = bound_by_permissions(&["restore", "shelf/copy.db"]).await;
    let backed_up = bound_by_permissions(&["backup", "shelf/new.db"]).await;
    set_mode("shelf", 0o700);
    assert_eq!(restored.0, 0, "{}", restored.1);
    says(backed_up.1, "shelf/new.db: Permission denied");

    set_mode("good.db", 0);
    says(bound_by_permissions(&["restore", "good.db"]).await.1, "good.db: Permission denied");
    set_mode("parbot.db", 0);
    says(bound_by_permissions(&["backup", "new.db"]).await.1, "cannot read parbot.db: Permission denied");
}

#[tokio::test]
async fn doctor_and_restore_leave_nothing_that_the_bots_user_cannot_use() {
    let harness = stopped_with_a_backup().await;
    let home = harness.path("home");
    fs::create_dir(&home).unwrap();
    // Only root can give a file away. Anyone else still sees that nothing is left behind.
    if geteuid().is_root() {
        chown(&home, Some(BOTS_USER), Some(BOTS_USER)).unwrap();
    }
    fs::write(harness.path("bad.db"), "not a database at all").unwrap();
    let run = async |args: &[&str], database| {
        outcome(harness.parbot(args).env("PARBOT_DATABASE", database)).await.0
    };
    for database in ["home/parbot.db", "home/new/folder/parbot.db"] {
        assert_eq!((run(&["doctor"], database).await, run(&["restore", "bad.db"], database).await), (0, 1));
        assert_eq!(everything_in(&home), Vec::<PathBuf>::new());
    }
    fs::copy(harness.path("good.db"), home.join("parbot.db")).unwrap();
    assert_eq!(run(&["doctor"], "home/parbot.db").await, 0);
    assert_eq!(everything_in(&home), [home.join("parbot.db")]);
    fs::remove_file(home.join("parbot.db")).unwrap();

    for args in [&["restore", "parbot.db"][..], &["doctor"], &["restore", "good.db"], &["doctor"]] {
        assert_eq!(run(args, "home/new/folder/parbot.db").await, 0);
        for path in everything_in(&home) {
            assert_eq!(path.metadata().unwrap().uid(), home.metadata().unwrap().uid(), "{path:?}");
        }
    }
}

#[tokio::test]
async fn a_database_that_is_mounted_without_its_folder_is_refused() {
    let harness = stopped_with_a_backup().await;
    let mounted = async |command: &str| {
        let script = format!("mount --bind good.db parbot.db && {command}");
        let mut unshare = process::command("unshare", &harness.discord, harness.folder.path());
        unshare.env("PATH", "/usr/bin:/bin").args([
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            &script,
            BINARY,
        ]);
        outcome(&mut unshare).await
    };
    if mounted("true").await.0 != 0 {
        return eprintln!("not tested: this machine allows no private mounts");
    }
    for command in ["run", "doctor", "restore good.db"] {
        let (status, said) = mounted(&format!("exec \"$0\" {command}")).await;
        says(said, "mount the folder that it is in");
        assert_eq!(status, 1);
    }
}
