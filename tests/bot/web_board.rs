//! The web board's link and API, over real connections to the bot's own port.

use std::time::Duration;

use chrono::TimeDelta;
use futures_util::future::join_all;
use parbot::app::play::web_board::{CHANGES_PER_MINUTE, READS_PER_MINUTE};
use parbot::catalogue::Language;
use parbot::puzzle::{Kind, Position};
use parbot::standin::{Actor, Message};
use parbot::web::{MOST_BODY_BYTES, MOST_CONNECTIONS, WebSettings};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::as_player::*;
use crate::harness::*;

const ORIGIN: &str = "https://parbot.example.org";

/// Links name `url`, which no test opens. Requests go straight to the bot's port.
async fn with_links_to(url: &str, now: &str, options: &str) -> Harness {
    let mut harness = Harness::offline(now, |_| {}).await;
    harness.settings.web =
        Some(WebSettings { addr: "127.0.0.1:0".parse().unwrap(), url: Some(url.to_owned()) });
    harness.start().await;
    harness.setup(options).await;
    harness
}

async fn with_web(options: &str) -> Harness {
    with_links_to(ORIGIN, MONDAY, options).await
}

fn link(board: &Message) -> Option<String> {
    let masked = || Some(board.content.split_once("](<")?.1.split_once(">)")?.0.to_owned());
    board.buttons().into_iter().find_map(|button| button.url).or_else(masked)
}

fn token(board: &Message) -> String {
    link(board).unwrap().strip_prefix(&format!("{ORIGIN}/board#")).unwrap().to_owned()
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap()
}

impl Harness {
    fn web(&self, path: &str) -> String {
        format!("http://{}{path}", self.bot().web_addr().unwrap())
    }

    async fn call(&self, method: Method, path: &str, token: &str, body: String) -> (u16, Value) {
        let response =
            client().request(method, self.web(path)).bearer_auth(token).body(body).send().await.unwrap();
        (response.status().as_u16(), serde_json::from_slice(&response.bytes().await.unwrap()).unwrap())
    }

    async fn read(&self, token: &str) -> (u16, Value) {
        self.call(Method::GET, "/api/board", token, String::new()).await
    }

    async fn offer(&self, token: &str, moves: &str) -> (u16, Value) {
        self.call(Method::POST, "/api/solve", token, json!({ "moves": moves }).to_string()).await
    }

    async fn onward(&self, token: &str) -> (u16, Value) {
        self.call(Method::POST, "/api/next", token, String::new()).await
    }
}

async fn at_the_reels(harness: &Harness) -> (Actor, Message, String, Position) {
    let otter = harness.member("Otter");
    let board = otter.slash("/play puzzle:reels").await.message();
    (otter, board.clone(), token(&board), position(&board))
}

fn over_par(scramble: Position, pairs: usize) -> String {
    format!("{}{}", "A+ A- ".repeat(pairs), solution(scramble))
}

#[tokio::test]
async fn every_board_under_the_nudge_rules_has_a_link_and_no_classic_one() {
    let harness = with_web("").await;
    let otter = harness.member("Otter");
    let lesson = otter.slash("/learn puzzle:reels").await.message();
    for (board, is_button) in [
        (press_all(&otter, &lesson, &["2", "Try it"]).await, true),
        (otter.slash("/play puzzle:reels").await.message(), true),
        (otter.slash("/play puzzle:dots").await.message(), false),
        (otter.slash("/practice level:saturday").await.message(), true),
    ] {
        assert_eq!(board.button("Play in browser").is_some(), is_button, "{}", board.text());
        let (status, data) = harness.read(&token(&board)).await;
        let scramble = position(&board);
        assert_eq!((status, &data["scramble"]), (200, &json!(scramble.to_string())));
        assert_eq!([&data["par"], &data["best"]], [&json!(par(scramble)), &Value::Null]);
    }
    assert_eq!(link(&otter.slash("/practice rules:classic").await.message()), None);
    assert_eq!(link(&Harness::new().await.admin.slash("/play").await.message()), None);
}

