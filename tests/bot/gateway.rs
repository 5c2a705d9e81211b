//! The gateway misbehaves, and `/healthz` says so.

use std::net::SocketAddr;
use std::time::Duration;

use backon::BackoffBuilder;
use chrono::TimeDelta;
use parbot::bot::{Bot, StartOptions};
use parbot::discord::gateway::{GatewayError, RECONNECT_BACKOFF, identify_delay};
use parbot::standin::Fault;

use crate::as_player::*;
use crate::boards::at_the_board;
use crate::harness::*;

async fn get(harness: &Harness, path: &str) -> (u16, String) {
    get_at(harness.bot().health_addr().unwrap(), path).await
}

async fn get_at(address: SocketAddr, path: &str) -> (u16, String) {
    let url = format!("http://{address}{path}");
    let response = reqwest::Client::builder().no_proxy().build().unwrap().get(url).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

pub async fn health_becomes(harness: &Harness, status: u16, text: &str) {
    eventually(text, async || get(harness, "/healthz").await == (status, format!("{text}\n"))).await;
}

pub async fn harness_with_health_routes(adjust: impl FnOnce(&mut parbot::standin::Options)) -> Harness {
    let mut harness = Harness::offline(MONDAY, adjust).await;
    harness.settings.health_addr = "127.0.0.1:0".parse().ok();
    harness.start().await;
    harness
}

#[tokio::test]
async fn presses_made_during_a_drop_are_replayed_after_the_resume() {
    let (harness, otter, board) = at_the_board().await;
    for cut in 0..4 {
        match cut {
            0 => harness.discord.drop_gateway(),
            1 => harness.discord.request_reconnect(),
            2 => harness.discord.close_gateway(4000),
            _ => harness.discord.invalidate_sessions(true),
        }
        assert_eq!(strokes(&otter.press(&board, "A+").await.update()), cut + 1);
    }
    let counts = harness.discord.counts();
    assert_eq!((counts.identifies, counts.resumes), (1, 4));
}

#[tokio::test]
async fn an_invalid_session_identifies_afresh() {
    let (harness, otter, board) = at_the_board().await;
    harness.discord.invalidate_sessions(false);
    harness.discord.wait_until("a new session", |it| it.counts().identifies == 2 && it.is_connected()).await;
    assert_eq!(strokes(&otter.press(&board, "A+").await.update()), 1);
    assert_eq!(harness.discord.requests("PUT /applications"), 1);
}

#[tokio::test]
async fn fatal_close_codes_end_the_bot() {
    for code in [4004, 4014] {
        let harness = Harness::online(MONDAY).await;
        harness.discord.close_gateway(code);
        let failure = harness.bot().failed().await;
        assert!(matches!((code, failure), (4004, GatewayError::BadToken) | (4014, GatewayError::BadIntents)));
        assert_eq!(harness.discord.counts().identifies, 1);
    }
}

#[tokio::test]
async fn sharding_required_asks_discord_again_instead_of_spinning() {
    let harness = harness_with_health_routes(|_| {}).await;
    harness.discord.close_gateway(4011);
    health_becomes(&harness, 503, "the gateway is not connected").await;
    health_becomes(&harness, 200, "ok").await;
    assert_eq!((harness.discord.requests("GET /gateway/bot"), harness.discord.counts().identifies), (2, 2));
}

#[tokio::test]
async fn health_fails_while_the_gateway_is_silent_or_the_scheduler_stuck() {
    let harness =
        harness_with_health_routes(|options| options.heartbeat_interval = Duration::from_secs(1)).await;
    health_becomes(&harness, 200, "ok").await;
    harness.discord.refuse_connections(Duration::from_secs(600));
    harness.discord.silence_gateway();
    health_becomes(&harness, 503, "the gateway is not connected").await;
    harness.discord.calm();
    health_becomes(&harness, 200, "ok").await;

    let mut intruder = harness.db().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut intruder).await.unwrap();
    harness.clock.advance(TimeDelta::minutes(5));
    health_becomes(&harness, 503, "the scheduler is stuck").await;
    sqlx::query("ROLLBACK").execute(&mut intruder).await.unwrap();
    health_becomes(&harness, 200, "ok").await;

    harness.setup("").await;
    let metrics = get(&harness, "/metrics").await.1;
    for line in [
        "parbot_shards_up 1",
        "parbot_answers_total{outcome=\"delivered\"} 1",
        "parbot_deliveries_total{outcome=\"sent\"} 1",
    ] {
        says(&metrics, line);
    }
}

