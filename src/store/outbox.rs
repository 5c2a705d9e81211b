//! The queue of things that the bot means to do in Discord without being asked.

use chrono::TimeDelta;

use super::columns::{count, ms, read, time};
use super::{Change, Db, Result};
use crate::game::day::{Day, PostState, SendFailure};
use crate::game::ids::{ChannelId, EventId, MessageId, RoundId, ServerId, UserId};
use crate::game::server::Server;
use crate::game::{Date, Keyed, Time};

/// Of the items that are due, those with the lowest priority number go first. The numbers are stored, and
/// leave room for kinds in between.
const POST_PRIORITY: u8 = 0;
const ROUND_PRIORITY: u8 = 20;
const ROLES_PRIORITY: u8 = 40;
const REMINDER_PRIORITY: u8 = 50;
const EDIT_PRIORITY: u8 = 60;
const DIRECT_CHANNEL_PRIORITY: u8 = 70;

const BETWEEN_EARLY_EDITS: TimeDelta = TimeDelta::seconds(5);
/// Discord limits edits of messages that are over an hour old.
const BETWEEN_EDITS: TimeDelta = TimeDelta::minutes(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutboxKind {
    /// The daily post of a date.
    Post { date: Date },
    /// A direct message to a player who has not solved the daily of a date.
    Reminder { date: Date, user: UserId },
    /// Posts a round's message, or brings it up to date.
    Round(RoundId),
    /// Makes the champion's role be held by the champions.
    Roles,
    /// Brings a daily post up to date.
    PostEdit { date: Date, message: MessageId },
    /// Opens the channel for a member's reminders ahead of time, as Discord lets few be opened at once.
    DirectChannel { user: UserId },
}

#[derive(Clone, Debug)]
pub struct OutboxItem {
    pub id: i64,
    pub kind: OutboxKind,
    pub server: ServerId,
    /// The server's channel for the daily.
    pub channel: ChannelId,
    pub nonce: String,
    /// If it may have arrived already, the earliest moment at which it could have.
    pub doubt_since: Option<Time>,
    pub tries: u32,
    /// No message older than this is the server's own.
    pub setup_event: EventId,
    /// When its day was to close at the time that the item was claimed.
    pub closes_at: Option<Time>,
}

impl OutboxItem {
    pub fn is_post(&self) -> bool {
        matches!(self.kind, OutboxKind::Post { .. })
    }
}

/// Queues a day's post, in place of any that still waits.
pub async fn add_post(
    change: &mut Change,
    day: &Day,
    channel: ChannelId,
    due_at: Time,
    doubtful: bool,
) -> Result<()> {
    change.wake_outbox_on_commit();
    let db: &mut Db = change;
    sqlx::query!(
        "DELETE FROM outbox WHERE server_id = ? AND date = ? AND kind = 'post' AND state = 'waiting'",
        day.server.0,
        day.date
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, channel_id, doubtful, due_at, try_at)
         VALUES ('post', ?1, ?2, ?3, ?4, ?5, ?6, ?6)",
        POST_PRIORITY,
        day.server.0,
        day.date,
        channel.0,
        doubtful,
        ms(due_at)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Drops any post of a day that waits to go to another channel.
pub async fn drop_posts_elsewhere(db: &mut Db, day: &Day, channel: ChannelId) -> Result<()> {
    sqlx::query!("DELETE FROM outbox WHERE server_id = ? AND date = ? AND kind = 'post' AND state = 'waiting' AND channel_id != ?", day.server.0, day.date, channel.0).execute(db).await?;
    Ok(())
}

/// Queues an edit of each post of a day that has none waiting. It is due a minute after that post's last.
pub async fn add_post_edits(change: &mut Change, server: ServerId, date: Date, now: Time) -> Result<()> {
    change.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, channel_id, message_id, due_at, try_at)
         SELECT 'post-edit', ?3, ?1, ?2, channel_id, message_id, ?4, max(?4, coalesce(edited_at, 0) + ?5) FROM outbox AS post
         WHERE server_id = ?1 AND date = ?2 AND kind = 'post' AND state = 'sent'
           AND NOT EXISTS (SELECT 1 FROM outbox WHERE server_id = ?1 AND date = ?2 AND kind = 'post-edit'
                           AND message_id = post.message_id AND state = 'waiting')", server.0, date, EDIT_PRIORITY, ms(now), BETWEEN_EDITS.num_milliseconds()).execute(&mut **change).await?;
    Ok(())
}

pub async fn set_post_edited(
    db: &mut Db,
    server: ServerId,
    date: Date,
    message: MessageId,
    now: Time,
) -> Result<()> {
    sqlx::query!("UPDATE outbox SET edited_at = ? WHERE server_id = ? AND date = ? AND kind = 'post' AND message_id = ?", ms(now), server.0, date, message.0).execute(db).await?;
    Ok(())
}

/// Queues an update of a round's message. A round has one item at most, so that its message is posted only once.
/// An update that is not `urgent` leaves a pause after the last.
pub async fn update_round(change: &mut Change, id: RoundId, urgent: bool, now: Time) -> Result<()> {
    change.wake_outbox_on_commit();
    let db: &mut Db = change;
    let marked = sqlx::query!(
        "UPDATE outbox SET again = max(again, 1 + ?1), try_at = iif(?1, min(try_at, ?2), try_at) WHERE round_id = ?3",
        urgent,
        ms(now),
        id.0
    );
    if marked.execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, round_id, channel_id, due_at, try_at)
         SELECT 'round', ?1, server_id, id, channel_id, ?2, iif(?3, ?2, max(?2, shown_at + iif(?2 - created_at < 3600000, ?4, ?5)))
         FROM rounds WHERE id = ?6", ROUND_PRIORITY, ms(now), urgent, BETWEEN_EARLY_EDITS.num_milliseconds(), BETWEEN_EDITS.num_milliseconds(), id.0).execute(db).await?;
    Ok(())
}

