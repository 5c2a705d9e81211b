//! What is kept about a member besides their play.

use crate::app::App;
use crate::game::ids::{ServerId, UserId};
use crate::request::Caller;
use crate::store::{self, Db, exclusions, players};

impl App {
    /// Adds the caller to their server's players, or brings their name up to date, when they begin to play.
    pub(crate) async fn save_player(&self, db: &mut Db, caller: &Caller) -> store::Result<()> {
        let (server, user) = (caller.server, caller.player.id);
        players::save(db, server, &caller.player).await?;
        players::heed_reminders(db, server, user).await?;
        exclusions::copy_to_player(db, server, user, &self.secret.pseudonym_in_server(server, user)).await
    }

    pub(crate) async fn is_excluded(
        &self,
        db: &mut Db,
        server: ServerId,
        user: UserId,
    ) -> store::Result<bool> {
        exclusions::applies(db, server, &self.secret.pseudonym_in_server(server, user)).await
    }

    /// Keeps a known player's name and the language of their reminders current, and stores nothing about anyone else. Returns whether they have yet to
    /// be told that a reminder was refused.
    pub(crate) async fn greet(&self, caller: &Caller) -> store::Result<bool> {
        let known = players::get(&mut *self.store.read().await?, caller.server, caller.player.id).await?;
        let Some(known) = known else { return Ok(false) };
        let has_new_language = known.language.is_some_and(|tag| tag != caller.language.tag());
        if known.name != caller.player.name || has_new_language {
            let mut db = self.store.write().await?;
            players::save(&mut db, caller.server, &caller.player).await?;
            if has_new_language {
                players::set_language(&mut db, caller.server, caller.player.id, caller.language.tag())
                    .await?;
            }
            db.commit().await?;
        }
        Ok(known.remind_refused)
    }
}
