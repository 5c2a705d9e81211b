//! What a player may no longer do on an open day.
//!
//! A row holds a keyed hash in place of the player's id, so that it can outlast the deletion of their data.

use super::{Db, Result, Run};
use crate::game::Date;
use crate::game::day::Day;
use crate::game::ids::ServerId;
use crate::puzzle::Kind;

#[derive(Clone, Copy, Debug)]
pub enum Restriction {
    /// They play this classic day on the board, after a wrong list in chat.
    Replies,
    /// They had begun this puzzle before deleting their data.
    RankedAttempt(Kind),
}

impl Restriction {
    fn key(self) -> &'static str {
        match self {
            Self::Replies => "replies",
            Self::RankedAttempt(kind) => kind.key(),
        }
    }
}

pub async fn add(
    db: &mut Db,
    server: ServerId,
    date: Date,
    pseudonym: &[u8],
    restriction: Restriction,
) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO restrictions (server_id, date, pseudonym, what) VALUES (?, ?, ?, ?)",
        server,
        date,
        pseudonym,
        restriction.key()
    )
    .run(db)
    .await
}

pub async fn applies(db: &mut Db, day: &Day, pseudonym: &[u8], restriction: Restriction) -> Result<bool> {
    let row = sqlx::query!(
        "SELECT what FROM restrictions WHERE server_id = ? AND date = ? AND pseudonym = ? AND what = ?",
        day.server,
        day.date,
        pseudonym,
        restriction.key()
    );
    Ok(row.fetch_optional(db).await?.is_some())
}
