//! Attempts and their logs of actions. Loading one replays its log.

use super::{
    Db, Result,
    columns::{count, ms, parse, read, time},
    days,
};
use crate::{
    game::{
        Date, Time,
        attempt::{Attempt, Purpose, Unranked},
        day::Day,
        ids::{AttemptId, EventId, ServerId, UserId},
        ladder::Level,
        lesson::Lesson,
        play::Action,
        server::Mode,
    },
    puzzle::{Kind, Position},
};

fn purpose_key(purpose: Purpose) -> String {
    match purpose {
        Purpose::Daily { .. } => "daily".to_owned(),
        Purpose::Practice(level) => format!("practice {}", level.key()),
        Purpose::Lesson(lesson) => format!("lesson {}", lesson.key()),
    }
}

/// Loads an attempt in one query, as every press begins with this. The `+` hides the id's value from SQLite's
/// planner, which would otherwise compile the query again for every call.
pub async fn get(db: &mut Db, id: AttemptId) -> Result<Option<Attempt>> {
    let Some(row) = sqlx::query!(
        r#"SELECT attempts.server_id, user_id, purpose, scramble, unranked,
               attempts.date AS "date?: Date", days.mode AS "mode?", days.closes_at AS "closes_at?",
               (SELECT group_concat(event_id || ':' || action, ';' ORDER BY number) FROM actions WHERE attempt_id = +?1)
                   AS "log?: String"
           FROM attempts LEFT JOIN days USING (server_id, date) WHERE id = +?1"#,
        id.0
    )
    .fetch_optional(db)
    .await?
    else {
        return Ok(None);
    };
    let purpose = read("purpose", &row.purpose, |text| match text.split_once(' ') {
        Some(("practice", level)) => Level::from_key(level).map(Purpose::Practice),
        Some(("lesson", lesson)) => Lesson::from_key(lesson).map(Purpose::Lesson),
        _ => Some(Purpose::Daily {
            date: row.date?,
            mode: Mode::from_key(row.mode.as_deref()?)?,
            closes_at: time(row.closes_at?),
        }),
    })?;
    let scramble: Position = parse("position", &row.scramble)?;
    let mut attempt = Attempt::new(id, ServerId(row.server_id), UserId(row.user_id), purpose, scramble);
    attempt.unranked = row.unranked.map(|why| read("reason", &why, Unranked::from_key)).transpose()?;
    for entry in row.log.iter().flat_map(|log| log.split(';')) {
        let (event, action) = read("action", entry, |entry| {
            let (event, action) = entry.split_once(':')?;
            Some((EventId(event.parse().ok()?), Action::parse(action, scramble.board())?))
        })?;
        attempt.events.push(event);
        attempt.play.apply(&action);
    }
    Ok(Some(attempt))
}

/// A player's attempt at one daily.
pub async fn at_daily(db: &mut Db, day: &Day, kind: Kind, user: UserId) -> Result<Option<Attempt>> {
    let id = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts WHERE server_id = ? AND date = ? AND puzzle = ? AND user_id = ?"#,
        day.server.0,
        day.date,
        kind.key(),
        user.0
    );
    match id.fetch_optional(&mut *db).await? {
        Some(id) => get(db, AttemptId(id)).await,
        None => Ok(None),
    }
}

/// A player's attempts, finished or not, at dailies that are still open in any server.
pub async fn at_live_dailies(db: &mut Db, user: UserId, now: Time) -> Result<Vec<Attempt>> {
    // No daily stays open for a week, whatever is done to its schedule; the bound lets an index serve.
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts JOIN days USING (server_id, date)
           WHERE user_id = ?1 AND started_at > ?2 - 7 * 86400000 AND closes_at > ?2 ORDER BY id"#,
        user.0,
        ms(now)
    );
    let mut attempts = Vec::new();
    for id in ids.fetch_all(&mut *db).await? {
        attempts.extend(get(db, AttemptId(id)).await?);
    }
    Ok(attempts)
}

