//! The keys that Discord sends, whether or not the bot reads them.

use serde_json::{Value, json};

use crate::fixture::{Fixture, row, text_body};
use crate::socket::Socket;

#[tokio::test]
async fn a_board_that_a_button_opened_names_that_press_and_numbers_its_components() {
    let discord = Fixture::new().await;
    let post = discord.board().await;
    let opening = discord.otter.press(&post, "Go");
    discord.answer(&opening, 4, json!({ "flags": 64, "components": [row(&["A", "B"]), row(&["C"])] })).await;
    let (opening_id, board) = (opening.id, opening.await.message());

    let (mut gateway, _) = Socket::ready(&discord, 0).await;
    discord.otter.press(&board, "C");
    let event = gateway.event("INTERACTION_CREATE").await;
    let metadata = &event["message"]["interaction_metadata"];
    assert_eq!((&metadata["type"], &metadata["id"]), (&json!(3), &json!(opening_id.to_string())));
    assert_eq!(metadata["interacted_message_id"], post.id.to_string());
    let rows = &event["message"]["components"];
    assert_eq!(
        [&rows[0]["id"], &rows[0]["components"][1]["id"], &rows[1]["id"], &event["data"]["id"]],
        [1, 3, 4, 5]
    );
    serde_json::from_value::<serenity::all::Interaction>(event).unwrap();
}

#[tokio::test]
async fn an_ephemeral_message_is_seen_as_its_last_edit_left_it() {
    let discord = Fixture::new().await;
    let opening = discord.otter.press(&discord.board().await, "Go");
    discord.answer(&opening, 4, json!({ "flags": 64, "components": [row(&["A"])] })).await;
    let board = opening.await.message();
    let shown =
        || [discord.message(board.id).unwrap().content, discord.otter.private_messages().remove(0).content];
    let [first, second] = [(); 2].map(|()| discord.otter.press(&board, "A"));
    discord.answer(&first, 6, Value::Null).await;
    discord.answer(&second, 7, text_body("updated")).await;
    assert_eq!(shown(), ["updated"; 2]);
    let edit = format!("PATCH /webhooks/{}/{}/messages/@original", discord.bot_id(), first.token());
    discord.call(&edit, text_body("edited")).await;
    assert_eq!(shown(), ["edited"; 2]);
}

#[tokio::test]
async fn a_new_guild_has_the_keys_that_the_documentation_requires() {
    let discord = Fixture::new().await;
    let (mut gateway, _) = Socket::ready(&discord, 1).await;
    let guild = gateway.event("GUILD_CREATE").await;
    let required = "id name icon splash discovery_splash owner_id afk_channel_id afk_timeout verification_level \
        default_message_notifications explicit_content_filter roles emojis features mfa_level application_id \
        system_channel_id system_channel_flags rules_channel_id vanity_url_code description banner premium_tier \
        preferred_locale public_updates_channel_id nsfw_level premium_progress_bar_enabled safety_alerts_channel_id \
        incidents_data joined_at large member_count voice_states members channels threads presences \
        stage_instances guild_scheduled_events soundboard_sounds";
    let missing: Vec<&str> = required.split_whitespace().filter(|key| guild.get(key).is_none()).collect();
    assert!(missing.is_empty(), "{missing:?}");
    serde_json::from_value::<serenity::all::Guild>(guild).unwrap();
}
