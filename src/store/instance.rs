//! The one row about this installation: its secret, and what it knows of the time.

use super::columns::{count, ms, time};
use super::{Db, Error, Result, Run};
use crate::game::Time;
use crate::game::secret::Secret;
use crate::game::timeline::{Leap, Reached};

/// The stored secret. A new database takes `fresh`.
pub async fn secret(db: &mut Db, fresh: &Secret, now: Time) -> Result<Secret> {
    sqlx::query!(
        "INSERT OR IGNORE INTO instance (id, secret, alive_at) VALUES (1, ?, ?)",
        &fresh.0[..],
        ms(now)
    )
    .run(db)
    .await?;
    let bytes = sqlx::query_scalar!("SELECT secret FROM instance").fetch_one(db).await?;
    bytes.try_into().map(Secret).map_err(|_| Error::Damaged { what: "secret", text: String::new() })
}

/// Notes that the bot is up, and returns when it last was.
pub async fn set_alive(db: &mut Db, now: Time) -> Result<Time> {
    let last = sqlx::query_scalar!("SELECT alive_at FROM instance").fetch_one(&mut *db).await?;
    sqlx::query!("UPDATE instance SET alive_at = ?", ms(now)).run(db).await?;
    Ok(time(last))
}

/// Whether members may have been unable to reach the bot for a time that has not been charged yet.
pub async fn is_offline(db: &mut Db) -> Result<bool> {
    Ok(sqlx::query_scalar!("SELECT offline FROM instance").fetch_one(db).await? != 0)
}

pub async fn set_offline(db: &mut Db, offline: bool) -> Result<()> {
    sqlx::query!("UPDATE instance SET offline = ?", offline).run(db).await
}

pub async fn reached(db: &mut Db) -> Result<Reached> {
    let row =
        sqlx::query!("SELECT alive_at, reached_at, leap_from, leap_to FROM instance").fetch_one(db).await?;
    let leap = row.leap_from.zip(row.leap_to).map(|(from, to)| Leap { from: time(from), to: time(to) });
    Ok(Reached { time: time(row.reached_at.unwrap_or(row.alive_at)), leap })
}

pub async fn set_reached(db: &mut Db, Reached { time, leap }: Reached) -> Result<()> {
    sqlx::query!(
        "UPDATE instance SET reached_at = ?, leap_from = ?, leap_to = ?",
        ms(time),
        leap.map(|leap| ms(leap.from)),
        leap.map(|leap| ms(leap.to))
    )
    .run(db)
    .await
}

/// How many servers have been erased.
pub async fn erasures(db: &mut Db) -> Result<u32> {
    Ok(count(sqlx::query_scalar!("SELECT erasures FROM instance").fetch_one(db).await?))
}

pub async fn set_backup_error(db: &mut Db, error: Option<&str>) -> Result<()> {
    sqlx::query!("UPDATE instance SET backup_error = ?", error).run(db).await
}
