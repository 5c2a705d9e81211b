//! Puts each kind of item in the outbox.

use chrono::TimeDelta;

use crate::game::day::Day;
use crate::game::ids::{ChannelId, MessageId, RoundId, ServerId, UserId};
use crate::game::server::Server;
use crate::game::standings::Season;
use crate::game::{Date, Time};
use crate::store::columns::ms;
use crate::store::{Change, Db, Result, Run, days};

/// Of the items that are due, those with the lowest priority number go first. The numbers are stored, and
/// leave room for kinds in between.
pub(super) const POST_PRIORITY: u8 = 0;
const ROUND_PRIORITY: u8 = 20;
pub(super) const CARD_PRIORITY: u8 = 30;
const ROLES_PRIORITY: u8 = 40;
const REMINDER_PRIORITY: u8 = 50;
const EDIT_PRIORITY: u8 = 60;
const SOLUTIONS_PRIORITY: u8 = 65;
const DIRECT_CHANNEL_PRIORITY: u8 = 70;

pub(super) const BETWEEN_EARLY_EDITS: TimeDelta = TimeDelta::seconds(5);
/// Discord limits edits of messages that are over an hour old.
const BETWEEN_EDITS: TimeDelta = TimeDelta::minutes(1);

/// How soon a change must show in Discord. `outbox.again` holds this for an item whose subject has changed
/// since its sending began, and 0 for any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[repr(i32)]
pub enum Urgency {
    /// It leaves a pause after the last update.
    Routine = 1,
    Urgent = 2,
}

/// Queues a day's post, in place of any that still waits.
pub async fn add_post(
    db: &mut Change,
    day: &Day,
    channel: ChannelId,
    due_at: Time,
    doubtful: bool,
) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "DELETE FROM outbox WHERE server_id = ? AND date = ? AND kind = 'post' AND state = 'waiting'",
        day.server,
        day.date
    )
    .run(db)
    .await?;
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, channel_id, doubtful, due_at, try_at)
         VALUES ('post', ?1, ?2, ?3, ?4, ?5, ?6, ?6)",
        POST_PRIORITY,
        day.server,
        day.date,
        channel,
        doubtful,
        ms(due_at)
    )
    .run(db)
    .await
}

/// Drops any post of a day that waits to go to another channel.
pub async fn drop_posts_elsewhere(db: &mut Db, day: &Day, channel: ChannelId) -> Result<()> {
    sqlx::query!(
        "DELETE FROM outbox
         WHERE server_id = ? AND date = ? AND kind = 'post' AND state = 'waiting' AND channel_id != ?",
        day.server,
        day.date,
        channel
    )
    .run(db)
    .await
}

/// Queues an edit of each post of a day that has none waiting. It is due a minute after that post's last.
pub async fn add_post_edits(db: &mut Change, server: ServerId, date: Date, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, channel_id, message_id, due_at, try_at)
         SELECT 'post-edit', ?3, ?1, ?2, channel_id, message_id, ?4, max(?4, coalesce(edited_at, 0) + ?5)
         FROM outbox AS post
         WHERE server_id = ?1 AND date = ?2 AND kind = 'post' AND state = 'sent'
           AND NOT EXISTS (SELECT 1 FROM outbox
                           WHERE server_id = ?1 AND date = ?2 AND kind = 'post-edit'
                             AND message_id = post.message_id AND state = 'waiting')",
        server,
        date,
        EDIT_PRIORITY,
        ms(now),
        BETWEEN_EDITS.num_milliseconds()
    )
    .run(db)
    .await
}

pub async fn set_post_edited(
    db: &mut Db,
    server: ServerId,
    date: Date,
    message: MessageId,
    now: Time,
) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET edited_at = ?
         WHERE server_id = ? AND date = ? AND kind = 'post' AND message_id = ?",
        ms(now),
        server,
        date,
        message
    )
    .run(db)
    .await
}

/// Queues an update of a round's message. It has one item at most, so that it is posted only once.
pub async fn update_round(db: &mut Change, id: RoundId, urgency: Urgency, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    let mark = sqlx::query!(
        "UPDATE outbox SET again = max(again, ?), try_at = iif(?, min(try_at, ?), try_at)
         WHERE round_id = ? AND kind = 'round'",
        urgency,
        urgency == Urgency::Urgent,
        ms(now),
        id
    );
    if mark.changes(db).await? {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, round_id, channel_id, due_at, try_at)
         SELECT 'round', ?1, server_id, id, channel_id, ?2,
             iif(?3, ?2, max(?2, shown_at + iif(?2 - created_at < 3600000, ?4, ?5)))
         FROM rounds
         WHERE id = ?6",
        ROUND_PRIORITY,
        ms(now),
        urgency == Urgency::Urgent,
        BETWEEN_EARLY_EDITS.num_milliseconds(),
        BETWEEN_EDITS.num_milliseconds(),
        id
    )
    .run(db)
    .await
}

/// News of a round that an edit would hide, since an edit pings nobody and may be far up the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundNews {
    Accepted,
    Result,
}

