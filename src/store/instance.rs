//! The one row about this installation: its secret, and when the bot was last up.

use super::columns::{ms, time};
use super::{Db, Error, Result};
use crate::game::Time;
use crate::game::secret::Secret;

/// The stored secret. A new database takes `fresh`.
pub async fn secret(db: &mut Db, fresh: &Secret, now: Time) -> Result<Secret> {
    sqlx::query!(
        "INSERT OR IGNORE INTO instance (id, secret, alive_at) VALUES (1, ?, ?)",
        &fresh.0[..],
        ms(now)
    )
    .execute(&mut *db)
    .await?;
    let bytes = sqlx::query_scalar!("SELECT secret FROM instance").fetch_one(db).await?;
    bytes.try_into().map(Secret).map_err(|_| Error::Damaged { what: "secret", text: String::new() })
}

/// Notes that the bot is up, and returns when it last was.
pub async fn set_alive(db: &mut Db, now: Time) -> Result<Time> {
    let last = sqlx::query_scalar!("SELECT alive_at FROM instance").fetch_one(&mut *db).await?;
    sqlx::query!("UPDATE instance SET alive_at = ?", ms(now)).execute(db).await?;
    Ok(time(last))
}
