//! Attempts and their logs of actions.

use chrono::TimeDelta;

use super::attempt_rows::{self, UNDELIVERED};
use super::columns::{count, ms, positions};
use super::steps::{self, Step};
use super::{Db, Result, Run};
use crate::game::action::Action;
use crate::game::attempt::{Attempt, Start};
use crate::game::contest::Contest;
use crate::game::day::Day;
use crate::game::deal::RACERS_AVOIDED;
use crate::game::ids::{AttemptId, EventId, RoundId, ScreenId, ServerId, UserId};
use crate::game::play::Play;
use crate::game::scramble::Scramble;
use crate::game::{Date, Keyed, Time};
use crate::puzzle::{Kind, Position};

/// No daily stays open this long, whatever is done to its schedule, and Discord repeats no event this late.
/// Searches of a player's attempts stop there, so that they use an index and stay short.
pub(super) const LONGEST_OPEN: TimeDelta = TimeDelta::days(7);

/// The `contest` and `topic` columns.
fn contest_columns(contest: Contest) -> (&'static str, Option<String>) {
    match contest {
        Contest::Daily { .. } => ("daily", None),
        Contest::Round { board, .. } => ("round", Some(board.to_string())),
        Contest::Practice(level) => ("practice", Some(level.key().to_owned())),
        Contest::Climb(level) => ("climb", Some(level.number().to_string())),
        Contest::PastDaily { date, number } => ("replay", Some(format!("{date} {number}"))),
        Contest::OwnPosition => ("own-position", None),
        Contest::Lesson(lesson) => ("lesson", Some(lesson.key().to_owned())),
    }
}

pub async fn get(db: &mut Db, id: AttemptId) -> Result<Option<Attempt>> {
    Ok(get_all([id.0], db).await?.pop())
}

/// The attempt that an event began, in case Discord delivers the event again.
pub async fn begun_by(db: &mut Db, start: Start, now: Time) -> Result<Option<Attempt>> {
    let id = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts WHERE user_id = ? AND started_at > ? AND start_event_id = ?"#,
        start.user,
        ms(now - LONGEST_OPEN),
        start.event
    );
    Ok(get_all(id.fetch_optional(&mut *db).await?, db).await?.pop())
}

/// A player's attempt at one daily.
pub async fn at_daily(db: &mut Db, day: &Day, kind: Kind, user: UserId) -> Result<Option<Attempt>> {
    let id = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts
           WHERE server_id = ? AND date = ? AND puzzle = ? AND user_id = ?"#,
        day.server,
        day.date,
        kind,
        user
    );
    Ok(get_all(id.fetch_optional(&mut *db).await?, db).await?.pop())
}

async fn get_all(ids: impl IntoIterator<Item = i64>, db: &mut Db) -> Result<Vec<Attempt>> {
    let (ids, mut attempts) = (Vec::from_iter(ids.into_iter().map(AttemptId)), Vec::new());
    if !ids.is_empty() {
        let mut rows = attempt_rows::fetch(db, &ids).await?;
        for id in ids {
            let Some(row) = rows.remove(&id) else { continue };
            attempts.push(attempt_rows::replay(db, row).await?);
        }
    }
    Ok(attempts)
}

/// A player's attempts, finished or not, at dailies and rounds that are still open in any server.
pub async fn in_open_contests(db: &mut Db, user: UserId, now: Time) -> Result<Vec<Attempt>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT attempts.id AS "id!"
           FROM attempts
           LEFT JOIN days USING (server_id, date)
           LEFT JOIN rounds ON rounds.id = round_id
           WHERE user_id = ? AND started_at > ? AND coalesce(days.closes_at, rounds.closes_at) > ?
           ORDER BY 1"#,
        user,
        ms(now - LONGEST_OPEN),
        ms(now)
    );
    get_all(ids.fetch_all(&mut *db).await?, db).await
}

