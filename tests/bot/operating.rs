//! The real binary as an operator meets it: failed starts, `doctor`, `backup` and logs.

use parbot::puzzle::Kind;
use parbot::standin::Fault;
use rustix::process::Signal;
use tokio::process::Command;

use crate::as_player::*;
use crate::harness::*;

/// The exit status, standard output, and the last line of standard error.
async fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().await.unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(errors.matches("parbot: ").count() <= 1, "{errors}");
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        errors.lines().last().unwrap_or_default().to_owned(),
    )
}

fn log(harness: &Harness) -> String {
    std::fs::read_to_string(harness.path("log")).unwrap()
}

#[tokio::test]
async fn a_start_that_cannot_work_stops_with_one_clear_message() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    std::fs::write(harness.path("typo.toml"), "databse = 'x.db'").unwrap();
    std::fs::write(harness.path("file"), "").unwrap();
    for (variable, value, status, wording) in [
        ("DISCORD_TOKEN", "", 2, "DISCORD_TOKEN: it is not set. Create an application"),
        ("DISCORD_TOKEN", "wrong", 1, "Discord refused the token"),
        ("PARBOT_CONFIG", "typo.toml", 2, "typo.toml, key databse"),
        ("PARBOT_CONFIG", "absent.toml", 2, "absent.toml: "),
        ("PARBOT_HEALTH_ADDR", "soon", 2, "PARBOT_HEALTH_ADDR: \"soon\" is not an address"),
        (
            "PARBOT_HEALTH_ADDR",
            harness.discord.url().trim_start_matches("http://"),
            1,
            "cannot serve /healthz",
        ),
        ("PARBOT_DATABSE", "x.db", 2, "PARBOT_DATABSE: there is no such setting"),
        ("PARBOT_DATABASE", "file/parbot.db", 1, "cannot use the database file/parbot.db: cannot write"),
    ] {
        let (code, _, message) = outcome(harness.parbot(&["run"]).env(variable, value)).await;
        says(&message, wording);
        assert_eq!(code, status, "{message}");
    }
    harness.discord.fail_next(5, "GET", "/gateway/bot", Fault::Status(503));
    says(outcome(&mut harness.parbot(&["run"])).await.2, "cannot connect: Discord failed with status 503");
    assert_eq!(harness.discord.counts().connections, 0);
}

#[tokio::test]
async fn a_missing_token_names_the_file_that_notepad_saved() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let message = async || outcome(harness.parbot(&["run"]).env("DISCORD_TOKEN", "")).await.2;
    std::fs::write(harness.path(".env.txt"), "DISCORD_TOKEN=secret").unwrap();
    says(message().await, "This folder has .env.txt, which is not read");
    std::fs::write(harness.path(".env"), "").unwrap();
    says(message().await, "it is not set. Create an application");
}

#[tokio::test]
async fn a_dotenv_file_means_what_was_typed_or_is_refused() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let doctor = async || {
        let (_, report, error) = outcome(harness.parbot(&["doctor"]).env("HOME", harness.path("home"))).await;
        report + &error
    };
    for (text, wording) in [
        ("CLUB=chess\nPARBOT_DATABASE=$CLUB.db ", "database: chess.db does not exist yet"),
        ("PARBOT_DATABASE=~/parbot/parbot.db", "/home/parbot/parbot.db does not exist yet"),
        (r"PARBOT_DATABASE='data\new.db'", r"database: data\new.db does not exist yet"),
        (r"PARBOT_DATABASE=data\new.db", "PARBOT_DATABASE: a backslash"),
        (r"PARBOT_DATABASE=\new.db", "PARBOT_DATABASE: a backslash"),
        ("# C:\\Users\nA=1\nPARBOT_DATABASE=C:\\Users\nB=2", ".env, line 3: write it as NAME=value"),
        ("A=1\nDISCORD_TOKEN='hunter2\nB=2", ".env, line 2: "),
        ("PARBOT_DATABASE=“my.db”", "straight single quotes"),
        ("RUST_LOG=warning", "RUST_LOG: \"warning\" is not error, warn, "),
        ("parbot_database=a.db", "parbot_database: write it in capitals, as PARBOT_DATABASE"),
    ] {
        std::fs::write(harness.path(".env"), text).unwrap();
        let said = doctor().await;
        says(&said, wording);
        omits(said, "hunter2");
    }

    std::fs::write(harness.path(".env"), "PARBOT_DATABASE=~/parbot.db").unwrap();
    std::fs::create_dir(harness.path("~")).unwrap();
    std::fs::write(harness.path("~/parbot.db"), "data").unwrap();
    let said = doctor().await;
    says(&said, "/home/parbot.db, but there is data in a folder that is named ~");
    says(&said, "/~/parbot.db there");

    std::fs::remove_file(harness.path(".env")).unwrap();
    std::fs::create_dir(harness.path(".env")).unwrap();
    says(doctor().await, ".env: it is a folder");
}

