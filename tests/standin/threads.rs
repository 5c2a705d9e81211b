//! Private threads: who sees them, archiving, invitations and limits.

use parbot::standin::permissions::*;
use serde_json::{Value, json};

use crate::fixture::{Fixture, StatusAndCode, text_body};

async fn start(discord: &Fixture, invitable: bool) -> StatusAndCode {
    let body = json!({ "name": "Spoilers", "type": 12, "invitable": invitable, "auto_archive_duration": 60 });
    discord.call(&format!("POST /channels/{}/threads", discord.channel), body).await
}

async fn with_thread(invitable: bool) -> (Fixture, u64) {
    let discord = Fixture::new().await;
    assert_eq!(start(&discord, invitable).await, (403, 50013));
    discord.set_bot_permissions(discord.channel, USUAL | CREATE_PRIVATE_THREADS);
    assert_eq!(start(&discord, invitable).await, (200, 0));
    let thread = discord.private_threads(discord.guild)[0].id;
    (discord, thread)
}

async fn add(discord: &Fixture, thread: u64, user: u64) -> StatusAndCode {
    discord.call(&format!("PUT /channels/{thread}/thread-members/{user}"), Value::Null).await
}

async fn change(discord: &Fixture, thread: u64, body: Value) -> StatusAndCode {
    discord.call(&format!("PATCH /channels/{thread}"), body).await
}

#[tokio::test]
async fn a_thread_that_is_closed_to_invitations_takes_no_member_until_it_is_opened() {
    let (discord, thread) = with_thread(false).await;
    assert_eq!(add(&discord, thread, discord.otter.id).await, (403, 50001));
    assert_eq!(change(&discord, thread, json!({ "invitable": true })).await, (200, 0));
    assert_eq!(add(&discord, thread, discord.add_user("Stranger")).await, (403, 50001));
    assert_eq!(add(&discord, thread, discord.otter.id).await, (204, 0));
    assert_eq!(discord.private_threads(discord.guild)[0].members, [discord.otter.id]);
}

#[tokio::test]
async fn a_quiet_thread_is_archived_and_a_post_opens_it_unless_it_is_locked() {
    let (discord, thread) = with_thread(true).await;
    let listed = async || {
        let active = discord.get(&format!("/guilds/{}/threads/active", discord.guild)).await;
        let archived =
            discord.get(&format!("/channels/{}/users/@me/threads/archived/private", discord.channel)).await;
        [active, archived].map(|list| list["threads"].as_array().unwrap().len())
    };
    assert_eq!(listed().await, [1, 0]);
    discord.advance(60);
    assert_eq!(listed().await, [0, 1]);
    assert_eq!(add(&discord, thread, discord.otter.id).await, (400, 50083));
    assert_eq!(change(&discord, thread, json!({ "invitable": false })).await, (400, 50083));
    let post = format!("POST /channels/{thread}/messages");
    assert_eq!(discord.call(&post, text_body("Hello")).await, (200, 0));
    assert_eq!(listed().await, [1, 0]);

    discord.archive_thread(thread, true);
    assert_eq!(discord.call(&post, text_body("Hello")).await, (403, 160005));
    assert_eq!(change(&discord, thread, json!({ "archived": false })).await, (403, 160005));
}

#[tokio::test]
async fn every_call_starts_a_thread_and_threads_and_members_are_limited() {
    let (discord, thread) = with_thread(true).await;
    discord.limit_threads(2, 1);
    assert_eq!([start(&discord, true).await, start(&discord, true).await], [(200, 0), (400, 160006)]);
    assert_eq!(discord.private_threads(discord.guild).len(), 2);
    assert_eq!(add(&discord, thread, discord.otter.id).await, (400, 30033));
}
