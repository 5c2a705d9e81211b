//! Rounds and duels, with their results.

use chrono::TimeDelta;

use super::columns::{count, ms, position, read, time};
use super::{Db, Result};
use crate::game::attempt::Attempt;
use crate::game::ids::{ChannelId, MessageId, RoundId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::player::Player;
use crate::game::round::{Round, RoundState};
use crate::game::scramble::Scramble;
use crate::game::standings::Total;
use crate::game::{Keyed, Time};

pub async fn get(db: &mut Db, id: RoundId) -> Result<Option<Round>> {
    let Some(row) = sqlx::query!("SELECT * FROM rounds WHERE id = ?", id.0).fetch_optional(db).await? else {
        return Ok(None);
    };
    let scramble = |text: &str| {
        let (par, start) = text.split_once(':')?;
        Some(Scramble { position: position(start).ok()?, par: par.parse().ok()? })
    };
    Ok(Some(Round {
        id,
        server: ServerId(row.server_id),
        channel: ChannelId(row.channel_id),
        host: UserId(row.host_id),
        opponent: row.opponent_id.map(UserId),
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

async fn get_all(db: &mut Db, ids: Vec<i64>) -> Result<Vec<Round>> {
    let mut rounds = Vec::new();
    for id in ids {
        rounds.extend(get(db, RoundId(id)).await?);
    }
    Ok(rounds)
}

pub async fn add(db: &mut Db, round: &Round) -> Result<()> {
    let scrambles: Vec<String> =
        round.scrambles.iter().map(|scramble| format!("{}:{}", scramble.par, scramble.position)).collect();
    sqlx::query!(
        "INSERT INTO rounds (id, server_id, channel_id, host_id, opponent_id, state, level, scrambles, created_at, closes_at, host_pseudonym, pair_pseudonym)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", round.id.0, round.server.0, round.channel.0, round.host.0, round.opponent.map(|user| user.0), round.state.key(), round.level.key(), scrambles.join(";"), ms(round.created_at), ms(round.closes_at), round.host_pseudonym, round.pair_pseudonym).execute(db).await?;
    Ok(())
}

pub async fn set_state(db: &mut Db, id: RoundId, state: RoundState, closes_at: Time) -> Result<()> {
    sqlx::query!("UPDATE rounds SET state = ?, closes_at = ? WHERE id = ?", state.key(), ms(closes_at), id.0)
        .execute(&mut *db)
        .await?;
    if state != RoundState::Open {
        sqlx::query!("DELETE FROM round_restrictions WHERE round_id = ?", id.0).execute(db).await?;
    }
    Ok(())
}

/// Stores the round's message, or with `None`, that it has been deleted.
pub async fn set_message(db: &mut Db, id: RoundId, message: Option<MessageId>) -> Result<()> {
    sqlx::query!(
        "UPDATE rounds SET message_id = ?1, message_gone = message_gone OR ?1 IS NULL WHERE id = ?2",
        message.map(|message| message.0),
        id.0
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn set_shown(db: &mut Db, id: RoundId, now: Time) -> Result<()> {
    sqlx::query!("UPDATE rounds SET shown_at = ? WHERE id = ?", ms(now), id.0).execute(db).await?;
    Ok(())
}

/// Notes that the bot was down while the open rounds ran.
pub async fn set_disrupted(db: &mut Db, since: Time) -> Result<()> {
    sqlx::query!("UPDATE rounds SET disrupted = 1 WHERE state IN ('invited', 'open') AND state = 'open' AND closes_at > ?", ms(since)).execute(db).await?;
    Ok(())
}

/// Moves back in time the rounds that are running, or recent enough to count toward a limit.
pub async fn bring_nearer(db: &mut Db, by: TimeDelta, now: Time) -> Result<()> {
    let update = sqlx::query!(
        "UPDATE rounds SET created_at = created_at - ?1, closes_at = closes_at - ?1
         WHERE server_id IN (SELECT id FROM servers) AND closes_at > ?2",
        by.num_milliseconds(),
        ms(now - TimeDelta::hours(1))
    );
    update.execute(db).await?;
    Ok(())
}

/// The rounds whose time is up, in the order in which it was.
pub async fn due(db: &mut Db, now: Time) -> Result<Vec<RoundId>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM rounds WHERE state IN ('invited', 'open') AND closes_at <= ? ORDER BY closes_at, id",
        ms(now)
    );
    Ok(ids.fetch_all(db).await?.into_iter().map(RoundId).collect())
}

/// A server's rounds, duels and invitations that end after a time.
pub async fn ending_after(db: &mut Db, server: ServerId, time: Time) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!(
        "SELECT id FROM rounds WHERE server_id = ? AND closes_at > ? ORDER BY id",
        server.0,
        ms(time)
    )
    .fetch_all(&mut *db)
    .await?;
    get_all(db, ids).await
}

pub async fn save_result(db: &mut Db, attempt: &Attempt) -> Result<()> {
    sqlx::query!(
        "INSERT OR REPLACE INTO round_results (attempt_id, strokes, points) VALUES (?, ?, ?)",
        attempt.id.0,
        attempt.play.best().map(|best| best.strokes),
        attempt.play.points()
    )
    .execute(db)
    .await?;
    Ok(())
}

/// Everyone who has joined, with the sum of their solves.
pub async fn table(db: &mut Db, id: RoundId) -> Result<Vec<(Player, Total)>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user_id!", name AS "name!", count(strokes) AS "solves!: i64", coalesce(sum(strokes = par), 0) AS "at_par!: i64",
                  coalesce(sum(points), 0) AS "points!: i64", coalesce(sum(strokes), 0) AS "strokes!: i64",
                  coalesce(sum(iif(strokes IS NULL, 0, par)), 0) AS "par!: i64", sum(iif(strokes IS NULL, NULL, solve_ms)) AS "race_ms?: i64"
           FROM attempts CROSS JOIN players USING (server_id, user_id) LEFT JOIN round_results ON attempt_id = id
           WHERE round_id = ? AND NOT excluded GROUP BY user_id"#,
        id.0
    );
    let rows = rows.fetch_all(db).await?.into_iter().map(|row| {
        let total = Total {
            points: count(row.points),
            solves: count(row.solves),
            at_par: count(row.at_par),
            strokes: count(row.strokes),
            par: count(row.par),
            race_ms: row.race_ms,
        };
        (Player { id: UserId(row.user_id), name: row.name }, total)
    });
    Ok(rows.collect())
}

pub async fn count_ended_attempts(db: &mut Db, id: RoundId) -> Result<u32> {
    Ok(count(
        sqlx::query_scalar!("SELECT count(ended) FROM attempts WHERE round_id = ?", id.0)
            .fetch_one(db)
            .await?,
    ))
}

pub async fn restrict(db: &mut Db, id: RoundId, pseudonym: &[u8]) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO round_restrictions (round_id, pseudonym) VALUES (?, ?)",
        id.0,
        pseudonym
    )
    .execute(db)
    .await?;
    Ok(())
}

pub async fn is_restricted(db: &mut Db, id: RoundId, pseudonym: &[u8]) -> Result<bool> {
    Ok(sqlx::query!(
        "SELECT round_id FROM round_restrictions WHERE round_id = ? AND pseudonym = ?",
        id.0,
        pseudonym
    )
    .fetch_optional(db)
    .await?
    .is_some())
}