#[tokio::test]
async fn a_second_process_on_the_same_database_stops() {
    let harness = Harness::new().await;
    std::os::unix::fs::symlink(&harness.settings.database, harness.path("link.db")).unwrap();
    for name in ["parbot.db", "link.db"] {
        let (code, _, message) = outcome(harness.parbot(&["run"]).env("PARBOT_DATABASE", name)).await;
        says(message, "another Parbot process is using it");
        assert_eq!(code, 1);
    }
    harness.next_day().await;
    assert_eq!((harness.posts().len(), harness.discord.counts().identifies), (2, 1));
}

#[tokio::test]
async fn doctor_says_what_to_mend_and_changes_nothing() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    let (code, report, _) = outcome(&mut harness.parbot(&["doctor"])).await;
    says(&report, "ok    database: parbot.db does not exist yet");
    says(&report, "ok    token: accepted; shards: 1");
    assert!(code == 0 && !harness.settings.database.exists());

    harness.start().await;
    let (code, report, _) = outcome(harness.parbot(&["doctor"]).env("DISCORD_TOKEN", "wrong")).await;
    says(&report, "is sound, in format 3; a bot is running on it");
    says(&report, "FIX   token: Discord refused the token");
    assert_eq!(code, 1);
}

#[tokio::test]
async fn a_recreated_container_and_a_restored_backup_hold_all_the_data() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    // Tiles that arrive between two looks at a board would change its text.
    std::fs::write(harness.path("own.toml"), "tiles = false").unwrap();
    std::fs::write(harness.path(".env"), "PARBOT_CONFIG=own.toml").unwrap();
    let bot = harness.run().await;
    says(log(&harness), "starting with a new, empty database");
    harness.admin.slash("/setup").await.message();
    harness.wait_for_posts(harness.channel, 1).await;
    harness.solve(&harness.admin, Kind::Reels).await;
    let board = press_all(&harness.admin, &harness.admin.slash("/play").await.message(), &["A"]).await;
    assert_eq!(outcome(&mut harness.parbot(&["backup", "copy.db"])).await.0, 0);
    says(outcome(&mut harness.parbot(&["backup", "copy.db"])).await.2, "copy.db already exists");
    bot.end(Signal::TERM).await;

    for restore in [false, true] {
        if restore {
            std::fs::rename(harness.path("copy.db"), &harness.settings.database).unwrap();
        }
        let bot = harness.run().await;
        assert_eq!(standings(&harness.admin, "period:all").await, "1 Badger 100");
        assert_eq!(harness.admin.slash("/play").await.text(), board.text());
        assert!(bot.end(Signal::TERM).await.success());
    }
    assert_eq!((log(&harness).matches("new, empty database").count(), harness.posts().len()), (1, 1));
}

#[tokio::test]
async fn json_logs_at_the_finest_level_hold_no_secret() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    // The settings come from a .env file as Notepad saves it, and the token from a file.
    let dotenv =
        "\u{FEFF}RUST_LOG=trace\r\n\r\n  PARBOT_LOG_FORMAT = \"json\" \r\nDISCORD_TOKEN_FILE=token\r\n";
    std::fs::write(
        harness.path(".env"),
        dotenv.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    )
    .unwrap();
    std::fs::write(harness.path("token"), format!("{}\n", harness.discord.token())).unwrap();
    let bot = harness.run_as(harness.parbot(&["run"]).env_remove("DISCORD_TOKEN")).await;

    harness.discord.fail_next(5, "POST", "/callback", Fault::DropReply);
    let interactions =
        [harness.admin.slash("/help"), harness.admin.slash("/setup"), harness.admin.late().slash("/play")];
    let mut secrets: Vec<String> = interactions.iter().map(|interaction| interaction.token()).collect();
    for interaction in interactions {
        interaction.await;
    }
    harness.discord.drop_gateway();
    harness.admin.slash("/play").await.message();
    bot.end(Signal::TERM).await;

    let (hex, bytes): (String, Vec<u8>) = sqlx::query_as("SELECT hex(secret), secret FROM instance")
        .fetch_one(&mut harness.db().await)
        .await
        .unwrap();
    secrets.extend([harness.discord.token().to_owned(), hex.to_lowercase(), hex, format!("{bytes:?}")]);
    let log = log(&harness);
    says(&log, "an answer was not delivered");
    assert!(log.lines().all(|line| {
        serde_json::from_str::<serde_json::Value>(line).is_ok_and(|entry| entry["level"].is_string())
    }));
    secrets.iter().for_each(|secret| omits(&log, secret));
}
