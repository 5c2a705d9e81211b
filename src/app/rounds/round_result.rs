//! Closing a round or an invitation, and gathering what the messages of rounds and duels show.

use super::duel_result;
use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::ids::{Participant, RoundId, ServerId};
use crate::game::player::Player;
use crate::game::round::{Round, RoundState};
use crate::game::standings::rank;
use crate::store::outbox::{RoundNews, Urgency};
use crate::store::{self, Change, Db, duels, outbox, players, rounds};
use crate::view::round_terms::RoundView;

/// Ends a round or an invitation, unless it has ended.
pub(crate) async fn close(db: &mut Change, round: &Round, now: Time) -> store::Result<()> {
    let state = match round.state {
        RoundState::Invited => RoundState::Lapsed,
        RoundState::Open => RoundState::Closed,
        _ => return Ok(()),
    };
    rounds::set_state(db, round.id, state, round.closes_at.min(now)).await?;
    if state == RoundState::Closed {
        outbox::add_round_news(db, round.id, RoundNews::Result, now).await?;
    }
    outbox::update_round(db, round.id, Urgency::Urgent, now).await
}

/// Does what time has made due in a round, a duel or an invitation.
pub(crate) async fn follow_time(db: &mut Change, id: RoundId, now: Time) -> store::Result<()> {
    match rounds::get(db, id).await? {
        Some(duel) if duel.opponent.is_some() && duel.state == RoundState::Open => {
            duel_result::review(db, &duel, now).await.map(drop)
        }
        Some(round) if !round.is_running(now) => close(db, &round, now).await,
        _ => Ok(()),
    }
}

/// Stores what a solve or an ending has done for a round. If that closes a duel, the attempt ends with it.
pub(crate) async fn note_progress(db: &mut Change, attempt: &mut Attempt, now: Time) -> store::Result<()> {
    let Some(id) = attempt.contest.round() else { return Ok(()) };
    if attempt.is_ranked() && attempt.play.best().is_some() {
        rounds::save_result(db, attempt).await?;
    }
    if attempt.contest.is_duel()
        && let Some(duel) = rounds::get(db, id).await?
        && duel_result::review(db, &duel, now).await?
        && attempt.play.best().is_some()
    {
        attempt.play.close();
    }
    Ok(())
}

pub(crate) async fn view_of(db: &mut Db, id: RoundId, now: Time) -> store::Result<Option<RoundView>> {
    let Some(round) = rounds::get(db, id).await? else { return Ok(None) };
    Ok(Some(RoundView {
        host: named(db, round.server, Some(round.host)).await?,
        opponent: named(db, round.server, round.opponent).await?,
        table: if round.opponent.is_some() { Vec::new() } else { rank(rounds::table(db, id).await?) },
        sides: duel_result::sides(db, &round, now).await?,
        ratings: duels::changes(db, id).await?,
        round,
    }))
}

async fn named(db: &mut Db, server: ServerId, side: Option<Participant>) -> store::Result<Option<Player>> {
    let Some(user) = side.and_then(Participant::member) else { return Ok(None) };
    players::named(db, server, user).await
}
