//! Lists all that is kept about one member, a page at a time. Each row is a JSON object, and its ids are
//! text, as JSON numbers cannot hold them.

use super::{Db, Result};
use crate::game::export::{Cursor, Section};
use crate::game::ids::UserId;

const PAGE: i64 = 200;

/// The rows of a section that follow a cursor, each with the number that marks its place.
pub async fn page(
    db: &mut Db,
    user: UserId,
    Cursor { section, after }: Cursor,
) -> Result<Vec<(i64, String)>> {
    let rows = match section {
        Section::Servers => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'name', name,
                   'reminders', json(iif(remind, 'true', 'false')), 'best_streak', best_streak,
                   'dm_channel_id', CAST(dm_channel_id AS TEXT), 'language', language,
                   'excluded', json(iif(excluded, 'true', 'false')),
                   'duel_rating', (SELECT CAST(round(rating) AS INTEGER) FROM ratings
                                   WHERE server_id = players.server_id AND player_id = players.user_id),
                   'champion_role_id', (SELECT CAST(role_id AS TEXT) FROM role_holders
                                        WHERE server_id = players.server_id AND user_id = players.user_id)
               ) AS "json!: String"
               FROM players
               WHERE user_id = ?
               ORDER BY server_id LIMIT ? OFFSET ?"#,
            user,
            PAGE,
            after
        ),
        Section::Results => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'date', date, 'puzzle', puzzle,
                   'strokes', strokes, 'par', par, 'points', points, 'race_ms', race_ms
               ) AS "json!: String"
               FROM results
               WHERE user_id = ?
               ORDER BY server_id, date, puzzle LIMIT ? OFFSET ?"#,
            user,
            PAGE,
            after
        ),
        Section::Divisions => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'week', week, 'division', nullif(division, 0)
               ) AS "json!: String"
               FROM division_members
               WHERE user_id = ?
               ORDER BY server_id, week LIMIT ? OFFSET ?"#,
            user,
            PAGE,
            after
        ),
        Section::PracticeLevels => sqlx::query_scalar!(
            r#"SELECT json_object('puzzle', puzzle, 'level', level, 'best', best) AS "json!: String"
               FROM practice_levels
               WHERE user_id = ?
               ORDER BY puzzle LIMIT ? OFFSET ?"#,
            user,
            PAGE,
            after
        ),
        Section::LessonsDone => sqlx::query_scalar!(
            r#"SELECT json_object('lesson', lesson) AS "json!: String"
               FROM lessons_done
               WHERE user_id = ?
               ORDER BY lesson LIMIT ? OFFSET ?"#,
            user,
            PAGE,
            after
        ),
        Section::Duels => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'round_id', CAST(round_id AS TEXT), 'date', date,
                   'outcome',
                   iif(host_id = ?1 OR outcome = 'draw', outcome, iif(outcome = 'win', 'loss', 'win'))
               ) AS "json!: String"
               FROM duels
               WHERE host_id = ?1 OR opponent_id = ?1
               ORDER BY number LIMIT ?2 OFFSET ?3"#,
            user,
            PAGE,
            after
        ),
        Section::Rounds => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'round_id', CAST(id AS TEXT), 'state', state,
                   'kind', iif(opponent_id IS NULL, 'round', 'duel'),
                   'part', iif(host_id = ?1, 'host', 'invited'), 'created_at_ms', created_at
               ) AS "json!: String"
               FROM rounds
               WHERE host_id = ?1 OR opponent_id = ?1
               ORDER BY id LIMIT ?2 OFFSET ?3"#,
            user,
            PAGE,
            after
        ),
        Section::AdminActions => sqlx::query_scalar!(
            r#"SELECT json_object(
                   'server_id', CAST(server_id AS TEXT), 'at_ms', at, 'action', action, 'date', date,
                   'part', iif(admin_id = ?1, 'admin', 'player')
               ) AS "json!: String"
               FROM admin_actions
               WHERE admin_id = ?1 OR player_id = ?1
               ORDER BY id LIMIT ?2 OFFSET ?3"#,
            user,
            PAGE,
            after
        ),
        Section::Attempts => return attempts(db, user, after).await,
    };
    Ok((after + 1..).zip(rows.fetch_all(db).await?).collect())
}

/// Attempts can expire between two pages, so their ids mark the place.
async fn attempts(db: &mut Db, user: UserId, after: i64) -> Result<Vec<(i64, String)>> {
    let rows = sqlx::query!(
        r#"SELECT id AS "id!", json_object(
               'server_id', CAST(server_id AS TEXT), 'contest', contest, 'topic', topic, 'date', date,
               'puzzle', puzzle, 'scramble', scramble, 'started_at_ms', started_at,
               'unranked', unranked, 'ended', ended, 'round_id', CAST(round_id AS TEXT),
               'round_points', (SELECT points FROM round_results WHERE attempt_id = id),
               'actions', json((SELECT json_group_array(at || ' ' || action ORDER BY number) FROM actions
                                WHERE attempt_id = id AND withdrawn_screen IS NULL))
           ) AS "json!: String"
           FROM attempts
           WHERE id IN (SELECT id FROM attempts INDEXED BY attempts_by_user
                        WHERE user_id = ? AND id > ?
                        ORDER BY id LIMIT ?)
           ORDER BY id"#,
        user,
        after,
        PAGE
    );
    Ok(rows.map(|row| (row.id, row.json)).fetch_all(db).await?)
}