/// A player's attempts in those of a server's rounds and duels that end after a time.
pub async fn in_recent_rounds(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    after: Time,
) -> Result<Vec<Attempt>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT attempts.id AS "id!"
           FROM attempts INDEXED BY attempts_by_user
           CROSS JOIN rounds ON rounds.id = round_id
           WHERE user_id = ? AND started_at > ? AND rounds.server_id = ? AND closes_at > ?
           ORDER BY 1"#,
        user,
        ms(after - LONGEST_OPEN),
        server,
        ms(after)
    );
    get_all(ids.fetch_all(&mut *db).await?, db).await
}

/// A player's attempts in a round. Its boards are begun in order, so they are in that order.
pub async fn in_round(db: &mut Db, round: RoundId, user: UserId) -> Result<Vec<Attempt>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts WHERE round_id = ? AND user_id = ? ORDER BY topic"#,
        round,
        user
    );
    get_all(ids.fetch_all(&mut *db).await?, db).await
}

/// The last scrambles handed out for one board of a round, oldest first.
pub async fn dealt_in_round(db: &mut Db, round: RoundId, board: u8) -> Result<Vec<Position>> {
    let list = sqlx::query_scalar!(
        r#"SELECT group_concat(scramble, ';' ORDER BY id) AS "list: String" FROM attempts
           WHERE id IN (SELECT id FROM attempts WHERE round_id = ? AND topic = ? ORDER BY id DESC LIMIT ?)"#,
        round,
        board.to_string(),
        RACERS_AVOIDED as i64
    );
    positions(list.fetch_one(db).await?)
}

/// The last scrambles handed out for one daily, oldest first.
pub async fn dealt(db: &mut Db, day: &Day, kind: Kind) -> Result<Vec<Position>> {
    let list = sqlx::query_scalar!(
        r#"SELECT group_concat(scramble, ';' ORDER BY id) AS "list: String" FROM attempts
           WHERE id IN (SELECT id FROM attempts WHERE server_id = ? AND date = ? AND puzzle = ?
                        ORDER BY id DESC LIMIT ?)"#,
        day.server,
        day.date,
        kind,
        RACERS_AVOIDED as i64
    );
    positions(list.fetch_one(db).await?)
}

/// An id that no attempt has had.
pub async fn new_id(db: &mut Db, now: Time) -> Result<AttemptId> {
    let ids = AttemptId::all_at(now);
    let last =
        sqlx::query_scalar!("SELECT max(id) FROM attempts WHERE id >= ? AND id < ?", ids.start, ids.end);
    Ok(AttemptId(last.fetch_one(db).await?.map_or(ids.start, |last: i64| last + 1)))
}

pub async fn begin(db: &mut Db, attempt: &Attempt, now: Time) -> Result<()> {
    let (contest, topic) = contest_columns(attempt.contest);
    sqlx::query!(
        "INSERT INTO attempts (id, server_id, user_id, start_event_id, contest, topic, date, kept_ms,
             puzzle, scramble, par, started_at, unranked, delivery_ms, round_id)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        attempt.id,
        attempt.server,
        attempt.user,
        attempt.start_event,
        contest,
        topic,
        attempt.daily_date(),
        attempt.policy().kept_for.map(|time| time.num_milliseconds()),
        attempt.kind(),
        attempt.play.scramble(),
        attempt.play.par(),
        ms(now),
        attempt.unranked,
        attempt.delivery_ms.unwrap_or(UNDELIVERED),
        attempt.contest.round()
    )
    .run(db)
    .await
}

/// Stores the action that was last applied to `attempt`, with the attempt's state after a solve or an end.
pub async fn log(db: &mut Db, attempt: &Attempt, event: EventId, action: &Action, now: Time) -> Result<()> {
    if attempt.withdrawn_screen.is_some() {
        sqlx::query!("DELETE FROM actions WHERE attempt_id = ? AND withdrawn_screen IS NOT NULL", attempt.id)
            .run(db)
            .await?;
    }
    steps::add(db, vec![Step::new(attempt, event, action, now)]).await?;
    if !attempt.play.is_in_play() {
        save_state(db, attempt).await?;
    }
    Ok(())
}

