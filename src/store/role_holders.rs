//! The members who may hold a champion's role, and what went wrong with a server's roles.

use super::columns::read;
use super::{Db, Result, Run};
use crate::game::ids::{RoleId, ServerId, UserId};
use crate::game::role::RoleProblem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub server: ServerId,
    pub user: UserId,
    pub role: RoleId,
}

pub async fn in_server(db: &mut Db, server: ServerId) -> Result<Vec<Holder>> {
    let holders = sqlx::query_as!(
        Holder,
        r#"SELECT server_id AS "server: ServerId", user_id AS "user: UserId", role_id AS "role: RoleId"
           FROM role_holders
           WHERE server_id = ?"#,
        server
    );
    Ok(holders.fetch_all(db).await?)
}

/// Returns false, having stored nothing, if the member's data has been erased.
pub async fn save(db: &mut Db, holder: Holder) -> Result<bool> {
    sqlx::query!(
        "INSERT OR REPLACE INTO role_holders (server_id, user_id, role_id)
         SELECT server_id, user_id, ?3 FROM players WHERE server_id = ?1 AND user_id = ?2",
        holder.server,
        holder.user,
        holder.role
    )
    .changes(db)
    .await
}

pub async fn remove(db: &mut Db, holder: Holder) -> Result<()> {
    sqlx::query!(
        "DELETE FROM role_holders WHERE server_id = ? AND user_id = ? AND role_id = ?",
        holder.server,
        holder.user,
        holder.role
    )
    .run(db)
    .await
}

pub async fn set_problem(db: &mut Db, server: ServerId, problem: Option<RoleProblem>) -> Result<()> {
    let json = problem.map(|problem| serde_json::json!(problem).to_string());
    sqlx::query!("UPDATE servers SET role_problem = ? WHERE id = ?", json, server).run(db).await
}

pub async fn problem(db: &mut Db, server: ServerId) -> Result<Option<RoleProblem>> {
    let json = sqlx::query_scalar!("SELECT role_problem FROM servers WHERE id = ?", server)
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
    let role = sqlx::query_scalar!("SELECT ping_role_id FROM servers WHERE id = ?", server);
    if role.fetch_optional(&mut *db).await?.flatten().map(RoleId).is_none_or(exists) {
        return Ok(false);
    }
    sqlx::query!("UPDATE servers SET ping_role_id = NULL, ping_role_gone = 1 WHERE id = ?", server)
        .changes(db)
        .await
}

/// Whether the ping role was dropped after the last `/setup`.
pub async fn ping_role_is_gone(db: &mut Db, server: ServerId) -> Result<bool> {
    let row = sqlx::query!("SELECT id FROM servers WHERE id = ? AND ping_role_gone", server);
    Ok(row.fetch_optional(db).await?.is_some())
}

pub async fn clear_problems(db: &mut Db, server: ServerId) -> Result<()> {
    sqlx::query!("UPDATE servers SET role_problem = NULL, ping_role_gone = 0 WHERE id = ?", server)
        .run(db)
        .await
}
