//! Closing a round, rating a duel, and gathering what their message shows.

use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::ids::{Participant, RoundId, ServerId};
use crate::game::player::Player;
use crate::game::rating::{self, Duel, RATED_DUELS_OF_A_PAIR_IN_A_DAY};
use crate::game::round::{self, RoundState};
use crate::game::standings::rank;
use crate::store::outbox::Urgency;
use crate::store::{self, Change, Db, duels, outbox, players, rounds, servers};
use crate::view::round::RoundView;

/// Ends a round or an invitation, unless it has ended. Only this writes a result, so there is exactly one.
pub(crate) async fn close(db: &mut Change, id: RoundId, now: Time) -> store::Result<()> {
    let Some(round) = rounds::get(db, id).await? else { return Ok(()) };
    let state = match round.state {
        RoundState::Invited => RoundState::Lapsed,
        RoundState::Open => RoundState::Closed,
        _ => return Ok(()),
    };
    let closed_at = round.closes_at.min(now);
    rounds::set_state(db, id, state, closed_at).await?;
    outbox::update_round(db, id, Urgency::Urgent, now).await?;
    let (Some(opponent), Some(server)) = (round.opponent, servers::get(db, round.server).await?) else {
        return Ok(());
    };
    let table = rounds::table(db, id).await?;
    let total_of = |side| {
        table
            .iter()
            .find(|(player, _)| Participant::Member(player.id) == side)
            .map(|row| row.1)
            .unwrap_or_default()
    };
    let Some(outcome) = round::duel_outcome(total_of(round.host), total_of(opponent)) else { return Ok(()) };
    let (duel, date) = (Duel { host: round.host, opponent, outcome }, server.schedule.zone.date(closed_at));
    // After downtime, a player may have failed to finish only because the bot was away.
    if !round.disrupted && duels::count_of_pair(db, &round, date).await? < RATED_DUELS_OF_A_PAIR_IN_A_DAY {
        duels::add(db, server.id, id, date, duel).await?;
    }
    Ok(())
}

/// Stores what an action has done for a round. A duel closes as soon as both attempts have ended.
pub(crate) async fn note_progress(
    db: &mut Change,
    attempt: &Attempt,
    id: RoundId,
    now: Time,
) -> store::Result<()> {
    if !attempt.is_ranked() {
        return Ok(());
    }
    if attempt.play.best().is_some() {
        rounds::save_result(db, attempt).await?;
    }
    if attempt.play.end().is_some()
        && rounds::get(db, id).await?.is_some_and(|round| round.opponent.is_some())
        && rounds::count_ended_attempts(db, id).await? == 2
    {
        close(db, id, now).await?;
    }
    Ok(())
}

pub(crate) async fn view_of(db: &mut Db, id: RoundId) -> store::Result<Option<RoundView>> {
    let Some(round) = rounds::get(db, id).await? else { return Ok(None) };
    let host = named(db, round.server, Some(round.host)).await?;
    let opponent = named(db, round.server, round.opponent).await?;
    let ratings = match round.opponent.filter(|_| round.state == RoundState::Closed) {
        Some(other) => rating_changes(&duels::ledger(db, round.server).await?, id, [round.host, other]),
        None => None,
    };
    Ok(Some(RoundView { table: rank(rounds::table(db, id).await?), round, host, opponent, ratings }))
}

async fn named(db: &mut Db, server: ServerId, side: Option<Participant>) -> store::Result<Option<Player>> {
    let Some(user) = side.and_then(Participant::member) else { return Ok(None) };
    players::named(db, server, user).await
}

fn rating_changes(
    ledger: &[(RoundId, Duel)],
    id: RoundId,
    users: [Participant; 2],
) -> Option<[(u32, u32); 2]> {
    let place = ledger.iter().position(|(round, _)| *round == id)?;
    let [before, after] =
        [place, place + 1].map(|length| rating::ratings(ledger[..length].iter().map(|(_, duel)| *duel)));
    Some(
        users.map(|user| {
            [&before, &after].map(|all| all.get(&user).copied().unwrap_or_default().points()).into()
        }),
    )
}