/// The scrambles handed out for one daily, oldest first.
pub async fn dealt(db: &mut Db, day: &Day, kind: Kind) -> Result<Vec<Position>> {
    let list = sqlx::query_scalar!(
        r#"SELECT group_concat(scramble, ';' ORDER BY id) AS "list: String" FROM attempts
           WHERE server_id = ? AND date = ? AND puzzle = ?"#,
        day.server.0,
        day.date,
        kind.key()
    );
    days::positions(list.fetch_one(db).await?)
}

pub async fn begin(db: &mut Db, attempt: &Attempt, now: Time) -> Result<()> {
    sqlx::query!(
        "INSERT INTO attempts (id, server_id, user_id, purpose, date, puzzle, scramble, started_at, unranked)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        attempt.id.0,
        attempt.server.0,
        attempt.user.0,
        purpose_key(attempt.purpose),
        attempt.date(),
        attempt.kind().key(),
        attempt.play.scramble().to_string(),
        ms(now),
        attempt.unranked.map(Unranked::key),
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Stores the action that was last applied to `attempt`, and the attempt's end if that was it.
pub async fn log(db: &mut Db, attempt: &Attempt, event: EventId, action: &Action, now: Time) -> Result<()> {
    sqlx::query!(
        "INSERT INTO actions (attempt_id, number, event_id, at, action) VALUES (?, ?, ?, ?, ?)",
        attempt.id.0,
        attempt.events.len() as i64,
        event.0,
        ms(now),
        action.to_string(),
    )
    .execute(&mut *db)
    .await?;
    if let Some(end) = attempt.play.end() {
        let unranked = attempt.unranked.map(Unranked::key);
        sqlx::query!(
            "UPDATE attempts SET ended = ?, unranked = ? WHERE id = ?",
            end.key(),
            unranked,
            attempt.id.0
        )
        .execute(db)
        .await?;
    }
    Ok(())
}

/// Takes back an event's action, if it is the last of an unfinished attempt.
pub async fn withdraw_action(db: &mut Db, id: AttemptId, event: EventId) -> Result<()> {
    sqlx::query!(
        "DELETE FROM actions WHERE attempt_id = ?1 AND event_id = ?2
             AND number = (SELECT max(number) FROM actions WHERE attempt_id = ?1)
             AND (SELECT ended FROM attempts WHERE id = ?1) IS NULL",
        id.0,
        event.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Takes back an attempt on which nothing has happened.
pub async fn withdraw(db: &mut Db, id: AttemptId) -> Result<()> {
    sqlx::query!(
        "DELETE FROM attempts WHERE id = ?1 AND unranked IS NULL AND NOT EXISTS (SELECT 1 FROM actions WHERE attempt_id = ?1)",
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Unranks the attempts of a day, or only those of one player or puzzle.
pub async fn unrank(
    db: &mut Db,
    (server, date): (ServerId, Date),
    user: Option<UserId>,
    kind: Option<Kind>,
    why: Unranked,
) -> Result<()> {
    sqlx::query!(
        "UPDATE attempts SET unranked = ?5 WHERE server_id = ?1 AND date = ?2 AND unranked IS NULL
             AND coalesce(user_id = ?3, 1) AND coalesce(puzzle = ?4, 1)",
        server.0,
        date,
        user.map(|user| user.0),
        kind.map(Kind::key),
        why.key()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Returns whether this changed anything.
pub async fn set_shared(db: &mut Db, id: AttemptId, shared: bool) -> Result<bool> {
    let update = sqlx::query!("UPDATE attempts SET shared = ?2 WHERE id = ?1 AND shared != ?2", id.0, shared);
    Ok(update.execute(db).await?.rows_affected() > 0)
}

/// How many practice and lesson boards a player has opened since a time.
pub async fn practice_since(db: &mut Db, user: UserId, since: Time) -> Result<u32> {
    let boards = sqlx::query_scalar!(
        "SELECT count(*) FROM attempts WHERE user_id = ? AND started_at > ? AND date IS NULL",
        user.0,
        ms(since)
    );
    Ok(count(boards.fetch_one(db).await?))
}
