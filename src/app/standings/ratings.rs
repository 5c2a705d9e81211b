//! Works a server's ratings out again from its ledger, after an exclusion has made them stale.

use crate::app::{App, compute};
use crate::game::ids::ServerId;
use crate::game::rating::{self, Ratings};
use crate::store::{self, duels, ratings};

impl App {
    /// It must be awaited before ratings are read. The replay holds the writer only to store its result.
    pub(crate) async fn refresh_ratings(&self, server: ServerId) -> store::Result<()> {
        loop {
            let _turn = self.rating_turns.lock(server).await;
            let state = ratings::state(&mut *self.store.read().await?, server).await?;
            if state.staleness == 0 {
                return Ok(());
            }
            let (mut replayed, mut after) = (Ratings::new(), 0);
            loop {
                let part = duels::part(&mut *self.store.read().await?, server, after, state.until).await?;
                let Some(last) = part.last() else { break };
                after = last.number;
                replayed = compute(move || rating::replay(replayed, &part)).await;
            }
            let mut db = self.store.write().await?;
            if ratings::state(&mut db, server).await? == state {
                ratings::replace(&mut db, server, replayed).await?;
                return db.commit().await;
            }
        }
    }
}
