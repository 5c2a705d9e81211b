//! Rounds and duels, with their results.

use chrono::TimeDelta;

use super::columns::{ms, participant, read, time};
use super::{Db, Result, Run};
use crate::game::attempt::Attempt;
use crate::game::duel::{TURN, Unrated};
use crate::game::ids::{AttemptId, ChannelId, MessageId, RoundId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::player::Player;
use crate::game::rating::DuelOutcome;
use crate::game::round::{Round, RoundState};
use crate::game::scramble::Scramble;
use crate::game::standings::Total;
use crate::game::{Keyed, Time};
use crate::puzzle::Position;

pub async fn get(db: &mut Db, id: RoundId) -> Result<Option<Round>> {
    let Some(row) = sqlx::query!("SELECT * FROM rounds WHERE id = ?", id).fetch_optional(db).await? else {
        return Ok(None);
    };
    let scramble = |text: &str| {
        let (par, start) = text.split_once(':')?;
        Some(Scramble { position: Position::from_stored(start)?, par: par.parse().ok()? })
    };
    let level = |key: &String| read("level", key, Level::from_key);
    Ok(Some(Round {
        id,
        server: ServerId(row.server_id),
        channel: ChannelId(row.channel_id),
        host: participant(row.host_id),
        opponent: row.opponent_id.map(participant),
        host_pseudonym: row.host_pseudonym,
        pair_pseudonym: row.pair_pseudonym,
        state: read("state", &row.state, RoundState::from_key)?,
        levels: [level(&row.level)?, level(row.last_level.as_ref().unwrap_or(&row.level))?],
        scrambles: read("list of scrambles", &row.scrambles, |list| list.split(';').map(scramble).collect())?,
        created_at: time(row.created_at),
        closes_at: time(row.closes_at),
        is_apart: row.apart != 0,
        outcome: row.outcome.map(|key| read("outcome", &key, DuelOutcome::from_key)).transpose()?,
        unrated: row.unrated.map(|key| read("reason", &key, Unrated::from_key)).transpose()?,
        message: row.message_id.map(MessageId),
        message_gone: row.message_gone != 0,
    }))
}

pub async fn add(db: &mut Db, round: &Round) -> Result<()> {
    let scrambles: Vec<String> =
        round.scrambles.iter().map(|scramble| format!("{}:{}", scramble.par, scramble.position)).collect();
    sqlx::query!(
        "INSERT INTO rounds (id, server_id, channel_id, host_id, opponent_id, state, level, scrambles,
             created_at, closes_at, host_pseudonym, pair_pseudonym, last_level, apart, unrated)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        round.id,
        round.server,
        round.channel,
        round.host,
        round.opponent,
        round.state,
        round.levels[0],
        scrambles.join(";"),
        ms(round.created_at),
        ms(round.closes_at),
        round.host_pseudonym,
        round.pair_pseudonym,
        round.levels[1],
        round.is_apart,
        round.unrated
    )
    .run(db)
    .await
}

pub async fn set_state(db: &mut Db, id: RoundId, state: RoundState, closes_at: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET state = ?, closes_at = ?, check_at = NULL WHERE id = ?",
        state,
        ms(closes_at),
        id
    )
    .run(db)
    .await?;
    if state != RoundState::Open {
        sqlx::query!("DELETE FROM round_restrictions WHERE round_id = ?", id).run(db).await?;
    }
    Ok(())
}

/// Stores the round's message, or with `None`, that it has been deleted.
pub async fn set_message(db: &mut Db, id: RoundId, message: Option<MessageId>) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET message_id = ?1, message_gone = message_gone OR ?1 IS NULL WHERE id = ?2",
        message,
        id
    )
    .run(db)
    .await
}

pub async fn set_shown(db: &mut Db, id: RoundId, now: Time) -> Result<()> {
    sqlx::query!("UPDATE rounds SET shown_at = ? WHERE id = ?", ms(now), id).run(db).await
}

pub async fn set_outcome(
    db: &mut Db,
    id: RoundId,
    outcome: Option<DuelOutcome>,
    unrated: Option<Unrated>,
) -> Result<()> {
    sqlx::query!("UPDATE rounds SET outcome = ?, unrated = ? WHERE id = ?", outcome, unrated, id)
        .run(db)
        .await
}

/// Sets when a duel is next looked at, if that is before its close.
pub async fn set_check(db: &mut Db, id: RoundId, at: Option<Time>) -> Result<()> {
    sqlx::query!("UPDATE rounds SET check_at = ? WHERE id = ?", at.map(ms), id).run(db).await
}

