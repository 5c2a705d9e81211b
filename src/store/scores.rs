//! Changes results together with the totals and streaks that summarise them.
//!
//! Leaderboards read the summaries, so that they cost the same however long the history is.

use super::{Db, Result, results, streaks, totals};
use crate::game::Date;
use crate::game::ids::{ServerId, UserId};
use crate::game::score::Score;
use crate::puzzle::Kind;

pub async fn save(db: &mut Db, server: ServerId, user: UserId, score: Score) -> Result<()> {
    results::save(db, server, user, score).await?;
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
    results::delete(db, server, date, user, kind).await?;
    refresh(db, server, user, date).await
}

/// Recalculates, from a player's results, every summary that a date bears on.
pub async fn refresh(db: &mut Db, server: ServerId, user: UserId, date: Date) -> Result<()> {
    totals::refresh(db, server, user, date).await?;
    streaks::refresh(db, server, user).await
}
