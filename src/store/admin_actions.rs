//! The record of what a server's admins have done.

use super::columns::{ms, read, time};
use super::{Db, Result};
use crate::game::ids::{ServerId, UserId};
use crate::game::moderation::{AdminAction, AdminRecord};
use crate::game::player::Player;
use crate::game::{Date, Keyed};

const KEPT: u32 = 200;

pub async fn add(db: &mut Db, server: ServerId, record: &AdminRecord) -> Result<()> {
    let [admin, player] = [&record.admin, &record.player]
        .map(|member| member.as_ref().map(|member| (member.id.0, &member.name)).unzip());
    sqlx::query!(
        "INSERT INTO admin_actions (server_id, at, admin_id, admin_name, action, date, player_id, player_name)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)", server.0, ms(record.at), admin.0, admin.1, record.action.key(), record.date, player.0, player.1).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM admin_actions WHERE id IN (SELECT id FROM admin_actions WHERE server_id = ? ORDER BY id DESC LIMIT -1 OFFSET ?)", server.0, KEPT).execute(db).await?;
    Ok(())
}

/// The newest first.
pub async fn latest(db: &mut Db, server: ServerId, most: u32) -> Result<Vec<AdminRecord>> {
    let rows = sqlx::query!(
        r#"SELECT at, admin_id, admin_name, action, date AS "date?: Date", player_id, player_name
           FROM admin_actions WHERE server_id = ? ORDER BY id DESC LIMIT ?"#,
        server.0,
        most
    );
    let member = |id: Option<i64>, name: Option<String>| {
        id.zip(name).map(|(id, name)| Player { id: UserId(id), name })
    };
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        Ok(AdminRecord {
            at: time(row.at),
            admin: member(row.admin_id, row.admin_name),
            action: read("admin action", &row.action, AdminAction::from_key)?,
            date: row.date,
            player: member(row.player_id, row.player_name),
        })
    });
    rows.collect()
}