/// Gives a player of a duel their whole turn from now, even if the duel has less left.
pub async fn start_turn(db: &mut Db, id: RoundId, attempt: AttemptId, now: Time) -> Result<()> {
    let end = ms(now + TURN);
    sqlx::query!("UPDATE attempts SET turn_ends_at = ?, lost_ms = 0 WHERE id = ?", end, attempt)
        .run(db)
        .await?;
    sqlx::query!(
        "UPDATE rounds SET closes_at = max(closes_at, ?1), check_at = min(coalesce(check_at, ?1), ?1) WHERE id = ?2",
        end,
        id
    )
    .run(db)
    .await
}

pub async fn next_end_of_a_turn(db: &mut Db, id: RoundId, now: Time) -> Result<Option<Time>> {
    let end = sqlx::query_scalar!(
        r#"SELECT min(turn_ends_at) AS "at?: i64" FROM attempts WHERE round_id = ? AND turn_ends_at > ?"#,
        id,
        ms(now)
    );
    Ok(end.fetch_one(db).await?.map(time))
}

/// Charges a time in which the bot could not be reached to the turns that it hit. A turn that the player ended
/// lasted until their last action.
pub async fn add_downtime(db: &mut Db, from: Time, to: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE attempts
         SET lost_ms = lost_ms + max(0,
             min(turn_ends_at, ?2, iif(ended IS NULL, ?2, (SELECT max(at) FROM actions WHERE attempt_id = attempts.id)))
             - max(turn_ends_at - ?3, ?1))
         WHERE round_id IN (SELECT id FROM rounds WHERE state IN ('invited', 'open') AND apart)
           AND turn_ends_at > ?1",
        ms(from),
        ms(to),
        TURN.num_milliseconds()
    )
    .run(db)
    .await
}

/// Leaves unrated the open duels with one clock for both, after an outage that began at a time.
pub async fn set_disrupted(db: &mut Db, since: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET unrated = ?
         WHERE state IN ('invited', 'open') AND state = 'open' AND opponent_id AND NOT apart AND closes_at > ?",
        Unrated::Offline,
        ms(since)
    )
    .run(db)
    .await
}

/// The most that either turn of a duel has lost.
pub async fn most_lost(db: &mut Db, id: RoundId) -> Result<TimeDelta> {
    let most =
        sqlx::query_scalar!(r#"SELECT max(lost_ms) AS "ms?: i64" FROM attempts WHERE round_id = ?"#, id);
    Ok(TimeDelta::milliseconds(most.fetch_one(db).await?.unwrap_or(0)))
}

/// Moves back in time the rounds that were created after one time and end after another, with their turns.
pub async fn move_back(db: &mut Db, by: TimeDelta, created_after: Time, ending_after: Time) -> Result<()> {
    let (by, created, ending) = (by.num_milliseconds(), ms(created_after), ms(ending_after));
    sqlx::query!(
        "UPDATE attempts SET turn_ends_at = turn_ends_at - ?1
         WHERE round_id IN (SELECT id FROM rounds
                            WHERE server_id IN (SELECT id FROM servers) AND closes_at >= ?3 AND created_at >= ?2 AND apart)",
        by,
        created,
        ending
    )
    .run(db)
    .await?;
    sqlx::query!(
        "UPDATE rounds SET created_at = created_at - ?1, closes_at = closes_at - ?1, check_at = check_at - ?1
         WHERE server_id IN (SELECT id FROM servers) AND closes_at >= ?3 AND created_at >= ?2",
        by,
        created,
        ending
    )
    .run(db)
    .await
}

async fn get_all(ids: Vec<i64>, db: &mut Db) -> Result<Vec<Round>> {
    let mut rounds = Vec::new();
    for id in ids {
        rounds.extend(get(db, RoundId(id)).await?);
    }
    Ok(rounds)
}

/// The rounds whose time is up and the duels that are to be looked at, in the order in which that came.
pub async fn due(db: &mut Db, now: Time) -> Result<Vec<RoundId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: RoundId"
           FROM (SELECT id, closes_at AS at FROM rounds WHERE state IN ('invited', 'open') AND closes_at <= ?1
                 UNION ALL SELECT id, check_at FROM rounds WHERE check_at <= ?1)
           GROUP BY id ORDER BY min(at), id"#,
        ms(now)
    );
    Ok(ids.fetch_all(db).await?)
}

