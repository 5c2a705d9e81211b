//! Application emoji: their routes, and their use in text and on buttons.

use parbot::standin::{Fault, Options};
use serde_json::{Value, json};
use serenity::all::{ApplicationId, HttpBuilder};

use crate::conformance;
use crate::fixture::{Fixture, emoji_body, png, text_body};

fn with_button(emoji: Value) -> Value {
    let button = json!({ "type": 2, "style": 2, "label": "Go", "custom_id": "go", "emoji": emoji });
    json!({ "components": [{ "type": 1, "components": [button] }] })
}

#[tokio::test]
async fn serenity_uploads_lists_and_deletes_emoji() {
    let discord = Fixture::with(Options { inspector: conformance::inspector(), ..Options::default() }).await;
    let connect = || {
        HttpBuilder::new(discord.token())
            .client(discord.client.clone())
            .proxy(discord.url())
            .ratelimiter_disabled(true)
            .application_id(ApplicationId::new(discord.bot_id()))
            .build()
    };
    let made = connect().create_application_emoji(&emoji_body("reel_7", &png())).await.unwrap();
    assert_eq!(discord.emojis(), [(made.id.get(), "reel_7".into())]);

    let restarted = connect();
    let listed = restarted.get_application_emojis().await.unwrap();
    assert_eq!(listed.iter().map(|it| (it.id, it.name.as_str())).collect::<Vec<_>>(), [(made.id, "reel_7")]);
    restarted.delete_application_emoji(made.id).await.unwrap();
    assert_eq!((discord.emojis(), discord.violations()), (vec![], vec![]));
}

#[tokio::test]
async fn a_deleted_emoji_is_unknown_and_its_name_is_free() {
    let discord = Fixture::new().await;
    let id = discord.uploaded("dot").await;
    discord.delete_emoji(id);
    let delete = format!("DELETE /applications/{}/emojis/{id}", discord.bot_id());
    assert_eq!(discord.call(&delete, Value::Null).await, (404, 10014));
    assert_ne!(discord.uploaded("dot").await, id);
}

#[tokio::test]
async fn an_upload_needs_a_free_name_and_a_small_png() {
    let discord = Fixture::new().await;
    let padded = |size| png().into_iter().chain(std::iter::repeat(0)).take(size).collect::<Vec<_>>();
    let longest = "n".repeat(32);
    assert_eq!(
        discord.call(&discord.emoji_route(), emoji_body(&longest, &padded(256 << 10))).await,
        (201, 0)
    );
    let bad_names = ["n", &"n".repeat(33), "a-b", "né", &longest].map(|name| emoji_body(name, &png()));
    let bad_images = [
        emoji_body("dot", &padded((256 << 10) + 1)),
        emoji_body("dot", b"GIF89a"),
        json!({ "name": "dot", "image": "data:image/png;base64,???" }),
        json!({ "name": "dot" }),
    ];
    for (n, body) in bad_names.into_iter().chain(bad_images).enumerate() {
        assert_eq!(discord.call(&discord.emoji_route(), body).await, (400, 50035), "case {n}");
    }
    assert_eq!(discord.emojis().len(), 1);
}

#[tokio::test]
async fn an_application_holds_2000_emoji() {
    let discord = Fixture::new().await;
    for n in 0..2000 {
        discord.uploaded(&format!("tile_{n}")).await;
    }
    assert_eq!(discord.call(&discord.emoji_route(), emoji_body("extra", &png())).await, (400, 30008));
}

#[tokio::test]
async fn an_upload_can_be_made_to_fail() {
    let discord = Fixture::new().await;
    discord.fail_next(1, "POST", "/emojis", Fault::Status(502));
    assert_eq!(discord.call(&discord.emoji_route(), emoji_body("dot", &png())).await, (502, 0));
    assert_eq!(discord.emojis(), []);
}

#[tokio::test]
async fn a_button_takes_an_uploaded_or_a_standard_emoji_and_no_other() {
    let discord = Fixture::new().await;
    let id = discord.uploaded("gate").await;
    let standard = ["🟡", "↙️", "7️⃣", "🇦"].map(|name| json!({ "name": name }));
    for emoji in standard.into_iter().chain([json!({ "id": id.to_string(), "name": "gate" })]) {
        let message = discord.posted(with_button(emoji.clone())).await;
        assert_eq!(message.button("Go").unwrap().emoji.as_deref(), emoji["name"].as_str());
    }
    let not_emoji = ["gate", ":smile:", "→", "🟡🟡", ""].map(|name| json!({ "name": name }));
    for emoji in not_emoji.into_iter().chain([json!({ "id": (id + 1).to_string(), "name": "gate" })]) {
        assert_eq!(discord.post(with_button(emoji.clone())).await, (400, 50035), "{emoji}");
    }
    assert_eq!(discord.board().await.button("Go").unwrap().emoji, None);
}

#[tokio::test]
async fn an_unknown_emoji_in_text_is_accepted_as_a_violation() {
    let discord = Fixture::new().await;
    let id = discord.uploaded("dot").await;
    discord.posted(text_body(&format!("<:dot:{id}> <:not an emoji:1>"))).await;
    discord.posted(json!({ "content": "<:one:1>", "embeds": [{ "description": "### <:two:2>" }] })).await;
    let expected =
        ["<:two:2>", "<:one:1>"].map(|tag| format!("a message shows {tag}, which is not an app emoji"));
    assert_eq!(discord.violations(), expected);
}
