//! The settings of a stand-in.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::Request;

/// The time as Discord sees it. It may stand still or jump, and must not call the stand-in.
pub type Clock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

/// Sees every REST request first. An error refuses the request and counts as a violation.
pub type Inspector = Arc<dyn Fn(&Request) -> Result<(), String> + Send + Sync>;

#[derive(Clone)]
pub struct Options {
    /// 0 picks a free port.
    pub port: u16,
    /// Dates messages and interactions, and ages tokens and nonces. Every duration below is real time.
    pub clock: Clock,
    pub callback_deadline: Duration,
    pub heartbeat_interval: Duration,
    /// The least number of shards that the gateway accepts. It rises by one for every 2,500 guilds.
    pub shards: u64,
    /// How many shards the bot is told that it may identify at once.
    pub max_concurrency: u64,
    /// Added to every REST call, half on the way in and half on the way out.
    pub latency: Duration,
    /// 50 requests a second outside the interaction routes, and 5 posts in 5 seconds to a channel.
    pub rate_limits: bool,
    /// Without this, files keep their name, size and alt text but no bytes.
    pub keep_files: bool,
    /// How long the driver waits for something that should happen.
    pub patience: Duration,
    pub inspector: Option<Inspector>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            port: 0,
            clock: Arc::new(Utc::now),
            callback_deadline: Duration::from_secs(3),
            heartbeat_interval: Duration::from_millis(41_250),
            shards: 1,
            max_concurrency: 1,
            latency: Duration::ZERO,
            rate_limits: false,
            keep_files: true,
            patience: Duration::from_secs(30),
            inspector: None,
        }
    }
}
