//! What a player may no longer do on an open day.
//!
//! A row holds a keyed hash in place of the player's id, so that it can outlast the deletion of their data.

use super::{Db, Result};
use crate::game::Date;
use crate::game::day::Day;
use crate::game::ids::ServerId;
use crate::puzzle::{Board, Kind, Moves};

#[derive(Clone, Copy, Debug)]
pub enum Restriction {
    /// Their replies to the post are not taken, after one that solved nothing.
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
        server.0,
        date,
        pseudonym,
        restriction.key()
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn applies(db: &mut Db, day: &Day, pseudonym: &[u8], restriction: Restriction) -> Result<bool> {
    let row = sqlx::query!(
        "SELECT what FROM restrictions WHERE server_id = ? AND date = ? AND pseudonym = ? AND what = ?",
        day.server.0,
        day.date,
        pseudonym,
        restriction.key()
    );
    Ok(row.fetch_optional(db).await?.is_some())
}

/// Remembers a list in chat that solved nothing . `has_signs` tells how it was written.
pub async fn add_guess(
    db: &mut Db,
    day: &Day,
    pseudonym: &[u8],
    kind: Kind,
    has_signs: bool,
    moves: &Moves,
) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO restrictions (server_id, date, pseudonym, what) VALUES (?, ?, ?, ?)",
        day.server.0,
        day.date,
        pseudonym,
        format!("{}{moves}", guess_prefix(kind, has_signs))
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn guesses(
    db: &mut Db,
    day: &Day,
    pseudonym: &[u8],
    board: Board,
    has_signs: bool,
) -> Result<Vec<Moves>> {
    let rows = sqlx::query_scalar!(
        "SELECT what FROM restrictions WHERE server_id = ? AND date = ? AND pseudonym = ?",
        day.server.0,
        day.date,
        pseudonym
    );
    let prefix = guess_prefix(board.kind(), has_signs);
    Ok(rows
        .fetch_all(db)
        .await?
        .iter()
        .filter_map(|what| Moves::from_stored(what.strip_prefix(&prefix)?, board))
        .collect())
}

fn guess_prefix(kind: Kind, has_signs: bool) -> String {
    format!("guess {} {} ", kind.key(), u8::from(has_signs))
}
