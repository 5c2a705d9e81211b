//! The running bot: its parts wired together, started and stopped.

use std::{
    net::SocketAddr,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use secrecy::SecretString;
use tokio::{
    net::TcpListener,
    sync::{Notify, watch},
    time::{sleep, timeout},
};
use tokio_util::{
    sync::{CancellationToken, DropGuard},
    task::TaskTracker,
};

use crate::{
    app::App,
    clock::Clock,
    config::Settings,
    discord::{
        Context,
        dispatch::{Dispatcher, Observer},
        gateway::{
            GatewayError, {self},
        },
        outbox,
        rest::Rest,
        {self},
    },
    game::secret::Secret,
    monitor::Monitor,
    store::{
        Store,
        file::FileError,
        {self},
    },
};

const SCHEDULER_TICK: Duration = Duration::from_secs(1);
/// Within the ten seconds that Docker allows.
const LONGEST_STOP: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use the database {}: {source}", path.display())]
    Database { path: PathBuf, source: FileError },
    #[error("cannot write to the database {}: {source}", path.display())]
    Store { path: PathBuf, source: store::Error },
    #[error("cannot serve /healthz on {addr}: {source}")]
    Health { addr: SocketAddr, source: std::io::Error },
    #[error(transparent)]
    Gateway(#[from] GatewayError),
}

/// What the bot takes from outside besides its settings.
pub struct Surroundings {
    pub clock: Clock,
    /// Becomes the secret of a new database.
    pub fresh_secret: Secret,
    pub observer: Option<Observer>,
}

impl Surroundings {
    pub fn new(clock: Clock) -> Self {
        Self { clock, fresh_secret: Secret(rand::random()), observer: None }
    }
}

pub struct Bot {
    link: Arc<Context>,
    dispatcher: Arc<Dispatcher>,
    health_addr: Option<SocketAddr>,
    failure: watch::Receiver<Option<GatewayError>>,
    delivered: Arc<Notify>,
    tasks: TaskTracker,
    stop: DropGuard,
}

pub async fn open_app(settings: &Settings, clock: Clock, fresh_secret: Secret) -> Result<App, StartError> {
    let path = || settings.database.clone();
    let store = Store::open(&settings.database)
        .await
        .map_err(|source| StartError::Database { path: path(), source })?;
    App::start(store, clock, settings.game.clone(), fresh_secret)
        .await
        .map_err(|source| StartError::Store { path: path(), source })
}

impl Bot {
    /// Returns once the database is open and Discord has accepted the token.
    pub async fn start(
        settings: &Settings,
        token: SecretString,
        surroundings: Surroundings,
    ) -> Result<Self, StartError> {
        let Surroundings { clock, fresh_secret, observer } = surroundings;
        let app = open_app(settings, clock.clone(), fresh_secret).await?;
        let (tasks, stop) = (TaskTracker::new(), CancellationToken::new());
        let guard = stop.clone().drop_guard();
        let monitor = Arc::new(Monitor::new(clock));
        let mut health_addr = None;
        if let Some(addr) = settings.health_addr {
            let listener =
                TcpListener::bind(addr).await.map_err(|source| StartError::Health { addr, source })?;
            health_addr = listener.local_addr().ok();
            tokio::spawn(
                stop.clone()
                    .run_until_cancelled_owned(axum::serve(listener, monitor.clone().routes()).into_future()),
            );
        }
        let rest = Rest::new(settings.access(token), monitor.clone());
        let plan = gateway::plan(&rest).await?;

        let link = Arc::new(Context { app, rest, monitor, identity: OnceLock::new() });
        let dispatcher = Dispatcher::new(link.clone(), settings.limits.member_actions_per_second, observer);
        let (failed, failure) = watch::channel(None);
        let delivered = Arc::new(Notify::new());
        tasks.spawn({
            let (link, dispatcher, stop) = (link.clone(), dispatcher.clone(), stop.clone());
            async move { failed.send_replace(gateway::run(&link, &dispatcher, plan, &stop).await.err()) }
        });
        tasks.spawn({
            let (link, mut guilds_listed, delivered) =
                (link.clone(), dispatcher.guilds_listed.clone(), delivered.clone());
            async move {
                // Until then the bot does not know which servers removed it while it was offline.
                if stop
                    .run_until_cancelled(async { guilds_listed.wait_for(|taken| *taken).await.is_ok() })
                    .await
                    == Some(true)
                {
                    tokio::join!(
                        stop.run_until_cancelled(schedule(&link)),
                        outbox::run(link.clone(), stop.clone(), delivered)
                    );
                }
            }
        });
        Ok(Self { link, dispatcher, health_addr, failure, delivered, tasks, stop: guard })
    }

    /// Waits until every shard has connected, and returns the link that invites the bot to a server.
    pub async fn connected(&self) -> Option<String> {
        self.dispatcher.guilds_listed.clone().wait_for(|taken| *taken).await.ok()?;
        self.link.monitor.online().await;
        self.link.identity.get().map(|identity| discord::invite_link(identity.application))
    }

    /// Waits until Discord refuses the bot for good.
    pub async fn failed(&self) -> GatewayError {
        let failure =
            self.failure.clone().wait_for(Option::is_some).await.ok().and_then(|failure| failure.clone());
        match failure {
            Some(failure) => failure,
            None => std::future::pending().await,
        }
    }

    pub fn health_addr(&self) -> Option<SocketAddr> {
        self.health_addr
    }

    /// Does all that is due by the clock, and waits until it has been sent.
    pub async fn settle(&self) -> store::Result<()> {
        run_jobs(&self.link).await?;
        loop {
            let delivered = self.delivered.notified();
            if self.link.app.outbox_is_idle().await? {
                return Ok(());
            }
            // The outbox also empties without a delivery, as when a server is paused.
            timeout(SCHEDULER_TICK, delivered).await.ok();
        }
    }

    /// Takes no more events, finishes the work in hand, and closes the database.
    pub async fn stop(self) {
        drop(self.stop);
        let finish = async {
            for tasks in [&self.tasks, &self.dispatcher.work] {
                tasks.close();
                tasks.wait().await;
            }
        };
        if timeout(LONGEST_STOP, finish).await.is_err() {
            tracing::warn!("stopping with work in hand; the next start picks it up");
        }
        self.link.app.close().await;
    }
}

async fn run_jobs(link: &Context) -> store::Result<()> {
    link.app.run_jobs(link.monitor.is_online(), || link.monitor.scheduler_worked()).await
}

async fn schedule(link: &Context) {
    let mut moves = link.app.clock().moves();
    let mut is_failing = false;
    loop {
        let outcome = link.catch_panic(run_jobs(link)).await.unwrap_or(Ok(()));
        match &outcome {
            Err(error) if !is_failing => {
                tracing::error!(%error, "the scheduler cannot work, and will keep trying")
            }
            Ok(()) if is_failing => tracing::info!("the scheduler works again"),
            _ => {}
        }
        is_failing = outcome.is_err();
        tokio::select! {
            () = sleep(SCHEDULER_TICK) => {}
            _ = moves.changed() => {}
        }
    }
}
