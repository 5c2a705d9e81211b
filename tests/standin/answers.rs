//! Which answers to an interaction are refused, and what the member then sees.

use std::time::Duration;

use parbot::standin::{Options, Received};
use serde_json::{Value, json};

use crate::fixture::{Fixture, exchange, row, text_body};
use crate::socket::Socket;

fn modal(title: &str) -> Value {
    let input = json!({ "type": 4, "custom_id": "moves", "style": 1, "label": "Moves" });
    json!({ "custom_id": "modal", "title": title, "components": [{ "type": 1, "components": [input] }] })
}

async fn with_commands() -> Fixture {
    let discord = Fixture::new().await;
    let zone = json!({ "type": 3, "name": "zone", "description": "Zone", "autocomplete": true });
    let setup = json!({ "name": "setup", "description": "Sets up", "default_member_permissions": "32" });
    let commands = json!([{ "name": "play", "description": "Plays", "options": [zone] }, setup]);
    assert_eq!(discord.register(commands).await, (200, 0));
    discord
}

#[tokio::test]
async fn a_wrong_callback_is_refused_and_leaves_the_interaction_open() {
    let discord = with_commands().await;
    let command = discord.otter.slash("/play");
    let typing = discord.otter.autocomplete("/play", "zone", "");
    let too_many = json!({ "choices": vec![json!({ "name": "UTC", "value": "UTC" }); 26] });
    let wrong = [
        (&command, 7, text_body("update")),
        (&command, 6, Value::Null),
        (&command, 8, json!({ "choices": [] })),
        (&command, 9, modal(&"t".repeat(46))),
        (&command, 5, json!({ "flags": 4096 })),
        (&typing, 4, text_body("message")),
        (&typing, 8, too_many),
    ];
    for (pending, kind, data) in wrong {
        assert_eq!(discord.answer(pending, kind, data).await, (400, 50035), "callback {kind}");
    }
    assert_eq!(discord.violations().len(), 7);

    assert_eq!(discord.answer(&command, 9, modal("Moves")).await, (204, 0));
    let submit = discord.otter.submit(&command.await.modal(), &["A+"]);
    assert_eq!(discord.answer(&submit, 9, modal("Again")).await, (400, 50035));
    assert_eq!(discord.answer(&submit, 7, text_body("no message opened it")).await, (404, 10008));
}

#[tokio::test]
async fn a_second_callback_is_a_violation_unless_the_event_came_twice() {
    let discord = with_commands().await;
    for (actor, violations) in [(discord.otter.twice(), 0), (discord.otter.clone(), 1)] {
        let pending = actor.slash("/play");
        assert_eq!(discord.answer(&pending, 4, text_body("first")).await, (204, 0));
        assert_eq!(discord.answer(&pending, 4, text_body("second")).await, (400, 40060));
        assert_eq!((pending.await.text().as_str(), discord.violations().len()), ("first", violations));
    }
}

#[tokio::test]
async fn a_late_callback_is_refused_and_invalidates_the_token() {
    let discord =
        Fixture::with(Options { callback_deadline: Duration::from_millis(30), ..Options::default() }).await;
    let board = discord.board().await;
    let mut slow = discord.otter.press(&board, "Go");
    assert!(!slow.acknowledged().await);
    for pending in [slow, discord.otter.late().press(&board, "Go")] {
        assert_eq!(discord.answer(&pending, 7, text_body("moved")).await, (404, 10062));
        let follow_up = format!("POST /webhooks/{}/{}", discord.bot_id(), pending.token());
        assert_eq!(discord.call(&follow_up, text_body("sorry")).await, (404, 10015));
        assert_eq!(pending.await, Received::NoAnswer);
    }
    assert_eq!((discord.message(board.id), discord.counts().late_callbacks), (Some(board), 2));
}

#[tokio::test]
async fn a_token_lasts_fifteen_minutes_by_the_clock() {
    let discord = Fixture::new().await;
    let pending = discord.otter.press(&discord.board().await, "Go");
    let edit = format!("PATCH /webhooks/{}/{}/messages/@original", discord.bot_id(), pending.token());
    discord.answer(&pending, 6, Value::Null).await;
    discord.advance(15);
    assert_eq!(discord.call(&edit, text_body("in time")).await, (200, 0));
    assert_eq!(pending.await.update().content, "in time");
    discord.advance(1);
    assert_eq!(discord.call(&edit, text_body("too late")).await, (401, 50027));
}

#[tokio::test]
async fn an_ephemeral_message_is_its_readers_alone_and_works_after_dismissal() {
    let discord = with_commands().await;
    let heron = discord.add_member(discord.channel, "Heron");
    let pending = discord.otter.slash("/play");
    discord.answer(&pending, 4, json!({ "flags": 64, "components": [row(&["Go"])] })).await;
    let board = pending.await.message();
    assert_eq!(discord.otter.private_messages(), std::slice::from_ref(&board));
    assert!(heron.private_messages().is_empty() && discord.messages(discord.channel).is_empty());
    let fetch = format!("GET /channels/{}/messages/{}", discord.channel, board.id);
    assert_eq!(discord.call(&fetch, Value::Null).await, (404, 10008));

    discord.otter.dismiss(&board);
    let pending = discord.otter.press(&board, "Go");
    discord.answer(&pending, 7, text_body("moved")).await;
    assert_eq!(pending.await.update().content, "moved");
    assert!(discord.otter.private_messages().is_empty());
}

