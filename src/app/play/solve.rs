//! `/solve`.

use super::guard::AtRisk;
use crate::app::reply::Outcome;
use crate::app::{App, Result, compute};
use crate::game::Time;
use crate::puzzle::{Method, Position, Rules};
use crate::request::Caller;
use crate::request::button_id::ButtonId;
use crate::request::error::UserError;
use crate::store;
use crate::view::solve::Nudges;
use crate::view::{self};

fn warning(at_risk: &AtRisk, caller: &Caller, position: Position, method: Option<Method>) -> Outcome {
    let button =
        ButtonId::SolveAnyway { owner: caller.player.id, checksum: at_risk.checksum(), method, position };
    Outcome::replace(view::solve::held_back(
        caller.language,
        position,
        caller.server,
        &at_risk.stakes(),
        button,
    ))
}

impl App {
    /// The attempts that a position's answer would spoil, and what the answer may add about nudges.
    async fn guard(&self, caller: &Caller, position: Position, now: Time) -> store::Result<(AtRisk, Nudges)> {
        let at_risk = AtRisk::find(
            &mut *self.store.read().await?,
            caller.server,
            caller.player.id,
            position.board(),
            now,
        )
        .await?;
        // Neither "unsolvable" nor "solved already" names a move.
        let names_moves = compute(move || position.solve().is_ok_and(|solution| solution.par() > 0)).await;
        let nudges = match (position.rules(), self.rules(caller.server).await?) {
            (Rules::Classic, Rules::Nudge) if names_moves || at_risk.is_empty() => Nudges::Solve,
            (Rules::Classic, Rules::Nudge) => Nudges::Mention,
            _ => Nudges::Omit,
        };
        Ok((if names_moves { at_risk } else { AtRisk::default() }, nudges))
    }

    pub(crate) async fn solve_typed(
        &self,
        caller: &Caller,
        text: &str,
        method: Option<Method>,
        now: Time,
    ) -> Result<Outcome> {
        let (position, assumed_base) = Position::read(text).map_err(UserError::Position)?;
        let (at_risk, nudges) = self.guard(caller, position, now).await?;
        if !at_risk.is_empty() {
            return Ok(warning(&at_risk, caller, position, method));
        }
        let language = caller.language;
        Ok(Outcome::private(
            compute(move || view::solve::answer(language, position, assumed_base, method, nudges)).await,
        ))
    }

    pub(crate) async fn solve_anyway(
        &self,
        caller: &Caller,
        position: Position,
        method: Option<Method>,
        warned_of: u16,
        now: Time,
    ) -> Result<Outcome> {
        let (at_risk, nudges) = self.guard(caller, position, now).await?;
        let language = caller.language;
        let answer = compute(move || view::solve::answer(language, position, None, method, nudges)).await;
        if at_risk.is_empty() {
            return Ok(Outcome::replace(answer));
        }
        if at_risk.checksum() != warned_of {
            return Ok(warning(&at_risk, caller, position, method));
        }
        self.forfeit_all(caller, &at_risk, now).await?;
        Ok(Outcome::replace(view::solve::after_loss(
            caller.language,
            answer,
            caller.server,
            &at_risk.stakes(),
        )))
    }
}
