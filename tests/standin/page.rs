//! The server's side of the page: what it serves, what each player is shown, and what they can do.

use parbot::playground::{PageOptions, Playground};
use parbot::standin::{Actor, Options};
use serde_json::{Value, json};

use crate::fixture::{Fixture, exchange, png, text_body, with_manual_clock};
use crate::socket::Socket;

/// Opens the page with two players: Otter, who is the default, and Heron, an admin, who is returned.
async fn open_page() -> (Fixture, Actor) {
    let (options, now) = with_manual_clock(Options::default());
    let playground = Playground::start(options).await.unwrap();
    let discord = Fixture::on(playground.discord().clone(), now.clone());
    let heron = discord.add_admin(discord.channel, "Heron");
    playground.open(PageOptions {
        guild: discord.guild,
        channel: discord.channel,
        players: vec![discord.otter.id, heron.id],
        notice: "Sample".into(),
        listed_role: None,
        languages: Vec::new(),
        advance_clock: Box::new(move |by| *now.lock().unwrap() += by),
    });
    (discord, heron)
}

async fn act(discord: &Fixture, player: u64, action: Value) -> Value {
    let request = discord.client.post(format!("{}/page/act?player={player}", discord.url()));
    exchange(request.header("content-type", "application/json").body(action.to_string())).await.1
}

#[tokio::test]
async fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let (discord, _) = open_page().await;
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/playground/web")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let path = if name == "index.html" { "/".into() } else { format!("/web/{name}") };
        let response = discord.client.get(discord.url() + &path).send().await.unwrap();
        assert_eq!(response.status(), 200, "{path}");
        assert!(
            response.headers()["content-security-policy"].to_str().unwrap().starts_with("default-src 'none'")
        );
    }
    assert_eq!(
        Socket::open(&discord, "/page/live", Some("https://elsewhere.example")).await.err(),
        Some(403)
    );
}

#[tokio::test]
async fn a_player_sees_public_messages_and_their_own_private_ones() {
    let (discord, heron) = open_page().await;
    let pending = heron.press(&discord.board().await, "Go");
    discord.answer(&pending, 4, json!({ "content": "secret", "flags": 64 })).await;
    let contents = |view: Value| -> Value {
        view["messages"].as_array().unwrap().iter().map(|message| message["content"].clone()).collect()
    };
    let mut live = Socket::open(&discord, "/page/live", None).await.unwrap();
    assert_eq!(contents(live.json().await), json!(["board"]));

    let mut reply = act(&discord, heron.id, json!({ "do": "say", "text": "gg", "ping": true })).await;
    assert_eq!(contents(reply["view"].take()), json!(["board", "secret", "gg"]));
    assert_eq!(contents(live.json().await), json!(["board", "gg"]));
}

#[tokio::test]
async fn actions_reach_the_bot_and_the_clock_or_say_why_not() {
    let (discord, _) = open_page().await;
    let (otter, board) = (discord.otter.id, discord.board().await);
    let (mut gateway, _) = Socket::ready(&discord, 0).await;
    let bot = async {
        let event = gateway.event("INTERACTION_CREATE").await;
        let (id, token) = (event["id"].as_str().unwrap(), event["token"].as_str().unwrap());
        discord
            .call(
                &format!("POST /interactions/{id}/{token}/callback"),
                json!({ "type": 7, "data": text_body("moved") }),
            )
            .await
    };
    let press = json!({ "do": "press", "message": board.id.to_string(), "custom_id": "Go" });
    let (pressed, _) = tokio::join!(act(&discord, otter, press), bot);
    assert_eq!(pressed["view"]["messages"][0]["content"], "moved");

    let skipped = act(&discord, otter, json!({ "do": "next_day" })).await;
    assert_eq!(skipped["view"]["now"], pressed["view"]["now"].as_i64().unwrap() + 86_400_000);
    let unknown = act(&discord, otter, json!({ "do": "command", "line": "/dance", "options": {} })).await;
    assert!(unknown["error"].as_str().unwrap().starts_with("There is no command /dance"));
}

#[tokio::test]
async fn an_emoji_is_served_until_it_is_deleted() {
    let (discord, _) = open_page().await;
    let id = discord.uploaded("dot").await;
    let fetch = || discord.client.get(format!("{}/emojis/{id}", discord.url())).send();
    assert_eq!(fetch().await.unwrap().bytes().await.unwrap(), png());
    discord.delete_emoji(id);
    assert_eq!(fetch().await.unwrap().status(), 404);
}
