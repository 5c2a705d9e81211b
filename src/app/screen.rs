//! Choosing what an attempt shows: its board, or its result with the player's standing.

use super::progress::Progress;
use super::{App, compute};
use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::day::Day;
use crate::game::standings::{self, RankKey};
use crate::request::Caller;
use crate::store::{self, Change, Db, attempts, days, results, rounds};
use crate::view::board::BoardState;
use crate::view::message::Message;
use crate::view::result::Standing;
use crate::view::{self};

/// What a result shows besides the attempt itself. A board in play needs none of it.
pub(super) async fn standing(db: &mut Db, attempt: &Attempt, now: Time) -> store::Result<Standing> {
    let mut standing = Standing::default();
    if attempt.play.is_in_play() {
        return Ok(standing);
    }
    if let Some(score) = attempt.daily_score() {
        let keys = results::rank_keys(db, attempt.server, score.date, score.kind).await?;
        let own =
            keys.iter().position(|&key| key == RankKey { amount: score.points, time_ms: score.race_ms });
        standing.place = own.map(|own| (standings::places(&keys)[own], keys.len() as u32));
    }
    if let Some(id) = attempt.contest.round()
        && let Some(round) = rounds::get(db, id).await?
    {
        standing.round_closes_at = round.is_open(now).then_some(round.closes_at);
        standing.has_next_board = round.is_open(now)
            && attempts::in_round(db, id, attempt.user).await?.len() < round.scrambles.len();
    }
    let leads_to_daily =
        |day: &Day| matches!(attempt.contest, Contest::Lesson(_)) || Some(day.date) == attempt.daily_date();
    if let Some(day) = days::live(db, attempt.server, now).await?.filter(leads_to_daily) {
        let progress = Progress::of_day(db, &day, attempt.user, now).await?;
        standing.still_to_play = progress
            .iter()
            .filter(|other| other.is_waiting())
            .map(|other| (day.date, other.daily.kind()))
            .collect();
    }
    Ok(standing)
}

impl App {
    pub(super) async fn show(
        &self,
        caller: &Caller,
        attempt: Attempt,
        state: BoardState,
        standing: Standing,
    ) -> Message {
        let language = caller.language;
        if attempt.play.is_in_play() {
            return view::board::show(&self.ui(language), &attempt, state);
        }
        // A review runs the solver once for every move.
        compute(move || view::result::show(language, &attempt, state.note, &standing)).await
    }

    /// Everything is read before the commit, so that nothing can fail after it and have a saved press reported
    /// as lost.
    pub(super) async fn commit_and_show(
        &self,
        mut db: Change,
        caller: &Caller,
        attempt: Attempt,
        state: BoardState,
        now: Time,
    ) -> store::Result<Message> {
        let standing = standing(&mut db, &attempt, now).await?;
        db.commit().await?;
        Ok(self.show(caller, attempt, state, standing).await)
    }
}
