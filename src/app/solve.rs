//! `/solve`, and the guard that keeps it from spoiling a ranked attempt.

use super::board::record;
use super::reply::Outcome;
use super::{App, Result, compute};
use crate::game::action::Action;
use crate::game::attempt::{Attempt, Unranked};
use crate::game::contest::Tries;
use crate::game::day::Day;
use crate::game::ids::ServerId;
use crate::game::scramble::Scramble;
use crate::game::{Date, Time};
use crate::puzzle::{Board, Method, Position};
use crate::request::Caller;
use crate::request::button_id::ButtonId;
use crate::request::error::UserError;
use crate::store::{self, Change, Db, attempts, days};
use crate::view::solve::Loss;
use crate::view::{self};

/// The ranked attempts that the solver's answer would spoil.
#[derive(Default)]
struct AtRisk {
    /// This server's daily, if the player has yet to begin it.
    not_begun: Option<(Day, Scramble)>,
    under_way: Vec<Attempt>,
}

impl AtRisk {
    /// An answer under one set of rules gives much away under the other, so only the size is compared.
    async fn find(db: &mut Db, caller: &Caller, position: Position, now: Time) -> store::Result<Self> {
        // Neither "unsolvable" nor "solved already" names a move.
        if compute(move || position.solve().map_or(true, |solution| solution.par() == 0)).await {
            return Ok(Self::default());
        }
        let is_same_size = |board: Board| board.with_rules(position.rules()) == position.board();
        let mut attempts = attempts::in_open_contests(db, caller.player.id, now).await?;
        attempts.retain(|attempt| is_same_size(attempt.play.board()));
        let mut not_begun = None;
        if let Some(day) = days::live(db, caller.server, now).await?.filter(|day| !day.voided)
            && let Some(daily) = day.daily(position.kind()).filter(|daily| is_same_size(daily.board()))
            && !attempts
                .iter()
                .any(|attempt| attempt.server == caller.server && attempt.daily_date().is_some())
        {
            not_begun = Some((day, daily));
        }
        attempts.retain(Attempt::needs_guarding);
        Ok(Self { not_begun, under_way: attempts })
    }

    /// The server, date and kind of tries of every attempt at risk. A round has the date of its close.
    fn dailies(&self) -> impl Iterator<Item = (ServerId, Date, Tries)> {
        let not_begun = self
            .not_begun
            .iter()
            .map(|(day, _)| (day.server, day.date, day.contest().policy(day.rules()).costs.tries));
        let under_way = self.under_way.iter().filter_map(|attempt| {
            Some((
                attempt.server,
                attempt.daily_date().or(Some(attempt.policy().closes_at?.date_naive()))?,
                attempt.play.costs().tries,
            ))
        });
        not_begun.chain(under_way)
    }

    fn is_empty(&self) -> bool {
        self.dailies().next().is_none()
    }

    fn loss(&self, caller: &Caller) -> Loss {
        Loss {
            elsewhere: self.dailies().any(|(server, ..)| server != caller.server),
            unranks: self.dailies().any(|(.., tries)| tries == Tries::One),
            ends: self.dailies().any(|(.., tries)| tries == Tries::Best),
        }
    }

    /// Goes in the button, so that an old warning cannot unrank a daily that it did not warn of. Posted
    /// buttons hold these sums, so the formula must not change.
    fn checksum(&self) -> u16 {
        /// The largest prime that fits in 16 bits, so that every bit of a server's id affects the remainder.
        const MODULUS: u64 = 65_521;
        let part = |(server, date, _): (ServerId, Date, Tries)| {
            (server.get() % MODULUS) as u16 ^ date.to_epoch_days() as u16
        };
        self.dailies().map(part).fold(0, u16::wrapping_add)
    }

    fn warning(&self, caller: &Caller, position: Position, method: Option<Method>) -> Outcome {
        let button =
            ButtonId::SolveAnyway { owner: caller.player.id, checksum: self.checksum(), method, position };
        Outcome::replace(view::solve::held_back(caller.language, position, self.loss(caller), button))
    }
}

/// Takes from an attempt what seeing the answer must cost. One try can go on, unranked. Where the best try
/// counts the attempt ends, and a score already made stands.
async fn forfeit(db: &mut Change, caller: &Caller, mut attempt: Attempt, now: Time) -> store::Result<()> {
    if attempt.play.best().is_none() {
        attempt.unranked.get_or_insert(Unranked::Peeked);
        attempts::save_state(db, &attempt).await?;
    }
    if attempt.play.costs().tries == Tries::Best {
        record(db, caller, &mut attempt, &Action::GiveUp, now).await?;
    }
    Ok(())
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
        if !at_risk.is_empty() {
            return Ok(at_risk.warning(caller, position, method));
        }
        let language = caller.language;
        Ok(Outcome::private(
            compute(move || view::solve::answer(language, position, assumed_base, method)).await,
        ))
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
        let language = caller.language;
        let answer = compute(move || view::solve::answer(language, position, None, method)).await;
        if at_risk.is_empty() {
            return Ok(Outcome::replace(answer));
        }
        if at_risk.checksum() != warned_of {
            return Ok(at_risk.warning(caller, position, method));
        }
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
            if let Some(attempt) = attempts::get(&mut db, id).await? {
                forfeit(&mut db, caller, attempt, now).await?;
            }
        }
        db.commit().await?;
        Ok(Outcome::replace(view::solve::after_loss(caller.language, answer, at_risk.loss(caller))))
    }
}
