//! Members' levels of practice, and the lessons that they have done. Both hold across servers.
//!
//! Nothing is written for a member whom no server knows, so that a solve during an erasure leaves no row behind.

use super::{Db, Result, Run};
use crate::game::climb::{Climber, Height};
use crate::game::ids::UserId;
use crate::game::lessons::Lesson;
use crate::puzzle::Kind;

/// Returns `None` until the member has ended a board of that puzzle.
pub async fn climber(db: &mut Db, user: UserId, kind: Kind) -> Result<Option<Climber>> {
    let climber = sqlx::query_as!(
        Climber,
        r#"SELECT level AS "level: Height", best AS "best: Height" FROM practice_levels
           WHERE user_id = ? AND puzzle = ?"#,
        user,
        kind
    );
    Ok(climber.fetch_optional(db).await?)
}

/// Moves a member who is still at the level `from`, so that a board which was dealt at another moves nobody.
pub async fn move_level(db: &mut Db, user: UserId, kind: Kind, from: Height, to: Height) -> Result<()> {
    if climber(db, user, kind).await?.unwrap_or_default().level != from {
        return Ok(());
    }
    sqlx::query!(
        "INSERT INTO practice_levels (user_id, puzzle, level, best)
         SELECT ?1, ?2, ?3, ?3 WHERE EXISTS (SELECT 1 FROM players WHERE user_id = ?1)
         ON CONFLICT DO UPDATE SET level = ?3, best = max(best, ?3)",
        user,
        kind,
        to
    )
    .run(db)
    .await
}

pub async fn lessons_done(db: &mut Db, user: UserId) -> Result<Vec<Lesson>> {
    let done =
        sqlx::query_scalar!(r#"SELECT lesson AS "lesson: Lesson" FROM lessons_done WHERE user_id = ?"#, user);
    Ok(done.fetch_all(db).await?)
}

pub async fn set_done(db: &mut Db, user: UserId, lesson: Lesson) -> Result<()> {
    sqlx::query!(
        "INSERT OR IGNORE INTO lessons_done (user_id, lesson)
         SELECT ?1, ?2 WHERE EXISTS (SELECT 1 FROM players WHERE user_id = ?1)",
        user,
        lesson
    )
    .run(db)
    .await
}
