//! The part of the migration to format 3 that SQL cannot do, as it needs the solver.

use sqlx::Connection;

use super::Db;
use crate::puzzle::Position;

/// Gives the practice and lesson attempts from format 1 their par and start event. It runs on format 2, so
/// its queries are not checked against today's tables, and a start that follows a kill runs it again.
pub async fn fill_in_practice(db: &mut Db) -> sqlx::Result<()> {
    let mut db = db.begin().await?;
    let select = "SELECT id, scramble FROM attempts INDEXED BY attempts_expiring
                  WHERE kept_ms IS NOT NULL AND par IS NULL";
    for (id, scramble) in sqlx::query_as::<_, (i64, String)>(select).fetch_all(&mut *db).await? {
        // A damaged scramble must not stop the upgrade. It is reported if its board is ever pressed.
        let par = Position::from_stored(&scramble).and_then(|position| Some(position.solve().ok()?.par()));
        let update = sqlx::query("UPDATE attempts SET par = ?, start_event_id = id WHERE id = ?");
        update.bind(par).bind(id).execute(&mut *db).await?;
    }
    db.commit().await
}
