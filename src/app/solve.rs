//! `/solve`, and the gate that every position supplied by a player passes.

use super::{App, Result, reply::Outcome};
use crate::{
    game::{
        Date, Time,
        attempt::Unranked,
        day::{Daily, Day},
        ids::ServerId,
    },
    puzzle::{Method, Position},
    request::{Caller, button_id::ButtonId, error::UserError},
    store::{
        Db, attempts, days, {self},
    },
    view,
};

/// The ranked attempts that the solver's answer would spoil.
#[derive(Default)]
struct Stakes {
    /// This server's daily, if the player has yet to begin it.
    not_begun: Option<(Day, Daily)>,
    /// Every daily at stake, that one included.
    dailies: Vec<(ServerId, Date)>,
}

impl Stakes {
    /// Goes in the button, so that an old warning cannot unrank a daily that it did not warn of.
    fn digest(&self) -> u16 {
        let part =
            |&(server, date): &(ServerId, Date)| (server.get() % 65_521) as u16 ^ date.to_epoch_days() as u16;
        self.dailies.iter().map(part).fold(0, u16::wrapping_add)
    }

    fn warning(&self, caller: &Caller, position: Position, method: Option<Method>) -> Outcome {
        let elsewhere = self.dailies.iter().any(|&(server, _)| server != caller.server);
        let button =
            ButtonId::SolveAnyway { owner: caller.player.id, stakes: self.digest(), method, position };
        Outcome::replace(view::solve::held_back(position, elsewhere, button))
    }
}

async fn stakes(db: &mut Db, caller: &Caller, position: Position, now: Time) -> store::Result<Stakes> {
    let mut stakes = Stakes::default();
    let mut attempts = attempts::at_live_dailies(db, caller.player.id, now).await?;
    attempts.retain(|attempt| attempt.play.board() == position.board());
    if let Some(day) = days::live(db, caller.server, now).await?.filter(|day| !day.voided)
        && let Some(daily) =
            day.daily(position.kind()).filter(|daily| daily.position.board() == position.board())
        && !attempts.iter().any(|attempt| attempt.server == caller.server)
    {
        stakes.dailies.push((day.server, day.date));
        stakes.not_begun = Some((day, daily));
    }
    let under_way = attempts.iter().filter(|attempt| attempt.is_ranked() && attempt.play.end().is_none());
    stakes.dailies.extend(under_way.filter_map(|attempt| Some((attempt.server, attempt.date()?))));
    Ok(stakes)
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
        self.server(caller.server, now).await?;
        let stakes = stakes(&mut *self.store.read().await?, caller, position, now).await?;
        if !stakes.dailies.is_empty() {
            return Ok(stakes.warning(caller, position, method));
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
        self.server(caller.server, now).await?;
        let mut db = self.store.write().await?;
        let stakes = stakes(&mut db, caller, position, now).await?;
        let answer = view::solve::answer(position, None, method);
        if stakes.dailies.is_empty() {
            return Ok(Outcome::replace(answer));
        }
        if stakes.digest() != warned_of {
            return Ok(stakes.warning(caller, position, method));
        }
        if let Some((day, daily)) = &stakes.not_begun {
            self.begin(&mut db, caller, day, *daily, now).await?;
        }
        for &daily in &stakes.dailies {
            attempts::unrank(&mut db, daily, Some(caller.player.id), Some(position.kind()), Unranked::Peeked)
                .await?;
        }
        db.commit().await?;
        Ok(Outcome::replace(view::solve::now_unranked(answer)))
    }
}