/// Queues a pass over a server's champion's role, if it has one or anyone still holds an earlier one.
pub async fn update_roles(change: &mut Change, server: ServerId, now: Time) -> Result<()> {
    change.wake_outbox_on_commit();
    let db: &mut Db = change;
    let marked = sqlx::query!(
        "UPDATE outbox SET again = 2, try_at = min(try_at, ?) WHERE server_id = ? AND date IS NULL AND kind = 'roles'",
        ms(now),
        server.0
    );
    if marked.execute(&mut *db).await?.rows_affected() > 0 {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, channel_id, due_at, try_at)
         SELECT 'roles', ?1, id, channel_id, ?2, ?2 FROM servers
         WHERE id = ?3 AND (champion_role_id IS NOT NULL OR EXISTS (SELECT 1 FROM role_holders WHERE server_id = ?3))", ROLES_PRIORITY, ms(now), server.0).execute(db).await?;
    Ok(())
}

/// Queues all that shows a server's standings in Discord: the count on its last post, and the champion's role.
pub async fn follow_standings(change: &mut Change, server: ServerId, now: Time) -> Result<()> {
    if let Some(day) = super::days::live(change, server, now).await? {
        add_post_edits(change, server, day.date, now).await?;
    }
    update_roles(change, server, now).await
}

pub async fn add_direct_channel(change: &mut Change, server: &Server, user: UserId, now: Time) -> Result<()> {
    change.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, user_id, channel_id, due_at, try_at)
         SELECT 'direct-channel', ?1, ?2, ?3, ?4, ?5, ?5
         WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE user_id = ?3 AND kind = 'direct-channel')",
        DIRECT_CHANNEL_PRIORITY,
        server.id.0,
        user.0,
        server.channel.0,
        ms(now)
    )
    .execute(&mut **change)
    .await?;
    Ok(())
}

pub async fn has_reminders_due(db: &mut Db, closing_by: Time) -> Result<bool> {
    let row = sqlx::query!(
        "SELECT closes_at FROM days WHERE reminded = 0 AND closes_at <= ? LIMIT 1",
        ms(closing_by)
    );
    Ok(row.fetch_optional(db).await?.is_some())
}

/// Queues the reminders of up to 100 days that close by a time, once for each day.
pub async fn add_reminders(change: &mut Change, closing_by: Time, now: Time) -> Result<()> {
    change.wake_outbox_on_commit();
    let db: &mut Db = change;
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, user_id, channel_id, due_at, try_at)
         SELECT 'reminder', ?3, server_id, date, user_id, channel_id, ?2, ?2
         FROM (SELECT server_id, date, closes_at, posted FROM days WHERE reminded = 0 AND closes_at <= ?1
               ORDER BY closes_at, server_id, date LIMIT 100)
             JOIN servers ON servers.id = server_id JOIN players USING (server_id)
         WHERE remind AND posted AND closes_at > ?2",
        ms(closing_by),
        ms(now),
        REMINDER_PRIORITY
    )
    .execute(&mut *db)
    .await?;
    sqlx::query!(
        "UPDATE days SET reminded = 1 WHERE (server_id, date) IN
             (SELECT server_id, date FROM days WHERE reminded = 0 AND closes_at <= ? ORDER BY closes_at, server_id, date LIMIT 100)",
        ms(closing_by)
    )
    .execute(db)
    .await?;
    Ok(())
}

