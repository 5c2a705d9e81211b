//! Rounds and duels, with their results.

use chrono::TimeDelta;

use super::columns::{count, ms, participant, read, time};
use super::{Db, Result, Run};
use crate::game::attempt::Attempt;
use crate::game::ids::{ChannelId, MessageId, RoundId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::player::Player;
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
    Ok(Some(Round {
        id,
        server: ServerId(row.server_id),
        channel: ChannelId(row.channel_id),
        host: participant(row.host_id),
        opponent: row.opponent_id.map(participant),
        host_pseudonym: row.host_pseudonym,
        pair_pseudonym: row.pair_pseudonym,
        state: read("state", &row.state, RoundState::from_key)?,
        level: read("level", &row.level, Level::from_key)?,
        scrambles: read("list of scrambles", &row.scrambles, |list| list.split(';').map(scramble).collect())?,
        created_at: time(row.created_at),
        closes_at: time(row.closes_at),
        disrupted: row.disrupted != 0,
        message: row.message_id.map(MessageId),
        message_gone: row.message_gone != 0,
    }))
}

pub async fn add(db: &mut Db, round: &Round) -> Result<()> {
    let scrambles: Vec<String> =
        round.scrambles.iter().map(|scramble| format!("{}:{}", scramble.par, scramble.position)).collect();
    sqlx::query!(
        "INSERT INTO rounds (id, server_id, channel_id, host_id, opponent_id, state, level, scrambles,
             created_at, closes_at, host_pseudonym, pair_pseudonym)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        round.id,
        round.server,
        round.channel,
        round.host,
        round.opponent,
        round.state,
        round.level,
        scrambles.join(";"),
        ms(round.created_at),
        ms(round.closes_at),
        round.host_pseudonym,
        round.pair_pseudonym
    )
    .run(db)
    .await
}

pub async fn set_state(db: &mut Db, id: RoundId, state: RoundState, closes_at: Time) -> Result<()> {
    sqlx::query!("UPDATE rounds SET state = ?, closes_at = ? WHERE id = ?", state, ms(closes_at), id)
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

/// Notes that the bot was down while the open rounds ran.
pub async fn set_disrupted(db: &mut Db, since: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET disrupted = 1
         WHERE state IN ('invited', 'open') AND state = 'open' AND closes_at > ?",
        ms(since)
    )
    .run(db)
    .await
}

/// Moves back in time the rounds that are running, or recent enough to count toward a limit.
pub async fn bring_nearer(db: &mut Db, by: TimeDelta, now: Time) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET created_at = created_at - ?1, closes_at = closes_at - ?1
         WHERE server_id IN (SELECT id FROM servers) AND closes_at > ?2",
        by.num_milliseconds(),
        ms(now - TimeDelta::hours(1))
    )
    .run(db)
    .await
}

/// The rounds whose time is up, in the order in which it was.
pub async fn due(db: &mut Db, now: Time) -> Result<Vec<RoundId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: RoundId" FROM rounds
           WHERE state IN ('invited', 'open') AND closes_at <= ?
           ORDER BY closes_at, id"#,
        ms(now)
    );
    Ok(ids.fetch_all(db).await?)
}

/// A server's rounds, duels and invitations that end after a time.
pub async fn ending_after(db: &mut Db, server: ServerId, time: Time) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM rounds WHERE server_id = ? AND closes_at > ? ORDER BY id",
        server,
        ms(time)
    );
    let mut rounds = Vec::new();
    for id in ids.fetch_all(&mut *db).await? {
        rounds.extend(get(db, RoundId(id)).await?);
    }
    Ok(rounds)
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

/// Everyone who has joined, with the sum of their solves.
pub async fn table(db: &mut Db, id: RoundId) -> Result<Vec<(Player, Total)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "id!: UserId", name AS "name!",
               coalesce(sum(points), 0) AS "points!: u32",
               count(strokes) AS "solves!: u32",
               coalesce(sum(strokes = par), 0) AS "at_par!: u32",
               coalesce(sum(strokes), 0) AS "strokes!: u32",
               coalesce(sum(iif(strokes IS NULL, 0, par)), 0) AS "par!: u32",
               sum(iif(strokes IS NULL, NULL, solve_ms)) AS "race_ms?: i64"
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
                ..Total::default()
            },
        )
    });
    Ok(table.fetch_all(db).await?)
}

pub async fn count_ended_attempts(db: &mut Db, id: RoundId) -> Result<u32> {
    Ok(count(
        sqlx::query_scalar!("SELECT count(ended) FROM attempts WHERE round_id = ?", id).fetch_one(db).await?,
    ))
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
