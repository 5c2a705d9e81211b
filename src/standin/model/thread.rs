//! What a thread has that a channel has not.

use std::collections::BTreeSet;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::created_at;
use super::wire::timestamp;
use super::world::Channel;

pub const PUBLIC_THREAD: u8 = 11;
pub const PRIVATE_THREAD: u8 = 12;

#[derive(Deserialize, Serialize)]
pub struct Thread {
    /// The channel that it is in, whose permissions it has.
    pub parent: u64,
    pub owner: u64,
    /// Only its members and those with Manage Threads can see it.
    pub is_private: bool,
    /// Whether someone without Manage Threads may add members.
    pub is_invitable: bool,
    pub is_archived: bool,
    pub is_locked: bool,
    pub members: BTreeSet<u64>,
    /// It is archived after this many minutes with no message.
    pub quiet_minutes: u32,
    #[serde(skip)]
    pub opened_at: DateTime<Utc>,
}

/// Discord gives no figures for these limits. A thousand of each is what its users report.
#[derive(Clone, Copy)]
pub struct ThreadLimits {
    pub active_in_a_guild: usize,
    pub members: usize,
}

impl Default for ThreadLimits {
    fn default() -> Self {
        Self { active_in_a_guild: 1000, members: 1000 }
    }
}

impl Thread {
    pub fn new(parent: u64, owner: u64, now: DateTime<Utc>) -> Self {
        Self {
            parent,
            owner,
            is_private: false,
            is_invitable: true,
            is_archived: false,
            is_locked: false,
            members: [owner].into(),
            quiet_minutes: 1440,
            opened_at: now,
        }
    }

    /// The fields that only a thread has.
    pub fn json(&self, messages: usize) -> Value {
        json!({
            "type": if self.is_private { PRIVATE_THREAD } else { PUBLIC_THREAD },
            "parent_id": self.parent.to_string(), "owner_id": self.owner.to_string(),
            "message_count": messages, "total_message_sent": messages, "member_count": self.members.len(),
            "thread_metadata": {
                "archived": self.is_archived, "locked": self.is_locked, "invitable": self.is_invitable,
                "auto_archive_duration": self.quiet_minutes, "archive_timestamp": timestamp(self.opened_at),
            },
        })
    }
}

impl Channel {
    /// Archives a thread that has been quiet for long enough.
    pub fn archive_if_quiet(&mut self, now: DateTime<Utc>) {
        let Some(thread) = &mut self.thread else { return };
        let last = self.history.last().map_or(thread.opened_at, |&id| created_at(id).max(thread.opened_at));
        thread.is_archived |= now - last >= TimeDelta::minutes(thread.quiet_minutes.into());
    }
}