#[tokio::test]
async fn ids_rise_while_the_clock_stands_still_or_goes_back() {
    let discord = with_commands().await;
    let ids = [0, 0, -60, 120].map(|minutes| {
        discord.advance(minutes);
        discord.otter.overriding().slash("/setup").id
    });
    assert!(ids.is_sorted_by(|a, b| a < b));
    assert_eq!((ids[3] >> 22) - (ids[0] >> 22), 3_600_000);
}

#[tokio::test]
async fn a_delayed_interaction_or_message_carries_the_time_at_which_it_was_sent() {
    let discord = with_commands().await;
    let (otter, delayed) = (&discord.otter, discord.otter.delayed(chrono::TimeDelta::seconds(30)));
    let ids = [delayed.overriding().slash("/setup").id, delayed.say("A1").id, otter.say("B1").id];
    assert_eq!(ids.map(|id| (ids[2] >> 22) - (id >> 22)), [30_000, 30_000, 0]);
    assert_ne!(ids[0], ids[1]);
}

#[tokio::test]
#[should_panic(expected = "only for members with more rights")]
async fn an_admin_command_is_not_offered_to_others() {
    with_commands().await.otter.slash("/setup");
}

#[tokio::test]
async fn an_overwrite_must_keep_the_entry_point() {
    let discord = Fixture::new().await;
    discord.enable_activities();
    let play = json!({ "name": "play", "description": "Plays" });
    assert_eq!(discord.register(json!([play])).await, (400, 50240));
    assert_eq!(discord.register(json!([play, discord.commands()[0]])).await, (200, 0));
}

#[tokio::test]
async fn a_form_shows_the_first_value_that_its_id_had() {
    let discord = with_commands().await;
    for (id, value, shown) in [("a", "old", "old"), ("a", "new", "old"), ("b", "new", "new")] {
        let pending = discord.otter.slash("/play");
        let input = json!({ "type": 4, "custom_id": "in", "style": 1, "label": "Board", "value": value });
        let form =
            json!({ "custom_id": id, "title": "Form", "components": [{ "type": 1, "components": [input] }] });
        assert_eq!(discord.answer(&pending, 9, form).await, (204, 0));
        assert_eq!(pending.await.modal().prefilled(), [shown]);
    }
}

#[tokio::test]
async fn bad_command_definitions_are_refused() {
    let discord = Fixture::new().await;
    let option = |kind: u8, name: &str, required: bool| json!({ "type": kind, "name": name, "description": "d", "required": required });
    let with = |options: Value| json!([{ "name": "play", "description": "d", "options": options }]);
    let bad = [
        json!([{ "name": "Play", "description": "d" }]),
        json!([{ "name": "Submit this", "type": 3, "description": "d" }]),
        json!([{ "name": "play", "description": "d".repeat(101) }]),
        with(json!([option(3, "a", false), option(3, "b", true)])),
        with(json!([option(3, "a", false), option(3, "a", false)])),
        with(json!([option(1, "a", false), option(3, "b", false)])),
    ];
    for commands in bad {
        assert_eq!(discord.register(commands.clone()).await, (400, 50035), "{commands}");
    }
    assert!(discord.commands().is_empty());
}

#[tokio::test]
async fn a_submit_fills_the_required_inputs_and_keeps_the_prefilled_ones() {
    let discord = Fixture::new().await;
    let pending = discord.otter.press(&discord.board().await, "Go");
    let inputs = [
        json!({ "type": 4, "style": 2, "custom_id": "board", "label": "Board", "value": "7 0 2", "required": false }),
        json!({ "type": 4, "style": 2, "custom_id": "moves", "label": "Moves" }),
    ];
    let rows = inputs.map(|input| json!({ "type": 1, "components": [input] }));
    discord.answer(&pending, 9, json!({ "custom_id": "form", "title": "Moves", "components": rows })).await;
    let modal = pending.await.modal();
    assert_eq!(modal.prefilled(), ["7 0 2"]);

    let (mut gateway, _) = Socket::ready(&discord, 0).await;
    discord.otter.submit(&modal, &["A+"]);
    let event = gateway.event("INTERACTION_CREATE").await;
    assert_eq!([0, 1].map(|n| &event["data"]["components"][n]["components"][0]["value"]), ["7 0 2", "A+"]);
}

#[tokio::test]
async fn a_command_keeps_its_id_when_the_list_is_overwritten() {
    let discord = Fixture::new().await;
    let route = format!("PUT /applications/{}/commands", discord.bot_id());
    let overwrite = async |names: &[&str]| {
        let commands = names.iter().map(|name| json!({ "name": name, "description": "d" })).collect();
        exchange(discord.request(&route, &commands)).await.1
    };
    let (first, second) = (overwrite(&["play"]).await, overwrite(&["help", "play"]).await);
    assert_eq!((&second[1]["name"], &second[1]["id"]), (&json!("play"), &first[0]["id"]));
    assert_ne!(second[0]["id"], second[1]["id"]);
}
