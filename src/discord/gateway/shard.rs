//! One shard: a serenity client on a thread of its own, watched from outside.
//!
//! serenity gives every event its own task. On a single-threaded runtime those run in the order the
//! events came, and dropping the runtime is a sure way to end a client in any state.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use secrecy::ExposeSecret;
use serenity::all::{
    ClientBuilder, ConnectionStage, Event, GatewayIntents, HttpBuilder, OnlineStatus, RawEventHandler,
    ShardInfo, ShardManager,
};
use serenity::async_trait;
use tokio::runtime::Handle;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::error::GatewayError;
use super::relay::Relay;
use crate::discord::dispatch::Dispatcher;
use crate::discord::rest::{Access, Rest};
use crate::discord::{Context, repair};
use crate::monitor::Monitor;

/// Neither intent is privileged. The second delivers replies to the daily post.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const MAX_DOWNTIME: Duration = Duration::from_secs(25);
const MAX_UNRESPONSIVE: Duration = Duration::from_secs(5);
/// Discord wants a heartbeat about every 41 seconds.
const MAX_HEARTBEAT_GAP: Duration = Duration::from_secs(150);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
/// A shard is flapping if the weights of its connections within this time add up to more than the maximum.
const FLAP_WINDOW: Duration = Duration::from_secs(10 * 60);
const MAX_FLAP_WEIGHT: u32 = 50;
/// An identify weighs more than a resume, because Discord allows only so many in a day.
const IDENTIFY_WEIGHT: u32 = 10;
const RESUME_WEIGHT: u32 = 1;

struct EventHandler {
    context: Arc<Context>,
    /// The main runtime, which outlives the shard's.
    runtime: Handle,
    dispatcher: Arc<Dispatcher>,
    log: Arc<ConnectionLog>,
    relay: Arc<Relay>,
}

#[derive(Default)]
struct ConnectionLog {
    /// The time and weight of each recent identify or resume.
    connections: Mutex<VecDeque<(Instant, u32)>>,
    connected: Notify,
}

#[async_trait]
impl RawEventHandler for EventHandler {
    async fn raw_event(&self, _: serenity::all::Context, event: Event) {
        let event = match repair::decode(event) {
            Ok(event) => event,
            Err(unreadable) => {
                let apology = unreadable.apologise(self.context.clone());
                self.dispatcher.tasks.spawn_on(apology, &self.runtime);
                return;
            }
        };
        self.dispatcher.dispatch(&event);
        let weight = match event {
            Event::Ready(event) => {
                self.relay.set_resume_gateway(event.ready.resume_gateway_url);
                IDENTIFY_WEIGHT
            }
            Event::Resumed(_) => RESUME_WEIGHT,
            _ => return,
        };
        self.log
            .connections
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push_back((Instant::now(), weight));
        self.log.connected.notify_one();
    }
}

/// The handles by which a running client is watched.
struct RunningClient {
    runtime: Handle,
    manager: Arc<ShardManager>,
}

async fn client(
    access: Access,
    handler: EventHandler,
    info: ShardInfo,
    running: oneshot::Sender<RunningClient>,
) -> serenity::Result<()> {
    // With its limiter on, serenity ignores the proxy and calls the real Discord.
    let http = HttpBuilder::new(access.token.expose_secret())
        .client(handler.relay.client.clone())
        .ratelimiter_disabled(true);
    let http = match &access.api_url {
        Some(origin) => http.proxy(origin),
        None => http,
    };
    let relay = handler.relay.clone();
    let url = relay.clone().listen().await?;
    let mut client = ClientBuilder::new_with_http(http.build(), INTENTS).raw_event_handler(handler).await?;
    // serenity has put the gateway's own address here, which would bypass the relay.
    *client.ws_url.lock().await = url;
    relay.runners.get_or_init(|| client.shard_manager.runners.clone());
    running.send(RunningClient { runtime: Handle::current(), manager: client.shard_manager.clone() }).ok();
    client.start_shard(info.id.0, info.total).await
}

