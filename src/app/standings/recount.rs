//! Brings a player's results of a day into line with their attempts, after an admin has struck or restored some.

use crate::game::Date;
use crate::game::ids::{ServerId, UserId};
use crate::store::{self, Db, attempts, days, scores};

/// Even a player without a result is recounted, as missing the day may have broken their streak.
pub(crate) async fn recount(db: &mut Db, server: ServerId, date: Date, user: UserId) -> store::Result<()> {
    let Some(day) = days::get(db, server, date).await? else { return Ok(()) };
    if day.voided {
        return scores::remove(db, server, date, user, None).await;
    }
    for daily in &day.dailies {
        if let Some(score) =
            attempts::at_daily(db, &day, daily.kind(), user).await?.and_then(|attempt| attempt.daily_score())
        {
            scores::save(db, server, user, score).await?;
        }
    }
    scores::refresh(db, server, user, date).await
}
