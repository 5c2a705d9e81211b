//! The gateway: which session gets which event.

mod handshake;
mod session;
mod socket;

use chrono::{DateTime, Utc};
pub use handshake::IDENTIFIES_PER_DAY;
use serde_json::Value;
pub use session::Disconnect;
use session::Session;
pub use socket::connect;
use tokio::time::Instant;

use super::faults::EventFault;
use super::state::State;

/// Interactions need no intent.
pub const NO_INTENT: u64 = 0;
pub const GUILDS: u64 = 1;
pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const DIRECT_MESSAGES: u64 = 1 << 12;

#[derive(Default)]
pub struct Gateway {
    sessions: Vec<Session>,
    /// The identifies counted against the daily limit, and when that limit resets.
    pub identifies_spent: u64,
    allowance_renews: DateTime<Utc>,
    pub refusing_until: Option<Instant>,
}

impl Gateway {
    pub fn disconnect(&mut self, disconnect: Disconnect) {
        self.sessions.retain_mut(|session| session.disconnect(disconnect));
    }

    pub fn connected_shards(&self) -> impl Iterator<Item = (u64, u64)> {
        self.sessions.iter().filter(|session| session.is_connected()).map(|session| session.shard)
    }

    pub fn is_fully_connected(&self) -> bool {
        let Some((_, total)) = self.connected_shards().last() else { return false };
        (0..total).all(|id| self.connected_shards().any(|shard| shard == (id, total)))
    }
}

impl State {
    /// Sends an event to the sessions that should get it, and builds it only if there are any.
    /// Returns whether a fault made it go out twice.
    pub fn dispatch(
        &mut self,
        guild: Option<u64>,
        intent: u64,
        name: &str,
        data: impl FnOnce(&Self) -> Value,
    ) -> bool {
        // An interaction can come from a guild that the bot is not in.
        let in_reach =
            intent == NO_INTENT || guild.is_none_or(|guild| self.world.bot_guilds().contains(&guild));
        if !(in_reach && self.gateway.sessions.iter().any(|session| session.wants(guild, intent))) {
            return false;
        }
        let mut data = data(self);
        if let Some(rewrite) = &self.faults.rewrite {
            rewrite(name, &mut data);
        }
        let data = serde_json::to_string(&data).expect("a JSON value can be written");
        let fault = self.faults.for_event();
        self.counts.faults += u64::from(fault.is_some());
        let repeated = matches!(fault, Some(EventFault::Repeat));
        self.gateway.sessions.retain_mut(|session| {
            if !session.wants(guild, intent) {
                return true;
            }
            if let Some(EventFault::Disconnect(disconnect)) = fault
                && !session.disconnect(disconnect)
            {
                return false;
            }
            (0..=u8::from(repeated)).for_each(|_| session.dispatch(name, &data));
            true
        });
        repeated
    }
}
