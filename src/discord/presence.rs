//! Follows which servers the bot is in and which roles they have, and stores each change in the order in which it happened.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Event, GuildId, Ready, UnknownEvent};
use tokio::sync::{mpsc, watch};

use super::Context;
use crate::app::background::presence::Presence;
use crate::game::ids::{RoleId, ServerId};

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// Every start announces every server, so changes are stored many to a transaction.
const MAX_BATCH: usize = 1_024;

pub struct PresenceRecorder {
    changes: mpsc::UnboundedSender<Presence>,
}

impl PresenceRecorder {
    /// Starts the task that stores the changes, which ends when the recorder is dropped. The receiver
    /// becomes true once every shard's list of servers is stored.
    pub fn start(context: Arc<Context>) -> (Self, watch::Receiver<bool>) {
        let (changes, receiver) = mpsc::unbounded_channel();
        let (listed_sender, guilds_listed) = watch::channel(false);
        tokio::spawn(store_changes(context, receiver, listed_sender));
        (Self { changes }, guilds_listed)
    }

    /// Queues the changes that an event reports. This never waits.
    pub fn record(&self, event: &Event) {
        let roles = match event {
            Event::GuildCreate(event) => {
                let roles = event.guild.roles.keys().map(|role| RoleId::new(role.get()));
                Some(Presence::RoleList(ServerId::new(event.guild.id.get()), roles.collect()))
            }
            Event::GuildRoleDelete(event) => Some(Presence::RoleDeleted(
                ServerId::new(event.guild_id.get()),
                RoleId::new(event.role_id.get()),
            )),
            Event::Unknown(event) if event.kind == "GUILD_CREATE" => roles_in_unreadable(event),
            _ => None,
        };
        for change in roles.into_iter().chain(change_in(event)) {
            self.changes.send(change).ok();
        }
    }
}

fn roles_in_unreadable(event: &UnknownEvent) -> Option<Presence> {
    let roles = event.value["roles"].as_array()?.iter().map(|role| role["id"].as_str()?.parse().ok());
    Some(Presence::RoleList(event.value["id"].as_str()?.parse().ok()?, roles.collect::<Option<_>>()?))
}

fn change_in(event: &Event) -> Option<Presence> {
    let joined = |guild: GuildId, locale: &str| {
        Some(Presence::Joined(ServerId::new(guild.get()), Some(locale.to_owned())))
    };
    match event {
        Event::Ready(event) => Some(guild_list(&event.ready)),
        Event::GuildCreate(event) => joined(event.guild.id, &event.guild.preferred_locale),
        Event::GuildUpdate(event) => joined(event.guild.id, &event.guild.preferred_locale),
        Event::GuildDelete(event) => {
            let server = ServerId::new(event.guild.id.get());
            Some(if event.guild.unavailable {
                Presence::Unavailable(server)
            } else {
                Presence::Removed(server)
            })
        }
        Event::Unknown(event) => change_in_unreadable(event),
        _ => None,
    }
}

fn guild_list(ready: &Ready) -> Presence {
    let (shard, shards) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
    tracing::info!(shard, shards, servers = ready.guilds.len(), "connected");
    let servers = ready.guilds.iter().map(|guild| ServerId::new(guild.id.get())).collect();
    Presence::GuildList { shard, shards, servers }
}

/// serenity reports a GUILD_CREATE that it cannot parse as unknown. Only its id is needed here.
fn change_in_unreadable(event: &UnknownEvent) -> Option<Presence> {
    match (event.kind.as_str(), event.value["id"].as_str().and_then(|id| id.parse().ok())) {
        ("GUILD_CREATE", Some(id)) => (event.value["unavailable"] != true)
            .then_some(Presence::Joined(id, event.value["preferred_locale"].as_str().map(str::to_owned))),
        ("READY" | "GUILD_CREATE" | "GUILD_DELETE", _) => {
            // The payload is not logged, as it may hold the session's id.
            tracing::warn!(kind = event.kind, "an event could not be read");
            None
        }
        // Discord sends many kinds of event that serenity does not know and the bot does not use.
        _ => None,
    }
}

/// While the database is failing, the same batch is tried again, so that no change is lost or reordered.
async fn store_changes(
    context: Arc<Context>,
    mut changes: mpsc::UnboundedReceiver<Presence>,
    guilds_listed: watch::Sender<bool>,
) {
    let mut batch = Vec::new();
    let mut shards_listed = HashSet::new();
    while changes.recv_many(&mut batch, MAX_BATCH).await > 0 {
        while let Err(error) = context.app.note_presence(&batch).await {
            if changes.is_closed() {
                return;
            }
            tracing::error!(%error, "could not store which servers the bot is in");
            tokio::time::sleep(RETRY_AFTER).await;
        }
        for change in batch.drain(..) {
            if let Presence::GuildList { shard, shards, .. } = change {
                shards_listed.insert(shard);
                if shards_listed.len() >= shards as usize {
                    guilds_listed.send_replace(true);
                }
            }
        }
    }
}