#[tokio::test]
async fn four_shards_each_serve_their_servers() {
    let mut harness =
        Harness::offline(MONDAY, |options| (options.shards, options.max_concurrency) = (4, 2)).await;
    let admins: Vec<_> = (0..12)
        .map(|n| {
            harness.discord.add_admin(harness.discord.add_guild_with_channel(&format!("Server {n}")), "Stoat")
        })
        .collect();
    let shards: std::collections::HashSet<u64> =
        admins.iter().map(|admin| (harness.discord.guild_of(admin.channel) >> 22) % 4).collect();
    assert_eq!(shards.len(), 4);
    harness.start().await;
    for admin in &admins {
        admin.slash("/setup").await.message();
    }
    harness.settle().await;
    // One shard's list of servers must not be taken for the whole.
    harness.restart().await;
    harness.next_day().await;
    for admin in &admins {
        assert_eq!(harness.posts_in(admin.channel).len(), 2);
        harness.solve_by_reply(admin).await;
    }
    assert_eq!((harness.discord.counts().identifies, harness.count("removals").await), (8, 0));
}

#[tokio::test]
async fn with_no_identifies_left_the_bot_waits_until_they_are_renewed() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    let renewal = harness.clock.now() + TimeDelta::days(1);
    harness.discord.set_identifies_left(0);
    harness.clock.set(renewal - TimeDelta::seconds(8));
    harness.launch().await;
    assert!(harness.clock.now() < renewal, "the bot must have been told that none are left");
    // An identify before the renewal resets the token.
    tokio::select! {
        link = harness.bot().connected() => assert!(link.is_some()),
        failure = harness.bot().failed() => panic!("{failure}"),
    }
    assert!(harness.clock.now() >= renewal);
    assert_eq!((harness.discord.counts().connections, harness.discord.counts().identifies), (1, 1));
}

#[tokio::test]
async fn a_start_that_is_told_to_wait_for_hours_waits_and_health_says_why() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    let address = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    harness.settings.health_addr = Some(address);
    harness.discord.fail_next(1, "GET", "/gateway/bot", Fault::RateLimit(Duration::from_secs(7_200)));
    let options = StartOptions::new(harness.clock.clone());
    let says_why = async {
        harness.discord.wait_for_faults().await;
        let why = (503, "Discord has asked the bot to wait 7200 s before it connects\n".to_owned());
        eventually("the cause", async || get_at(address, "/healthz").await == why).await;
    };
    tokio::select! {
        _ = Bot::start(&harness.settings, harness.discord.token().into(), options) => panic!("it did not wait"),
        () = says_why => assert_eq!(harness.discord.requests(""), 1),
    }
}

#[tokio::test]
async fn a_start_goes_on_once_a_rate_limit_is_over() {
    let mut harness = Harness::offline(MONDAY, |_| {}).await;
    harness.settings.health_addr = "127.0.0.1:0".parse().ok();
    harness.discord.fail_next(7, "GET", "/gateway/bot", Fault::RateLimit(Duration::from_millis(20)));
    harness.start().await;
    health_becomes(&harness, 200, "ok").await;
    assert_eq!(
        (harness.discord.requests("GET /gateway/bot"), harness.discord.counts().early_retries),
        (8, 0)
    );
}

#[tokio::test]
async fn a_server_that_ready_lists_is_not_erased_while_its_own_event_lags() {
    let mut harness = Harness::new().await;
    harness.solve_by_reply(&harness.admin).await;
    harness.discord.remove_bot(harness.guild);
    harness.wait_for_count("removals", 1).await;
    harness.stop().await;
    harness.discord.invite_bot(harness.guild);
    harness.discord.set_available(harness.guild, false);
    harness.clock.advance(TimeDelta::days(31));
    harness.start().await;
    assert_eq!(harness.count("removals").await, 0);
    harness.pass(TimeDelta::days(2)).await;
    assert_eq!((harness.count("results").await, harness.posts().len()), (1, 1));

    harness.discord.set_available(harness.guild, true);
    harness.discord.wait_until("the next post", |_| harness.posts().len() == 2).await;
}

#[test]
fn a_crash_loop_cannot_use_up_the_days_identifies() {
    const DAY_MS: u64 = 86_400_000;
    let (mut elapsed, mut remaining) = (0, 1_000);
    while elapsed < DAY_MS {
        let limit = serde_json::json!({ "total": 1_000, "remaining": remaining, "reset_after": DAY_MS - elapsed, "max_concurrency": 1 });
        elapsed += identify_delay(&serde_json::from_value(limit).unwrap()).as_millis() as u64 + 100;
        remaining -= 1;
    }
    assert!((10..100).contains(&remaining), "{remaining}");
    assert_eq!(
        [0, 1, 5, 10, 99].map(|failures| RECONNECT_BACKOFF.build().nth(failures).unwrap().as_secs()),
        [1, 2, 32, 900, 900]
    );
}
