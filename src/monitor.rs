//! The bot's vital signs, and the `/healthz` and `/metrics` routes that show them.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use chrono::TimeDelta;
use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::sync::Notify;

use crate::clock::Clock;

/// The scheduler passes every second, so this much silence means that it cannot do its work.
const SCHEDULER_STUCK: TimeDelta = TimeDelta::minutes(2);

type Outcomes = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Monitor {
    clock: Clock,
    registry: Registry,
    scheduler_ms: AtomicI64,
    pub shards: Gauge,
    shards_up: Gauge,
    shard_came_up: Notify,
    pub panics: Counter,
    answers: Outcomes,
    answer_seconds: Histogram,
    deliveries: Outcomes,
    calls: Outcomes,
}

pub struct ShardUp<'a>(&'a Gauge);

impl Drop for ShardUp<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Monitor {
    pub fn new(clock: Clock) -> Self {
        let mut monitor = Self {
            scheduler_ms: AtomicI64::new(clock.now().timestamp_millis()),
            clock,
            registry: Registry::with_prefix("parbot"),
            shards: Gauge::default(),
            shards_up: Gauge::default(),
            shard_came_up: Notify::new(),
            panics: Counter::default(),
            answers: Outcomes::default(),
            answer_seconds: Histogram::new(exponential_buckets(0.002, 2.0, 12)),
            deliveries: Outcomes::default(),
            calls: Outcomes::default(),
        };
        let registry = &mut monitor.registry;
        registry.register("shards", "Shards that Discord asks for", monitor.shards.clone());
        registry.register("shards_up", "Shards that are connected", monitor.shards_up.clone());
        registry.register("panics", "Handlers that panicked", monitor.panics.clone());
        registry.register("answers", "Answers to interactions", monitor.answers.clone());
        registry.register(
            "answer_seconds",
            "Time from an interaction to its answer",
            monitor.answer_seconds.clone(),
        );
        registry.register("deliveries", "Tries at sending a post or reminder", monitor.deliveries.clone());
        registry.register("rest_calls", "Calls to Discord", monitor.calls.clone());
        monitor
    }

    pub fn answered(&self, outcome: &'static str, took: Duration) {
        self.answers.get_or_create(&[("outcome", outcome)]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn delivered(&self, outcome: &'static str) {
        self.deliveries.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn called(&self, outcome: &'static str) {
        self.calls.get_or_create(&[("outcome", outcome)]).inc();
    }

    pub fn scheduler_worked(&self) {
        self.scheduler_ms.store(self.clock.now().timestamp_millis(), Ordering::Relaxed);
    }

    /// Counts a shard as connected until the result is dropped.
    pub fn shard_up(&self) -> ShardUp<'_> {
        self.shards_up.inc();
        self.shard_came_up.notify_waiters();
        ShardUp(&self.shards_up)
    }

    pub async fn online(&self) {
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

    fn trouble(&self) -> Option<&'static str> {
        let silent_ms = self.clock.now().timestamp_millis() - self.scheduler_ms.load(Ordering::Relaxed);
        if !self.is_online() {
            Some("the gateway is not connected\n")
        } else {
            (silent_ms > SCHEDULER_STUCK.num_milliseconds()).then_some("the scheduler is stuck\n")
        }
    }

    pub fn routes(self: Arc<Self>) -> Router {
        Router::new().route("/healthz", get(healthz)).route("/metrics", get(metrics)).with_state(self)
    }
}

async fn healthz(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    monitor.trouble().map_or((StatusCode::OK, "ok\n"), |trouble| (StatusCode::SERVICE_UNAVAILABLE, trouble))
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> Result<impl IntoResponse, StatusCode> {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &monitor.registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text))
}
