//! Erasing the data of a member or of a server.

use super::{App, Result, moderation};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::AdminAction;
use crate::request::Caller;
use crate::store::batch_jobs::{self, BatchJob, BatchJobId};
use crate::store::{self, erasure, outbox, players, servers};
use crate::view::admin::Progress;

impl App {
    /// Erases a member's data in every server, or for an admin in theirs.
    pub(super) async fn erase_member(
        &self,
        user: UserId,
        admin: Option<&Caller>,
        now: Time,
    ) -> Result<Progress> {
        let server = admin.map(|admin| admin.server);
        let mut db = self.store.write().await?;
        self.keep_limits(&mut db, user, server, now).await?;
        let job = batch_jobs::add(&mut db, BatchJob::EraseMember { user, server }).await?;
        for played_in in players::servers_of(&mut db, user).await? {
            if server.is_none_or(|server| server == played_in) {
                outbox::follow_standings(&mut db, played_in, now).await?;
            }
        }
        erasure::begin_member(&mut db, user, server, job).await?;
        if let Some(admin) = admin
            && servers::get(&mut db, admin.server).await?.is_some()
        {
            // The record leaves out whom it was, as that would keep what was to be erased.
            moderation::log(&mut db, admin, AdminAction::Forget, (None, None), now).await?;
        }
        db.commit().await?;
        Ok(self.work_at(job).await)
    }

    pub(super) async fn begin_erasing_server(&self, server: ServerId) -> store::Result<BatchJobId> {
        let mut db = self.store.write().await?;
        erasure::begin_server(&mut db, server).await?;
        let job = batch_jobs::add(&mut db, BatchJob::EraseServer(server)).await?;
        db.commit().await?;
        Ok(job)
    }
}
