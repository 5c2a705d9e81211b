//! The members to whom the bot has given a champion's role.

use super::columns::read;
use super::{Db, Result};
use crate::game::Keyed;
use crate::game::ids::{RoleId, ServerId, UserId};
use crate::game::role::RoleProblem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holder {
    pub user: UserId,
    pub role: RoleId,
    /// False while it is unknown whether Discord has given the role.
    pub confirmed: bool,
}

pub async fn list(db: &mut Db, server: ServerId) -> Result<Vec<Holder>> {
    let rows =
        sqlx::query!("SELECT user_id, role_id, confirmed FROM role_holders WHERE server_id = ?", server.0)
            .fetch_all(db)
            .await?;
    Ok(rows
        .into_iter()
        .map(|row| Holder {
            user: UserId(row.user_id),
            role: RoleId(row.role_id),
            confirmed: row.confirmed != 0,
        })
        .collect())
}

pub async fn save(db: &mut Db, server: ServerId, holder: Holder) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO role_holders (server_id, user_id, role_id, confirmed) VALUES (?, ?, ?, ?)",
        server.0,
        holder.user.0,
        holder.role.0,
        holder.confirmed
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn remove(db: &mut Db, server: ServerId, holder: Holder) -> Result<()> {
    sqlx::query!(
        "DELETE FROM role_holders WHERE server_id = ? AND user_id = ? AND role_id = ?",
        server.0,
        holder.user.0,
        holder.role.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Ends a pass over a server's roles. A member who was erased is forgotten even if their role could not be taken.
pub async fn set_problem(db: &mut Db, server: ServerId, problem: Option<RoleProblem>) -> Result<()> {
    sqlx::query!("UPDATE servers SET role_problem = ? WHERE id = ?", problem.map(RoleProblem::key), server.0)
        .execute(&mut *db)
        .await?;
    if problem.is_some() {
        sqlx::query!("DELETE FROM role_holders WHERE server_id = ?1 AND user_id NOT IN (SELECT user_id FROM players WHERE server_id = ?1)", server.0).execute(db).await?;
    }
    Ok(())
}

pub async fn problem(db: &mut Db, server: ServerId) -> Result<Option<RoleProblem>> {
    let key = sqlx::query_scalar!("SELECT role_problem FROM servers WHERE id = ?", server.0)
        .fetch_optional(db)
        .await?;
    key.flatten().map(|key| read("problem", &key, RoleProblem::from_key)).transpose()
}
