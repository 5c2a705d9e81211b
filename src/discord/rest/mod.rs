//! The one path to Discord's REST API, with timeouts, pacing and `retry_after`.
//!
//! serenity's own limiter cannot be used: it ignores a proxy address, leaks a bucket for every
//! interaction and has no timeouts. So its requests are built by serenity and sent on our own client.

mod error;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use reqwest::{Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, Interval, MissedTickBehavior, sleep, sleep_until, timeout, timeout_at};

pub use self::error::{RestError, code};
use super::PLACES;
use crate::locks::Locks;
use crate::monitor::{CallOutcome, Monitor};

const MAX_TRIES: usize = 5;
const RETRY_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(100))
    .with_max_delay(MAX_WAIT)
    .without_max_times();
/// A call that would have to wait longer than this fails instead, and the outbox tries again later.
const MAX_WAIT: Duration = Duration::from_secs(30);
const TIMEOUT: Duration = Duration::from_secs(10);
/// A callback that has no answer after this time is sent again, while the first try goes on.
const REPEAT_CALLBACK_AFTER: Duration = Duration::from_millis(1_400);
/// Discord takes a callback for three seconds. The rest is for its answer to come back.
const CALLBACK_WINDOW: Duration = Duration::from_millis(3_500);
/// The key of Discord's global rate limit. No route's bucket has an empty key.
const GLOBAL_BUCKET: &str = "";
/// A wait that Discord asks for is cut to a day, so that adding it to the time cannot overflow.
const MAX_RETRY_AFTER_SECONDS: f64 = 86_400.0;

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    errors: serde_json::Value,
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

#[derive(Deserialize)]
pub struct Application {
    pub id: serenity::all::ApplicationId,
    pub interactions_endpoint_url: Option<String>,
    pub privacy_policy_url: Option<String>,
}

/// How the bot reaches Discord's API.
#[derive(Clone)]
pub struct Access {
    pub token: SecretString,
    /// An origin that takes the place of Discord's.
    pub api_url: Option<String>,
    pub requests_per_second: NonZeroU32,
}

impl Access {
    /// The time between two paced calls.
    pub(super) fn spacing(&self) -> Duration {
        (Duration::from_secs(1) / self.requests_per_second.get()).max(Duration::from_micros(1))
    }
}

pub struct Rest {
    client: reqwest::Client,
    access: Access,
    authorization: SecretString,
    pacer: tokio::sync::Mutex<Interval>,
    /// When the rate limit of each exhausted bucket ends.
    limited_until: Mutex<HashMap<String, Instant>>,
    /// Each bucket that is in use has one call in flight, so that a flood in one channel takes no more of the
    /// pace than any other.
    in_flight: Locks<String>,
    pub(super) monitor: Arc<Monitor>,
}

fn seconds(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds.min(MAX_RETRY_AFTER_SECONDS)).unwrap_or_default()
}

fn header(response: &Response, name: &str) -> Option<f64> {
    response.headers().get(name)?.to_str().ok()?.parse().ok()
}

/// The path of the first field that Discord's `errors` object names. Its messages may quote a member, so they
/// are left out.
fn first_bad_field(errors: &serde_json::Value) -> Option<String> {
    let (key, inner) = errors.as_object()?.iter().find(|(key, _)| *key != "_errors")?;
    Some(first_bad_field(inner).map_or_else(|| key.clone(), |rest| format!("{key}.{rest}")))
}

/// The key of the rate limit that a request counts against. Discord limits a route by its method and its
/// first id. Answers to interactions share no limit, so they have no bucket.
fn bucket(request: &Request<'_>) -> Option<String> {
    let route = *request.route_ref();
    if let Route::InteractionResponse { .. }
    | Route::WebhookOriginalInteractionResponse { .. }
    | Route::WebhookFollowupMessages { .. } = route
    {
        return None;
    }
    // The path is a whole URL, such as `https://discord.com/api/v10/channels/1/messages/2`. The key keeps
    // `channels/1/messages`, because all the messages of one channel share a limit.
    const SEGMENTS_BEFORE_ROUTE: usize = 5;
    const SEGMENTS_IN_KEY: usize = 3;
    let url = route.path();
    let segments: Vec<&str> = url.split('/').skip(SEGMENTS_BEFORE_ROUTE).take(SEGMENTS_IN_KEY).collect();
    Some(format!("{:?} {}", request.method_ref(), segments.join("/")))
}

