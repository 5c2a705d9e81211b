//! Servers' settings, and whether the bot is in them.

use chrono::{NaiveTime, TimeDelta, Timelike};

use super::columns::{count, ms, read, time};
use super::{Change, Db, Result, Run};
use crate::game::Time;
use crate::game::calendar::Schedule;
use crate::game::ids::{ChannelId, EventId, RoleId, ServerId};
use crate::game::server::{Difficulty, Mode, Server};
use crate::puzzle::{Kind, Rules};

/// A server that is being erased is not found.
pub async fn get(db: &mut Db, id: ServerId) -> Result<Option<Server>> {
    let row = sqlx::query!(
        r#"SELECT channel_id, post_minute, zone, puzzles, mode AS "mode: Mode", rules AS "rules: Rules",
               difficulty AS "difficulty: Difficulty", ping_role_id, can_delete, paused, next_post_at,
               away_since, generation, setup_event_id, champion_role_id, locale, language, can_discuss
           FROM servers
           WHERE id = ? AND NOT erasing"#,
        id
    );
    let Some(row) = row.fetch_optional(db).await? else { return Ok(None) };
    Ok(Some(Server {
        id,
        channel: ChannelId(row.channel_id),
        schedule: Schedule {
            time: NaiveTime::MIN + TimeDelta::minutes(row.post_minute),
            zone: read("zone", &row.zone, |zone| zone.parse().ok())?,
        },
        puzzles: read("list of puzzles", &row.puzzles, |keys| keys.split(' ').map(Kind::from_key).collect())?,
        mode: row.mode,
        rules: row.rules,
        difficulty: row.difficulty,
        locale: row.locale,
        language: row.language,
        ping_role: row.ping_role_id.map(RoleId),
        champion_role: row.champion_role_id.map(RoleId),
        can_delete: row.can_delete != 0,
        can_discuss: row.can_discuss != 0,
        paused: row.paused != 0,
        away: row.away_since.is_some(),
        next_post_at: time(row.next_post_at),
        generation: count(row.generation),
        setup_event: EventId(row.setup_event_id),
    }))
}

/// Saves all but `away`, which only [`leave`] and [`rejoin`] change.
pub async fn save(db: &mut Change, server: &Server) -> Result<()> {
    // The items of a paused server become due when it is resumed.
    db.wake_outbox_on_commit();
    let puzzles: Vec<&str> = server.puzzles.iter().map(|kind| kind.key()).collect();
    sqlx::query!(
        "INSERT INTO servers (id, channel_id, post_minute, zone, puzzles, mode, ping_role_id, can_delete,
             paused, next_post_at, rules, difficulty, generation, setup_event_id,
             champion_role_id, locale, language, can_discuss)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)
         ON CONFLICT DO UPDATE
         SET channel_id = ?2, post_minute = ?3, zone = ?4, puzzles = ?5, mode = ?6,
             ping_role_id = ?7, can_delete = ?8, paused = ?9, next_post_at = ?10, rules = ?11,
             difficulty = ?12, champion_role_id = ?15, locale = ?16, language = ?17, can_discuss = ?18",
        server.id,
        server.channel,
        server.schedule.time.num_seconds_from_midnight() / 60,
        server.schedule.zone.to_string(),
        puzzles.join(" "),
        server.mode,
        server.ping_role,
        server.can_delete,
        server.paused,
        ms(server.next_post_at),
        server.rules,
        server.difficulty,
        server.generation,
        server.setup_event,
        server.champion_role,
        server.locale,
        server.language,
        server.can_discuss
    )
    .run(db)
    .await
}

/// Servers whose next daily should open.
pub async fn due(db: &mut Db, now: Time) -> Result<Vec<ServerId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: ServerId" FROM servers
           WHERE paused = 0 AND away_since IS NULL AND next_post_at <= ?
           ORDER BY next_post_at"#,
        ms(now)
    );
    Ok(ids.fetch_all(db).await?)
}

/// Every server that has data here, and that the bot is not known to have left.
pub async fn joined(db: &mut Db) -> Result<Vec<ServerId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: ServerId" FROM servers
           UNION SELECT server_id FROM players
           EXCEPT SELECT server_id FROM removals"#
    );
    Ok(ids.fetch_all(db).await?)
}

/// Servers that are unavailable or that the bot has left.
pub async fn away(db: &mut Db) -> Result<Vec<ServerId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT id AS "id!: ServerId" FROM servers WHERE away_since IS NOT NULL
           UNION SELECT server_id FROM removals"#
    );
    Ok(ids.fetch_all(db).await?)
}

pub async fn leave(db: &mut Db, id: ServerId, removed: bool, now: Time) -> Result<()> {
    sqlx::query!("UPDATE servers SET away_since = ? WHERE id = ? AND away_since IS NULL", ms(now), id)
        .run(db)
        .await?;
    if removed {
        sqlx::query!("INSERT OR IGNORE INTO removals (server_id, removed_at) VALUES (?, ?)", id, ms(now))
            .run(db)
            .await?;
    }
    Ok(())
}

/// Notes that the bot is in a server. The time away counts as downtime there.
pub async fn rejoin(db: &mut Change, id: ServerId, now: Time) -> Result<()> {
    db.wake_outbox_on_commit();
    sqlx::query!(
        "UPDATE days SET down_ms = down_ms + max(0, min(closes_at, ?2) - max(opened_at, servers.away_since))
         FROM servers
         WHERE servers.id = ?1 AND days.server_id = ?1 AND closes_at > servers.away_since",
        id,
        ms(now)
    )
    .run(db)
    .await?;
    sqlx::query!("UPDATE servers SET away_since = NULL WHERE id = ? AND away_since IS NOT NULL", id)
        .run(db)
        .await?;
    sqlx::query!("DELETE FROM removals WHERE server_id = ?", id).run(db).await
}

pub async fn removed_before(db: &mut Db, time: Time) -> Result<Vec<ServerId>> {
    let ids = sqlx::query_scalar!(
        r#"SELECT server_id AS "id!: ServerId" FROM removals WHERE removed_at <= ?"#,
        ms(time)
    );
    Ok(ids.fetch_all(db).await?)
}

pub async fn set_locale(db: &mut Db, id: ServerId, locale: &str) -> Result<()> {
    sqlx::query!("UPDATE servers SET locale = ?1 WHERE id = ?2 AND locale != ?1", locale, id).run(db).await
}
