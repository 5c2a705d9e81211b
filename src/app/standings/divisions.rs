//! What a week's divisions show: a member's place, the winners, and how many a member has won.

use crate::game::Date;
use crate::game::division::{Division, DivisionPlace};
use crate::game::ids::{ServerId, UserId};
use crate::game::standings::{Placed, Total, monday_of, rank, winners};
use crate::store::{self, Db, divisions};
use crate::view::post::{DivisionWinners, MOST_DIVISIONS_NAMED};

/// Where a member stands in the week of a date, if that has divisions.
pub(crate) async fn place(
    db: &mut Db,
    server: ServerId,
    date: Date,
    user: UserId,
) -> store::Result<Option<DivisionPlace>> {
    let week = monday_of(date);
    let Some(division) = divisions::of_member(db, server, week, user).await? else { return Ok(None) };
    Ok(DivisionPlace::of(user, division, &rank(divisions::table(db, server, week, division).await?)))
}

/// A division in which nobody solved has none.
async fn winners_of(
    db: &mut Db,
    server: ServerId,
    week: Date,
    division: Division,
) -> store::Result<Vec<Placed<Total>>> {
    let rows = rank(divisions::table(db, server, week, division).await?);
    Ok(winners(&rows).iter().filter(|row| row.record.solves > 0).cloned().collect())
}

/// The winners that a recap has room for: those of the top divisions and of the Newcomers.
pub(crate) async fn of_week(db: &mut Db, server: ServerId, week: Date) -> store::Result<DivisionWinners> {
    let Some(count) = divisions::count(db, server, week).await? else {
        return Ok(DivisionWinners::default());
    };
    let mut named = Vec::new();
    for division in Division::all(count.min(MOST_DIVISIONS_NAMED)) {
        named.push((division, winners_of(db, server, week, division).await?));
    }
    Ok(DivisionWinners { named, unnamed: count.saturating_sub(MOST_DIVISIONS_NAMED) })
}

/// How many divisions a member has won in the weeks before that of `today`.
pub(crate) async fn count_won(
    db: &mut Db,
    server: ServerId,
    user: UserId,
    today: Date,
) -> store::Result<u32> {
    let mut won = 0;
    for (week, division) in divisions::weeks_unbeaten(db, server, user, monday_of(today)).await? {
        won +=
            u32::from(winners_of(db, server, week, division).await?.iter().any(|row| row.player.id == user));
    }
    Ok(won)
}
