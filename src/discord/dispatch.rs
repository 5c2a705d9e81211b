//! Takes events from the gateway, in order, and starts the work for each.

use std::{
    collections::{HashSet, VecDeque},
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use serenity::all::{Event, Message, Ready};
use tokio::{
    runtime::Handle,
    sync::{mpsc, watch},
};
use tokio_util::task::TaskTracker;

use super::{
    Context, Identity,
    answer::Origin,
    commands,
    rest::RestError,
    translate::{
        Incoming, {self},
    },
    user_queue::UserQueues,
};
use crate::{
    app::{presence::Presence, reply::Outcome},
    game::ids::ServerId,
    request::{Caller, Request, error::UserError},
    view,
};

/// How many events are remembered, so that a repeat is not answered twice. The store separately makes
/// sure that no press is applied twice, however late it repeats.
const EVENTS_REMEMBERED: usize = 16_384;
const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// Sees each request before the app does. Tests use it to make a handler panic.
pub type Observer = Arc<dyn Fn(&Caller, &Request) + Send + Sync>;

#[derive(Default)]
struct Recent {
    ids: HashSet<u64>,
    order: VecDeque<u64>,
}

pub struct Dispatcher {
    link: Arc<Context>,
    runtime: Handle,
    lanes: Arc<UserQueues>,
    recent: Mutex<Recent>,
    presence: mpsc::UnboundedSender<Presence>,
    observer: Option<Observer>,
    /// The interactions and replies in hand.
    pub work: TaskTracker,
    /// True once every shard's list of servers is stored.
    pub guilds_listed: watch::Receiver<bool>,
}

impl Dispatcher {
    pub fn new(
        link: Arc<Context>,
        member_actions_per_second: NonZeroU32,
        observer: Option<Observer>,
    ) -> Arc<Self> {
        let (presence, changes) = mpsc::unbounded_channel();
        let (listed, guilds_listed) = watch::channel(false);
        tokio::spawn(store_presence(link.clone(), changes, listed));
        Arc::new(Self {
            link,
            runtime: Handle::current(),
            lanes: UserQueues::new(member_actions_per_second),
            recent: Mutex::default(),
            presence,
            observer,
            work: TaskTracker::new(),
            guilds_listed,
        })
    }

    /// Never waits, so that events keep their order however serenity schedules its handlers.
    pub(super) fn take(self: &Arc<Self>, event: &Event) {
        let presence = match event {
            Event::InteractionCreate(event) => {
                return translate::interaction(&event.interaction).map_or((), |it| self.interaction(it));
            }
            Event::MessageCreate(event) => return self.message(&event.message),
            Event::Ready(event) => self.ready(&event.ready),
            Event::GuildCreate(event) => Presence::Joined(ServerId::new(event.guild.id.get())),
            Event::GuildDelete(event) if event.guild.unavailable => {
                Presence::Unavailable(ServerId::new(event.guild.id.get()))
            }
            Event::GuildDelete(event) => Presence::Removed(ServerId::new(event.guild.id.get())),
            // The payload is not logged, as it may hold a token.
            Event::Unknown(event) => match event.value["id"].as_str().and_then(|id| id.parse().ok()) {
                Some(id) if event.kind == "GUILD_CREATE" && event.value["unavailable"] != true => {
                    Presence::Joined(id)
                }
                _ => return tracing::warn!(kind = event.kind, "an event could not be read"),
            },
            _ => return,
        };
        self.presence.send(presence).ok();
    }

    fn is_repeat(&self, id: u64) -> bool {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        if recent.ids.contains(&id) {
            return true;
        }
        if recent.order.len() == EVENTS_REMEMBERED
            && let Some(oldest) = recent.order.pop_front()
        {
            recent.ids.remove(&oldest);
        }
        recent.order.push_back(id);
        !recent.ids.insert(id)
    }

    fn ready(&self, ready: &Ready) -> Presence {
        let identity = Identity { application: ready.application.id, user: ready.user.id };
        if self.link.identity.set(identity).is_ok() {
            self.runtime.spawn(register_commands(Arc::downgrade(&self.link), identity));
        }
        let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        tracing::info!(shard, shards, servers = ready.guilds.len(), "connected");
        Presence::GuildList {
            shard,
            shards,
            servers: ready.guilds.iter().map(|guild| ServerId::new(guild.id.get())).collect(),
        }
    }

    fn interaction(self: &Arc<Self>, Incoming { ticket, caller, request }: Incoming) {
        if self.is_repeat(ticket.id.get()) {
            return;
        }
        // Keystrokes change nothing and cannot be deferred, so they skip the queue.
        let queues = ticket.origin != Origin::Autocomplete;
        let mut place =
            caller.as_ref().filter(|_| queues).and_then(|caller| self.lanes.join(caller.player.id));
        let this = self.clone();
        let task = async move {
            let work = async {
                let Some(caller) = &caller else { return Outcome::private(UserError::NotInServer.message()) };
                match &mut place {
                    Some(place) => place.turn().await,
                    None if queues => return Outcome::private(UserError::TooFast.message()),
                    None => {}
                }
                let handled = this.link.catch_panic(Box::pin(this.handle(caller, request))).await;
                handled.unwrap_or_else(|| Outcome::private(view::error::apology()))
            };
            this.link.answer(&ticket, work).await;
        };
        self.work.spawn_on(task, &self.runtime);
    }

    async fn handle(&self, caller: &Caller, request: Request) -> Outcome {
        if let Some(observer) = &self.observer {
            observer(caller, &request);
        }
        self.link.app.handle(caller, request, &*self.link).await
    }

    fn message(self: &Arc<Self>, message: &Message) {
        let Some((caller, reply)) =
            self.link.read_reply(message).filter(|_| !self.is_repeat(message.id.get()))
        else {
            return;
        };
        let Some(mut place) = self.lanes.join(caller.player.id) else { return };
        let this = self.clone();
        let task = async move {
            place.turn().await;
            let answer = this.link.catch_panic(this.link.app.handle_reply(&caller, &reply)).await.flatten();
            drop(place);
            if let Some(answer) = answer {
                this.link.answer_reply(&caller, answer).await;
            }
        };
        self.work.spawn_on(task, &self.runtime);
    }
}

async fn register_commands(link: std::sync::Weak<Context>, identity: Identity) {
    while let Some(link) = link.upgrade() {
        match commands::register(&link.rest, identity.application).await {
            Ok(()) => return tracing::info!("slash commands registered"),
            Err(error @ RestError::Refused { .. }) => {
                return tracing::error!(%error, "slash commands were not registered");
            }
            Err(error) => tracing::warn!(%error, "slash commands are not registered yet"),
        }
        drop(link);
        tokio::time::sleep(15 * RETRY_PAUSE).await;
    }
}

/// Stores comings and goings in the order they happened, waiting out a database that is failing.
async fn store_presence(
    link: Arc<Context>,
    mut changes: mpsc::UnboundedReceiver<Presence>,
    listed: watch::Sender<bool>,
) {
    let mut batch = Vec::new();
    let mut shards_seen = HashSet::new();
    while changes.recv_many(&mut batch, 1_024).await > 0 {
        while let Err(error) = link.app.note_presence(&batch).await {
            if changes.is_closed() {
                return;
            }
            tracing::error!(%error, "could not store which servers the bot is in");
            tokio::time::sleep(RETRY_PAUSE).await;
        }
        for change in batch.drain(..) {
            if let Presence::GuildList { shard, shards, .. } = change {
                shards_seen.insert(shard);
                if shards_seen.len() >= shards as usize {
                    listed.send_replace(true);
                }
            }
        }
    }
}
