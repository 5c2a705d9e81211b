//! The methods with which callers set up guilds, act as members, inject faults and observe the bot.

mod actor;
mod faults;
mod observe;
mod pending;
mod roles;
mod saved;
mod setup;
mod snapshot;
mod threads;

pub use actor::Actor;
pub use pending::Pending;
pub use snapshot::{GuildMember, Snapshot};
pub use threads::PrivateThread;
