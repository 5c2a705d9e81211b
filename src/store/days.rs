//! Days with their scrambles.

use std::ops::RangeInclusive;

use chrono::TimeDelta;

use super::columns::{ms, positions, time};
use super::{Db, Result, Run};
use crate::game::calendar::{Close, Past};
use crate::game::day::Day;
use crate::game::ids::{ChannelId, ServerId};
use crate::game::scramble::Scramble;
use crate::game::server::Mode;
use crate::game::{Date, Time};
use crate::puzzle::{Kind, Position};

/// The latest day on or before a date.
pub async fn until(db: &mut Db, server: ServerId, date: Option<Date>) -> Result<Option<Day>> {
    let rows = sqlx::query!(
        r#"SELECT date AS "date: Date", mode AS "mode: Mode", closes_at, voided, premature,
               number AS "number: u32", thread_id AS "thread?: ChannelId",
               position AS "position: Position", par AS "par: u32"
           FROM days
           JOIN dailies USING (server_id, date)
           WHERE server_id = ?1
             AND date = (SELECT max(date) FROM days WHERE server_id = ?1 AND date <= coalesce(?2, '9999'))"#,
        server,
        date
    )
    .fetch_all(db)
    .await?;
    let mut dailies: Vec<_> =
        rows.iter().map(|row| Scramble { position: row.position, par: row.par }).collect();
    dailies.sort_by_key(|daily| daily.kind());
    Ok(rows.first().map(|row| Day {
        server,
        date: row.date,
        number: row.number,
        thread: row.thread,
        mode: row.mode,
        closes_at: time(row.closes_at),
        voided: row.voided != 0,
        premature: row.premature != 0,
        dailies,
    }))
}

/// The last day, leaving out any that a wrong clock opened.
pub async fn latest(db: &mut Db, server: ServerId) -> Result<Option<Day>> {
    match until(db, server, None).await? {
        Some(day) if day.premature => {
            let Some((date, _)) = past(db, server).await?.last else { return Ok(None) };
            get(db, server, date).await
        }
        other => Ok(other),
    }
}

pub async fn past(db: &mut Db, server: ServerId) -> Result<Past> {
    let rows = sqlx::query!(
        r#"SELECT date AS "date: Date", closes_at, premature
           FROM days
           WHERE server_id = ?1
             AND date >= coalesce((SELECT date FROM days
                                   WHERE server_id = ?1 AND NOT premature
                                   ORDER BY date DESC LIMIT 1), '')"#,
        server
    );
    let mut past = Past::default();
    for row in rows.fetch_all(db).await? {
        if row.premature == 0 {
            past.last = Some((row.date, time(row.closes_at)));
        } else {
            past.used_early.push(row.date);
        }
    }
    Ok(past)
}

/// The day that is open at a time. That may be the one before the latest, for a move that arrives late.
pub async fn live(db: &mut Db, server: ServerId, now: Time) -> Result<Option<Day>> {
    let date = sqlx::query_scalar!(
        r#"SELECT min(date) AS "date?: Date"
           FROM (SELECT date, closes_at FROM days
                 WHERE server_id = ? AND NOT premature
                 ORDER BY date DESC LIMIT 2)
           WHERE closes_at > ?"#,
        server,
        ms(now)
    );
    let Some(date) = date.fetch_one(&mut *db).await? else { return Ok(None) };
    get(db, server, date).await
}

pub async fn get(db: &mut Db, server: ServerId, date: Date) -> Result<Option<Day>> {
    Ok(until(db, server, Some(date)).await?.filter(|day| day.date == date))
}

/// Stores a day that opens `late`, which counts as downtime, and gives it the server's next number. Missing a short
/// one breaks no streak.
pub async fn open(db: &mut Db, day: &Day, now: Time, late: TimeDelta, is_short: bool) -> Result<()> {
    sqlx::query!(
        "INSERT INTO days (server_id, date, mode, opened_at, closes_at, down_ms, excused, number)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, (SELECT coalesce(max(number), 0) + 1 FROM days WHERE server_id = ?1))",
        day.server,
        day.date,
        day.mode,
        ms(now),
        ms(day.closes_at),
        late.num_milliseconds(),
        is_short,
    )
    .run(db)
    .await?;
    for daily in &day.dailies {
        sqlx::query!(
            "INSERT INTO dailies (server_id, date, puzzle, position, par) VALUES (?, ?, ?, ?, ?)",
            day.server,
            day.date,
            daily.kind(),
            daily.position,
            daily.par,
        )
        .run(db)
        .await?;
    }
    Ok(())
}

pub async fn close(db: &mut Db, day: &Day) -> Result<Close> {
    let row = sqlx::query!(
        "SELECT moved_at, moved_from FROM days WHERE server_id = ? AND date = ?",
        day.server,
        day.date
    );
    let row = row.fetch_one(db).await?;
    Ok(Close { at: day.closes_at, moved: row.moved_at.map(time).zip(row.moved_from.map(time)) })
}

/// Moves a day's close. Reminders that named another time are sent again.
pub async fn set_close(db: &mut Db, day: &Day, close: Close) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET closes_at = ?1, reminded = reminded_of IS ?1, moved_at = ?2, moved_from = ?3
         WHERE server_id = ?4 AND date = ?5",
        ms(close.at),
        close.moved.map(|(at, _)| ms(at)),
        close.moved.map(|(_, from)| ms(from)),
        day.server,
        day.date
    )
    .run(db)
    .await
}

