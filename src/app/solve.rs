//! `/solve`, and the guard that keeps it from spoiling a ranked attempt.

use super::{App, Result, reply::Outcome};
use crate::{
    game::{Date, Time, attempt::Unranked, day::Day, ids::ServerId, scramble::Scramble},
    puzzle::{Method, Position},
    request::{Caller, button_id::ButtonId, error::UserError},
    store::{self, Db, attempts, days},
    view,
};

/// The ranked attempts that the solver's answer would spoil.
#[derive(Default)]
struct AtRisk {
    /// This server's daily, if the player has yet to begin it.
    not_begun: Option<(Day, Scramble)>,
    /// Every daily at risk, that one included.
    dailies: Vec<(ServerId, Date)>,
}

impl AtRisk {
    async fn find(db: &mut Db, caller: &Caller, position: Position, now: Time) -> store::Result<Self> {
        let mut at_risk = Self::default();
        let mut attempts = attempts::at_live_dailies(db, caller.player.id, now).await?;
        attempts.retain(|attempt| attempt.play.board() == position.board());
        if let Some(day) = days::live(db, caller.server, now).await?.filter(|day| !day.voided)
            && let Some(daily) = day.daily(position.kind()).filter(|daily| daily.board() == position.board())
            && !attempts.iter().any(|attempt| attempt.server == caller.server)
        {
            at_risk.dailies.push((day.server, day.date));
            at_risk.not_begun = Some((day, daily));
        }
        let guarded = attempts.iter().filter(|attempt| attempt.needs_guarding());
        at_risk.dailies.extend(guarded.filter_map(|attempt| Some((attempt.server, attempt.daily_date()?))));
        Ok(at_risk)
    }

    /// Goes in the button, so that an old warning cannot unrank a daily that it did not warn of. Posted
    /// buttons hold these sums, so the formula must not change.
    fn checksum(&self) -> u16 {
        /// The largest prime that fits in 16 bits, so that every bit of a server's id affects the remainder.
        const MODULUS: u64 = 65_521;
        let part = |&(server, date): &(ServerId, Date)| {
            (server.get() % MODULUS) as u16 ^ date.to_epoch_days() as u16
        };
        self.dailies.iter().map(part).fold(0, u16::wrapping_add)
    }

    fn warning(&self, caller: &Caller, position: Position, method: Option<Method>) -> Outcome {
        let elsewhere = self.dailies.iter().any(|&(server, _)| server != caller.server);
        let button =
            ButtonId::SolveAnyway { owner: caller.player.id, checksum: self.checksum(), method, position };
        Outcome::replace(view::solve::held_back(position, elsewhere, button))
    }
}

impl App {
    pub(super) async fn solve_typed(
        &self,
        caller: &Caller,
        text: &str,
        method: Option<Method>,
        now: Time,
    ) -> Result<Outcome> {
        let (position, assumed_base) = Position::read(text).map_err(UserError::Position)?;
        let at_risk = AtRisk::find(&mut *self.store.read().await?, caller, position, now).await?;
        if !at_risk.dailies.is_empty() {
            return Ok(at_risk.warning(caller, position, method));
        }
        Ok(Outcome::private(view::solve::answer(position, assumed_base, method)))
    }

    pub(super) async fn solve_anyway(
        &self,
        caller: &Caller,
        position: Position,
        method: Option<Method>,
        warned_of: u16,
        now: Time,
    ) -> Result<Outcome> {
        let at_risk = AtRisk::find(&mut *self.store.read().await?, caller, position, now).await?;
        let answer = view::solve::answer(position, None, method);
        if at_risk.dailies.is_empty() {
            return Ok(Outcome::replace(answer));
        }
        if at_risk.checksum() != warned_of {
            return Ok(at_risk.warning(caller, position, method));
        }
        let mut db = match &at_risk.not_begun {
            Some((day, daily)) => {
                let (scramble, mut db) = self.deal_then_write(day, *daily, caller.player.id).await?;
                self.begin_daily(&mut db, caller, day, scramble, now).await?;
                db
            }
            None => self.store.write().await?,
        };
        for &daily in &at_risk.dailies {
            attempts::unrank(&mut db, daily, Some(caller.player.id), Some(position.kind()), Unranked::Peeked)
                .await?;
        }
        db.commit().await?;
        Ok(Outcome::replace(view::solve::now_unranked(answer)))
    }
}
