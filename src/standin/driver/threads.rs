//! What moderators do with threads, and who is in one.

use crate::standin::StandIn;
use crate::standin::model::thread::{Thread, ThreadLimits};
use crate::standin::model::world::{BOT, Channel, OWNER};

/// A private thread as it is at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrivateThread {
    pub id: u64,
    pub name: String,
    /// Without the bot.
    pub members: Vec<u64>,
    /// Whether its members can bring others in.
    pub is_invitable: bool,
}

impl StandIn {
    /// A public thread in a channel.
    pub fn add_thread(&self, parent: u64, name: &str) -> u64 {
        let guild = Some(self.guild_of(parent));
        self.change(|state| {
            let thread = Some(Thread::new(parent, OWNER, state.now()));
            let id =
                state.world.add_channel(Channel { name: name.into(), guild, thread, ..Channel::default() });
            state.announce_channel(id, "THREAD_CREATE");
            id
        })
    }

    /// Archives a thread. One that is locked only a moderator can open again.
    pub fn archive_thread(&self, id: u64, locked: bool) {
        self.change(|state| {
            let thread = state.world.channel_mut(id).thread.as_mut().expect("no such thread");
            (thread.is_archived, thread.is_locked) = (true, locked);
        });
    }

    /// Sets how many threads a guild may have open, and how many members each may have, the bot included.
    pub fn limit_threads(&self, active_in_a_guild: usize, members: usize) {
        self.change(|state| state.thread_limits = ThreadLimits { active_in_a_guild, members });
    }

    /// The private threads of a guild, oldest first.
    pub fn private_threads(&self, guild: u64) -> Vec<PrivateThread> {
        let world = &self.state().world;
        let private = |&id: &u64| {
            let thread = world.thread(id).filter(|thread| thread.is_private)?;
            let members = thread.members.iter().copied().filter(|&member| member != BOT).collect();
            let name = world.channels[&id].name.clone();
            Some(PrivateThread { id, name, members, is_invitable: thread.is_invitable })
        };
        world.guilds[&guild].channels.iter().filter_map(private).collect()
    }
}