#[tokio::test]
async fn a_solve_is_ranked_once_and_the_boards_next_tap_shows_it() {
    let mut harness = with_web("").await;
    let (otter, board, token, scramble) = at_the_reels(&harness).await;
    let board = press_all(&otter, &board, &["B+", "Hint", "Take the hint"]).await;
    let (_, read) = harness.read(&token).await;
    assert_eq!([&read["moves"], &read["hints"]], [&json!("B+1"), &json!(2)]);

    let list = over_par(scramble, 2);
    let answers = join_all([harness.offer(&token, &list), harness.offer(&token, &list)]).await;
    assert_eq!(answers.iter().filter(|(_, data)| data["stored"] == true).count(), 1);
    assert_eq!((answers[0].0, &answers[0].1["result"]), (200, &answers[1].1["result"]));
    assert_eq!(answers[0].1["best"], par(scramble) + 4 + 2);
    assert_eq!(harness.count("actions WHERE action LIKE 'restart%'").await, 1);

    harness.restart().await;
    let (_, better) = harness.offer(&token, &over_par(scramble, 1)).await;
    let points = 100 * par(scramble) / (par(scramble) + 4);
    assert_eq!(better["result"]["points"], points);
    says(better["result"]["lines"].to_string(), r#""Place 1 of 1 so far","🔥 1 day""#);
    assert_eq!(standings(&otter, "").await, format!("1 Otter {points}"));
    for button in board.buttons().into_iter().filter(|button| button.url.is_none()) {
        says(otter.press_id(&board, &button.custom_id).await.text(), &format!("(+4) · {points} points"));
    }
}

#[tokio::test]
async fn a_list_that_is_unreadable_unsolved_no_better_or_too_large_is_answered_and_changes_nothing() {
    let harness = with_web("").await;
    let (_, _, token, scramble) = at_the_reels(&harness).await;
    harness.offer(&token, &over_par(scramble, 1)).await;
    let (before, actions) = (harness.read(&token).await, harness.count("actions").await);
    let list = |moves: &str| json!({ "moves": moves }).to_string();
    for (body, status, cause) in [
        (list("Q+1"), 400, "the buttons are A to E"),
        (list("A+9999"), 400, "too many presses"),
        (list("A+"), 422, "does not solve"),
        (list(""), 422, "does not solve"),
        ("C-1".to_owned(), 400, r#"{"moves": "C-1 NC-1"}"#),
        (r#"{"moves": 3}"#.to_owned(), 400, "Send JSON"),
        (list(&"A".repeat(MOST_BODY_BYTES)), 413, "limit of 8 KiB"),
    ] {
        let (answered, data) = harness.call(Method::POST, "/api/solve", &token, body).await;
        assert_eq!(answered, status, "{data}");
        says(data["error"].as_str().unwrap(), cause);
    }
    let (status, worse) = harness.offer(&token, &over_par(scramble, 2)).await;
    assert_eq!((status, &worse["stored"]), (200, &json!(false)));
    says(worse["result"]["lines"][0].as_str().unwrap(), "so your best stands");
    assert_eq!((harness.read(&token).await, harness.count("actions").await), (before, actions));
}

#[tokio::test]
async fn no_answer_holds_pars_moves_until_the_attempt_has_ended() {
    let harness = with_web("").await;
    let (otter, board, token, scramble) = at_the_reels(&harness).await;
    let by_nudges = scramble.nudges_alone().to_string();
    for (_, data) in
        [harness.read(&token).await, harness.offer(&token, &by_nudges).await, harness.read(&token).await]
    {
        assert_eq!([&data["review"], &data["moves"]], [&Value::Null, &json!("")]);
        for secret in
            [solution(scramble), solvers_answer(scramble), scramble.plan().unwrap().nudges().to_string()]
        {
            omits(data.to_string(), &secret);
        }
    }
    give_up(&otter, &press_all(&otter, &board, &["A+"]).await).await;
    let (_, late) = harness.offer(&token, &solution(scramble)).await;
    assert_eq!(
        [&late["review"]["par"], &late["review"]["own"]],
        [&json!(solution(scramble)), &json!(by_nudges)]
    );
    assert_eq!([&late["stored"], &late["best"]], [&json!(false), &json!(scramble.nudges_alone().strokes())]);
    says(late["result"]["lines"][0].as_str().unwrap(), "had ended");
}

#[tokio::test]
async fn a_wrong_altered_or_dead_token_gets_401_from_every_call() {
    let harness = with_web("").await;
    let (otter, _, own, scramble) = at_the_reels(&harness).await;
    let practice = token(&harness.admin.slash("/practice").await.message());
    let is_refused = async |token: &str| {
        let answers = [
            harness.read(token).await,
            harness.offer(token, &solution(scramble)).await,
            harness.onward(token).await,
        ];
        answers
            .iter()
            .all(|(status, data)| *status == 401 && data["error"].as_str().unwrap().contains("/play"))
    };
    let spliced = format!("{}{}", &own[..19], &practice[19..]);
    for bad in ["", "en.", "nonsense", &own[..own.len() - 1], &own.replace("en.", "de."), &spliced] {
        assert!(is_refused(bad).await, "{bad}");
    }
    assert_eq!(client().get(harness.web("/api/board")).send().await.unwrap().status(), 401);
    assert_eq!(harness.count("actions").await, 0);

    confirm(&otter, "/mydata delete").await;
    otter.slash("/play puzzle:reels").await.message();
    assert!(is_refused(&own).await && harness.read(&practice).await.0 == 200);
    harness.pass(TimeDelta::days(8)).await;
    assert!(is_refused(&practice).await);
}

#[tokio::test]
async fn a_link_leads_on_only_to_the_other_open_daily_or_to_practice_within_its_limit() {
    let mut harness = with_web("").await;
    harness.settings.game.practice_boards_per_minute = 3;
    harness.restart().await;
    let (otter, _, daily, _) = at_the_reels(&harness).await;
    let (_, first) = harness.onward(&daily).await;
    let other = first["token"].as_str().unwrap();
    assert_eq!(harness.read(other).await.1["scramble"], harness.scramble(Kind::Dots).to_string());
    assert_eq!(harness.onward(&daily).await.1, first);
    assert_eq!(token(&otter.slash("/play puzzle:dots").await.message()), other);

    let practice = token(&otter.slash("/practice puzzle:dots level:friday").await.message());
    let (_, second) = harness.onward(&practice).await;
    assert_eq!(
        harness.read(second["token"].as_str().unwrap()).await.1["title"],
        "Think-a-Dot · Friday practice"
    );
    let lesson =
        press_all(&otter, &otter.slash("/learn puzzle:reels").await.message(), &["2", "Try it"]).await;
    assert_eq!([harness.onward(&practice).await.0, harness.onward(&token(&lesson)).await.0], [429, 409]);

    harness.setup("mode:race").await;
    harness.next_day().await;
    let race = token(&otter.slash("/play puzzle:reels").await.message());
    let attempts = harness.count("attempts").await;
    assert_eq!([harness.onward(&daily).await.0, harness.onward(&race).await.0], [409, 409]);
    assert_eq!(harness.count("attempts").await, attempts);
}

#[tokio::test]
async fn solves_on_the_web_board_climb_and_tick_lessons() {
    let harness = with_web("").await;
    let otter = harness.member("Otter");
    let solve = async |token: &str| {
        let scramble = harness.read(token).await.1["scramble"].as_str().unwrap().parse().unwrap();
        harness.offer(token, &solution(scramble)).await.1
    };
    let mut link = token(&otter.slash("/practice").await.message());
    for level in 1..=3 {
        let solved = solve(&link).await;
        assert_eq!(
            [&solved["title"], &solved["next"]],
            [&json!(format!("Reels · level {level}")), &json!("Next")]
        );
        let lines = solved["result"]["lines"].to_string();
        says(&lines, &format!("Up to level {}", level + 1));
        assert_eq!(lines.contains("New idea: Sandwich"), level == 3);
        link = harness.onward(&link).await.1["token"].as_str().unwrap().to_owned();
    }
    solve(&token(&press_all(&otter, &otter.slash("/learn").await.message(), &["2", "Try it"]).await)).await;
    says(otter.slash("/learn").await.text(), "✅ 2 · Sandwich");
    says(otter.slash("/stats").await.text(), "level 4");
}

#[tokio::test]
async fn a_race_is_timed_on_arrival_by_discords_clock_and_a_late_solve_is_unranked() {
    let harness = with_web("mode:race").await;
    harness.clock.set_error(TimeDelta::seconds(-50));
    let (_, _, early, scramble) = at_the_reels(&harness).await;
    let late = harness.admin.slash("/play puzzle:reels").await.message();
    harness.pass(TimeDelta::minutes(10)).await;
    let shown = harness.read(&early).await.1["clock"]["elapsed_ms"].as_i64().unwrap();
    harness.offer(&early, &solution(scramble)).await;
    assert_eq!(harness.count(&format!("results WHERE race_ms BETWEEN {shown} AND 640000")).await, 1);
    assert!(shown >= 590_000, "{shown}");

    harness.next_day().await;
    let (_, data) = harness.offer(&token(&late), &solution(position(&late))).await;
    assert_eq!(
        [&data["notice"], &data["result"]["points"]],
        [&json!("Unranked: it has closed."), &Value::Null]
    );
    assert_eq!(harness.count("results").await, 1);
}

#[tokio::test]
async fn a_tokens_calls_are_limited_in_rate_and_anothers_are_not() {
    let harness = with_web("").await;
    let (_, _, token, scramble) = at_the_reels(&harness).await;
    for _ in 0..CHANGES_PER_MINUTE {
        assert_eq!(harness.offer(&token, "A+").await.0, 422);
    }
    assert_eq!(harness.offer(&token, &solution(scramble)).await.0, 429);
    let reads = join_all((0..=READS_PER_MINUTE).map(|_| harness.read(&token))).await;
    assert_eq!(reads.iter().filter(|(status, _)| *status == 429).count(), 1);
    let (_, _, other, _) = at_the_reels(&harness).await;
    assert_eq!(harness.offer(&other, &solution(scramble)).await.0, 200);
    harness.pass(TimeDelta::minutes(1)).await;
    assert_eq!(harness.offer(&token, &solution(scramble)).await.1["stored"], true);
}

#[tokio::test]
async fn a_board_whose_link_discord_refuses_is_sent_again_without_it() {
    let harness = with_links_to("https://nodot", MONDAY, "").await;
    let board = harness.admin.slash("/play puzzle:reels").await.message();
    let pressed = press_all(&harness.admin, &board, &["A+"]).await;
    assert_eq!((link(&board), link(&pressed), strokes(&pressed)), (None, None, 1));
    let violations = harness.end_with_violations();
    assert!(violations.len() == 2 && violations.iter().all(|it| it.contains("url")), "{violations:?}");
}

#[tokio::test]
async fn every_answer_has_the_strict_headers_and_the_port_has_no_health_or_metrics() {
    let harness = with_web("").await;
    let words = Language::all().map(|language| (format!("/words/{}", language.tag()), 200));
    let paths = [
        ("/board", 200),
        ("/main.js", 200),
        ("/api/board", 401),
        ("/healthz", 404),
        ("/metrics", 404),
        ("/", 404),
    ];
    for (path, status) in paths.map(|(path, status)| (path.to_owned(), status)).into_iter().chain(words) {
        let response = client().get(harness.web(&path)).send().await.unwrap();
        let header = |name: &str| response.headers()[name].to_str().unwrap().to_owned();
        assert_eq!(
            (response.status().as_u16(), header("referrer-policy")),
            (status, "no-referrer".to_owned()),
            "{path}"
        );
        says(header("content-security-policy"), "default-src 'none'; script-src 'self'; style-src 'self';");
        assert!(!response.headers().contains_key("set-cookie"));
    }
}

#[tokio::test]
async fn idle_and_slow_clients_are_cut_off_and_keep_no_player_out() {
    let harness = with_web("").await;
    let (_, _, token, _) = at_the_reels(&harness).await;
    let connect = async || TcpStream::connect(harness.bot().web_addr().unwrap()).await.unwrap();
    let rest_of = async |mut stream: TcpStream| {
        let mut answer = String::new();
        tokio::time::timeout(Duration::from_secs(60), stream.read_to_string(&mut answer)).await.unwrap().ok();
        answer
    };
    let mut idle = Vec::new();
    for _ in 0..MOST_CONNECTIONS {
        idle.push(connect().await);
    }
    assert_eq!(harness.read(&token).await.0, 200);
    // The oldest made room for that request, so it can no longer ask.
    let mut oldest = idle.remove(0);
    oldest.write_all(b"GET /board HTTP/1.0\r\n\r\n").await.ok();
    assert_eq!(rest_of(oldest).await, "");

    let (mut half_a_head, mut half_a_body) = (connect().await, connect().await);
    half_a_head.write_all(b"GET /board HTTP/1.1\r\nhost: a").await.unwrap();
    let head = format!(
        "POST /api/solve HTTP/1.1\r\nhost: a\r\nauthorization: Bearer {token}\r\ncontent-length: 99\r\n\r\n{{"
    );
    half_a_body.write_all(head.as_bytes()).await.unwrap();
    let answers = join_all([idle.pop().unwrap(), half_a_head, half_a_body].map(rest_of)).await;
    assert_eq!(answers[..2], ["", ""]);
    says(&answers[2], "408 Request Timeout");
}

#[tokio::test]
async fn doctor_says_whether_the_public_address_leads_to_this_bot() {
    let (mut harness, other) = (with_web("").await, with_web("").await);
    let (own, addr) = (harness.web(""), harness.bot().web_addr().unwrap().to_string());
    let doctor = async |harness: &Harness, url: &str| {
        let mut command = harness.parbot(&["doctor"]);
        let output = command.env("PARBOT_WEB_ADDR", &addr).env("PARBOT_WEB_URL", url).output().await.unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    says(doctor(&harness, &own).await, &format!("ok    web board: {own} leads to this bot"));
    says(doctor(&harness, &other.web("")).await, "leads to something other than this bot");
    says(
        doctor(&harness, &harness.discord.url()).await,
        "does not lead to this bot (HTTP status client error (404",
    );
    harness.stop().await;
    says(doctor(&harness, &own).await, "ok    web board: not checked, as no bot is running");
}

#[tokio::test]
async fn no_token_is_logged_even_at_the_finest_level() {
    let harness = Harness::offline(MONDAY, |_| {}).await;
    let addr = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let settings = format!("PARBOT_WEB_ADDR={addr}\nPARBOT_WEB_URL={ORIGIN}\nRUST_LOG=trace\n");
    std::fs::write(harness.path(".env"), settings).unwrap();
    let bot = harness.run().await;
    let board = harness.admin.slash("/practice puzzle:dots level:monday").await.message();
    let board = press_all(&harness.admin, &board, &["A"]).await;
    let read =
        client().get(format!("http://{addr}/api/board")).bearer_auth(token(&board)).send().await.unwrap();
    assert_eq!(read.status(), 200);
    bot.end(rustix::process::Signal::TERM).await;
    let log = std::fs::read_to_string(harness.path("log")).unwrap();
    assert!(log.contains("stopping") && !log.contains(&token(&board)));
}
