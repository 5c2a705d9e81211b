//! Time-outs, guilds that require a second factor, and the pace of opening direct messages.

use chrono::TimeDelta;
use parbot::standin::permissions::{MANAGE_MESSAGES, MANAGE_ROLES};
use serde_json::{Value, json};

use crate::fixture::{Fixture, text_body};

#[tokio::test]
async fn a_bot_that_is_timed_out_cannot_send_until_the_time_out_ends() {
    let discord = Fixture::new().await;
    let member = format!("/guilds/{}/members/{}", discord.guild, discord.bot_id());
    let until = *discord.now.lock().unwrap() + TimeDelta::minutes(10);
    discord.time_out_bot(discord.guild, Some(until));
    assert_eq!(discord.post(text_body("Daily")).await, (403, 50013));
    assert_eq!(
        discord.get(&member).await["communication_disabled_until"],
        "2026-03-02T09:10:00.000000+00:00"
    );
    discord.advance(10);
    assert_eq!(discord.post(text_body("Daily")).await, (200, 0));
    discord.time_out_bot(discord.guild, None);
    assert_eq!(discord.get(&member).await.get("communication_disabled_until"), Some(&Value::Null));
}

#[tokio::test]
async fn a_guild_that_requires_2fa_refuses_moderation() {
    let discord = Fixture::new().await;
    discord.set_permissions(discord.guild, discord.bot_id(), MANAGE_MESSAGES | MANAGE_ROLES);
    let role = discord.add_role(discord.guild, "Winner", false);
    let delete = |id| format!("DELETE /channels/{}/messages/{id}", discord.channel);
    let moderation = [
        delete(discord.otter.say("A+").id),
        format!("PUT /guilds/{}/members/{}/roles/{role}", discord.guild, discord.otter.id),
    ];
    for (required, expected) in [(true, (403, 60003)), (false, (204, 0))] {
        discord.require_2fa(discord.guild, required);
        for route in &moderation {
            assert_eq!(discord.call(route, Value::Null).await, expected, "{route}");
        }
        assert_eq!(discord.call(&delete(discord.board().await.id), Value::Null).await, (204, 0));
    }
}

#[tokio::test]
async fn only_ten_direct_channels_open_in_ten_seconds() {
    let discord = Fixture::new().await;
    let open = || {
        discord
            .call("POST /users/@me/channels", json!({ "recipient_id": discord.add_user("Vole").to_string() }))
    };
    for _ in 0..10 {
        assert_eq!(open().await, (200, 0));
    }
    *discord.now.lock().unwrap() += TimeDelta::seconds(9);
    assert_eq!(open().await, (400, 40003));
    *discord.now.lock().unwrap() += TimeDelta::seconds(1);
    assert_eq!(open().await, (200, 0));
}
