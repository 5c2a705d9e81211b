//! Deletes what is kept only for a while.

use super::attempts::LONGEST_OPEN;
use super::columns::ms;
use super::{Db, Result, Run};
use crate::game::Time;
use crate::game::day::RECENT_FOR;

/// Deletes up to 200 attempts that have gone unused for as long as their contest keeps them. Returns
/// whether more may be left.
pub async fn delete_expired_attempts(db: &mut Db, now: Time) -> Result<bool> {
    sqlx::query!(
        "DELETE FROM attempts WHERE id IN (
             SELECT id FROM attempts INDEXED BY attempts_expiring
             WHERE kept_ms IS NOT NULL AND started_at < ?1 - kept_ms
               AND NOT EXISTS (SELECT 1 FROM actions WHERE attempt_id = id AND at >= ?1 - kept_ms)
             LIMIT 200)",
        ms(now)
    )
    .changes(db)
    .await
}

/// Deletes up to 500 totals of days that are long over, whose tables are worked out from results. Returns whether
/// more may be left.
pub async fn delete_old_day_totals(db: &mut Db, now: Time) -> Result<bool> {
    sqlx::query!(
        "DELETE FROM totals
         WHERE (server_id, period, first_date, puzzle, user_id) IN (
             SELECT server_id, period, first_date, puzzle, user_id FROM totals INDEXED BY totals_of_days
             WHERE period = 'today' AND first_date < ? LIMIT 500)",
        (now - LONGEST_OPEN - RECENT_FOR).date_naive()
    )
    .changes(db)
    .await
}

/// Deletes the restrictions of days that have closed.
pub async fn delete_ended_restrictions(db: &mut Db, now: Time) -> Result<()> {
    sqlx::query!(
        "DELETE FROM restrictions
         WHERE (SELECT closes_at FROM days
                WHERE server_id = restrictions.server_id AND date = restrictions.date) <= ?",
        ms(now)
    )
    .run(db)
    .await
}

/// Forgets which messages are the cards of the days that closed before a time.
pub async fn delete_cards(db: &mut Db, before: Time) -> Result<()> {
    sqlx::query!(
        "DELETE FROM outbox INDEXED BY outbox_cards
         WHERE kind = 'card' AND state = 'done'
           AND (SELECT closes_at FROM days WHERE server_id = outbox.server_id AND date = outbox.date) < ?",
        ms(before)
    )
    .run(db)
    .await
}

/// Deletes invitations that came to nothing and ended before a time. One whose message has yet to be corrected is kept
/// while there is hope of that.
pub async fn delete_old_invitations(db: &mut Db, before: Time) -> Result<()> {
    sqlx::query!(
        "DELETE FROM rounds
         WHERE state IN ('declined', 'withdrawn', 'lapsed') AND closes_at < ?1
           AND NOT EXISTS (SELECT 1 FROM outbox WHERE round_id = rounds.id AND due_at > ?1 - 7 * 86400000)
           AND server_id IN (SELECT id FROM servers WHERE NOT erasing)",
        ms(before)
    )
    .run(db)
    .await
}

/// Forgets the keyed hashes of the rounds that ended before a time.
pub async fn clear_round_pseudonyms(db: &mut Db, before: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET host_pseudonym = NULL, pair_pseudonym = NULL
         WHERE host_pseudonym IS NOT NULL AND closes_at < ?",
        ms(before)
    )
    .run(db)
    .await
}
