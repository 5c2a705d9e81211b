//! Deleting data, and listing all that is kept about one member.

use serde_json::Value;

use super::{
    Db, Result,
    columns::{ms, parse},
};
use crate::game::{
    Time,
    ids::{ServerId, UserId},
};

/// Deletes a server's oldest day, or once there is none, the rest. Returns whether more is left.
/// A long history goes a step at a time so that other servers' presses get their turns in between.
pub async fn erase_server_step(db: &mut Db, server: ServerId) -> Result<bool> {
    let oldest = sqlx::query!(
        "DELETE FROM days WHERE server_id = ?1 AND date = (SELECT min(date) FROM days WHERE server_id = ?1)",
        server.0
    );
    if oldest.execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(true);
    }
    sqlx::query!("DELETE FROM attempts WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM totals WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM players WHERE server_id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM servers WHERE id = ?", server.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM removals WHERE server_id = ?", server.0).execute(db).await?;
    Ok(false)
}

pub async fn erase_user(db: &mut Db, user: UserId) -> Result<()> {
    sqlx::query!("DELETE FROM attempts WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM results WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM totals WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM outbox WHERE user_id = ?", user.0).execute(&mut *db).await?;
    sqlx::query!("DELETE FROM players WHERE user_id = ?", user.0).execute(db).await?;
    Ok(())
}

/// Deletes up to 200 practice and lesson boards untouched since a time. Returns whether more may be left.
pub async fn sweep_practice(db: &mut Db, untouched_since: Time) -> Result<bool> {
    let swept = sqlx::query!(
        "DELETE FROM attempts WHERE id IN (SELECT id FROM attempts WHERE date IS NULL AND started_at < ?1
             AND NOT EXISTS (SELECT 1 FROM actions WHERE attempt_id = id AND at >= ?1) LIMIT 200)",
        ms(untouched_since)
    );
    Ok(swept.execute(db).await?.rows_affected() > 0)
}

/// Deletes the bars of days that have closed.
pub async fn sweep_bars(db: &mut Db, now: Time) -> Result<()> {
    sqlx::query!(
        "DELETE FROM bars WHERE (SELECT closes_at FROM days WHERE server_id = bars.server_id AND date = bars.date) <= ?",
        ms(now)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Everything kept about a member, in every server. Ids are text, as JSON numbers cannot hold them.
pub async fn user_data(db: &mut Db, user: UserId) -> Result<Value> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_object(
               'user_id', CAST(?1 AS TEXT),
               'servers', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'name', name,
                   'reminders', json(iif(remind, 'true', 'false')), 'best_streak', best_streak))
                   FROM players WHERE user_id = ?1)),
               'results', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'date', date, 'puzzle', puzzle,
                   'strokes', strokes, 'par', par, 'points', points, 'race_ms', race_ms))
                   FROM results WHERE user_id = ?1)),
               'attempts', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'purpose', purpose, 'date', date, 'puzzle', puzzle,
                   'scramble', scramble, 'started_at_ms', started_at, 'unranked', unranked, 'ended', ended,
                   'actions', json((SELECT json_group_array(at || ' ' || action ORDER BY number)
                                    FROM actions WHERE attempt_id = id))))
                   FROM attempts WHERE user_id = ?1))
           ) AS "json!: String""#,
        user.0
    );
    parse("export", &json.fetch_one(db).await?)
}
