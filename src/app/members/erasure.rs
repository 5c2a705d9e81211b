//! Erasing the data of a member or of a server.

use std::path::PathBuf;

use crate::app::admin::moderation;
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::AdminAction;
use crate::request::Caller;
use crate::store::batch_jobs::{self, BatchJob, BatchJobId};
use crate::store::erasure_log::{self, Erasure, Subject};
use crate::store::kept_copies::KEPT_FOR;
use crate::store::{self, Change, erasure, outbox, players, servers};
use crate::view::admin::Completion;

impl App {
    /// Erases a member's data in every server, or for an admin in theirs.
    pub(crate) async fn erase_member(
        &self,
        user: UserId,
        admin: Option<&Caller>,
        now: Time,
    ) -> Result<Completion> {
        let mut db = self.store.write().await?;
        let job = self
            .begin_and_record(&mut db, Subject::Member(user, admin.map(|admin| admin.server)), now)
            .await?;
        if let Some(admin) = admin
            && servers::get(&mut db, admin.server).await?.is_some()
        {
            // The record leaves out whom it was, as that would keep what was to be erased.
            moderation::log(&mut db, admin, AdminAction::Forget, (None, None), now).await?;
        }
        db.commit().await?;
        self.list_erasures().await;
        Ok(self.work_at(job).await)
    }

    pub(crate) async fn begin_erasing_server(&self, server: ServerId) -> store::Result<BatchJobId> {
        let mut db = self.store.write().await?;
        let job = self.begin_and_record(&mut db, Subject::Server(server), self.now()).await?;
        db.commit().await?;
        self.list_erasures().await;
        Ok(job)
    }

    async fn begin_and_record(
        &self,
        db: &mut Change,
        subject: Subject,
        now: Time,
    ) -> store::Result<BatchJobId> {
        erasure_log::add(db, rand::random(), &Erasure::new(subject, &self.secret, now)).await?;
        self.begin_erasure(db, subject, now).await
    }

    async fn begin_erasure(&self, db: &mut Change, subject: Subject, now: Time) -> store::Result<BatchJobId> {
        match subject {
            Subject::Server(server) => {
                erasure::begin_server(db, server).await?;
                batch_jobs::add(db, BatchJob::EraseServer(server)).await
            }
            Subject::Member(user, server) => {
                self.keep_limits(db, user, server, now).await?;
                let job = batch_jobs::add(db, BatchJob::EraseMember { user, server }).await?;
                for played_in in players::servers_of(db, user).await? {
                    if server.is_none_or(|server| server == played_in) {
                        outbox::follow_standings(db, played_in, now).await?;
                    }
                }
                erasure::begin_member(db, user, server, job).await?;
                Ok(job)
            }
        }
    }

    /// A backup disk that fails must not stop an erasure. The database has the record, and the next try lists it.
    pub async fn list_erasures(&self) {
        if let Err(error) = self.store.list_erasures(&self.secret).await {
            tracing::error!(%error, "cannot list the erasures beside the backups, and will try again within the hour");
        }
    }

    /// Repeats the erasures that a restored database has not had. It must end before anyone plays.
    pub async fn erase_again(&self) -> store::Result<()> {
        let listed = self.store.listed_erasures(&self.secret).await.unwrap_or_else(|error| {
            tracing::error!(%error, "if a backup was restored, what was erased after it is back until this is mended");
            Default::default()
        });
        let missed = erasure_log::missed(&mut *self.store.read().await?, listed, &self.secret).await?;
        if missed.is_empty() {
            return Ok(());
        }
        let mut db = self.store.write().await?;
        for (id, erasure, subject) in &missed {
            erasure_log::add(&mut db, *id, erasure).await?;
            if let Some(subject) = *subject {
                self.begin_erasure(&mut db, subject, self.now()).await?;
            }
        }
        db.commit().await?;
        tracing::info!(erasures = missed.len(), "repeating the erasures that came after this backup");
        self.run_batch_jobs().await
    }

    /// Drops the keyed hashes that none of `copies` needs. Each stays for a while in any case, for the sake of copies
    /// that the host keeps elsewhere.
    pub async fn drop_old_erasures(&self, copies: &[PathBuf], now: Time) -> store::Result<()> {
        erasure_log::drop_unneeded(&self.store, copies, now - KEPT_FOR).await
    }
}
