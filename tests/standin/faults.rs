//! Injected REST faults, and Discord's rate limits.

use std::time::{Duration, Instant};

use parbot::standin::{Chaos, Fault, Options};
use serde_json::Value;

use crate::fixture::{Fixture, exchange, text_body};

#[tokio::test]
async fn a_429_says_how_long_to_wait_and_notices_an_early_return() {
    let discord = Fixture::new().await;
    discord.fail_next(1, "POST", "/messages", Fault::RateLimit(Duration::from_secs(60)));
    let response = discord.request(&discord.post_route(), &text_body("Daily")).send().await.unwrap();
    let header = |name| response.headers()[name].to_str().unwrap();
    assert_eq!(
        (header("retry-after"), header("x-ratelimit-reset-after"), header("x-ratelimit-scope")),
        ("60", "60.000", "user")
    );
    assert_eq!(discord.call("GET /users/@me", Value::Null).await, (200, 0));
    assert_eq!(discord.post(text_body("Daily")).await, (429, 0));
    assert_eq!(
        (discord.counts().rate_limited, discord.counts().early_retries, discord.counts().posts),
        (2, 1, 0)
    );
}

#[tokio::test]
async fn waiting_for_retry_after_is_enough() {
    let discord = Fixture::new().await;
    discord.fail_next(1, "POST", "/messages", Fault::GlobalRateLimit(Duration::from_millis(40)));
    let (status, body) = exchange(discord.request(&discord.post_route(), &text_body("Daily"))).await;
    assert_eq!((status, &body["global"]), (429, &Value::Bool(true)));
    tokio::time::sleep(Duration::from_secs_f64(body["retry_after"].as_f64().unwrap())).await;
    assert_eq!((discord.post(text_body("Daily")).await, discord.counts().early_retries), ((200, 0), 0));
}

#[tokio::test]
async fn a_global_429_stops_all_but_answers_to_interactions() {
    let discord = Fixture::new().await;
    let board = discord.board().await;
    discord.fail_next(1, "GET", "/users", Fault::GlobalRateLimit(Duration::from_secs(60)));
    assert_eq!(discord.call("GET /users/@me", Value::Null).await, (429, 0));
    assert_eq!(discord.post(text_body("Daily")).await, (429, 0));
    assert_eq!(discord.answer(&discord.otter.press(&board, "Go"), 7, text_body("moved")).await, (204, 0));
}

#[tokio::test]
async fn discords_own_limits_apply_when_switched_on() {
    let discord = Fixture::with(Options { rate_limits: true, ..Options::default() }).await;
    let posts = futures_util::future::join_all((0..6).map(|_| discord.post(text_body("Daily")))).await;
    assert_eq!(posts.iter().filter(|status_and_code| status_and_code.0 == 429).count(), 1);
    futures_util::future::join_all((0..150).map(|_| discord.call("GET /users/@me", Value::Null))).await;
    assert!(discord.counts().globally_rate_limited > 0);
}

#[tokio::test]
async fn lost_replies_differ_in_whether_the_message_was_made() {
    let discord = Fixture::new().await;
    let post = || discord.request(&discord.post_route(), &text_body("Daily")).send();
    discord.fail_next(2, "POST", "/messages", Fault::Status(502));
    assert_eq!([discord.post(text_body("a")).await, discord.post(text_body("b")).await], [(502, 0); 2]);
    discord.fail_next(1, "POST", "/messages", Fault::DropReply);
    assert!(post().await.is_err());
    assert_eq!(discord.counts().posts, 1);

    for (fault, posts) in [(Fault::Hang, 1), (Fault::HoldReply, 2)] {
        discord.fail_next(1, "POST", "/messages", fault);
        let call = tokio::spawn(post());
        discord.wait_for_faults().await;
        assert_eq!(discord.call("GET /users/@me", Value::Null).await, (200, 0));
        assert_eq!((discord.counts().posts, call.is_finished()), (posts, false));
    }
    assert_eq!(discord.requests("POST /channels/{id}/messages"), 5);
}

#[tokio::test]
async fn a_seed_replays_its_faults() {
    let run = async |seed| {
        let discord = Fixture::new().await;
        discord.set_chaos(Chaos { seed, server_errors: 0.5, ..Chaos::default() });
        let mut statuses = Vec::new();
        for _ in 0..20 {
            statuses.push(discord.call("GET /users/@me", Value::Null).await.0);
        }
        statuses
    };
    let first = run(1).await;
    assert!(first.contains(&200) && first.iter().any(|&status| status >= 500));
    assert_eq!(run(1).await, first);
    assert_ne!(run(2).await, first);
}