/// Replaces a log that has grown too long by a short one to the same effect.
pub async fn condense(db: &mut Db, attempt: &mut Attempt) -> Result<()> {
    let Some(log) = attempt.play.condensed_log() else { return Ok(()) };
    sqlx::query!("DELETE FROM actions WHERE attempt_id = ?", attempt.id).run(db).await?;
    let events = std::mem::take(&mut attempt.events);
    attempt.play = Play::new(
        Scramble { position: attempt.play.scramble(), par: attempt.play.par() },
        attempt.play.costs(),
    );
    let mut steps = Vec::new();
    for (place, action) in log {
        attempt.play.apply(&action);
        attempt.events.push(events[place]);
        steps.push(Step::new(attempt, events[place], &action, events[place].time()));
    }
    steps::add(db, steps).await
}

/// Stores whether an attempt has ended, whether it is ranked, and how long its best solve took.
pub async fn save_state(db: &mut Db, attempt: &Attempt) -> Result<()> {
    sqlx::query!(
        "UPDATE attempts SET ended = ?, unranked = ?, solve_ms = ? WHERE id = ?",
        attempt.play.end(),
        attempt.unranked,
        attempt.solve_ms(),
        attempt.id
    )
    .run(db)
    .await
}

/// Takes back an event's action, if it is the last of an unfinished attempt. `screen` would have shown it.
pub async fn withdraw_action(db: &mut Db, id: AttemptId, event: EventId, screen: ScreenId) -> Result<()> {
    sqlx::query!(
        "UPDATE actions SET withdrawn_screen = ?3
         WHERE attempt_id = ?1 AND event_id = ?2
           AND number = (SELECT max(number) FROM actions WHERE attempt_id = ?1 AND withdrawn_screen IS NULL)
           AND (SELECT ended FROM attempts WHERE id = ?1) IS NULL",
        id,
        event,
        screen
    )
    .run(db)
    .await
}

/// Lets the withdrawn actions count after all.
pub async fn reinstate_actions(db: &mut Db, id: AttemptId) -> Result<()> {
    sqlx::query!("UPDATE actions SET withdrawn_screen = NULL WHERE attempt_id = ?", id).run(db).await
}

/// Starts an attempt's clock from when the answer to an event arrived, unless it is running already.
pub async fn start_clock(db: &mut Db, id: AttemptId, event: EventId, delivery_ms: i64) -> Result<()> {
    sqlx::query!(
        "UPDATE attempts SET start_event_id = ?1, delivery_ms = ?2, turn_ends_at = turn_ends_at + ?2
         WHERE id = ?3 AND delivery_ms = ?4",
        event,
        delivery_ms,
        id,
        UNDELIVERED
    )
    .run(db)
    .await
}

/// Removes or restores a day's attempts, or only those of one player or puzzle. Returns how many changed.
pub async fn set_removed(
    db: &mut Db,
    (server, date): (ServerId, Date),
    user: Option<UserId>,
    kind: Option<Kind>,
    removed: bool,
) -> Result<u32> {
    let update = sqlx::query!(
        "UPDATE attempts SET removed = ?5
         WHERE server_id = ?1 AND date = ?2 AND removed != ?5
           AND coalesce(user_id = ?3, 1) AND coalesce(puzzle = ?4, 1)",
        server,
        date,
        user,
        kind,
        removed
    );
    Ok(update.count_changes(db).await? as u32)
}

pub async fn count_removed(db: &mut Db, server: ServerId, date: Date) -> Result<u32> {
    let removed = sqlx::query_scalar!(
        "SELECT count(*) FROM attempts WHERE server_id = ? AND date = ? AND removed",
        server,
        date
    );
    Ok(count(removed.fetch_one(db).await?))
}

pub async fn set_shows_working(db: &mut Db, id: AttemptId, shown: bool) -> Result<()> {
    sqlx::query!("UPDATE attempts SET shows_working = ? WHERE id = ?", shown, id).run(db).await
}

/// The first board of any kind that a member has begun in any server, of those that are kept.
pub async fn first_of(db: &mut Db, user: UserId) -> Result<Option<AttemptId>> {
    let id = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM attempts WHERE user_id = ? ORDER BY started_at LIMIT 1"#,
        user
    );
    Ok(id.fetch_optional(db).await?.map(AttemptId))
}