/// When a day's reminders go out, or `None` if they have.
pub async fn reminder_time(db: &mut Db, day: &Day) -> Result<Option<Time>> {
    let at = sqlx::query_scalar!(
        r#"SELECT closes_at - reminder_lead AS "at!: i64" FROM days
           WHERE server_id = ? AND date = ? AND NOT reminded"#,
        day.server,
        day.date
    );
    Ok(at.fetch_optional(db).await?.map(time))
}

pub async fn set_reminder_time(db: &mut Db, day: &Day, at: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET reminder_lead = closes_at - ? WHERE server_id = ? AND date = ?",
        ms(at),
        day.server,
        day.date
    )
    .run(db)
    .await
}

pub async fn set_thread(db: &mut Db, day: &Day, thread: ChannelId) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET thread_id = ? WHERE server_id = ? AND date = ?",
        thread,
        day.server,
        day.date
    )
    .run(db)
    .await
}

/// Whether a channel is the thread of some day.
pub async fn is_thread(db: &mut Db, channel: ChannelId) -> Result<bool> {
    Ok(sqlx::query!("SELECT number FROM days WHERE thread_id = ?", channel)
        .fetch_optional(db)
        .await?
        .is_some())
}

/// Each puzzle of each day in a range that is not void, oldest first.
pub async fn puzzles(
    db: &mut Db,
    server: ServerId,
    range: RangeInclusive<Date>,
) -> Result<Vec<(Date, Kind)>> {
    let rows = sqlx::query!(
        r#"SELECT date AS "date: Date", puzzle AS "kind: Kind"
           FROM days
           CROSS JOIN dailies USING (server_id, date)
           WHERE server_id = ? AND date BETWEEN ? AND ? AND NOT voided
           ORDER BY date"#,
        server,
        range.start(),
        range.end()
    );
    Ok(rows.map(|row| (row.date, row.kind)).fetch_all(db).await?)
}

/// The first date after another on which a server had a daily.
pub async fn date_after(db: &mut Db, server: ServerId, date: Date) -> Result<Option<Date>> {
    let next = sqlx::query_scalar!(
        r#"SELECT min(date) AS "date?: Date" FROM days WHERE server_id = ? AND date > ? AND NOT premature"#,
        server,
        date
    );
    Ok(next.fetch_one(db).await?)
}

/// Players who wait for the post lose the time by which it is late, so that counts as downtime.
pub async fn set_posted(db: &mut Db, server: ServerId, date: Date, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET posted = 1, down_ms = max(down_ms, ? - opened_at)
         WHERE server_id = ? AND date = ? AND NOT posted",
        ms(now),
        server,
        date
    )
    .run(db)
    .await
}

/// Members who find an open day void leave, so it breaks no streak even if it is restored.
pub async fn set_voided(db: &mut Db, server: ServerId, date: Date, voided: bool, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET excused = excused OR ((voided OR ?1) AND closes_at > ?2), voided = ?1
         WHERE server_id = ?3 AND date = ?4",
        voided,
        ms(now),
        server,
        date
    )
    .run(db)
    .await
}

/// Charges an outage to every day that was open during it.
pub async fn add_downtime(db: &mut Db, from: Time, to: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE days SET down_ms = down_ms + min(closes_at, ?2) - max(opened_at, ?1)
         WHERE closes_at > ?1 AND opened_at < ?2",
        ms(from),
        ms(to)
    )
    .run(db)
    .await
}

/// A server's scrambles since a date, oldest first.
pub async fn scrambles_since(db: &mut Db, server: ServerId, since: Date) -> Result<Vec<Position>> {
    let list = sqlx::query_scalar!(
        r#"SELECT group_concat(position, ';' ORDER BY date) AS "list: String" FROM dailies
           WHERE server_id = ? AND date >= ?"#,
        server,
        since
    );
    positions(list.fetch_one(db).await?)
}

pub async fn first_date(db: &mut Db, server: ServerId) -> Result<Option<Date>> {
    Ok(sqlx::query_scalar!(r#"SELECT min(date) AS "date?: Date" FROM days WHERE server_id = ?"#, server)
        .fetch_one(db)
        .await?)
}

#[derive(Clone, Copy)]
pub enum Days {
    All,
    /// Those that have closed by a time.
    Closed(Time),
    /// Those that are void or have a removed result.
    Struck,
}

/// The dates in a range on which a server had a daily, newest first.
pub async fn dates(
    db: &mut Db,
    server: ServerId,
    range: RangeInclusive<Date>,
    which: Days,
) -> Result<Vec<Date>> {
    let dates = sqlx::query_scalar!(
        r#"SELECT date AS "date: Date"
           FROM days
           WHERE server_id = ?1 AND date BETWEEN ?2 AND ?3 AND closes_at <= ?4
             AND (NOT ?5 OR voided OR EXISTS (
               SELECT 1 FROM attempts WHERE server_id = ?1 AND date = days.date AND removed))
           ORDER BY date DESC"#,
        server,
        range.start(),
        range.end(),
        if let Days::Closed(by) = which { ms(by) } else { i64::MAX },
        matches!(which, Days::Struck)
    );
    Ok(dates.fetch_all(db).await?)
}
