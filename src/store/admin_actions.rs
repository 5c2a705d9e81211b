//! The record of what a server's admins have done.

use super::columns::{ms, time};
use super::{Db, Result, Run};
use crate::game::Date;
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::{AdminAction, AdminRecord};
use crate::game::player::Player;

const KEPT: u32 = 200;

pub async fn add(db: &mut Db, server: ServerId, record: &AdminRecord) -> Result<()> {
    sqlx::query!(
        "INSERT INTO admin_actions
             (server_id, at, admin_id, admin_name, action, date, player_id, player_name)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        server,
        ms(record.at),
        record.admin.as_ref().map(|admin| admin.id),
        record.admin.as_ref().map(|admin| &admin.name),
        record.action,
        record.date,
        record.player.as_ref().map(|player| player.id),
        record.player.as_ref().map(|player| &player.name)
    )
    .run(db)
    .await?;
    sqlx::query!(
        "DELETE FROM admin_actions
         WHERE id IN (SELECT id FROM admin_actions WHERE server_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        server,
        KEPT
    )
    .run(db)
    .await
}

/// The newest first.
pub async fn latest(db: &mut Db, server: ServerId, most: u32) -> Result<Vec<AdminRecord>> {
    let rows = sqlx::query!(
        r#"SELECT at, admin_id, admin_name, action AS "action: AdminAction", date AS "date?: Date",
               player_id, player_name
           FROM admin_actions
           WHERE server_id = ?
           ORDER BY id DESC LIMIT ?"#,
        server,
        most
    );
    let member = |id: Option<i64>, name: Option<_>| Some(Player { id: UserId(id?), name: name? });
    let records = rows.map(|row| AdminRecord {
        at: time(row.at),
        admin: member(row.admin_id, row.admin_name),
        action: row.action,
        date: row.date,
        player: member(row.player_id, row.player_name),
    });
    Ok(records.fetch_all(db).await?)
}
