//! Reading attempts. One query fetches any number of them, and each is made by replaying its log.

use std::collections::HashMap;

use serde_json::Value;

use super::columns::{read, time};
use super::{Db, Result};
use crate::game::action::Action;
use crate::game::attempt::{Attempt, Start, Struck, Unranked};
use crate::game::climb::Height;
use crate::game::contest::Contest;
use crate::game::ids::{AttemptId, EventId, RoundId, ScreenId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::lessons::Lesson;
use crate::game::player::Player;
use crate::game::scramble::Scramble;
use crate::game::server::Mode;
use crate::game::{Date, Keyed};
use crate::puzzle::Position;

/// The `delivery_ms` of a board that has not reached its player.
pub(super) const UNDELIVERED: i64 = -1;

pub(super) struct AttemptRow {
    id: AttemptId,
    server_id: i64,
    user_id: i64,
    start_event_id: i64,
    contest: String,
    topic: Option<String>,
    /// It is kept as text, so that a damaged one fails no other attempt of the query.
    scramble: String,
    par: u32,
    unranked: Option<Unranked>,
    shows_working: bool,
    delivery_ms: i64,
    removed: i64,
    voided: Option<i64>,
    date: Option<Date>,
    mode: Option<Mode>,
    closes_at: Option<i64>,
    excluded: Option<i64>,
    /// The events, a colon, and the actions. Joining each event to its action would cost SQLite twice as much.
    log: Option<String>,
    withdrawn_screen: Option<ScreenId>,
}

/// The log is ordered in a subquery, which follows the primary key, because ORDER BY inside `group_concat` would sort it.
pub(super) async fn fetch(db: &mut Db, ids: &[AttemptId]) -> Result<HashMap<AttemptId, AttemptRow>> {
    let rows = sqlx::query_as!(
        AttemptRow,
        r#"SELECT attempts.id AS "id!: AttemptId", attempts.server_id, user_id, start_event_id AS "start_event_id!",
               contest, topic, scramble, par AS "par!: u32", unranked AS "unranked?: Unranked",
               shows_working AS "shows_working: bool", delivery_ms, removed, days.voided AS "voided?",
               attempts.date AS "date?: Date", days.mode AS "mode?: Mode", days.closes_at AS "closes_at?",
               (SELECT excluded FROM players
                WHERE server_id = attempts.server_id AND user_id = attempts.user_id) AS "excluded?: i64",
               (SELECT group_concat(event_id) || ':' || group_concat(action, ';')
                FROM (SELECT event_id, action FROM actions
                      WHERE attempt_id = attempts.id AND withdrawn_screen IS NULL ORDER BY number)) AS "log?: String",
               (SELECT withdrawn_screen FROM actions
                WHERE attempt_id = attempts.id
                ORDER BY number DESC LIMIT 1) AS "withdrawn_screen?: ScreenId"
           FROM json_each(?) AS wanted
           CROSS JOIN attempts ON attempts.id = wanted.value
           LEFT JOIN days USING (server_id, date)"#,
        ids.iter().map(|id| id.0).collect::<Value>().to_string()
    );
    Ok(rows.fetch_all(db).await?.into_iter().map(|row| (row.id, row)).collect())
}

/// Only an attempt in a round needs a further query.
pub(super) async fn replay(db: &mut Db, row: AttemptRow) -> Result<Attempt> {
    let id = row.id;
    let (round, opponent) = if row.contest == "round" { round_of(db, id).await? } else { (None, None) };
    let contest = read("contest", &row.contest, |contest| match contest {
        "daily" => Some(Contest::Daily { date: row.date?, mode: row.mode?, closes_at: time(row.closes_at?) }),
        "round" => round,
        "practice" => Level::from_key(row.topic.as_deref()?).map(Contest::Practice),
        "climb" => Height::new(row.topic.as_deref()?.parse().ok()?).map(Contest::Climb),
        "replay" => {
            let (date, number) = row.topic.as_deref()?.split_once(' ')?;
            Some(Contest::PastDaily { date: date.parse().ok()?, number: number.parse().ok()? })
        }
        "own-position" => Some(Contest::OwnPosition),
        "lesson" => Lesson::from_key(row.topic.as_deref()?).map(Contest::Lesson),
        _ => None,
    })?;
    let position = read("scramble", &row.scramble, Position::from_stored)?;
    let scramble = Scramble { position, par: row.par };
    let start = Start {
        server: ServerId(row.server_id),
        user: UserId(row.user_id),
        event: EventId(row.start_event_id),
    };
    let mut attempt = Attempt::new(id, start, contest, scramble);
    attempt.unranked = row.unranked;
    attempt.struck =
        Struck::first_of([row.voided, Some(row.removed), row.excluded].map(|flag| flag == Some(1)))
            .filter(|_| attempt.policy().ranked);
    attempt.delivery_ms = Some(row.delivery_ms).filter(|&ms| ms != UNDELIVERED);
    attempt.withdrawn_screen = row.withdrawn_screen;
    attempt.shows_working = row.shows_working;
    attempt.opponent = opponent;
    if let Some((events, actions)) = row.log.as_ref().and_then(|log| log.split_once(':')) {
        for (event, action) in events.split(',').zip(actions.split(';')) {
            attempt.events.push(EventId(read("event", event, |event| event.parse().ok())?));
            attempt
                .play
                .apply(&read("action", action, |action| Action::from_stored(action, scramble.board()))?);
        }
    }
    Ok(attempt)
}

/// The contest of an attempt in a round, and in a duel the opponent.
///
/// A round with a result counts as long closed, so that no press that was waiting can change it.
async fn round_of(db: &mut Db, id: AttemptId) -> Result<(Option<Contest>, Option<Player>)> {
    let row = sqlx::query!(
        r#"SELECT rounds.id AS "id!: RoundId", CAST(topic AS INTEGER) AS "board!: u8", scrambles, opponent_id,
               iif(state = 'open', coalesce(turn_ends_at, closes_at), 0) AS "closes_at!: i64",
               players.user_id AS "other?: UserId", name AS "name?"
           FROM attempts
           CROSS JOIN rounds ON rounds.id = round_id
           LEFT JOIN players ON players.server_id = rounds.server_id AND opponent_id IS NOT NULL
               AND players.user_id = iif(host_id = attempts.user_id, opponent_id, host_id)
           WHERE attempts.id = ?"#,
        id
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok((None, None)) };
    let contest = Contest::Round {
        id: row.id,
        board: row.board,
        boards: row.scrambles.split(';').count() as u8,
        is_duel: row.opponent_id.is_some(),
        closes_at: time(row.closes_at),
    };
    Ok((Some(contest), row.other.zip(row.name).map(|(id, name)| Player { id, name })))
}
