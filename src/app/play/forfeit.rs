//! What it costs to go on past the guard.

use super::board::record;
use super::guard::AtRisk;
use crate::app::rounds::round_result;
use crate::app::{App, Result};
use crate::game::Time;
use crate::game::action::Action;
use crate::game::attempt::{Attempt, Unranked};
use crate::game::costs::Tries;
use crate::request::Caller;
use crate::store::{self, Change, attempts};

/// Takes from an attempt what seeing the answer must cost. One try can go on, unranked. Where the best try
/// counts the attempt ends, and a score already made stands.
async fn forfeit(db: &mut Change, caller: &Caller, mut attempt: Attempt, now: Time) -> store::Result<()> {
    if attempt.play.best().is_none() {
        attempt.unranked.get_or_insert(Unranked::Peeked);
        attempts::save_state(db, &attempt).await?;
    }
    if attempt.play.costs().tries == Tries::Best {
        record(db, caller, &mut attempt, &Action::GiveUp, now).await?;
    } else {
        round_result::note_progress(db, &mut attempt, now).await?;
    }
    Ok(())
}

impl App {
    /// Begins the daily that is at risk, if there is one, and forfeits it with the others.
    pub(crate) async fn forfeit_all(&self, caller: &Caller, at_risk: &AtRisk, now: Time) -> Result<()> {
        let (mut db, begun) = match &at_risk.not_begun {
            Some((day, daily)) => {
                let (scramble, mut db) = self.deal_then_write(day, *daily, caller.player.id).await?;
                let attempt = self.begin_daily(&mut db, caller, day, scramble, now).await?;
                (db, Some(attempt.id))
            }
            None => (self.store.write().await?, None),
        };
        for id in at_risk.under_way.iter().map(|attempt| attempt.id).chain(begun) {
            // It is read again under the writer, as an admin may have changed it meanwhile.
            if let Some(attempt) =
                attempts::get(&mut db, id).await?.map(|it| it.as_of(now)).filter(Attempt::needs_guarding)
            {
                forfeit(&mut db, caller, attempt, now).await?;
            }
        }
        Ok(db.commit().await?)
    }
}
