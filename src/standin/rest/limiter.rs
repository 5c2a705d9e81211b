//! Rate limits: Discord's own, those imposed as faults, and whether the client respects them.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use hashlink::LruCache;
use serde_json::json;
use tokio::time::Instant;

use super::Request;
use crate::standin::state::State;

const GLOBAL: &str = "global";
const GLOBAL_LIMIT: (u32, Duration) = (50, Duration::from_secs(1));
const CHANNEL_LIMIT: (u32, Duration) = (5, Duration::from_secs(5));
/// Other requests may already be on their way when one gets a global 429.
const IN_FLIGHT: Duration = Duration::from_millis(250);
const KEYS_KEPT: usize = 20_000;

/// Both maps are keyed by `GLOBAL`, or by a method and path.
pub struct Limiter {
    /// When the window ends, and how many requests it has seen.
    windows: LruCache<String, (Instant, u32)>,
    /// From when a request counts as early, and until when it is refused.
    blocks: LruCache<String, (Instant, Instant)>,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { windows: LruCache::new(KEYS_KEPT), blocks: LruCache::new(KEYS_KEPT) }
    }
}

impl Limiter {
    /// The requests left after this one, or `None` if it is one too many; and the time to the next window.
    fn count_request(&mut self, key: String, (limit, period): (u32, Duration)) -> (Option<u32>, Duration) {
        let now = Instant::now();
        let (end, used) =
            self.windows.get(&key).copied().filter(|(end, _)| *end > now).unwrap_or((now + period, 0));
        self.windows.insert(key, (end, used + 1));
        (limit.checked_sub(used + 1), end - now)
    }
}

fn bucket_key(request: &Request) -> String {
    format!("{} {}", request.method, request.path)
}

impl State {
    /// The headers for the reply, or a 429 in its place.
    pub(super) fn check_rate_limits(&mut self, request: &Request) -> Result<HeaderMap, Box<Response>> {
        let now = Instant::now();
        let counted = !request.is_for_interaction();
        let block = |key: String| self.limiter.blocks.peek(&key).copied().filter(|(_, until)| *until > now);
        let (own, global) = (block(bucket_key(request)), block(GLOBAL.into()).filter(|_| counted));
        if let Some((_, until)) = global.or(own) {
            self.counts.early_retries += u64::from(own.iter().chain(&global).any(|(from, _)| *from <= now));
            return Err(self.too_many_requests(until - now, global.is_some()).into());
        }
        if !(self.options.rate_limits && counted) {
            return Ok(HeaderMap::new());
        }
        if let (None, wait) = self.limiter.count_request(GLOBAL.into(), GLOBAL_LIMIT) {
            return Err(self.block(request, wait, true).into());
        }
        if request.route() != "POST /channels/{id}/messages" {
            return Ok(HeaderMap::new());
        }
        match self.limiter.count_request(bucket_key(request), CHANNEL_LIMIT) {
            (Some(left), wait) => Ok(self.bucket_headers(left, wait)),
            (None, wait) => Err(self.block(request, wait, false).into()),
        }
    }

    /// Refuses this request, and others like it for as long as it was told to wait.
    pub(super) fn block(&mut self, request: &Request, wait: Duration, global: bool) -> Response {
        let now = Instant::now();
        self.limiter.blocks.insert(bucket_key(request), (now, now + wait));
        if global {
            self.limiter.blocks.insert(GLOBAL.into(), (now + self.options.latency + IN_FLIGHT, now + wait));
        }
        self.too_many_requests(wait, global)
    }

    fn too_many_requests(&mut self, wait: Duration, global: bool) -> Response {
        self.counts.rate_limited += 1;
        self.counts.globally_rate_limited += u64::from(global);
        let mut headers = if global { HeaderMap::new() } else { self.bucket_headers(0, wait) };
        headers.insert("retry-after", (seconds(wait).ceil() as u64).into());
        headers.insert("x-ratelimit-scope", HeaderValue::from_static(if global { "global" } else { "user" }));
        if global {
            headers.insert("x-ratelimit-global", HeaderValue::from_static("true"));
        }
        let body = json!({ "message": "You are being rate limited.", "retry_after": seconds(wait), "global": global });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }

    fn bucket_headers(&self, left: u32, wait: Duration) -> HeaderMap {
        let reset = (self.now() + wait).timestamp_millis() as f64 / 1000.0;
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-bucket", HeaderValue::from_static("stand-in"));
        headers.insert("x-ratelimit-limit", CHANNEL_LIMIT.0.into());
        headers.insert("x-ratelimit-remaining", left.into());
        for (name, value) in [("x-ratelimit-reset", reset), ("x-ratelimit-reset-after", seconds(wait))] {
            headers.insert(name, format!("{value:.3}").parse().expect("digits make a valid header"));
        }
        headers
    }
}

/// Rounded up to the millisecond, so that a client that waits exactly this long is never early.
fn seconds(wait: Duration) -> f64 {
    wait.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}
