//! Which servers the bot is in, and which roles they still have. Nothing is posted to a server that it is away from.

use std::collections::HashSet;

use crate::app::App;
use crate::game::Time;
use crate::game::ids::{RoleId, ServerId};
use crate::store::{self, Change, outbox, role_holders, servers};

#[derive(Clone, Debug)]
pub enum Presence {
    /// The bot is in the server, which has this locale if Discord gave one.
    Joined(ServerId, Option<String>),
    Unavailable(ServerId),
    Removed(ServerId),
    /// All the roles of a server. Any other was deleted while the bot was offline.
    RoleList(ServerId, Vec<RoleId>),
    RoleDeleted(ServerId, RoleId),
    /// All the servers of one shard. The bot was removed from any other while it was offline.
    GuildList {
        shard: u32,
        shards: u32,
        servers: HashSet<ServerId>,
    },
}

/// Drops a ping role that no longer exists. A post may have gone out with it already, so that is edited.
async fn follow_roles(
    db: &mut Change,
    server: ServerId,
    exists: impl FnOnce(RoleId) -> bool,
    now: Time,
) -> store::Result<()> {
    if role_holders::drop_ping_role_unless(db, server, exists).await? {
        outbox::follow_standings(db, server, now).await?;
    }
    Ok(())
}

impl App {
    pub async fn note_presence(&self, changes: &[Presence]) -> store::Result<()> {
        let now = self.now();
        let mut db = self.store.write().await?;
        // Every start announces every server, and only those that were away need writing.
        let mut away: HashSet<ServerId> = servers::away(&mut db).await?.into_iter().collect();
        for change in changes {
            match change {
                Presence::Joined(id, locale) => {
                    if let Some(locale) = locale {
                        servers::set_locale(&mut db, *id, locale).await?;
                    }
                    if away.remove(id) {
                        servers::rejoin(&mut db, *id, now).await?;
                    }
                }
                Presence::Unavailable(id) | Presence::Removed(id) => {
                    away.insert(*id);
                    servers::leave(&mut db, *id, matches!(change, Presence::Removed(_)), now).await?;
                }
                Presence::RoleList(id, roles) => {
                    follow_roles(&mut db, *id, |role| roles.contains(&role), now).await?;
                }
                Presence::RoleDeleted(id, gone) => {
                    follow_roles(&mut db, *id, |role| role != *gone, now).await?
                }
                Presence::GuildList { shard, shards, servers: present } => {
                    // A listed server has the bot, so it must not be erased. It is unavailable until its own event comes.
                    for &id in away.intersection(present) {
                        servers::rejoin(&mut db, id, now).await?;
                        servers::leave(&mut db, id, false, now).await?;
                    }
                    // This is how Discord assigns a server to a shard.
                    let is_on_shard =
                        |id: ServerId| (id.get() >> 22) % u64::from(*shards) == u64::from(*shard);
                    for id in servers::joined(&mut db).await? {
                        if is_on_shard(id) && !present.contains(&id) {
                            away.insert(id);
                            servers::leave(&mut db, id, true, now).await?;
                        }
                    }
                }
            }
        }
        db.commit().await
    }
}