#[tokio::test]
async fn latency_delays_every_call() {
    let latency = Duration::from_millis(100);
    let discord = Fixture::with(Options { latency, ..Options::default() }).await;
    let start = Instant::now();
    discord.get("/users/@me").await;
    assert!(start.elapsed() >= latency);
}

#[tokio::test]
async fn a_slow_request_is_carried_out_after_its_delay_and_holds_up_no_other() {
    let discord = Fixture::new().await;
    discord.fail_next(1, "POST", "/messages", Fault::Slow(Duration::from_secs(3600)));
    let waiting = tokio::spawn(discord.request(&discord.post_route(), &text_body("later")).send());
    discord.wait_for_faults().await;

    let (delay, start) = (Duration::from_millis(100), Instant::now());
    discord.fail_next(1, "POST", "/messages", Fault::Slow(delay));
    let posted = discord.posted(text_body("soon")).await;
    assert!(start.elapsed() >= delay);
    assert_eq!((discord.messages(discord.channel), waiting.is_finished()), (vec![posted], false));
}

#[tokio::test]
async fn an_html_page_and_a_json_error_do_nothing_and_are_no_violation() {
    let discord = Fixture::new().await;
    let post = || discord.request(&discord.post_route(), &text_body("Daily"));
    discord.fail_next(1, "POST", "/messages", Fault::Html(403));
    let page = post().send().await.unwrap();
    assert_eq!(page.status(), 403);
    assert!(page.headers()["content-type"].to_str().unwrap().starts_with("text/html"));
    assert!(page.text().await.unwrap().starts_with("<!DOCTYPE html>"));

    discord.fail_next(1, "POST", "/messages", Fault::Error { status: 404, code: 10062 });
    assert_eq!(discord.post(text_body("Daily")).await, (404, 10062));
    discord.fail_next(1, "POST", "/messages", Fault::Error { status: 400, code: 50035 });
    let (status, body) = exchange(post()).await;
    assert_eq!((status, body["code"].as_u64()), (400, Some(50035)));
    assert!(body.pointer("/errors/data/components/0/components/0/emoji/_errors/0/code").is_some(), "{body}");
    assert_eq!((discord.counts().posts, discord.violations().len()), (0, 0));
}

#[tokio::test]
async fn chaos_can_slow_a_call_that_then_succeeds() {
    let discord = Fixture::new().await;
    discord.set_chaos(Chaos { slow: 1.0, ..Chaos::default() });
    let start = Instant::now();
    assert_eq!(discord.post(text_body("Daily")).await, (200, 0));
    assert!(start.elapsed() >= Duration::from_millis(200));
}

#[tokio::test]
async fn a_slow_callback_is_late_if_the_deadline_passes_meanwhile() {
    let callback_deadline = Duration::from_millis(300);
    let discord = Fixture::with(Options { callback_deadline, ..Options::default() }).await;
    let board = discord.board().await;
    discord.fail_next(1, "POST", "/callback", Fault::Slow(callback_deadline));
    let pending = discord.otter.press(&board, "Go");
    assert_eq!(discord.answer(&pending, 7, text_body("moved")).await, (404, 10062));
    let original = format!("PATCH /webhooks/{}/{}/messages/@original", discord.bot_id(), pending.token());
    assert_eq!(discord.call(&original, text_body("moved")).await, (404, 10015));
    discord.advance(16);
    assert_eq!(discord.call(&original, text_body("moved")).await, (401, 50027));
    assert_eq!((discord.message(board.id), discord.violations().len()), (Some(board), 0));
}

#[tokio::test]
async fn a_callback_may_be_repeated_while_an_earlier_one_has_no_reply() {
    let discord = Fixture::new().await;
    let board = discord.board().await;
    discord.fail_next(1, "POST", "/callback", Fault::Slow(Duration::from_secs(1)));
    let pending = discord.otter.press(&board, "Go");
    let (first, second) = tokio::join!(discord.answer(&pending, 7, text_body("first")), async {
        discord.wait_for_faults().await;
        discord.answer(&pending, 7, text_body("second")).await
    });
    assert_eq!((first, second, discord.violations().len()), ((400, 40060), (204, 0), 0));
}
