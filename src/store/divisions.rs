//! Each week's divisions and their members. A week is named by its Monday.

use chrono::Days;

use super::columns::{json_rows, ms};
use super::{Db, Result, Run};
use crate::game::division::{Division, Move, Strength, WEEKS_WEIGHED};
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;
use crate::game::standings::Total;
use crate::game::{Date, Time};

/// The members who had a ranked solve in the week before, with their points of the last weeks.
pub async fn strengths(db: &mut Db, server: ServerId, week: Date) -> Result<Vec<Strength>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(user_id, points, weeks)) AS "json!: String"
           FROM (SELECT user_id, sum(points) AS points, count(*) AS weeks
                 FROM totals
                 WHERE server_id = ?1 AND period = 'week' AND first_date BETWEEN ?2 AND ?3 AND puzzle = ''
                 GROUP BY user_id HAVING max(first_date) = ?3)
           CROSS JOIN players USING (user_id)
           WHERE server_id = ?1 AND NOT excluded"#,
        server,
        week - Days::new(7 * WEEKS_WEIGHED),
        week - Days::new(7)
    );
    let rows = json_rows("list of strengths", &json.fetch_one(db).await?)?.into_iter();
    Ok(rows.map(|(user, points, weeks)| Strength { user: UserId(user), points, weeks }).collect())
}

/// Stores a week's cut, unless it is empty. A member who was erased since it was made is left out.
pub async fn add(db: &mut Db, server: ServerId, week: Date, cut: &[Vec<UserId>], now: Time) -> Result<()> {
    if cut.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "INSERT OR REPLACE INTO division_weeks (server_id, week, divisions, cut_at) VALUES (?, ?, ?, ?)",
        server,
        week,
        cut.len() as i64,
        ms(now)
    )
    .run(db)
    .await?;
    let ids: serde_json::Value =
        cut.iter().map(|members| Vec::from_iter(members.iter().map(|user| user.0))).collect();
    sqlx::query!(
        "INSERT INTO division_members (server_id, week, division, user_id)
         SELECT ?1, ?2, division.key + 1, member.value
         FROM json_each(?3) AS division, json_each(division.value) AS member
         WHERE EXISTS (SELECT 1 FROM players WHERE server_id = ?1 AND user_id = member.value)",
        server,
        week,
        ids.to_string()
    )
    .run(db)
    .await
}

/// How many numbered divisions a week has, if it has any.
pub async fn count(db: &mut Db, server: ServerId, week: Date) -> Result<Option<u32>> {
    let count = sqlx::query_scalar!(
        r#"SELECT divisions AS "divisions: u32" FROM division_weeks WHERE server_id = ? AND week = ?"#,
        server,
        week
    );
    Ok(count.fetch_optional(db).await?)
}

/// Puts a member among the Newcomers, if the week has divisions and they are in none.
pub(super) async fn enter(db: &mut Db, server: ServerId, week: Date, user: UserId) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO division_members (server_id, week, division, user_id)
         SELECT server_id, week, ?, ? FROM division_weeks WHERE server_id = ? AND week = ?",
        Division::NEWCOMERS,
        user,
        server,
        week
    )
    .run(db)
    .await
}

pub async fn of_member(db: &mut Db, server: ServerId, week: Date, user: UserId) -> Result<Option<Division>> {
    let division = sqlx::query_scalar!(
        r#"SELECT division AS "division!: Division" FROM division_members INDEXED BY division_members_by_user
           WHERE user_id = ? AND server_id = ? AND week = ?"#,
        user,
        server,
        week
    );
    Ok(division.fetch_optional(db).await?)
}

/// How a member has moved since the week before, if they have and this is the week's first call for them.
pub async fn take_news_of_move(
    db: &mut Db,
    server: ServerId,
    week: Date,
    user: UserId,
) -> Result<Option<Move>> {
    enter(db, server, week, user).await?;
    let now = sqlx::query_scalar!(
        r#"UPDATE division_members INDEXED BY division_members_by_user SET told = 1
           WHERE user_id = ? AND server_id = ? AND week = ? AND NOT told
           RETURNING division AS "division!: Division""#,
        user,
        server,
        week
    );
    let Some(now) = now.fetch_all(&mut *db).await?.pop() else { return Ok(None) };
    let before = of_member(db, server, week - Days::new(7), user).await?;
    Ok(Move::between(before.unwrap_or(Division::NEWCOMERS), now))
}

/// A division's members who are not excluded, each with their total of the week. A Newcomer needs a result.
pub async fn table(
    db: &mut Db,
    server: ServerId,
    week: Date,
    division: Division,
) -> Result<Vec<(Player, Total)>> {
    let json = sqlx::query_scalar!(
        r#"SELECT json_group_array(json_array(user_id, name, coalesce(points, 0), coalesce(solves, 0),
                   race_ms, coalesce(spare, 0), coalesce(reached_at, 0))) AS "json!: String"
           FROM division_members
           CROSS JOIN players USING (server_id, user_id)
           LEFT JOIN (SELECT * FROM totals WHERE period = 'week' AND first_date = ?2 AND puzzle = '')
               USING (server_id, user_id)
           WHERE server_id = ?1 AND week = ?2 AND division = ?3 AND NOT excluded AND (division OR solves)"#,
        server,
        week,
        division
    );
    let row = |(user, name, points, solves, race_ms, spare, reached_at)| {
        (
            Player { id: UserId(user), name },
            Total { points, solves, race_ms, spare, reached_at, ..Total::default() },
        )
    };
    Ok(json_rows("division", &json.fetch_one(db).await?)?.into_iter().map(row).collect())
}

/// The weeks before one in which nobody in a member's division had more points. A tie may yet be broken.
pub async fn weeks_unbeaten(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    before: Date,
) -> Result<Vec<(Date, Division)>> {
    let rows = sqlx::query!(
        r#"SELECT me.week AS "week!: Date", me.division AS "division!: Division"
           FROM division_members AS me INDEXED BY division_members_by_user
           CROSS JOIN totals AS own
           WHERE me.user_id = ?2 AND me.server_id = ?1 AND me.week < ?3
             AND (own.server_id, own.period, own.first_date, own.puzzle, own.user_id) = (?1, 'week', me.week, '', ?2)
             AND NOT EXISTS (
               SELECT 1 FROM division_members AS rival
               CROSS JOIN totals USING (server_id, user_id)
               CROSS JOIN players USING (server_id, user_id)
               WHERE rival.server_id = ?1 AND rival.week = me.week AND rival.division = me.division
                 AND totals.period = 'week' AND totals.first_date = me.week AND totals.puzzle = ''
                 AND totals.points > own.points AND NOT excluded)"#,
        server,
        user,
        before
    );
    Ok(rows.map(|row| (row.week, row.division)).fetch_all(db).await?)
}
