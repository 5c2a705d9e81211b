//! Lists all that is kept about one member.

use serde_json::Value;

use super::columns::parse;
use super::{Db, Result};
use crate::game::ids::UserId;

/// Everything kept about a member, in every server. Ids are text, as JSON numbers cannot hold them.
pub async fn user_data(db: &mut Db, user: UserId) -> Result<Value> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_object(
               'user_id', CAST(?1 AS TEXT),
               'servers', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'name', name,
                   'reminders', json(iif(remind, 'true', 'false')), 'best_streak', best_streak))
                   FROM players WHERE user_id = ?1)),
               'results', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'date', date, 'puzzle', puzzle,
                   'strokes', strokes, 'par', par, 'points', points, 'race_ms', race_ms))
                   FROM results WHERE user_id = ?1)),
               'attempts', json((SELECT json_group_array(json_object(
                   'server_id', CAST(server_id AS TEXT), 'purpose', concat_ws(' ', contest, topic),
                   'date', date, 'puzzle', puzzle,
                   'scramble', scramble, 'started_at_ms', started_at, 'unranked', unranked, 'ended', ended,
                   'actions', json((SELECT json_group_array(at || ' ' || action ORDER BY number)
                                    FROM actions WHERE attempt_id = id))))
                   FROM attempts WHERE user_id = ?1))
           ) AS "json!: String""#,
        user.0
    );
    parse("export", &json.fetch_one(db).await?)
}
