//! Undoes what a clock did that leapt ahead and came back.

use super::columns::ms;
use super::{Change, Result, Run, rounds, streaks};
use crate::game::Time;
use crate::game::ids::{ServerId, UserId};
use crate::game::timeline::Leap;

/// Returns how many dailies the wrong clock had posted. Those stay, closed, with any results that they have.
pub async fn undo(db: &mut Change, leap: Leap, reached: Time, now: Time) -> Result<u64> {
    db.wake_outbox_on_commit();
    rounds::move_back(db, reached - now, leap.to, leap.to).await?;
    let (from, to, now) = (ms(leap.from), ms(leap.to), ms(now));
    sqlx::query!(
        "DELETE FROM days
         WHERE closes_at > ?1 AND opened_at >= ?1
           AND NOT EXISTS (SELECT 1 FROM attempts WHERE server_id = days.server_id AND date = days.date)
           AND NOT EXISTS (SELECT 1 FROM outbox
                           WHERE server_id = days.server_id AND date = days.date AND tries > 0)",
        to
    )
    .run(db)
    .await?;
    // The leap was counted as downtime, and the reminders were passed over.
    sqlx::query!(
        "UPDATE days
         SET down_ms = max(0, down_ms - (closes_at - max(?1, opened_at))),
             reminded = reminded AND closes_at - ?1 < reminder_lead
         WHERE closes_at > ?1 AND opened_at < ?2",
        from,
        to
    )
    .run(db)
    .await?;
    // A later post has published these days' solutions, so they cannot reopen. They break no streak.
    sqlx::query!(
        "UPDATE days SET down_ms = 86400000, closes_at = min(closes_at, ?3)
         WHERE closes_at > ?1 AND opened_at < ?2
           AND EXISTS (SELECT 1 FROM days AS later
                       WHERE server_id = days.server_id AND date > days.date AND NOT premature)",
        from,
        to,
        now
    )
    .run(db)
    .await?;
    let posted = sqlx::query!(
        "UPDATE days SET premature = 1, opened_at = ?2, closes_at = ?2
         WHERE closes_at > ?1 AND opened_at >= ?1",
        to,
        now
    )
    .count_changes(db)
    .await?;
    // What the leap ended early has ended by now, so that no wait runs from a time that is still to come.
    sqlx::query!(
        "UPDATE rounds
         SET closes_at = iif(state IN ('invited', 'open'), closes_at, min(closes_at, ?1)), shown_at = min(shown_at, ?1)
         WHERE closes_at > ?1 OR shown_at > ?1",
        now
    )
    .run(db)
    .await?;
    sqlx::query!("DELETE FROM division_weeks WHERE cut_at >= ?", to).run(db).await?;
    sqlx::query!("UPDATE servers SET next_post_at = ?1 WHERE next_post_at > ?2", now, to).run(db).await?;
    sqlx::query!("UPDATE outbox SET try_at = ?1 WHERE state = 'waiting' AND try_at >= ?2", now, to)
        .run(db)
        .await?;
    sqlx::query!("UPDATE instance SET alive_at = ?1, reached_at = ?1, leap_from = NULL, leap_to = NULL", now)
        .run(db)
        .await?;
    let solvers = sqlx::query!(
        r#"SELECT DISTINCT server_id AS "server!: ServerId", user_id AS "user: UserId"
           FROM days
           CROSS JOIN results USING (server_id, date)
           WHERE closes_at = ? AND premature"#,
        now
    );
    for solver in solvers.fetch_all(&mut **db).await? {
        streaks::refresh(db, solver.server, solver.user).await?;
    }
    Ok(posted)
}