/// The round that is open in a channel. Duels are no part of this.
pub async fn open_in(db: &mut Db, server: ServerId, channel: ChannelId, now: Time) -> Result<Option<Round>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM rounds
         WHERE server_id = ? AND closes_at > ? AND channel_id = ? AND state = 'open' AND opponent_id IS NULL",
        server,
        ms(now),
        channel
    );
    Ok(get_all(ids.fetch_all(&mut *db).await?, db).await?.pop())
}

/// A member's duels and invitations that are running, in one server or in all, oldest first.
pub async fn running_duels(
    db: &mut Db,
    user: UserId,
    server: Option<ServerId>,
    now: Time,
) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!" FROM rounds INDEXED BY rounds_running
           WHERE state IN ('invited', 'open') AND closes_at > ?3
             AND opponent_id IS NOT NULL AND ?1 IN (host_id, opponent_id) AND coalesce(server_id = ?2, 1)
           ORDER BY id"#,
        user,
        server,
        ms(now)
    );
    get_all(ids.fetch_all(&mut *db).await?, db).await
}

/// What a member has posted, before or after an erasure, that ends after a time and is no accepted duel.
pub async fn unasked_posts(
    db: &mut Db,
    server: ServerId,
    (user, pseudonym): (UserId, &[u8]),
    after: Time,
) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM rounds
         WHERE server_id = ? AND closes_at > ? AND (+host_id = ? OR host_pseudonym = ?)
           AND (opponent_id IS NULL OR state NOT IN ('open', 'closed'))
         ORDER BY id",
        server,
        ms(after),
        user,
        pseudonym
    );
    get_all(ids.fetch_all(&mut *db).await?, db).await
}

pub async fn save_result(db: &mut Db, attempt: &Attempt) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO round_results (attempt_id, strokes, points) VALUES (?, ?, ?)",
        attempt.id,
        attempt.play.best().map(|best| best.strokes),
        attempt.play.points()
    )
    .run(db)
    .await
}

/// Everyone who has joined, with the sum of their solves. Equals are listed in the order in which they joined.
pub async fn table(db: &mut Db, id: RoundId) -> Result<Vec<(Player, Total)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "id!: UserId", name AS "name!",
               coalesce(sum(points), 0) AS "points!: u32",
               count(strokes) AS "solves!: u32",
               coalesce(sum(strokes = par), 0) AS "at_par!: u32",
               coalesce(sum(strokes), 0) AS "strokes!: u32",
               coalesce(sum(iif(strokes IS NULL, 0, par)), 0) AS "par!: u32",
               sum(iif(strokes IS NULL, NULL, solve_ms)) AS "race_ms?: i64",
               min(started_at) AS "joined_at!: i64"
           FROM attempts
           CROSS JOIN players USING (server_id, user_id)
           LEFT JOIN round_results ON attempt_id = id
           WHERE round_id = ? AND NOT excluded
           GROUP BY user_id"#,
        id
    );
    let table = rows.map(|row| {
        (
            Player { id: row.id, name: row.name },
            Total {
                points: row.points,
                solves: row.solves,
                at_par: row.at_par,
                strokes: row.strokes,
                par: row.par,
                race_ms: row.race_ms,
                spare: 0,
                reached_at: row.joined_at,
            },
        )
    });
    Ok(table.fetch_all(db).await?)
}

/// Whether anyone but a member has begun a round, counting those who have since been erased.
pub async fn has_others(db: &mut Db, id: RoundId, user: UserId) -> Result<bool> {
    let other =
        sqlx::query!("SELECT user_id FROM attempts WHERE round_id = ? AND user_id != ? LIMIT 1", id, user);
    Ok(other.fetch_optional(&mut *db).await?.is_some() || has_erased_players(db, id).await?)
}

/// Whether anyone who had seen a board of a round that is still open has been erased.
pub async fn has_erased_players(db: &mut Db, id: RoundId) -> Result<bool> {
    let row = sqlx::query!("SELECT round_id FROM round_restrictions WHERE round_id = ? LIMIT 1", id);
    Ok(row.fetch_optional(db).await?.is_some())
}

pub async fn restrict(db: &mut Db, id: RoundId, pseudonym: &[u8]) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO round_restrictions (round_id, pseudonym) VALUES (?, ?)",
        id,
        pseudonym
    )
    .run(db)
    .await
}

pub async fn is_restricted(db: &mut Db, id: RoundId, pseudonym: &[u8]) -> Result<bool> {
    Ok(sqlx::query!(
        "SELECT round_id FROM round_restrictions WHERE round_id = ? AND pseudonym = ?",
        id,
        pseudonym
    )
    .fetch_optional(db)
    .await?
    .is_some())
}