fn decode<T: DeserializeOwned>(body: &[u8]) -> Result<T, RestError> {
    serde_json::from_slice(body)
        .map_err(|_| RestError::Unanswered("Discord's answer could not be read".to_owned()))
}

impl Rest {
    pub fn new(access: Access, monitor: Arc<Monitor>) -> Self {
        let mut pacer = tokio::time::interval(access.spacing());
        pacer.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self {
            client: Self::client(&access),
            authorization: format!("Bot {}", access.token.expose_secret()).into(),
            access,
            pacer: pacer.into(),
            limited_until: Mutex::default(),
            in_flight: Locks::default(),
            monitor,
        }
    }

    pub(super) fn client(access: &Access) -> reqwest::Client {
        let builder = reqwest::Client::builder()
            .http1_only()
            .pool_max_idle_per_host(PLACES)
            .timeout(TIMEOUT)
            .redirect(reqwest::redirect::Policy::none());
        // An origin that the operator has set is reached directly, even if HTTP_PROXY is set.
        let builder = if access.api_url.is_some() { builder.no_proxy() } else { builder };
        builder.build().expect("rustls with built-in roots needs nothing from the system")
    }

    pub(super) fn access(&self) -> &Access {
        &self.access
    }

    pub async fn application(&self) -> Result<Application, RestError> {
        self.get(Route::Oauth2ApplicationCurrent).await
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.fetch(Request::new(route, LightMethod::Get)).await
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, RestError> {
        decode(&self.call(request).await?)
    }

    /// Makes a single try, for a call that is not safe to repeat.
    pub async fn fetch_once<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, RestError> {
        let bucket = bucket(&request);
        decode(&self.send(request, bucket.as_deref()).await?)
    }

    /// Sends a request until it is answered or the tries run out. Each call must be safe to repeat.
    pub async fn call(&self, request: Request<'_>) -> Result<Vec<u8>, RestError> {
        let bucket = bucket(&request);
        let _in_flight = match &bucket {
            Some(bucket) => Some(
                timeout(MAX_WAIT, self.in_flight.lock(bucket.clone()))
                    .await
                    .map_err(|_| RestError::Limited(MAX_WAIT))?,
            ),
            None => None,
        };
        // An unanswered try may have taken effect, so the caller is told of it even if a later try is
        // rate limited.
        let mut unanswered = None;
        let mut delays = RETRY_BACKOFF.with_max_times(MAX_TRIES - 1).build();
        loop {
            let error = match self.send(request.clone(), bucket.as_deref()).await {
                Err(error @ RestError::Unanswered(_)) => unanswered.insert(error).clone(),
                Err(error) if error.may_pass() => error,
                answered => return answered,
            };
            match delays.next().map(|delay| error.pause(delay)) {
                Some(pause) if pause <= MAX_WAIT => sleep(pause).await,
                _ => return Err(unanswered.unwrap_or(error)),
            }
        }
    }

    /// Sends an interaction's first answer. A slow try is never abandoned, since it may still be the one that
    /// arrives. An error does not prove that the member saw nothing.
    pub async fn callback(&self, request: Request<'_>) -> Result<(), RestError> {
        let end = Instant::now() + CALLBACK_WINDOW;
        let mut tries = FuturesUnordered::new();
        let (mut next_try, mut delays) = (Instant::now(), RETRY_BACKOFF.build());
        let mut last_error = None;
        while Instant::now() < end {
            if Instant::now() >= next_try {
                tries.push(self.send(request.clone(), None));
                next_try = Instant::now() + REPEAT_CALLBACK_AFTER;
            }
            if tries.is_empty() {
                sleep_until(next_try.min(end)).await;
                continue;
            }
            match timeout_at(next_try.min(end), tries.next()).await.ok().flatten() {
                None => {}
                Some(Ok(_)) => return Ok(()),
                // Another try reached Discord.
                Some(Err(error)) if error.code() == Some(code::ANSWERED_ALREADY) => return Ok(()),
                Some(Err(error)) if !error.may_pass() => return Err(error),
                Some(Err(error)) => {
                    next_try = Instant::now() + error.pause(delays.next().unwrap_or(MAX_WAIT));
                    last_error = Some(error);
                }
            }
        }
        Err(last_error.unwrap_or_else(RestError::timed_out))
    }

    async fn send(&self, request: Request<'_>, bucket: Option<&str>) -> Result<Vec<u8>, RestError> {
        if let Some(bucket) = bucket {
            self.wait_for_turn(bucket).await?;
        }
        let builder = request
            .build(&self.client, self.authorization.expose_secret(), self.access.api_url.as_deref())
            .map_err(|_| RestError::Refused { status: 400, code: 0, field: None })?;
        let outcome = match builder.send().await {
            Ok(response) => self.read(response, bucket).await,
            Err(error) => Err(RestError::unanswered(error)),
        };
        self.monitor.called(match &outcome {
            Ok(_) => CallOutcome::Ok,
            Err(RestError::Refused { .. }) => CallOutcome::Refused,
            Err(RestError::Limited(_)) => CallOutcome::Limited,
            Err(RestError::Unanswered(_) | RestError::Intercepted(_)) => CallOutcome::Unanswered,
        });
        outcome
    }

    async fn read(&self, response: Response, bucket: Option<&str>) -> Result<Vec<u8>, RestError> {
        let status = response.status();
        let retry_after = header(&response, "retry-after");
        if let (Some(bucket), Some(0.0)) = (bucket, header(&response, "x-ratelimit-remaining")) {
            self.limit_bucket(
                bucket,
                seconds(header(&response, "x-ratelimit-reset-after").unwrap_or_default()),
            );
        }
        let body = response.bytes().await.map_err(RestError::unanswered)?;
        if status.is_success() {
            return Ok(body.into());
        }
        if status.is_server_error() {
            return Err(RestError::Unanswered(format!("Discord failed with status {}", status.as_u16())));
        }
        let error: Option<ErrorBody> = serde_json::from_slice(&body).ok();
        if status == StatusCode::REQUEST_TIMEOUT || (status == StatusCode::FORBIDDEN && error.is_none()) {
            return Err(RestError::Intercepted(status.as_u16()));
        }
        let error = error.unwrap_or_default();
        if status != StatusCode::TOO_MANY_REQUESTS {
            return Err(RestError::Refused {
                status: status.as_u16(),
                code: error.code,
                field: first_bad_field(&error.errors),
            });
        }
        let wait = seconds(error.retry_after.or(retry_after).unwrap_or(1.0));
        if let Some(bucket) = if error.global { Some(GLOBAL_BUCKET) } else { bucket } {
            self.limit_bucket(bucket, wait);
        }
        Err(RestError::Limited(wait))
    }

    fn limit_bucket(&self, bucket: &str, wait: Duration) {
        let now = Instant::now();
        let mut limited_until = self.limited_until.lock().unwrap_or_else(PoisonError::into_inner);
        limited_until.retain(|_, until| *until > now);
        let until = limited_until.entry(bucket.to_owned()).or_insert(now);
        *until = (*until).max(now + wait);
    }

    async fn wait_for_turn(&self, bucket: &str) -> Result<(), RestError> {
        loop {
            self.pacer.lock().await.tick().await;
            let until = {
                let limited_until = self.limited_until.lock().unwrap_or_else(PoisonError::into_inner);
                limited_until.get(bucket).max(limited_until.get(GLOBAL_BUCKET)).copied()
            };
            match until.map(|until| (until, until.saturating_duration_since(Instant::now()))) {
                None | Some((_, Duration::ZERO)) => return Ok(()),
                Some((_, wait)) if wait > MAX_WAIT => return Err(RestError::Limited(wait)),
                Some((until, _)) => sleep_until(until).await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bucket_is_a_method_and_a_route_up_to_its_second_id() {
        let message = Route::ChannelMessage { channel_id: 1.into(), message_id: 2.into() };
        assert_eq!(
            bucket(&Request::new(message, LightMethod::Delete)).unwrap(),
            "Delete channels/1/messages"
        );
        let callback = Route::InteractionResponse { interaction_id: 1.into(), token: "token" };
        assert_eq!(bucket(&Request::new(callback, LightMethod::Post)), None);
    }
}
