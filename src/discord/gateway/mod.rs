//! Keeps as many shards connected as Discord asks for, without using up the day's identifies.
//!
//! serenity resumes and identifies again by itself, but never backs off, and 1,000 identifies in a day
//! reset the token. So each shard is watched, and one that stays down or flaps is restarted from here.

mod error;
mod relay;
mod shard;
mod slim;

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use futures_util::future::select_all;
use serenity::all::{BotGateway, SessionStartLimit, ShardId, ShardInfo};
use serenity::http::Route;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

pub use self::error::GatewayError;
use super::Context;
use super::dispatch::Dispatcher;
use super::rest::{Rest, RestError};
use crate::monitor::VitalCall;

/// Discord allows one identify in five seconds for each concurrency bucket. The rest is a margin.
const IDENTIFY_SPACING: Duration = Duration::from_millis(5_200);
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);
pub const RECONNECT_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();
/// A shard that stayed up for this long starts its back-off again from the beginning.
const STABLE_UPTIME: Duration = Duration::from_secs(15 * 60);
/// This many identifies are kept in reserve for those that serenity makes by itself before it is stopped.
const IDENTIFY_RESERVE: u64 = 20;

/// Asks where the gateway is and how many shards to use, which also checks the token.
pub async fn ask_for_plan(rest: &Rest) -> Result<BotGateway, GatewayError> {
    let plan = rest.get(Route::GatewayBot).await;
    plan.map_err(
        |error| if error.is_bad_token() { GatewayError::BadToken } else { GatewayError::Unreachable(error) },
    )
}

/// Asks for the plan, and sits out any rate limit. A bot that exited would be restarted and ask again, which
/// prolongs the limit.
pub async fn plan(rest: &Rest) -> Result<BotGateway, GatewayError> {
    loop {
        let wait = match ask_for_plan(rest).await {
            Err(GatewayError::Unreachable(RestError::Limited(wait))) => wait,
            answered => return answered,
        };
        let cause = format!("Discord has asked the bot to wait {} s before it connects", wait.as_secs());
        tracing::warn!("{cause}");
        rest.monitor.set_obstacle(VitalCall::Gateway, Some(cause));
        sleep(wait).await;
        rest.monitor.set_obstacle(VitalCall::Gateway, None);
    }
}

/// How long to wait before identifying. Once half of the day's identifies are gone, the rest are spread
/// over the time until they reset. Discord keeps this count, so it holds across a crash loop too.
pub fn identify_delay(limit: &SessionStartLimit) -> Duration {
    let until_reset = Duration::from_millis(limit.reset_after);
    if limit.remaining >= limit.total / 2 && limit.remaining > 0 {
        return Duration::ZERO;
    }
    until_reset / u32::try_from(limit.remaining.saturating_sub(IDENTIFY_RESERVE)).unwrap_or(u32::MAX).max(1)
}

/// Starts the shards, and restarts each one that fails.
struct Supervisor<'a> {
    context: &'a Arc<Context>,
    dispatcher: &'a Arc<Dispatcher>,
    stop: &'a CancellationToken,
    /// When each of Discord's concurrency buckets may next identify.
    next_identify: Vec<Mutex<Instant>>,
}

/// Runs until `stop`, or until Discord refuses the bot permanently.
pub async fn run(
    context: &Arc<Context>,
    dispatcher: &Arc<Dispatcher>,
    mut plan: BotGateway,
    stop: &CancellationToken,
) -> Result<(), GatewayError> {
    loop {
        let buckets = plan.session_start_limit.max_concurrency.clamp(1, 1_024);
        let supervisor = Supervisor {
            context,
            dispatcher,
            stop,
            next_identify: (0..buckets).map(|_| Instant::now().into()).collect(),
        };
        let total = plan.shards.max(1);
        context.monitor.shards.set(total.into());
        let shards = (0..total).map(|id| {
            Box::pin(supervisor.keep_connected(ShardInfo { id: ShardId(id), total }, plan.clone()))
        });
        let (first_to_end, _, others) = select_all(shards).await;
        match first_to_end? {
            Some(new_plan) => plan = new_plan,
            None => {
                futures_util::future::join_all(others).await;
                return Ok(());
            }
        }
        tracing::info!(shards = plan.shards, "Discord asks for another number of shards");
    }
}

impl Supervisor<'_> {
    /// Keeps one shard connected. Returns a new plan if the number of shards must change, or `None` when
    /// the bot stops.
    async fn keep_connected(
        &self,
        info: ShardInfo,
        mut current: BotGateway,
    ) -> Result<Option<BotGateway>, GatewayError> {
        let mut pauses = RECONNECT_BACKOFF.build();
        loop {
            if self.stop.run_until_cancelled(self.wait_to_identify(info, &current)).await.is_none() {
                return Ok(None);
            }
            let started = Instant::now();
            let Some(why) = shard::run(self.context, self.dispatcher, info, &current.url, self.stop).await?
            else {
                return Ok(None);
            };
            if started.elapsed() > STABLE_UPTIME {
                pauses = RECONNECT_BACKOFF.build();
            }
            let Some(new_plan) =
                self.stop.run_until_cancelled(self.back_off_and_replan(info, why, &mut pauses)).await
            else {
                return Ok(None);
            };
            current = new_plan?;
            if current.shards.max(1) != info.total {
                return Ok(Some(current));
            }
        }
    }

    async fn wait_to_identify(&self, info: ShardInfo, plan: &BotGateway) {
        let delay = identify_delay(&plan.session_start_limit);
        if !delay.is_zero() {
            let remaining = plan.session_start_limit.remaining;
            tracing::warn!(
                remaining,
                seconds = delay.as_secs(),
                "few identifies are left today; waiting before connecting"
            );
        }
        let mut next = self.next_identify[info.id.0 as usize % self.next_identify.len()].lock().await;
        sleep_until((*next).max(Instant::now() + delay)).await;
        *next = Instant::now() + IDENTIFY_SPACING;
    }

    /// Waits, and then asks Discord for a new plan, for as long as Discord cannot be reached.
    async fn back_off_and_replan(
        &self,
        info: ShardInfo,
        why: &str,
        pauses: &mut ExponentialBackoff,
    ) -> Result<BotGateway, GatewayError> {
        let mut why = why.to_owned();
        loop {
            let pause = pauses.next().unwrap_or(LONGEST_PAUSE);
            tracing::warn!(
                shard = info.id.0,
                why,
                seconds = pause.as_secs(),
                "the gateway is down; backing off"
            );
            sleep(pause).await;
            match plan(&self.context.rest).await {
                Err(GatewayError::Unreachable(error)) => why = error.to_string(),
                other => return other,
            }
        }
    }
}