/// The items to send now, by priority and then oldest first. It leaves out the posts of paused servers,
/// and all of those that the bot is away from. At most `most_others` of them are not posts.
pub async fn due(db: &mut Db, now: Time, most: u32, most_others: u32) -> Result<Vec<OutboxItem>> {
    let rows = sqlx::query!(
        r#"SELECT outbox.id AS "id!", kind, server_id, date AS "date?: Date", user_id, outbox.channel_id, nonce, doubtful, tries, due_at, message_id, setup_event_id, round_id,
                  (SELECT closes_at FROM days WHERE server_id = outbox.server_id AND date = outbox.date) AS "closes_at?: i64"
           FROM outbox CROSS JOIN servers ON servers.id = server_id
           WHERE state = 'waiting' AND try_at <= ? AND away_since IS NULL AND NOT erasing AND NOT (paused AND kind = 'post') AND priority <= ? ORDER BY priority, try_at LIMIT ?"#,
        ms(now),
        if most_others == 0 { POST_PRIORITY } else { u8::MAX },
        most
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let kind = read("outbox item", &row.kind, |kind| match kind {
            "post" => Some(OutboxKind::Post { date: row.date? }),
            "reminder" => Some(OutboxKind::Reminder { date: row.date?, user: UserId(row.user_id?) }),
            "round" => Some(OutboxKind::Round(RoundId(row.round_id?))),
            "roles" => Some(OutboxKind::Roles),
            "post-edit" => {
                Some(OutboxKind::PostEdit { date: row.date?, message: MessageId(row.message_id?) })
            }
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
            closes_at: row.closes_at.map(time),
            setup_event: EventId(row.setup_event_id),
        })
    });
    let mut items: Vec<OutboxItem> = rows.collect::<Result<_>>()?;
    items.truncate(items.iter().filter(|item| item.is_post()).count() + most_others as usize);
    Ok(items)
}

/// Marks an item as being sent, and returns whether it was still waiting.
pub async fn set_sending(db: &mut Db, id: i64) -> Result<bool> {
    let update = sqlx::query!(
        "UPDATE outbox SET state = 'sending', tries = tries + 1, again = 0 WHERE id = ? AND state = 'waiting'",
        id
    );
    Ok(update.execute(db).await?.rows_affected() > 0)
}

pub async fn is_sending(db: &mut Db) -> Result<bool> {
    Ok(sqlx::query!("SELECT id FROM outbox WHERE state = 'sending' LIMIT 1")
        .fetch_optional(db)
        .await?
        .is_some())
}

/// Called at start. An item that was being sent when the last process ended may or may not have arrived.
pub async fn doubt_unfinished(db: &mut Db) -> Result<()> {
    sqlx::query!("UPDATE outbox SET state = 'waiting', doubtful = 1 WHERE state = 'sending'")
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_sent(db: &mut Db, id: i64, message: MessageId, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET state = 'sent', message_id = ?, try_at = ?, error = NULL WHERE id = ?",
        message.0,
        ms(now),
        id
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_failed(db: &mut Db, id: i64, why: SendFailure) -> Result<()> {
    sqlx::query!("UPDATE outbox SET state = 'failed', error = ? WHERE id = ?", why.key(), id)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn set_retry(db: &mut Db, id: i64, why: SendFailure, doubtful: bool, at: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET state = 'waiting', error = ?, doubtful = doubtful OR ?, try_at = ? WHERE id = ?",
        why.key(),
        doubtful,
        ms(at),
        id
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Removes an item. If its subject changed while it was being sent, returns whether that change is urgent.
pub async fn remove(db: &mut Db, id: i64) -> Result<Option<bool>> {
    let again =
        sqlx::query_scalar!("DELETE FROM outbox WHERE id = ? RETURNING again", id).fetch_all(db).await?;
    Ok(again.first().filter(|&&again| again > 0).map(|&again| again > 1))
}

/// What became of the latest try at posting a day, in one channel or in any.
pub async fn post(db: &mut Db, day: &Day, channel: Option<ChannelId>) -> Result<Option<PostState>> {
    let row = sqlx::query!(
        "SELECT state, channel_id, message_id, try_at, error FROM outbox
         WHERE server_id = ? AND date = ? AND kind = 'post' AND coalesce(channel_id = ?, 1) ORDER BY id DESC LIMIT 1", day.server.0, day.date, channel.map(|channel| channel.0)
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    let why = row.error.map(|key| read("cause", &key, SendFailure::from_key)).transpose()?;
    Ok(Some(match (row.message_id, why) {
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
        r#"SELECT date AS "date!: Date" FROM outbox WHERE server_id = ? AND message_id = ? AND kind = 'post'"#,
        server.0,
        message.0
    );
    Ok(date.fetch_optional(db).await?)
}