/// Runs a shard. Returns `None` after `stop`, or the reason if the shard has to be restarted.
pub async fn run(
    context: &Arc<Context>,
    dispatcher: &Arc<Dispatcher>,
    info: ShardInfo,
    url: &str,
    stop: &CancellationToken,
) -> Result<Option<&'static str>, GatewayError> {
    let log = Arc::new(ConnectionLog::default());
    let (running_sender, running) = oneshot::channel();
    let (mut ended_sender, ended) = oneshot::channel();
    let relay = Relay::new(Rest::client(context.rest.access()), url);
    let handler = EventHandler {
        context: context.clone(),
        runtime: Handle::current(),
        dispatcher: dispatcher.clone(),
        log: log.clone(),
        relay,
    };
    let client = client(context.rest.access().clone(), handler, info, running_sender);
    let thread = std::thread::Builder::new().name(format!("shard-{}", info.id)).spawn(move || {
        let Ok(runtime) = tokio::runtime::Builder::new_current_thread().enable_all().build() else { return };
        runtime.block_on(async {
            tokio::select! {
                outcome = client => drop(ended_sender.send(outcome)),
                () = ended_sender.closed() => {}
            }
        });
        runtime.shutdown_background();
    });
    let running = match (thread, stop.run_until_cancelled(running).await) {
        (_, None) => return Ok(None),
        (Ok(_), Some(Ok(running))) => running,
        _ => return Ok(Some("its client could not start")),
    };

    tokio::select! {
        why = watch(&running, &log, &context.monitor) => Ok(Some(why)),
        outcome = ended => match outcome {
            Ok(Err(serenity::Error::Gateway(serenity::all::GatewayError::InvalidAuthentication))) => Err(GatewayError::BadToken),
            Ok(Err(serenity::Error::Gateway(_))) => Err(GatewayError::BadIntents),
            _ => Ok(Some("its client ended")),
        },
        () = async {
            stop.cancelled().await;
            // A clean close tells Discord at once that the bot is gone.
            timeout(CLOSE_TIMEOUT, running.manager.shutdown_all()).await.ok();
        } => Ok(None),
    }
}

/// Keeps the count of connected shards up to date. Returns the reason once this shard cannot recover by itself.
async fn watch(running: &RunningClient, log: &ConnectionLog, monitor: &Monitor) -> &'static str {
    let mut up = None;
    let mut last_up = Instant::now();
    let mut last_latency = None;
    let mut last_heartbeat = Instant::now();
    loop {
        tokio::select! {
            () = sleep(CHECK_INTERVAL) => {}
            () = log.connected.notified() => {}
        }
        if timeout(MAX_UNRESPONSIVE, running.runtime.spawn(async {})).await.is_err() {
            // After some close codes, such as 4011, serenity spins on the dead socket without yielding.
            // Making it write there is the one thing that ends the loop.
            if let Ok(runners) = running.manager.runners.try_lock() {
                runners.values().for_each(|runner| runner.runner_tx.set_status(OnlineStatus::Online));
            }
            return "Discord closed the connection for good";
        }

        let state =
            running.manager.runners.lock().await.values().next().map(|runner| (runner.stage, runner.latency));
        let latency = state.and_then(|(_, latency)| latency);
        // serenity does not report heartbeats, but it measures the latency anew with each one.
        if latency != last_latency {
            last_latency = latency;
            last_heartbeat = Instant::now();
        }
        if matches!(state, Some((ConnectionStage::Connected, _))) {
            last_up = Instant::now();
            up.get_or_insert_with(|| monitor.shard_up());
        } else {
            up = None;
        }

        let mut connections = log.connections.lock().unwrap_or_else(PoisonError::into_inner);
        connections.retain(|(at, _)| at.elapsed() < FLAP_WINDOW);
        if connections.iter().map(|(_, weight)| weight).sum::<u32>() > MAX_FLAP_WEIGHT {
            return "it keeps reconnecting";
        } else if last_up.elapsed() > MAX_DOWNTIME {
            return "it could not connect";
        } else if last_heartbeat.elapsed() > MAX_HEARTBEAT_GAP {
            return "its heartbeats stopped";
        }
    }
}