pub async fn add_round_news(db: &mut Change, id: RoundId, news: RoundNews, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, round_id, channel_id, due_at, try_at)
         SELECT ?1, ?2, server_id, id, channel_id, ?3, ?3 FROM rounds WHERE id = ?4",
        match news {
            RoundNews::Accepted => "acceptance",
            RoundNews::Result => "round-result",
        },
        ROUND_PRIORITY,
        ms(now),
        id
    )
    .run(db)
    .await
}

/// Queues a pass over a server's champion's role, if it has one or anyone still holds an earlier one.
pub async fn update_roles(db: &mut Change, server: ServerId, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    let mark = sqlx::query!(
        "UPDATE outbox SET again = ?, try_at = min(try_at, ?)
         WHERE server_id = ? AND date IS NULL AND kind = 'roles'",
        Urgency::Urgent,
        ms(now),
        server
    );
    if mark.changes(db).await? {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, channel_id, due_at, try_at)
         SELECT 'roles', ?1, id, channel_id, ?2, ?2
         FROM servers
         WHERE id = ?3
           AND (champion_role_id IS NOT NULL OR EXISTS (SELECT 1 FROM role_holders WHERE server_id = ?3))",
        ROLES_PRIORITY,
        ms(now),
        server
    )
    .run(db)
    .await
}

/// Queues all that shows a server's standings: the count on its last post, and the champion's role.
pub async fn follow_standings(db: &mut Change, server: ServerId, now: Time) -> Result<()> {
    if let Some(day) = days::latest(db, server).await? {
        add_post_edits(db, server, day.date, now).await?;
    }
    update_roles(db, server, now).await
}

/// The same after a change to one day. Its own post counts its results, and later ones recap it, its week and
/// its month.
pub async fn follow_day(db: &mut Change, server: ServerId, date: Date, now: Time) -> Result<()> {
    add_post_edits(db, server, date, now).await?;
    let [week, month] = Season::all_of(date).map(|season| *season.dates().end());
    for end in [date, week, month] {
        if let Some(next) = days::date_after(db, server, end).await? {
            add_post_edits(db, server, next, now).await?;
        }
    }
    update_roles(db, server, now).await
}

pub async fn add_direct_channel(db: &mut Change, server: &Server, user: UserId, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, user_id, channel_id, due_at, try_at)
         SELECT 'direct-channel', ?1, ?2, ?3, ?4, ?5, ?5
         WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE user_id = ?3 AND kind = 'direct-channel')",
        DIRECT_CHANNEL_PRIORITY,
        server.id,
        user,
        server.channel,
        ms(now)
    )
    .run(db)
    .await
}

/// Shortens the wait of every item.
pub async fn bring_nearer(db: &mut Change, by: TimeDelta) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "UPDATE outbox SET try_at = try_at - ? WHERE state = 'waiting' AND (tries > 0 OR try_at > due_at)",
        by.num_milliseconds()
    )
    .run(db)
    .await
}

pub async fn has_reminders_due(db: &mut Db, now: Time) -> Result<bool> {
    let row = sqlx::query!(
        "SELECT closes_at FROM days WHERE reminded = 0 AND closes_at - reminder_lead <= ? LIMIT 1",
        ms(now)
    );
    Ok(row.fetch_optional(db).await?.is_some())
}

/// Queues the reminders of up to 100 days for which they are due, once for each day.
pub async fn add_reminders(db: &mut Change, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, user_id, channel_id, due_at, try_at)
         SELECT 'reminder', ?2, server_id, date, user_id, channel_id, ?1, ?1
         FROM (SELECT server_id, date, closes_at, posted FROM days
               WHERE reminded = 0 AND closes_at - reminder_lead <= ?1
               ORDER BY closes_at - reminder_lead, server_id, date LIMIT 100)
         JOIN servers ON servers.id = server_id
         JOIN players USING (server_id)
         WHERE remind AND posted AND closes_at > ?1",
        ms(now),
        REMINDER_PRIORITY
    )
    .run(db)
    .await?;
    sqlx::query!(
        "UPDATE days SET reminded = 1, reminded_of = closes_at
         WHERE (server_id, date) IN (SELECT server_id, date FROM days
                                     WHERE reminded = 0 AND closes_at - reminder_lead <= ?
                                     ORDER BY closes_at - reminder_lead, server_id, date LIMIT 100)",
        ms(now)
    )
    .run(db)
    .await
}

/// Queues the message that gives a day's solutions in its thread when it closes. It is looked for first, as a
/// restored database may not know that it was sent.
pub async fn add_solutions(db: &mut Change, day: &Day, thread: ChannelId) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "INSERT INTO outbox (kind, priority, server_id, date, channel_id, doubtful, due_at, try_at)
         VALUES ('solutions', ?1, ?2, ?3, ?4, 1, ?5, ?5)",
        SOLUTIONS_PRIORITY,
        day.server,
        day.date,
        thread,
        ms(day.closes_at)
    )
    .run(db)
    .await
}
