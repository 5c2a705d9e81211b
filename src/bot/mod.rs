//! The running bot: its parts wired together, started and stopped.

mod background;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::OptionFuture;
use secrecy::SecretString;
use tokio::net::TcpListener;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;

use self::background::{SCHEDULER_TICK, run_backups, run_batch_jobs, run_jobs, run_scheduler};
use crate::app::App;
use crate::clock::Clock;
use crate::config::Settings;
use crate::discord::dispatch::{Dispatcher, Observer};
use crate::discord::gateway::{self, GatewayError};
use crate::discord::rest::Rest;
use crate::discord::{self, Context, outbox, tiles};
use crate::game::secret::Secret;
use crate::monitor::Monitor;
use crate::store::backups::Backups;
use crate::store::file::FileError;
use crate::store::{self, Store, kept_copies};
use crate::web::{self, WebSettings};

/// The first posts wait this long for the id with which `/play` can be tapped.
const WAIT_FOR_COMMANDS: Duration = Duration::from_secs(2);
/// Docker kills a container ten seconds after it asks it to stop.
const STOP_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("cannot use the database {}: {source}", path.display())]
    Database { path: PathBuf, source: FileError },
    #[error("cannot write to the database {}: {source}", path.display())]
    Store { path: PathBuf, source: store::Error },
    #[error("cannot serve /healthz on {addr}: {source}")]
    Health { addr: SocketAddr, source: std::io::Error },
    #[error("cannot serve the web board on {addr}: {source}")]
    Web { addr: SocketAddr, source: std::io::Error },
    #[error(transparent)]
    Gateway(#[from] GatewayError),
}

/// What a test or the playground can replace when it starts the bot.
pub struct StartOptions {
    pub clock: Clock,
    /// Becomes the secret of a new database.
    pub fresh_secret: Secret,
    pub observer: Option<Observer>,
}

impl StartOptions {
    pub fn new(clock: Clock) -> Self {
        Self { clock, fresh_secret: Secret(rand::random()), observer: None }
    }
}

pub struct Bot {
    context: Arc<Context>,
    dispatcher: Arc<Dispatcher>,
    health_addr: Option<SocketAddr>,
    web_addr: Option<SocketAddr>,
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
    let backups = Backups::new(&settings.database, &settings.backups);
    let app = async {
        let store = store.with_backup_folder(backups.folder.clone());
        let app = App::start(store, clock, settings.game.clone(), fresh_secret).await?;
        app.erase_again().await.map(|()| app)
    };
    let app = app.await.map_err(|source| StartError::Store { path: path(), source })?;
    kept_copies::correct_times(&settings.database, app.now());
    if let Some(warning) = backups.list(app.now()).await.warning() {
        tracing::error!("{warning}");
    }
    Ok(app)
}

impl Bot {
    /// Returns once the database is open and Discord has accepted the token.
    pub async fn start(
        settings: &Settings,
        token: SecretString,
        options: StartOptions,
    ) -> Result<Self, StartError> {
        let StartOptions { clock, fresh_secret, observer } = options;
        let app = Arc::new(open_app(settings, clock.clone(), fresh_secret).await?);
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
        let mut web_addr = None;
        if let Some(WebSettings { addr, url }) = settings.web.clone() {
            let failed = |source| StartError::Web { addr, source };
            let listener = TcpListener::bind(addr).await.map_err(failed)?;
            let addr = *web_addr.insert(listener.local_addr().map_err(failed)?);
            app.change_assets(|assets| assets.web_url = url.or_else(|| Some(format!("http://{addr}"))));
            tasks.spawn(stop.clone().run_until_cancelled_owned(web::serve(listener, app.clone())));
        }
        let rest = Rest::new(settings.access(token), monitor.clone());
        let plan = gateway::plan(&rest).await?;

        let context = Arc::new(Context::new(app, rest, monitor));
        let dispatcher = Dispatcher::new(
            context.clone(),
            settings.limits.member_actions_per_second,
            settings.limits.double_tap_ms,
            observer,
        );
        let (failed, failure) = watch::channel(None);
        let delivered = Arc::new(Notify::new());
        let backups = Backups::new(&settings.database, &settings.backups);
        tasks.spawn(stop.clone().run_until_cancelled_owned(run_backups(context.clone(), backups)));
        tasks.spawn(stop.clone().run_until_cancelled_owned(run_batch_jobs(context.clone())));
        tasks.spawn({
            let (context, dispatcher, stop) = (context.clone(), dispatcher.clone(), stop.clone());
            async move { failed.send_replace(gateway::run(&context, &dispatcher, plan, &stop).await.err()) }
        });
        tasks.spawn({
            let (context, mut guilds_listed, delivered) =
                (context.clone(), dispatcher.guilds_listed.clone(), delivered.clone());
            let uploads_tiles = settings.tiles;
            async move {
                // Nothing is posted before every shard has listed its servers, because until then the bot
                // does not know which servers removed it while it was offline.
                let listed = async {
                    let listed = guilds_listed.wait_for(|listed| *listed).await.is_ok();
                    timeout(WAIT_FOR_COMMANDS, context.app.commands_registered()).await.ok();
                    listed
                };
                if stop.run_until_cancelled(listed).await == Some(true) {
                    tokio::join!(
                        stop.run_until_cancelled(run_scheduler(&context)),
                        stop.run_until_cancelled(OptionFuture::from(
                            uploads_tiles.then(|| tiles::run(&context))
                        )),
                        outbox::run(context.clone(), stop.clone(), delivered)
                    );
                }
            }
        });
        Ok(Self { context, dispatcher, health_addr, web_addr, failure, delivered, tasks, stop: guard })
    }

    /// Waits until every shard has connected, and returns the link that invites the bot to a server.
    pub async fn connected(&self) -> Option<String> {
        self.dispatcher.guilds_listed.clone().wait_for(|listed| *listed).await.ok()?;
        self.context.monitor.wait_until_online().await;
        self.context.identity.get().map(|identity| discord::invite_link(identity.application))
    }

    /// Waits until Discord refuses the bot permanently.
    pub async fn failed(&self) -> GatewayError {
        let failure =
            self.failure.clone().wait_for(Option::is_some).await.ok().and_then(|failure| failure.clone());
        match failure {
            Some(failure) => failure,
            None => std::future::pending().await,
        }
    }

    /// Whether boards are drawn with the application's own emoji.
    pub fn has_tiles(&self) -> bool {
        self.context.app.has_tiles()
    }

    pub fn health_addr(&self) -> Option<SocketAddr> {
        self.health_addr
    }

    pub fn web_addr(&self) -> Option<SocketAddr> {
        self.web_addr
    }

    /// Does all that is due by the clock, and waits until it has been sent.
    pub async fn settle(&self) -> store::Result<()> {
        run_jobs(&self.context).await?;
        self.context.app.run_batch_jobs().await?;
        loop {
            let delivered = self.delivered.notified();
            if self.context.app.outbox_is_idle().await? {
                return Ok(());
            }
            // The outbox also empties without a delivery, as when a server is paused.
            timeout(SCHEDULER_TICK, delivered).await.ok();
        }
    }

    /// Takes no more events, finishes the work in progress, and closes the database.
    pub async fn stop(self) {
        drop(self.stop);
        let finish = async {
            for tasks in [&self.tasks, &self.dispatcher.tasks] {
                tasks.close();
                tasks.wait().await;
            }
        };
        if timeout(STOP_TIMEOUT, finish).await.is_err() {
            tracing::warn!("stopping with work in hand; the next start picks it up");
        }
        self.context.app.close().await;
    }
}
