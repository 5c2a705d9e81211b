//! Long work that has been asked for. It is recorded first, so that it finishes even after a restart.

use super::columns::read;
use super::{Db, Result, Run};
use crate::game::Date;
use crate::game::ids::{ServerId, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct BatchJobId(pub(super) i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatchJob {
    EraseServer(ServerId),
    /// Erases a member in one server, or in all.
    EraseMember {
        user: UserId,
        server: Option<ServerId>,
    },
    /// Brings each player's results and summaries into line with whether a day is void, in order of id.
    Recount {
        server: ServerId,
        date: Date,
        done_until: Option<UserId>,
    },
}

pub async fn add(db: &mut Db, job: BatchJob) -> Result<BatchJobId> {
    let (kind, server, date, user) = match job {
        BatchJob::EraseServer(server) => ("erase-server", Some(server), None, None),
        BatchJob::EraseMember { user, server } => ("erase-member", server, None, Some(user)),
        BatchJob::Recount { server, date, done_until } => ("recount", Some(server), Some(date), done_until),
    };
    let insert = sqlx::query!(
        "INSERT INTO batch_jobs (kind, server_id, date, user_id) VALUES (?, ?, ?, ?)",
        kind,
        server,
        date,
        user
    );
    Ok(BatchJobId(insert.execute(db).await?.last_insert_rowid()))
}

/// The batch jobs that are not done, oldest first.
pub async fn waiting(db: &mut Db) -> Result<Vec<BatchJobId>> {
    let ids = sqlx::query_scalar!(r#"SELECT id AS "id: BatchJobId" FROM batch_jobs ORDER BY id"#);
    Ok(ids.fetch_all(db).await?)
}

/// A batch job as it stands, unless it is done.
pub async fn get(db: &mut Db, id: BatchJobId) -> Result<Option<BatchJob>> {
    let row = sqlx::query!(
        r#"SELECT kind, server_id, date AS "date?: Date", user_id FROM batch_jobs WHERE id = ?"#,
        id
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    let (server, user) = (row.server_id.map(ServerId), row.user_id.map(UserId));
    read("job", &row.kind, |kind| match kind {
        "erase-server" => Some(BatchJob::EraseServer(server?)),
        "erase-member" => Some(BatchJob::EraseMember { user: user?, server }),
        "recount" => Some(BatchJob::Recount { server: server?, date: row.date?, done_until: user }),
        _ => None,
    })
    .map(Some)
}

pub async fn set_done_until(db: &mut Db, id: BatchJobId, user: UserId) -> Result<()> {
    sqlx::query!("UPDATE batch_jobs SET user_id = ? WHERE id = ?", user, id).run(db).await
}

pub async fn remove(db: &mut Db, id: BatchJobId) -> Result<()> {
    sqlx::query!("DELETE FROM batch_jobs WHERE id = ?", id).run(db).await
}
