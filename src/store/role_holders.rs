//! The members who may hold a champion's role, and what went wrong with a server's roles.

use super::columns::read;
use super::{Db, Result};
use crate::game::ids::{RoleId, ServerId, UserId};
use crate::game::role::RoleProblem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub server: ServerId,
    pub user: UserId,
    pub role: RoleId,
}

pub async fn in_server(db: &mut Db, server: ServerId) -> Result<Vec<Holder>> {
    let rows = sqlx::query!("SELECT user_id, role_id FROM role_holders WHERE server_id = ?", server.0);
    let rows = rows.fetch_all(db).await?.into_iter();
    Ok(rows.map(|row| Holder { server, user: UserId(row.user_id), role: RoleId(row.role_id) }).collect())
}

/// Returns false, having stored nothing, if the member's data has been erased.
pub async fn save(db: &mut Db, holder: Holder) -> Result<bool> {
    let insert = sqlx::query!(
        "INSERT OR REPLACE INTO role_holders (server_id, user_id, role_id)
         SELECT server_id, user_id, ?3 FROM players WHERE server_id = ?1 AND user_id = ?2",
        holder.server.0,
        holder.user.0,
        holder.role.0
    );
    Ok(insert.execute(db).await?.rows_affected() > 0)
}

pub async fn remove(db: &mut Db, holder: Holder) -> Result<()> {
    sqlx::query!(
        "DELETE FROM role_holders WHERE server_id = ? AND user_id = ? AND role_id = ?",
        holder.server.0,
        holder.user.0,
        holder.role.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Removes a member in one server or in all, whether or not their role could be taken back.
pub async fn forget(db: &mut Db, user: UserId, server: Option<ServerId>) -> Result<()> {
    let server = server.map(|server| server.0);
    sqlx::query!("DELETE FROM role_holders WHERE user_id = ? AND coalesce(server_id = ?, 1)", user.0, server)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_problem(db: &mut Db, server: ServerId, problem: Option<RoleProblem>) -> Result<()> {
    let json = problem.map(|problem| serde_json::json!(problem).to_string());
    sqlx::query!("UPDATE servers SET role_problem = ? WHERE id = ?", json, server.0).execute(db).await?;
    Ok(())
}

pub async fn problem(db: &mut Db, server: ServerId) -> Result<Option<RoleProblem>> {
    let json = sqlx::query_scalar!("SELECT role_problem FROM servers WHERE id = ?", server.0)
        .fetch_optional(db)
        .await?;
    json.flatten().map(|json| read("problem", &json, |json| serde_json::from_str(json).ok())).transpose()
}

/// Stops pinging a server's role unless it still exists. Returns whether it was dropped.
pub async fn drop_ping_role_unless(
    db: &mut Db,
    server: ServerId,
    exists: impl FnOnce(RoleId) -> bool,
) -> Result<bool> {
    let role = sqlx::query_scalar!("SELECT ping_role_id FROM servers WHERE id = ?", server.0);
    if role.fetch_optional(&mut *db).await?.flatten().map(RoleId).is_none_or(exists) {
        return Ok(false);
    }
    sqlx::query!("UPDATE servers SET ping_role_id = NULL, ping_role_gone = 1 WHERE id = ?", server.0)
        .execute(db)
        .await?;
    Ok(true)
}

/// Whether the ping role was dropped after the last `/setup`.
pub async fn ping_role_is_gone(db: &mut Db, server: ServerId) -> Result<bool> {
    let row = sqlx::query!("SELECT id FROM servers WHERE id = ? AND ping_role_gone", server.0);
    Ok(row.fetch_optional(db).await?.is_some())
}

pub async fn clear_problems(db: &mut Db, server: ServerId) -> Result<()> {
    sqlx::query!("UPDATE servers SET role_problem = NULL, ping_role_gone = 0 WHERE id = ?", server.0)
        .execute(db)
        .await?;
    Ok(())
}
