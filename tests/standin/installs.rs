//! Commands in direct messages, and in guilds that the bot is not in.

use serde_json::{Value, json};

use crate::fixture::{Fixture, text_body};
use crate::socket::Socket;

async fn with_commands() -> (Fixture, Socket) {
    let discord = Fixture::new().await;
    let command = |name: &str, kinds: &[u8]| json!({ "name": name, "description": "d", "contexts": kinds, "integration_types": kinds });
    assert_eq!(discord.register(json!([command("play", &[0]), command("mydata", &[0, 1])])).await, (200, 0));
    let (gateway, _) = Socket::ready(&discord, 0).await;
    (discord, gateway)
}

#[tokio::test]
async fn a_command_in_a_direct_message_has_a_user_and_no_guild() {
    let (discord, mut gateway) = with_commands().await;
    let otter = discord.dm_actor(discord.otter.id);
    let pending = otter.slash("/mydata");
    let event = gateway.event("INTERACTION_CREATE").await;
    assert_eq!((event.get("guild_id"), event.get("member")), (None, None));
    assert_eq!((&event["user"]["id"], &event["context"]), (&json!(otter.id.to_string()), &json!(1)));
    assert_eq!(event["authorizing_integration_owners"], json!({ "0": "0" }));
    discord.answer(&pending, 4, text_body("Here")).await;
    assert_eq!(discord.dms(otter.id), [pending.await.message()]);

    discord.leave(discord.guild, otter.id);
    discord.install_for_user(otter.id);
    otter.slash("/mydata");
    let event = gateway.event("INTERACTION_CREATE").await;
    assert_eq!(event["authorizing_integration_owners"], json!({ "1": otter.id.to_string() }));
}

#[tokio::test]
#[should_panic(expected = "not offered in direct messages")]
async fn a_command_for_guilds_is_not_offered_in_direct_messages() {
    let (discord, _) = with_commands().await;
    discord.dm_actor(discord.otter.id).slash("/play");
}

#[tokio::test]
#[should_panic(expected = "share no server")]
async fn a_stranger_is_offered_no_commands() {
    let (discord, _) = with_commands().await;
    discord.dm_actor(discord.add_user("Vole")).slash("/mydata");
}

#[tokio::test]
async fn a_guild_without_the_bot_sends_commands_and_is_closed_to_it() {
    let (discord, mut gateway) = with_commands().await;
    let guild = discord.add_guild_without_bot("Meadow");
    let vole = discord.add_member(discord.add_channel(guild, "general"), "Vole");
    let pending = vole.slash("/play");
    let event = gateway.event("INTERACTION_CREATE").await;
    assert_eq!(event["authorizing_integration_owners"], json!({ "0": guild.to_string() }));
    assert_eq!(discord.answer(&pending, 4, text_body("Hello")).await, (204, 0));
    assert_eq!(discord.call(&format!("GET /guilds/{guild}"), Value::Null).await, (404, 10004));
    assert_eq!(discord.call(&format!("GET /channels/{}", vole.channel), Value::Null).await, (403, 50001));
}
