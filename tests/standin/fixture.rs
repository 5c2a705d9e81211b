//! A stand-in with one guild, one channel, one member and a clock that moves only when told.

use std::ops::Deref;
use std::sync::{Arc, Mutex};

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::{DateTime, TimeDelta, Utc};
use parbot::standin::{Actor, Message, Options, Pending, StandIn};
use reqwest::{Client, RequestBuilder};
use serde_json::{Value, json};

pub struct Fixture {
    stand_in: StandIn,
    pub client: Client,
    pub guild: u64,
    pub channel: u64,
    pub otter: Actor,
    pub now: Arc<Mutex<DateTime<Utc>>>,
}

impl Deref for Fixture {
    type Target = StandIn;

    fn deref(&self) -> &StandIn {
        &self.stand_in
    }
}

/// The HTTP status, and Discord's error code or 0.
pub type StatusAndCode = (u16, u64);

/// Gives the options a clock that reads the returned time.
pub fn with_manual_clock(options: Options) -> (Options, Arc<Mutex<DateTime<Utc>>>) {
    let now = Arc::new(Mutex::new("2026-03-02T09:00:00Z".parse().unwrap()));
    let clock = now.clone();
    (Options { clock: Arc::new(move || *clock.lock().unwrap()), ..options }, now)
}

impl Fixture {
    pub async fn new() -> Self {
        Self::with(Options::default()).await
    }

    pub async fn with(options: Options) -> Self {
        let (options, now) = with_manual_clock(options);
        Self::on(StandIn::start(options).await.unwrap(), now)
    }

    /// Adds the guild, the channel and the member to a stand-in whose clock reads `now`.
    pub fn on(stand_in: StandIn, now: Arc<Mutex<DateTime<Utc>>>) -> Self {
        let guild = stand_in.add_guild("Riverbank");
        let channel = stand_in.add_channel(guild, "puzzles");
        let otter = stand_in.add_member(channel, "Otter");
        let client = Client::builder().no_proxy().tls_built_in_root_certs(false).build().unwrap();
        Self { stand_in, client, guild, channel, otter, now }
    }

    pub fn advance(&self, minutes: i64) {
        *self.now.lock().unwrap() += TimeDelta::minutes(minutes);
    }

    /// `route` is a method and a path, such as `GET /users/@me`.
    pub fn request(&self, route: &str, body: &Value) -> RequestBuilder {
        let (method, path) = route.split_once(' ').unwrap();
        let request = self.client.request(method.parse().unwrap(), format!("{}/api/v10{path}", self.url()));
        let request = request
            .header("user-agent", "DiscordBot (test, 1)")
            .header("authorization", format!("Bot {}", self.token()));
        if body.is_null() {
            request
        } else {
            request.header("content-type", "application/json").body(body.to_string())
        }
    }

    pub async fn call(&self, route: &str, body: Value) -> StatusAndCode {
        status_and_code(self.request(route, &body)).await
    }

    pub async fn get(&self, path: &str) -> Value {
        exchange(self.request(&format!("GET {path}"), &Value::Null)).await.1
    }

    pub fn post_route(&self) -> String {
        format!("POST /channels/{}/messages", self.channel)
    }

    pub async fn post(&self, body: Value) -> StatusAndCode {
        self.call(&self.post_route(), body).await
    }

    /// Posts a message, and panics if it is refused.
    pub async fn posted(&self, body: Value) -> Message {
        let (status, reply) = exchange(self.request(&self.post_route(), &body)).await;
        assert_eq!(status, 200, "{reply}");
        self.message(reply["id"].as_str().unwrap().parse().unwrap()).unwrap()
    }

    /// A public message with one button, `Go`.
    pub async fn board(&self) -> Message {
        self.posted(json!({ "content": "board", "components": [row(&["Go"])] })).await
    }

    pub async fn register(&self, commands: Value) -> StatusAndCode {
        self.call(&format!("PUT /applications/{}/commands", self.bot_id()), commands).await
    }

    pub fn emoji_route(&self) -> String {
        format!("POST /applications/{}/emojis", self.bot_id())
    }

    /// Uploads an emoji and returns its id.
    pub async fn uploaded(&self, name: &str) -> u64 {
        let (status, reply) = exchange(self.request(&self.emoji_route(), &emoji_body(name, &png()))).await;
        assert_eq!((status, &reply["name"]), (201, &json!(name)), "{reply}");
        reply["id"].as_str().unwrap().parse().unwrap()
    }

    pub async fn answer(&self, pending: &Pending, kind: u8, data: Value) -> StatusAndCode {
        let route = format!("POST /interactions/{}/{}/callback", pending.id, pending.token());
        self.call(&route, json!({ "type": kind, "data": data })).await
    }
}

pub async fn exchange(request: RequestBuilder) -> (u16, Value) {
    let response = request.send().await.unwrap();
    (response.status().as_u16(), serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default())
}

pub async fn status_and_code(request: RequestBuilder) -> StatusAndCode {
    let (status, body) = exchange(request).await;
    (status, body["code"].as_u64().unwrap_or(0))
}

/// Buttons whose custom ids are their labels.
pub fn row(labels: &[&str]) -> Value {
    let buttons: Value =
        labels.iter().map(|it| json!({ "type": 2, "style": 1, "label": it, "custom_id": it })).collect();
    json!({ "type": 1, "components": buttons })
}

pub fn text_body(content: &str) -> Value {
    json!({ "content": content })
}

/// A picture of one pixel.
pub fn png() -> Vec<u8> {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 1, 1).write_header().unwrap().write_image_data(&[0]).unwrap();
    bytes
}

pub fn emoji_body(name: &str, image: &[u8]) -> Value {
    json!({ "name": name, "image": format!("data:image/png;base64,{}", BASE64_STANDARD.encode(image)) })
}
