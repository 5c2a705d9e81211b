//! Settles what was at stake in a reply. A player is charged for what they were shown.

use std::time::Duration;

use super::App;
use super::reply::Stake;
use crate::game::ids::ScreenId;
use crate::store::{self, attempts};

impl App {
    /// Notes that a reply reached the member, this long after their request reached the bot.
    pub async fn note_shown(&self, stakes: &[Stake], took: Duration) -> store::Result<()> {
        for stake in stakes {
            if let Stake::Clock(attempt, event) = *stake {
                let mut db = self.store.write().await?;
                attempts::start_clock(&mut db, attempt, event, took.as_millis() as i64).await?;
                db.commit().await?;
            }
        }
        Ok(())
    }

    /// Takes back what a reply would have shown on `screen`. The stakes are in the order in which they arose.
    pub async fn note_not_shown(&self, stakes: &[Stake], screen: ScreenId) -> store::Result<()> {
        let mut db = self.store.write().await?;
        for stake in stakes.iter().rev() {
            match *stake {
                Stake::Action(attempt, event) => {
                    attempts::withdraw_action(&mut db, attempt, event, screen).await?
                }
                Stake::Share(attempt) => _ = attempts::set_shared(&mut db, attempt, false).await?,
                Stake::Clock(..) => {}
            }
        }
        db.commit().await
    }
}
