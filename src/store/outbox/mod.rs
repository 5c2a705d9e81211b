//! The queue of things that the bot means to do in Discord without being asked.

mod add;
pub mod cards;

use sqlx::Connection;

pub use self::add::*;
use crate::game::day::{Day, PostState, SendFailure};
use crate::game::ids::{ChannelId, EventId, MessageId, RoundId, ServerId, UserId};
use crate::game::{Date, Time};
use crate::store::columns::{count, ms, read, time};
use crate::store::{Db, Result, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutboxKind {
    /// The daily post of a date.
    Post {
        date: Date,
    },
    /// A direct message to a player who has not solved the daily of a date.
    Reminder {
        date: Date,
        user: UserId,
    },
    /// Posts a round's message, or brings it up to date.
    Round(RoundId),
    RoundNews(RoundId, RoundNews),
    /// Makes the champion's role be held by the champions.
    Roles,
    /// Brings a daily post up to date.
    PostEdit {
        date: Date,
        message: MessageId,
    },
    /// Posts a member's card of a date, or edits the message that it has.
    Card {
        date: Date,
        user: UserId,
        message: Option<MessageId>,
    },
    /// Gives the solutions of a date in its thread.
    Solutions {
        date: Date,
    },
    /// Opens the channel for a member's reminders ahead of time, as Discord lets few be opened at once.
    DirectChannel {
        user: UserId,
    },
}

#[derive(Clone, Debug)]
pub struct OutboxItem {
    pub id: i64,
    pub kind: OutboxKind,
    pub server: ServerId,
    /// The channel or thread that it is for.
    pub channel: ChannelId,
    pub nonce: String,
    /// If it may have arrived already, the earliest moment at which it could have.
    pub doubt_since: Option<Time>,
    pub tries: u32,
    /// No message older than this is the server's own.
    pub setup_event: EventId,
    /// When its day was to close, and whether it was void, at the time that the item was claimed.
    pub day: Option<(Time, bool)>,
}

impl OutboxItem {
    pub fn is_post(&self) -> bool {
        matches!(self.kind, OutboxKind::Post { .. })
    }
}

/// The items to send now, by priority and then oldest first. It leaves out the posts of paused servers,
/// and all of those that the bot is away from. At most `most_others` of them are not posts.
pub async fn due(db: &mut Db, now: Time, most: u32, most_others: u32) -> Result<Vec<OutboxItem>> {
    let rows = sqlx::query!(
        r#"SELECT outbox.id AS "id!", kind, server_id, date AS "date?: Date", user_id, outbox.channel_id,
               nonce, doubtful, tries, due_at, message_id, setup_event_id, round_id,
               closes_at AS "closes_at?", voided AS "voided?"
           FROM outbox
           CROSS JOIN servers ON servers.id = server_id
           LEFT JOIN days USING (server_id, date)
           WHERE state = 'waiting' AND try_at <= ? AND priority <= ?
             AND away_since IS NULL AND NOT erasing AND NOT (paused AND kind = 'post')
           ORDER BY priority, try_at LIMIT ?"#,
        ms(now),
        if most_others == 0 { POST_PRIORITY } else { u8::MAX },
        most
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let kind = read("outbox item", &row.kind, |kind| match kind {
            "post" => Some(OutboxKind::Post { date: row.date? }),
            "reminder" => Some(OutboxKind::Reminder { date: row.date?, user: UserId(row.user_id?) }),
            "round" => Some(OutboxKind::Round(RoundId(row.round_id?))),
            "acceptance" => Some(OutboxKind::RoundNews(RoundId(row.round_id?), RoundNews::Accepted)),
            "round-result" => Some(OutboxKind::RoundNews(RoundId(row.round_id?), RoundNews::Result)),
            "roles" => Some(OutboxKind::Roles),
            "post-edit" => {
                Some(OutboxKind::PostEdit { date: row.date?, message: MessageId(row.message_id?) })
            }
            "card" => Some(OutboxKind::Card {
                date: row.date?,
                user: UserId(row.user_id?),
                message: row.message_id.map(MessageId),
            }),
            "solutions" => Some(OutboxKind::Solutions { date: row.date? }),
            "direct-channel" => Some(OutboxKind::DirectChannel { user: UserId(row.user_id?) }),
            _ => None,
        })?;
        Ok(OutboxItem {
            id: row.id,
            kind,
            server: ServerId(row.server_id),
            channel: ChannelId(row.channel_id),
            nonce: row.nonce,
            doubt_since: (row.doubtful != 0).then(|| time(row.due_at)),
            tries: count(row.tries),
            day: row.closes_at.map(|at| (time(at), row.voided == Some(1))),
            setup_event: EventId(row.setup_event_id),
        })
    });
    let mut items: Vec<OutboxItem> = rows.collect::<Result<_>>()?;
    items.truncate(items.iter().filter(|item| item.is_post()).count() + most_others as usize);
    Ok(items)
}

