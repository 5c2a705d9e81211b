//! The cards that members share. Each has one row, which goes back to waiting whenever it is shared again.

use super::add::{BETWEEN_EARLY_EDITS, CARD_PRIORITY};
use crate::game::Time;
use crate::game::day::{Day, SendFailure};
use crate::game::ids::{ChannelId, MessageId, UserId};
use crate::store::columns::ms;
use crate::store::{Change, Db, Result, Run};

/// A card as it was when its member shared.
pub struct Queued {
    pub channel: ChannelId,
    pub is_posted: bool,
    /// Why the last try at it failed, if it did.
    pub failure: Option<SendFailure>,
}

/// Queues a member's card of a day, or an edit of it. A card that may have been posted stays in its channel.
pub async fn queue(
    db: &mut Change,
    day: &Day,
    user: UserId,
    channel: ChannelId,
    now: Time,
) -> Result<Queued> {
    db.wake_outbox_on_commit();
    let row = sqlx::query!(
        r#"INSERT INTO outbox (kind, priority, server_id, date, user_id, channel_id, due_at, try_at)
           VALUES ('card', ?1, ?2, ?3, ?4, ?5, ?6, ?6)
           ON CONFLICT (server_id, date, user_id) WHERE kind = 'card' DO UPDATE
           SET again = state = 'sending',
               try_at = iif(state = 'done', max(?6, try_at + ?7), try_at),
               channel_id = iif(state = 'done' AND message_id IS NULL AND NOT doubtful, ?5, channel_id),
               state = iif(state = 'done', 'waiting', state)
           RETURNING channel_id AS "channel!: ChannelId", message_id, error AS "failure?: SendFailure""#,
        CARD_PRIORITY,
        day.server,
        day.date,
        user,
        channel,
        ms(now),
        BETWEEN_EARLY_EDITS.num_milliseconds()
    );
    let row = row.fetch_one(&mut **db).await?;
    Ok(Queued { channel: row.channel, is_posted: row.message_id.is_some(), failure: row.failure })
}

/// Ends a try at a card, which may have made a message or been refused. One that was shared meanwhile goes again.
pub async fn set_done(
    db: &mut Db,
    id: i64,
    message: Option<MessageId>,
    refusal: Option<SendFailure>,
    now: Time,
) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox
         SET state = iif(again, 'waiting', 'done'), try_at = ?4 + iif(again, ?5, 0), tries = 0,
             message_id = coalesce(?2, message_id), error = ?3
         WHERE id = ?1",
        id,
        message,
        refusal,
        ms(now),
        BETWEEN_EARLY_EDITS.num_milliseconds()
    )
    .run(db)
    .await
}

/// Has a card whose message is gone posted anew in its server's channel. The old nonce would bring the old id back.
pub async fn post_again(db: &mut Db, id: i64, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox
         SET state = 'waiting', message_id = NULL, doubtful = 0, tries = 0, error = NULL, due_at = ?2, try_at = ?2,
             nonce = lower(hex(randomblob(12))), channel_id = (SELECT channel_id FROM servers WHERE id = server_id)
         WHERE id = ?1",
        id,
        ms(now)
    )
    .run(db)
    .await
}
