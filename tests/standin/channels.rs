//! Posting in channels: limits, permissions, nonces, pings and history.

use parbot::standin::Pings;
use parbot::standin::permissions::*;
use serde_json::{Value, json};

use crate::fixture::{Fixture, exchange, row, status_and_code, text_body};

#[tokio::test]
async fn messages_over_the_limits_are_refused() {
    let discord = Fixture::new().await;
    let long = json!({ "description": "x".repeat(3001) });
    let six_rows: Value = ["a", "b", "c", "d", "e", "f"].iter().map(|label| row(&[label])).collect();
    let bad = [
        text_body(&"🎲".repeat(1001)),
        json!({ "embeds": [long, long] }),
        json!({ "embeds": [{ "title": "x".repeat(257) }] }),
        json!({ "embeds": [{ "fields": [{ "name": "Par", "value": "" }] }] }),
        json!({ "components": six_rows }),
        json!({ "components": [row(&["a", "b", "c", "d", "e", "f"])] }),
        json!({ "components": [row(&[])] }),
        json!({ "components": [row(&[&"x".repeat(81)])] }),
        json!({ "content": "x", "nonce": "n".repeat(26) }),
        json!({ "content": "x", "attachments": [{ "id": 0 }] }),
        json!({ "content": "x", "allowed_mentions": { "parse": ["roles"], "roles": ["1"] } }),
    ];
    for body in &bad {
        assert_eq!(discord.post(body.clone()).await, (400, 50035), "{body}");
    }
    assert_eq!(discord.post(text_body(" ")).await, (400, 50006));
    assert_eq!(discord.violations().len(), bad.len() + 1);
    assert_eq!(discord.post(text_body(&"🎲".repeat(1000))).await, (200, 0));

    let twins = json!({ "components": [row(&["a"]), row(&["b", "a"])] });
    let (_, reply) = exchange(discord.request(&discord.post_route(), &twins)).await;
    assert_eq!(
        reply["errors"]["components"]["1"]["components"]["1"]["custom_id"]["_errors"][0]["code"],
        "COMPONENT_CUSTOM_ID_DUPLICATED"
    );
}

#[tokio::test]
async fn a_caller_needs_the_token_and_a_user_agent() {
    let discord = Fixture::new().await;
    let me = || discord.client.get(format!("{}/api/v10/users/@me", discord.url()));
    assert_eq!(
        status_and_code(me().header("authorization", format!("Bot {}", discord.token()))).await,
        (403, 40333)
    );
    assert_eq!(
        status_and_code(me().header("user-agent", "DiscordBot (test, 1)").header("authorization", "Bot x"))
            .await,
        (401, 0)
    );
}

#[tokio::test]
async fn missing_permissions_are_refused_but_are_no_violation() {
    let discord = Fixture::new().await;
    let chat = discord.otter.say("A+ B+");
    let delete = format!("DELETE /channels/{}/messages/{}", discord.channel, chat.id);
    assert_eq!(discord.call(&delete, Value::Null).await, (403, 50013));
    discord.set_permissions(discord.guild, discord.bot_id(), MANAGE_MESSAGES);
    assert_eq!(discord.call(&delete, Value::Null).await, (204, 0));

    let embed = || json!({ "embeds": [{ "title": "Daily" }] });
    for (missing, code) in [(VIEW_CHANNEL, 50001), (SEND_MESSAGES, 50013), (EMBED_LINKS, 50013)] {
        discord.set_bot_permissions(discord.channel, USUAL & !missing);
        assert_eq!(discord.post(embed()).await, (403, code));
    }
    discord.set_bot_permissions(discord.channel, USUAL);
    discord.remove_bot(discord.guild);
    assert_eq!(discord.post(embed()).await, (403, 50001));
    discord.invite_bot(discord.guild);
    assert_eq!(discord.post(embed()).await, (200, 0));
    discord.delete_channel(discord.channel);
    assert_eq!(discord.post(embed()).await, (404, 10003));
    assert!(discord.violations().is_empty());
}

#[tokio::test]
async fn a_direct_message_needs_a_member_who_accepts_them() {
    let discord = Fixture::new().await;
    let open =
        discord.request("POST /users/@me/channels", &json!({ "recipient_id": discord.otter.id.to_string() }));
    let send = format!("POST /channels/{}/messages", exchange(open).await.1["id"].as_str().unwrap());
    discord.block_dms(discord.otter.id, true);
    assert_eq!(discord.call(&send, text_body("Reminder")).await, (403, 50007));
    discord.block_dms(discord.otter.id, false);
    discord.leave(discord.guild, discord.otter.id);
    assert_eq!(discord.call(&send, text_body("Reminder")).await, (403, 50278));
}

#[tokio::test]
async fn a_nonce_holds_for_a_short_while_and_only_when_enforced() {
    let discord = Fixture::new().await;
    let daily = |enforce: bool| json!({ "content": "Daily", "nonce": "day-1", "enforce_nonce": enforce });
    let first = discord.posted(daily(true)).await;
    assert_eq!(discord.posted(daily(true)).await, first);
    discord.advance(5);
    discord.posted(daily(true)).await;
    discord.posted(daily(false)).await;
    assert_eq!(discord.counts().posts, 3);
}

#[tokio::test]
async fn pings_follow_allowed_mentions_and_permissions() {
    let discord = Fixture::new().await;
    let (open, closed) =
        (discord.add_role(discord.guild, "Open", true), discord.add_role(discord.guild, "Closed", false));
    let otter = discord.otter.id;
    let content = format!("@everyone <@{otter}> <@&{open}> <@&{closed}>");
    let pings = async |allowed: Value| {
        discord.posted(json!({ "content": content, "allowed_mentions": allowed })).await.pings
    };

    assert_eq!(pings(Value::Null).await, Pings { users: vec![otter], roles: vec![open], everyone: false });
    assert!(pings(json!({ "parse": [] })).await.is_empty());
    discord.set_bot_permissions(discord.channel, USUAL | MENTION_EVERYONE);
    assert_eq!(
        pings(Value::Null).await,
        Pings { users: vec![otter], roles: vec![open, closed], everyone: true }
    );
    assert_eq!(
        pings(json!({ "roles": [closed.to_string()] })).await,
        Pings { roles: vec![closed], ..Pings::default() }
    );

    let pending = discord.otter.press(&discord.board().await, "Go");
    discord.answer(&pending, 4, text_body(&content)).await;
    assert_eq!(pending.await.message().pings, Pings { users: vec![otter], ..Pings::default() });
}

#[tokio::test]
async fn history_is_paged_newest_first_and_needs_its_permission() {
    let discord = Fixture::new().await;
    let ids: Vec<u64> = (0..5).map(|_| discord.otter.say("chat").id).collect();
    let page = async |query: String| -> Vec<u64> {
        let page = discord.get(&format!("/channels/{}/messages?{query}", discord.channel)).await;
        page.as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap().parse().unwrap()).collect()
    };
    assert_eq!(page("limit=2".into()).await, [ids[4], ids[3]]);
    assert_eq!(page(format!("limit=2&before={}", ids[3])).await, [ids[2], ids[1]]);
    assert_eq!(page(format!("limit=2&after={}", ids[0])).await, [ids[2], ids[1]]);
    discord.set_bot_permissions(discord.channel, USUAL & !READ_MESSAGE_HISTORY);
    assert!(page("limit=2".into()).await.is_empty());
}
