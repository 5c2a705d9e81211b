//! Changes results together with the totals and streaks that summarise them.
//!
//! Leaderboards read the summaries, so that they cost the same however long the history is.

use super::{Db, Result, Run, divisions, streaks, totals};
use crate::game::Date;
use crate::game::ids::{ServerId, UserId};
use crate::game::score::Score;
use crate::game::standings::monday_of;
use crate::puzzle::Kind;

/// Stores a result, in place of the one that it improves on.
pub async fn save(db: &mut Db, server: ServerId, user: UserId, score: Score) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO results (server_id, date, user_id, puzzle, strokes, par, points, race_ms,
             reached_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        server,
        score.date,
        user,
        score.kind,
        score.strokes,
        score.par,
        score.points,
        score.race_ms,
        score.reached_at
    )
    .run(db)
    .await?;
    divisions::enter(db, server, monday_of(score.date), user).await?;
    refresh(db, server, user, score.date).await
}

/// Removes a player's results of a day, or one of them.
pub async fn remove(
    db: &mut Db,
    server: ServerId,
    date: Date,
    user: UserId,
    kind: Option<Kind>,
) -> Result<()> {
    sqlx::query!(
        "DELETE FROM results WHERE server_id = ? AND date = ? AND user_id = ? AND coalesce(puzzle = ?, 1)",
        server,
        date,
        user,
        kind
    )
    .run(db)
    .await?;
    refresh(db, server, user, date).await
}

/// Recalculates, from a player's results, every summary that a date bears on.
pub async fn refresh(db: &mut Db, server: ServerId, user: UserId, date: Date) -> Result<()> {
    totals::refresh(db, server, user, date).await?;
    streaks::refresh(db, server, user).await
}
