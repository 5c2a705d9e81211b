//! A server can open the admin commands to anyone, so the bot checks the caller itself.

use parbot::standin::permissions::MANAGE_GUILD;
use serde_json::{Value, json};

use crate::as_player::*;
use crate::harness::*;

fn refusal() -> String {
    parbot::catalogue::Language::ENGLISH.text("error-not-admin", None)
}

/// Counts the rows that any admin's action would change.
async fn traces(harness: &Harness) -> Vec<i64> {
    let mut counts = Vec::new();
    for rows in [
        "admin_actions",
        "servers WHERE NOT paused AND mode = 'open'",
        "results",
        "days WHERE voided",
        "exclusions",
    ] {
        counts.push(harness.count(rows).await);
    }
    counts
}

#[tokio::test]
async fn setup_and_every_admin_command_refuse_a_member_to_whom_the_server_has_opened_them() {
    let harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    let (otter, before) = (harness.member("Otter").overriding(), traces(&harness).await);
    assert_eq!(otter.slash("/setup mode:race").await.text(), refusal());

    let admin = harness.discord.commands().into_iter().find(|command| command["name"] == "admin").unwrap();
    let subcommands = admin["options"].as_array().unwrap();
    assert!(subcommands.len() >= 13);
    for subcommand in subcommands {
        let required =
            subcommand["options"].as_array().into_iter().flatten().filter(|it| it["required"] == true);
        let options: Value = required.map(|it| (it["name"].as_str().unwrap(), json!("Badger"))).collect();
        let line = format!("/admin {}", subcommand["name"].as_str().unwrap());
        let answer = otter.command(&line, options).await.message();
        assert_eq!((answer.text(), answer.buttons().len(), answer.files.len()), (refusal(), 0, 0), "{line}");
    }
    assert_eq!(traces(&harness).await, before);
}

#[tokio::test]
async fn a_confirmation_is_refused_to_one_who_has_stopped_being_an_admin() {
    let harness = Harness::new().await;
    let (discord, admin) = (&harness.discord, &harness.admin);
    harness.solve_by_reply(&harness.member("Otter")).await;
    let before = traces(&harness).await;
    for command in ["void", "remove-result player:Otter", "forget player:Otter", "erase"] {
        discord.set_permissions(harness.guild, admin.id, MANAGE_GUILD);
        let question = admin.slash(&format!("/admin {command}")).await.message();
        discord.set_permissions(harness.guild, admin.id, 0);
        says(admin.press(&question, question.labels()[0]).await.text(), &refusal());
        assert_eq!(traces(&harness).await, before, "{command}");
    }
}

#[tokio::test]
async fn a_bot_cannot_be_excluded() {
    let harness = Harness::new().await;
    let before = traces(&harness).await;
    for bot in [harness.discord.bot_id(), harness.discord.add_other_bot(harness.guild, "Dyno")] {
        says(harness.admin.slash(&format!("/admin exclude player:{bot}")).await.text().to_lowercase(), "bot");
    }
    assert_eq!(traces(&harness).await, before);
}

#[tokio::test]
async fn restore_and_practice_suggest_only_the_days_that_they_take() {
    let harness = Harness::new().await;
    harness.next_day().await;
    harness.next_day().await;
    confirm(&harness.admin, "/admin void date:2026-03-03").await;
    let suggested = async |line| -> Vec<Value> {
        harness.admin.autocomplete(line, "date", "").await.choices().into_iter().map(|it| it.value).collect()
    };
    assert_eq!(suggested("/admin restore").await, ["2026-03-03"]);
    assert_eq!(suggested("/practice").await, ["2026-03-03", "2026-03-02"]);
    assert_eq!(suggested("/admin void").await, ["2026-03-04", "2026-03-03", "2026-03-02"]);
}
