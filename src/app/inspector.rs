//! What the app needs from Discord about a channel, a thread or a role while it answers. It asks through a trait.

use super::App;
use crate::catalogue::Language;
use crate::game::ids::{ChannelId, EventId, MessageId, RoleId, ServerId, UserId};
use crate::game::role::RoleProblem;
use crate::request::Caller;
use crate::request::error::{DiscussError, Permission};
use crate::store::role_holders::Holder;

/// Where a server's posts would go.
#[derive(Clone, Copy, Debug)]
pub struct ChannelQuery {
    pub server: ServerId,
    pub channel: ChannelId,
    pub ping_role: Option<RoleId>,
    /// Today's post, if it was sent to that channel.
    pub post: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub enum ChannelReport {
    /// The channel is gone, or is not an ordinary text channel of that server.
    BadChannel,
    /// The server has the commands but not the bot, which this link adds.
    NotInvited(String),
    /// The bot lacks these permissions there.
    MissingPermissions(Vec<Permission>),
    Usable {
        can_delete: bool,
        can_discuss: bool,
        role_is_pingable: bool,
        post_is_gone: bool,
    },
}

/// A day's private thread.
#[derive(Clone, Debug)]
pub struct NewThread {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The first part of its title, by which it is recognised.
    pub name: String,
    /// The rest of its title.
    pub date: String,
    /// No thread older than this is the server's own.
    pub setup_event: EventId,
}

pub trait ChannelInspector: Sync {
    /// Starts a thread, unless Discord has it already.
    fn start_thread(
        &self,
        thread: &NewThread,
    ) -> impl Future<Output = Result<ChannelId, DiscussError>> + Send;

    /// Takes a thread out of the archive, which fails if it is deleted or locked.
    fn reopen_thread(
        &self,
        server: ServerId,
        thread: ChannelId,
    ) -> impl Future<Output = Result<(), DiscussError>> + Send;

    fn add_to_thread(
        &self,
        server: ServerId,
        thread: ChannelId,
        user: UserId,
    ) -> impl Future<Output = Result<(), DiscussError>> + Send;

    /// Returns `None` if Discord could not be asked.
    fn inspect(&self, query: ChannelQuery) -> impl Future<Output = Option<ChannelReport>> + Send;

    /// Whether both the bot and the admin may hand a role out. Returns `None` if Discord could not be asked.
    fn inspect_role(
        &self,
        server: ServerId,
        role: RoleId,
        admin: UserId,
    ) -> impl Future<Output = Option<Result<(), RoleProblem>>> + Send;

    /// Takes a role from a member, and returns whether they are now without it.
    fn take_role(&self, holder: Holder) -> impl Future<Output = bool> + Send;
}

/// Reports every channel as usable. It is for code that fills a database with no Discord at hand.
pub struct AlwaysUsable;

impl ChannelInspector for AlwaysUsable {
    async fn start_thread(&self, _: &NewThread) -> Result<ChannelId, DiscussError> {
        Err(DiscussError::NotNow)
    }

    async fn reopen_thread(&self, _: ServerId, _: ChannelId) -> Result<(), DiscussError> {
        Err(DiscussError::NotNow)
    }

    async fn add_to_thread(&self, _: ServerId, _: ChannelId, _: UserId) -> Result<(), DiscussError> {
        Err(DiscussError::NotNow)
    }

    async fn inspect_role(&self, _: ServerId, _: RoleId, _: UserId) -> Option<Result<(), RoleProblem>> {
        Some(Ok(()))
    }

    async fn take_role(&self, _: Holder) -> bool {
        true
    }

    async fn inspect(&self, _: ChannelQuery) -> Option<ChannelReport> {
        Some(ChannelReport::Usable {
            can_delete: true,
            can_discuss: true,
            role_is_pingable: true,
            post_is_gone: false,
        })
    }
}

impl App {
    /// The language of what the bot says in a member's channel.
    pub async fn channel_language(&self, caller: &Caller) -> Language {
        self.public_language(caller).await.unwrap_or_default()
    }
}
