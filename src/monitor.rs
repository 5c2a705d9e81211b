//! The bot's health and metrics, and the `/healthz` and `/metrics` routes that show them.

use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use chrono::TimeDelta;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};
use tokio::sync::Notify;

use crate::clock::Clock;

/// The scheduler runs every second, so this much silence means that it cannot do its work.
const MAX_SCHEDULER_SILENCE: TimeDelta = TimeDelta::minutes(2);

type CountersByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

/// What became of the first response to an interaction. The names are labels in `/metrics`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum AnswerOutcome {
    Delivered,
    /// Discord did not accept the response in time, and so showed the member a failure.
    Late,
    /// The response failed in another way, and may or may not have been shown.
    Failed,
}

/// What became of one try at a REST call. The names are labels in `/metrics`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum CallOutcome {
    Ok,
    Refused,
    /// Discord answered with a rate limit.
    Limited,
    /// The call timed out, could not connect or met a server error.
    Unanswered,
}

/// A call without which the bot cannot serve anyone.
#[derive(Clone, Copy, Debug)]
pub enum VitalCall {
    Gateway,
    Registration,
}

pub struct Monitor {
    clock: Clock,
    registry: Registry,
    last_scheduler_run_ms: AtomicI64,
    database_is_lost: AtomicBool,
    /// Why the bot is not connecting or has no commands, if Discord is the cause.
    obstacles: Mutex<[Option<String>; 2]>,
    pub shards: Gauge,
    shards_up: Gauge,
    shard_came_up: Notify,
    pub panics: Counter,
    answers: CountersByOutcome,
    answer_seconds: Histogram,
    deliveries: CountersByOutcome,
    calls: CountersByOutcome,
    backups: CountersByOutcome,
    /// When the newest backup was made, in seconds since 1970.
    pub last_backup: Gauge,
}

pub struct ShardUpGuard<'a>(&'a Gauge);

impl Drop for ShardUpGuard<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}

fn metric<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}

impl Monitor {
    pub fn new(clock: Clock) -> Self {
        let mut registry = Registry::with_prefix("parbot");
        let answer_seconds = Histogram::new(exponential_buckets(0.002, 2.0, 12));
        registry.register("answer_seconds", "Time from an interaction to its answer", answer_seconds.clone());
        Self {
            last_scheduler_run_ms: AtomicI64::new(clock.now().timestamp_millis()),
            clock,
            database_is_lost: AtomicBool::new(false),
            obstacles: Mutex::default(),
            shards: metric(&mut registry, "shards", "Shards that Discord asks for"),
            shards_up: metric(&mut registry, "shards_up", "Shards that are connected"),
            shard_came_up: Notify::new(),
            panics: metric(&mut registry, "panics", "Handlers that panicked"),
            answers: metric(&mut registry, "answers", "Answers to interactions"),
            answer_seconds,
            deliveries: metric(&mut registry, "deliveries", "Tries at sending a post or reminder"),
            calls: metric(&mut registry, "rest_calls", "Calls to Discord"),
            backups: metric(&mut registry, "backups", "Tries at an automatic backup"),
            last_backup: metric(
                &mut registry,
                "last_backup_timestamp_seconds",
                "When the newest backup was made",
            ),
            registry,
        }
    }

    pub fn answered(&self, outcome: AnswerOutcome, took: Duration) {
        self.answers.get_or_create(&[("outcome", outcome.into())]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn delivered(&self, outcome: &'static str) {
        self.deliveries.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn backed_up(&self, succeeded: bool) {
        self.backups.get_or_create(&[("outcome", if succeeded { "ok" } else { "failed" })]).inc();
    }

    pub fn called(&self, outcome: CallOutcome) {
        self.calls.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub fn scheduler_worked(&self) {
        self.last_scheduler_run_ms.store(self.clock.now().timestamp_millis(), Ordering::Relaxed);
    }

    /// Fails the health check until the bot is started again.
    pub fn database_lost(&self) {
        self.database_is_lost.store(true, Ordering::Relaxed);
    }

    /// Fails the health check with a cause, until it is called with none.
    pub fn set_obstacle(&self, call: VitalCall, cause: Option<String>) {
        self.obstacles.lock().unwrap_or_else(PoisonError::into_inner)[call as usize] = cause;
    }

    /// Counts a shard as connected until the result is dropped.
    pub fn shard_up(&self) -> ShardUpGuard<'_> {
        self.shards_up.inc();
        self.shard_came_up.notify_waiters();
        ShardUpGuard(&self.shards_up)
    }

    pub async fn wait_until_online(&self) {
        loop {
            let came_up = self.shard_came_up.notified();
            if self.is_online() {
                return;
            }
            came_up.await;
        }
    }

    pub fn is_online(&self) -> bool {
        self.shards.get() > 0 && self.shards_up.get() >= self.shards.get()
    }

    fn problem(&self) -> Option<String> {
        let silent_ms =
            self.clock.now().timestamp_millis() - self.last_scheduler_run_ms.load(Ordering::Relaxed);
        let obstacles = self.obstacles.lock().unwrap_or_else(PoisonError::into_inner);
        if self.database_is_lost.load(Ordering::Relaxed) {
            Some("the database was deleted or replaced".to_owned())
        } else if let Some(cause) = obstacles.iter().flatten().next() {
            Some(cause.clone())
        } else if !self.is_online() {
            Some("the gateway is not connected".to_owned())
        } else {
            (silent_ms > MAX_SCHEDULER_SILENCE.num_milliseconds())
                .then(|| "the scheduler is stuck".to_owned())
        }
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics)).with_state(self)
    }
}

async fn healthz(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    match monitor.problem() {
        Some(problem) => (StatusCode::SERVICE_UNAVAILABLE, problem + "\n"),
        None => (StatusCode::OK, "ok\n".to_owned()),
    }
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> Result<impl IntoResponse, StatusCode> {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &monitor.registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_keep_their_released_labels() {
        let answers = [AnswerOutcome::Delivered, AnswerOutcome::Late, AnswerOutcome::Failed];
        assert_eq!(answers.map(<&str>::from), ["delivered", "late", "failed"]);
        let calls = [CallOutcome::Ok, CallOutcome::Refused, CallOutcome::Limited, CallOutcome::Unanswered];
        assert_eq!(calls.map(<&str>::from), ["ok", "refused", "limited", "unanswered"]);
    }
}
