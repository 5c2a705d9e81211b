//! Choosing what an attempt shows: its board, or its result with the player's standing.

use super::{compute, progress::Progress};
use crate::{
    game::{
        Time,
        attempt::Attempt,
        standings::{self, RankKey},
    },
    store::{self, Change, Db, days, results},
    view::{self, board::BoardState, message::Message, result::Standing},
};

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
    if let Some(day) =
        days::live(db, attempt.server, now).await?.filter(|day| Some(day.date) == attempt.daily_date())
    {
        let progress = Progress::of_day(db, &day, attempt.user, now).await?;
        standing.still_to_play =
            progress.iter().filter(|other| other.is_waiting()).map(|other| other.daily.kind()).collect();
    }
    Ok(standing)
}

pub(super) async fn show(attempt: Attempt, state: BoardState, standing: Standing) -> Message {
    if attempt.play.is_in_play() {
        return view::board::show(&attempt, state);
    }
    // A review runs the solver once for every move.
    compute(move || view::result::show(&attempt, state.note, &standing)).await
}

/// Everything is read before the commit, so that nothing can fail after it and have a saved press reported
/// as lost.
pub(super) async fn commit_and_show(
    mut db: Change,
    attempt: Attempt,
    state: BoardState,
    now: Time,
) -> store::Result<Message> {
    let standing = standing(&mut db, &attempt, now).await?;
    db.commit().await?;
    Ok(show(attempt, state, standing).await)
}
