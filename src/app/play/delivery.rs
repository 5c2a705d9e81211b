//! Settles what depended on a reply being shown. A player is charged for what they were shown.

use std::time::Duration;

use crate::app::App;
use crate::app::reply::PendingEffect;
use crate::game::ids::ScreenId;
use crate::store::{self, attempts};

impl App {
    /// Notes that a reply reached the member, this long after their request reached the bot.
    pub async fn note_shown(&self, effects: &[PendingEffect], took: Duration) -> store::Result<()> {
        for effect in effects {
            if let PendingEffect::Clock(attempt, event) = *effect {
                let mut db = self.store.write().await?;
                attempts::start_clock(&mut db, attempt, event, took.as_millis() as i64).await?;
                db.commit().await?;
            }
        }
        Ok(())
    }

    /// Takes back what a reply would have shown on `screen`. The effects are in the order in which they arose.
    pub async fn note_not_shown(&self, effects: &[PendingEffect], screen: ScreenId) -> store::Result<()> {
        let mut db = self.store.write().await?;
        for effect in effects.iter().rev() {
            match *effect {
                PendingEffect::Action(attempt, event) => {
                    attempts::withdraw_action(&mut db, attempt, event, screen).await?
                }
                PendingEffect::Clock(..) => {}
            }
        }
        db.commit().await
    }
}
