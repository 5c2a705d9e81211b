//! One page of a recent day's table, read in the order of an index, since a whole server may ask for it at once.
//!
//! A day is timed for all or for none, so that order is the one that `standings::rank` would give.

use super::columns::puzzle_filter;
use super::{Db, Result};
use crate::game::Date;
use crate::game::ids::{ServerId, UserId};
use crate::game::player::Player;
use crate::game::standings::{Page, Placed, Total};
use crate::puzzle::Kind;

#[derive(Clone, Copy)]
pub struct DayTable {
    pub server: ServerId,
    pub date: Date,
    pub kind: Option<Kind>,
}

struct Row {
    id: UserId,
    name: String,
    points: u32,
    strokes: u32,
    par: u32,
    race_ms: Option<i64>,
    reached_at: i64,
}

impl Row {
    fn placed(self, place: u32) -> Placed<Total> {
        let Self { id, name, points, strokes, par, race_ms, reached_at } = self;
        let record = Total { points, strokes, par, race_ms, reached_at, ..Total::default() };
        Placed { place, player: Player { id, name }, record }
    }
}

impl DayTable {
    /// How many players have more points than these, or as many in less time. The few who are excluded are counted
    /// apart and taken off, which is far quicker than asking of each row.
    async fn count_ahead(self, db: &mut Db, points: u32, race_ms: Option<i64>) -> Result<u32> {
        let ahead = sqlx::query_scalar!(
            r#"WITH day AS NOT MATERIALIZED (
                   SELECT points, race_ms FROM totals INDEXED BY totals_of_days
                   WHERE period = 'today' AND first_date = ?2 AND server_id = ?1 AND puzzle = ?3)
               SELECT (SELECT count(*) FROM day WHERE points > ?4)
                    + (SELECT count(*) FROM day WHERE points = ?4 AND race_ms < ?5)
                    - (SELECT count(*) FROM players INDEXED BY players_excluded
                       CROSS JOIN totals USING (server_id, user_id)
                       WHERE server_id = ?1 AND excluded AND period = 'today' AND first_date = ?2 AND puzzle = ?3
                         AND (+points > ?4 OR +points = ?4 AND race_ms < ?5)) AS "ahead!: u32""#,
            self.server,
            self.date,
            puzzle_filter(self.kind),
            points,
            race_ms
        );
        Ok(ahead.fetch_one(db).await?)
    }

    async fn own_row(self, db: &mut Db, user: UserId) -> Result<Option<Placed<Total>>> {
        let row = sqlx::query_as!(
            Row,
            r#"SELECT user_id AS "id: UserId", name, points AS "points: u32", strokes AS "strokes: u32",
                   par AS "par: u32", race_ms, reached_at
               FROM totals
               CROSS JOIN players USING (server_id, user_id)
               WHERE server_id = ? AND period = 'today' AND first_date = ? AND puzzle = ? AND user_id = ? AND NOT excluded"#,
            self.server,
            self.date,
            puzzle_filter(self.kind),
            user
        );
        let Some(row) = row.fetch_optional(&mut *db).await? else { return Ok(None) };
        let place = 1 + self.count_ahead(db, row.points, row.race_ms).await?;
        Ok(Some(row.placed(place)))
    }

    pub async fn page(
        self,
        db: &mut Db,
        (number, length): (u32, u32),
        viewer: Option<UserId>,
    ) -> Result<Page<Total>> {
        let mut page = Page::<Total>::nearest(number, length, self.count_ahead(db, 0, None).await?);
        let skipped = page.number * length;
        let rows = sqlx::query_as!(
            Row,
            r#"SELECT user_id AS "id: UserId", name, points AS "points: u32", strokes AS "strokes: u32",
                   par AS "par: u32", race_ms, reached_at
               FROM totals INDEXED BY totals_of_days
               CROSS JOIN players USING (server_id, user_id)
               WHERE period = 'today' AND server_id = ? AND first_date = ? AND puzzle = ? AND NOT excluded
               ORDER BY points DESC, race_ms, reached_at, user_id LIMIT ? OFFSET ?"#,
            self.server,
            self.date,
            puzzle_filter(self.kind),
            length,
            skipped
        );
        for (row, line) in rows.fetch_all(&mut *db).await?.into_iter().zip(skipped + 1..) {
            let place = match page.rows.last() {
                Some(above) if (above.record.points, above.record.race_ms) == (row.points, row.race_ms) => {
                    above.place
                }
                None if skipped > 0 => 1 + self.count_ahead(db, row.points, row.race_ms).await?,
                _ => line,
            };
            page.rows.push(row.placed(place));
        }
        if let Some(user) = viewer {
            page.own = self.own_row(db, user).await?;
        }
        Ok(page)
    }
}