/// Marks an item as being sent, and returns whether it was still waiting.
pub async fn set_sending(db: &mut Db, id: i64) -> Result<bool> {
    sqlx::query!(
        "UPDATE outbox SET state = 'sending', tries = tries + 1, again = 0
         WHERE id = ? AND state = 'waiting'",
        id
    )
    .changes(db)
    .await
}

/// Whether nothing is due or being sent. Items move between those states, so one transaction asks both.
pub async fn is_idle(db: &mut Db, now: Time) -> Result<bool> {
    let mut db = db.begin().await?;
    let sending = sqlx::query!("SELECT id FROM outbox WHERE state = 'sending' LIMIT 1");
    Ok(sending.fetch_optional(&mut *db).await?.is_none() && due(&mut db, now, 1, 1).await?.is_empty())
}

/// Called at start. An item that was being sent when the last process ended may or may not have arrived.
/// The same goes for a post that waits, since this database may be a backup from before it was sent.
pub async fn doubt_unfinished(db: &mut Db) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET state = 'waiting', doubtful = 1
         WHERE state = 'sending' OR (state = 'waiting' AND kind = 'post')"
    )
    .run(db)
    .await
}

pub async fn set_sent(db: &mut Db, id: i64, message: MessageId, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET state = 'sent', message_id = ?, try_at = ?, error = NULL WHERE id = ?",
        message,
        ms(now),
        id
    )
    .run(db)
    .await
}

pub async fn set_failed(db: &mut Db, id: i64, why: SendFailure) -> Result<()> {
    sqlx::query!("UPDATE outbox SET state = 'failed', error = ? WHERE id = ?", why, id).run(db).await
}

pub async fn set_retry(db: &mut Db, id: i64, why: SendFailure, doubtful: bool, at: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET state = 'waiting', error = ?, doubtful = doubtful OR ?, try_at = ? WHERE id = ?",
        why,
        doubtful,
        ms(at),
        id
    )
    .run(db)
    .await
}

/// Removes an item. If its subject changed while it was being sent, returns how urgent that change is.
pub async fn remove(db: &mut Db, id: i64) -> Result<Option<Urgency>> {
    let again = sqlx::query_scalar!(
        r#"DELETE FROM outbox WHERE id = ? RETURNING nullif(again, 0) AS "again?: Urgency""#,
        id
    );
    Ok(again.fetch_all(db).await?.pop().flatten())
}

/// Where a day's post can be found: in a given channel if it is there, or else wherever it was last sent.
pub async fn sent_post(db: &mut Db, day: &Day, channel: ChannelId) -> Result<Option<PostState>> {
    let sent_to = sqlx::query_scalar!(
        "SELECT channel_id FROM outbox
         WHERE server_id = ? AND date = ? AND kind = 'post' AND state = 'sent'
         ORDER BY channel_id = ? DESC, id DESC LIMIT 1",
        day.server,
        day.date,
        channel
    );
    let Some(channel) = sent_to.fetch_optional(&mut *db).await? else { return Ok(None) };
    post(db, day, Some(ChannelId(channel))).await
}

/// What became of the latest try at posting a day, in one channel or in any.
pub async fn post(db: &mut Db, day: &Day, channel: Option<ChannelId>) -> Result<Option<PostState>> {
    let row = sqlx::query!(
        r#"SELECT state, channel_id, message_id, try_at, error AS "error?: SendFailure"
           FROM outbox
           WHERE server_id = ? AND date = ? AND kind = 'post' AND coalesce(channel_id = ?, 1)
           ORDER BY id DESC LIMIT 1"#,
        day.server,
        day.date,
        channel
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    Ok(Some(match (row.message_id, row.error) {
        (Some(message), _) => PostState::Sent {
            channel: ChannelId(row.channel_id),
            message: MessageId(message),
            at: time(row.try_at),
        },
        (None, Some(why)) if row.state == "failed" => PostState::Failed(why),
        (None, why) => PostState::Waiting(why),
    }))
}

/// The date of the post with this message id.
pub async fn date_of_post(db: &mut Db, server: ServerId, message: MessageId) -> Result<Option<Date>> {
    let date = sqlx::query_scalar!(
        r#"SELECT date AS "date!: Date" FROM outbox
           WHERE server_id = ? AND message_id = ? AND kind = 'post'"#,
        server,
        message
    );
    Ok(date.fetch_optional(db).await?)
}
