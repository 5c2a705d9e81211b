//! One shard: a serenity client on a thread of its own, watched from outside.
//!
//! serenity gives every event its own task. On a single-threaded runtime those run in the order the
//! events came, and dropping the runtime is a sure way to end a client in any state.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use secrecy::ExposeSecret;
use serenity::{
    all::{
        ClientBuilder, ConnectionStage, Event, GatewayIntents, HttpBuilder, OnlineStatus, RawEventHandler,
        ShardInfo, ShardManager,
    },
    async_trait,
};
use tokio::{
    runtime::Handle,
    sync::{Notify, oneshot},
    time::{Instant, sleep, timeout},
};
use tokio_util::sync::CancellationToken;

use super::{GatewayError, relay::Relay};
use crate::{
    discord::{
        Context,
        dispatch::Dispatcher,
        rest::{Access, Rest},
    },
    monitor::Monitor,
};

/// Neither is privileged. The second brings replies to the daily post.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_MESSAGES);
const LOOK_EVERY: Duration = Duration::from_millis(250);
const LONGEST_DOWN: Duration = Duration::from_secs(25);
const LONGEST_BUSY: Duration = Duration::from_secs(5);
/// Discord wants a heartbeat about every 41 seconds.
const LONGEST_WITHOUT_HEARTBEAT: Duration = Duration::from_secs(150);
const LONGEST_GOODBYE: Duration = Duration::from_secs(1);
/// Reconnecting more often than this is flapping. An identify weighs as much as ten resumes.
const FLAP_WINDOW: Duration = Duration::from_secs(10 * 60);
const MOST_FLAP_WEIGHT: u32 = 50;

struct Listener {
    dispatcher: Arc<Dispatcher>,
    shared: Arc<Shared>,
    relay: Arc<Relay>,
}

#[derive(Default)]
struct Shared {
    connections: Mutex<VecDeque<(Instant, u32)>>,
    connected: Notify,
}

#[async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, _: serenity::all::Context, event: Event) {
        self.dispatcher.take(&event);
        let weight = match event {
            Event::Ready(event) => {
                self.relay.aim_at(event.ready.resume_gateway_url);
                10
            }
            Event::Resumed(_) => 1,
            _ => return,
        };
        self.shared
            .connections
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push_back((Instant::now(), weight));
        self.shared.connected.notify_one();
    }
}

/// The handles by which a running client is watched.
struct Running {
    runtime: Handle,
    manager: Arc<ShardManager>,
}

async fn client(
    access: Access,
    listener: Listener,
    info: ShardInfo,
    running: oneshot::Sender<Running>,
) -> serenity::Result<()> {
    // With its limiter on, serenity ignores the proxy and calls the real Discord.
    let http = HttpBuilder::new(access.token.expose_secret())
        .client(listener.relay.client.clone())
        .ratelimiter_disabled(true);
    let http = match &access.api_url {
        Some(origin) => http.proxy(origin),
        None => http,
    };
    let url = listener.relay.clone().listen().await?;
    let mut client = ClientBuilder::new_with_http(http.build(), INTENTS).raw_event_handler(listener).await?;
    // serenity has put the gateway's own address here, which would bypass the relay.
    *client.ws_url.lock().await = url;
    running.send(Running { runtime: Handle::current(), manager: client.shard_manager.clone() }).ok();
    client.start_shard(info.id.0, info.total).await
}

/// Runs a shard until `stop`, which gives `None`, or until it has to be started afresh, which gives the reason.
pub async fn run(
    link: &Context,
    dispatcher: &Arc<Dispatcher>,
    info: ShardInfo,
    url: &str,
    stop: &CancellationToken,
) -> Result<Option<&'static str>, GatewayError> {
    let shared = Arc::new(Shared::default());
    let (running_sender, running) = oneshot::channel();
    let (mut ended_sender, ended) = oneshot::channel();
    let relay = Relay::new(Rest::client(link.rest.access()), url);
    let listener = Listener { dispatcher: dispatcher.clone(), shared: shared.clone(), relay };
    let client = client(link.rest.access().clone(), listener, info, running_sender);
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
        why = watch(&running, &shared, &link.monitor) => Ok(Some(why)),
        outcome = ended => match outcome {
            Ok(Err(serenity::Error::Gateway(serenity::all::GatewayError::InvalidAuthentication))) => Err(GatewayError::BadToken),
            Ok(Err(serenity::Error::Gateway(_))) => Err(GatewayError::BadIntents),
            _ => Ok(Some("its client ended")),
        },
        () = async {
            stop.cancelled().await;
            // A clean close tells Discord at once that the bot is gone.
            timeout(LONGEST_GOODBYE, running.manager.shutdown_all()).await.ok();
        } => Ok(None),
    }
}

/// Keeps the count of connected shards true, and returns when this one is beyond mending itself.
async fn watch(running: &Running, shared: &Shared, monitor: &Monitor) -> &'static str {
    let mut up = None;
    let mut last_up = Instant::now();
    let mut heartbeat = (None, Instant::now());
    loop {
        tokio::select! {
            () = sleep(LOOK_EVERY) => {}
            () = shared.connected.notified() => {}
        }
        if timeout(LONGEST_BUSY, running.runtime.spawn(async {})).await.is_err() {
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
        if latency != heartbeat.0 {
            heartbeat = (latency, Instant::now());
        }
        if matches!(state, Some((ConnectionStage::Connected, _))) {
            last_up = Instant::now();
            up.get_or_insert_with(|| monitor.shard_up());
        } else {
            up = None;
        }

        let mut connections = shared.connections.lock().unwrap_or_else(PoisonError::into_inner);
        connections.retain(|(at, _)| at.elapsed() < FLAP_WINDOW);
        if connections.iter().map(|(_, weight)| weight).sum::<u32>() > MOST_FLAP_WEIGHT {
            return "it keeps reconnecting";
        } else if last_up.elapsed() > LONGEST_DOWN {
            return "it could not connect";
        } else if heartbeat.1.elapsed() > LONGEST_WITHOUT_HEARTBEAT {
            return "its heartbeats stopped";
        }
    }
}
