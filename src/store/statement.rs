//! Runs the statements that return no rows.

use sqlx::sqlite::{Sqlite, SqliteArguments};

use super::{Db, Result};

pub type Statement<'q> = sqlx::query::Query<'q, Sqlite, SqliteArguments>;

pub trait Run: Sized {
    /// Returns how many rows it changed.
    async fn count_changes(self, db: &mut Db) -> Result<u64>;

    async fn run(self, db: &mut Db) -> Result<()> {
        self.count_changes(db).await.map(drop)
    }

    /// Returns whether it changed any row.
    async fn changes(self, db: &mut Db) -> Result<bool> {
        Ok(self.count_changes(db).await? > 0)
    }
}

impl Run for Statement<'_> {
    async fn count_changes(self, db: &mut Db) -> Result<u64> {
        Ok(self.execute(db).await?.rows_affected())
    }
}
