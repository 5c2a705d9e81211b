//! The gateway's handshake, routing and faults, frame by frame.

use std::time::Duration;

use parbot::standin::{Chaos, Options, StandIn};
use serde_json::{Value, json};

use crate::fixture::Fixture;
use crate::socket::{Frame, Socket};

const GUILD_MESSAGES: u64 = 1 << 9;

async fn resume(stand_in: &StandIn, ready: &Value, seq: u64) -> Socket {
    Socket::greet(stand_in, 6, json!({ "session_id": ready["session_id"], "seq": seq })).await
}

#[tokio::test]
async fn a_bad_identify_gets_its_close_code() {
    let discord = Fixture::with(Options { shards: 2, ..Options::default() }).await;
    let cases = [
        (json!({ "intents": 1, "token": "wrong" }), 4004),
        (json!({ "intents": 1, "shard": [2, 2] }), 4010),
        (json!({ "intents": 1 }), 4011),
        (json!({ "intents": 1 << 30 }), 4013),
        (json!({ "intents": 1 << 15, "shard": [0, 2] }), 4014),
    ];
    for (identify, code) in cases {
        assert_eq!(Socket::greet(&discord, 2, identify).await.next().await, Frame::Close(code));
    }
}

#[tokio::test]
async fn identifies_have_a_daily_limit() {
    let discord = Fixture::new().await;
    let remaining = async || discord.get("/gateway/bot").await["session_start_limit"]["remaining"].take();
    discord.set_identifies_left(1);
    Socket::ready(&discord, 0).await;
    assert_eq!(remaining().await, 0);
    assert_eq!(Socket::greet(&discord, 2, json!({ "intents": 0 })).await.next().await, Frame::Close(4004));
    discord.advance(24 * 60);
    assert_eq!(remaining().await, 1000);
}

#[tokio::test]
async fn ten_thousand_guilds_are_spread_over_four_shards() {
    let discord = Fixture::new().await;
    for _ in 1..10_000 {
        discord.add_guild("Pond");
    }
    assert_eq!(discord.get("/gateway/bot").await["shards"], 4);
    let mut sockets = Vec::new();
    for shard in 0..4 {
        assert!(!discord.is_connected());
        let mut socket = Socket::greet(&discord, 2, json!({ "intents": 0, "shard": [shard, 4] })).await;
        assert_eq!(socket.event("READY").await["guilds"].as_array().unwrap().len(), 2500);
        sockets.push(socket);
    }
    assert!(discord.is_connected());

    let pending = discord.otter.press(&discord.board().await, "Go");
    for (shard, socket) in (0..).zip(&mut sockets) {
        socket.send(json!({ "op": 1, "d": 1 })).await;
        if shard == (discord.guild >> 22) % 4 {
            assert_eq!(socket.event("INTERACTION_CREATE").await["id"], pending.id.to_string());
        }
        // Nothing else came first: not the interaction on another shard, nor the message without its intent.
        assert_eq!(socket.json().await["op"], 11);
    }
}

#[tokio::test]
async fn a_resume_replays_missed_events_in_order() {
    let discord = Fixture::new().await;
    let (mut socket, ready) = Socket::ready(&discord, GUILD_MESSAGES).await;
    discord.drop_gateway();
    assert_eq!(socket.next().await, Frame::Broken);
    let missed = [discord.otter.say("one").id, discord.otter.twice().say("two").id];

    let mut socket = resume(&discord, &ready, 1).await;
    for id in [missed[0], missed[1], missed[1]] {
        assert_eq!(socket.event("MESSAGE_CREATE").await["id"], id.to_string());
    }
    socket.event("RESUMED").await;
    assert_eq!(resume(&discord, &ready, 99).await.next().await, Frame::Close(4007));
}

#[tokio::test]
async fn some_disconnects_end_the_session() {
    let discord = Fixture::new().await;
    let invalid = |resumable: bool| Frame::Json(json!({ "op": 9, "d": resumable }));
    let check = async |cut: fn(&StandIn), frame: Frame, resumable: bool| {
        let (mut socket, ready) = Socket::ready(&discord, 0).await;
        cut(&discord);
        assert_eq!(socket.next().await, frame);
        assert_eq!(resume(&discord, &ready, 1).await.next().await != invalid(false), resumable, "{frame:?}");
    };
    check(|it| it.close_gateway(4000), Frame::Close(4000), true).await;
    check(|it| it.close_gateway(4009), Frame::Close(4009), false).await;
    check(|it| it.close_gateway(4004), Frame::Close(4004), false).await;
    check(|it| it.invalidate_sessions(true), invalid(true), true).await;
    check(|it| it.invalidate_sessions(false), invalid(false), false).await;
}

#[tokio::test]
async fn a_silent_gateway_stays_open_and_a_refusing_one_recovers() {
    let discord = Fixture::new().await;
    let (mut socket, ready) = Socket::ready(&discord, GUILD_MESSAGES).await;
    discord.silence_gateway();
    discord.refuse_connections(Duration::from_secs(60));
    assert_eq!(Socket::open(&discord, "/gateway", None).await.err(), Some(503));
    discord.otter.say("unheard");
    socket.send(json!({ "op": 1, "d": 1 })).await;
    assert!(tokio::time::timeout(Duration::from_millis(100), socket.next()).await.is_err());

    discord.calm();
    resume(&discord, &ready, 1).await.event("MESSAGE_CREATE").await;
}

#[tokio::test]
async fn seeded_faults_repeat_events_and_drop_connections() {
    let discord = Fixture::new().await;
    let (mut socket, ready) = Socket::ready(&discord, GUILD_MESSAGES).await;
    discord.set_chaos(Chaos { repeated_events: 1.0, ..Chaos::default() });
    discord.otter.say("echo");
    assert_eq!(socket.event("MESSAGE_CREATE").await, socket.event("MESSAGE_CREATE").await);

    discord.set_chaos(Chaos { gateway_drops: 1.0, ..Chaos::default() });
    let delayed = discord.otter.say("delayed");
    assert_eq!(socket.next().await, Frame::Broken);
    assert_eq!(resume(&discord, &ready, 3).await.event("MESSAGE_CREATE").await["id"], delayed.id.to_string());
}

#[tokio::test]
async fn a_restarted_bot_learns_what_happened_while_it_was_away() {
    let discord = Fixture::new().await;
    drop(Socket::ready(&discord, 0).await);
    discord.wait_offline().await;
    discord.remove_bot(discord.guild);
    let joined = discord.add_guild("Marsh");
    let (_socket, ready) = Socket::ready(&discord, 0).await;
    assert_eq!(ready["guilds"], json!([{ "id": joined.to_string(), "unavailable": true }]));
}
