//! Closing a duel and rating it. Only this writes an outcome, so there is exactly one.

use chrono::TimeDelta;

use crate::game::Time;
use crate::game::duel::{self, MOST_LOST, Side, Unrated};
use crate::game::ids::Participant;
use crate::game::rating::RATED_DUELS_OF_A_PAIR_IN_A_DAY;
use crate::game::round::{Round, RoundState};
use crate::store::outbox::{RoundNews, Urgency};
use crate::store::{self, Change, Db, attempts, duels, instance, outbox, ratings, rounds, servers};

/// Once both have solved, time alone can decide a duel, so it is looked at this often.
const BETWEEN_CHECKS: TimeDelta = TimeDelta::seconds(5);

/// How a player stands. One who was erased has not finished.
pub(crate) async fn side(db: &mut Db, duel: &Round, player: Participant, now: Time) -> store::Result<Side> {
    let Some(user) = player.member() else {
        return Ok(Side { has_opened: rounds::has_erased_players(db, duel.id).await?, ..Side::default() });
    };
    let attempt = attempts::in_round(db, duel.id, user).await?.pop();
    Ok(attempt.map_or(Side::WAITING, |attempt| Side::of(&attempt.as_of(now), now)))
}

pub(crate) async fn sides(db: &mut Db, duel: &Round, now: Time) -> store::Result<[Side; 2]> {
    let Some([host, opponent]) = duel.duellists() else { return Ok(Default::default()) };
    Ok([side(db, duel, host, now).await?, side(db, duel, opponent, now).await?])
}

/// Closes an open duel if it is over, and otherwise sets when to look again. Returns whether it closed.
pub(crate) async fn review(db: &mut Change, duel: &Round, now: Time) -> store::Result<bool> {
    if duel.state != RoundState::Open {
        return Ok(false);
    }
    // Whether it is rated depends on the time that was lost, which is known only once the bot is back.
    if instance::is_offline(db).await? {
        rounds::set_check(db, duel.id, Some(now)).await?;
        return Ok(false);
    }
    let sides = sides(db, duel, now).await?;
    // One who was erased before their board leaves the other nothing to begin for.
    let is_deserted = sides.iter().all(|side| !side.has_opened) && sides.iter().any(|side| side.is_done());
    let is_over = match duel.is_apart {
        true => is_deserted || duel::is_decided(sides, duel.draw_margin()),
        false => sides.iter().all(|side| side.is_done()),
    };
    if is_over || !duel.is_open(now) {
        close(db, duel, sides, now).await?;
        return Ok(true);
    }
    let next = match sides.iter().any(|side| side.has_yet_to_solve()) {
        true => rounds::next_end_of_a_turn(db, duel.id, now).await?,
        false => Some(now + BETWEEN_CHECKS),
    };
    rounds::set_check(db, duel.id, next).await?;
    Ok(false)
}

async fn close(db: &mut Change, duel: &Round, sides: [Side; 2], now: Time) -> store::Result<()> {
    let closed_at = duel.closes_at.min(now);
    rounds::set_state(db, duel.id, RoundState::Closed, closed_at).await?;
    outbox::update_round(db, duel.id, Urgency::Urgent, now).await?;
    outbox::add_round_news(db, duel.id, RoundNews::Result, now).await?;
    let Some(server) = servers::get(db, duel.server).await? else { return Ok(()) };
    let date = server.schedule.zone.date(if duel.is_apart { duel.created_at } else { closed_at });
    let unrated = if duel.unrated.is_some() {
        duel.unrated
    } else if !duel.is_apart {
        (duels::count_of_pair(db, duel, date).await? >= RATED_DUELS_OF_A_PAIR_IN_A_DAY)
            .then_some(Unrated::Friendly)
    } else if sides.iter().any(|side| !side.has_opened) {
        Some(Unrated::Unplayed)
    } else {
        (rounds::most_lost(db, duel.id).await? > MOST_LOST).then_some(Unrated::Offline)
    };
    let outcome = duel::outcome(sides.map(|side| side.best), duel.draw_margin());
    rounds::set_outcome(db, duel.id, outcome, unrated).await?;
    if let Some(outcome) = outcome.filter(|_| unrated.is_none()) {
        duels::add(db, duel, date, outcome).await?;
        ratings::catch_up(db, server.id).await?;
    }
    Ok(())
}
