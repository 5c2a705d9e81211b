//! Adding scores up over a period, and turning totals into places.

use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::RangeInclusive;

use chrono::{Datelike, Months, Weekday};
use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Date;
use super::ids::UserId;
use super::player::Player;
use super::score::Score;

/// A week counts only a player's best days, so that missing two does not lose it.
pub const DAYS_COUNTED_IN_A_WEEK: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    Today,
    Week,
    Division,
    Month,
    All,
    Streak,
    Champions,
    Rating,
}

/// A stretch of the calendar over which totals are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    /// The week that begins on this Monday.
    Week(Date),
    /// The month that begins on this date.
    Month(Date),
}

pub fn monday_of(date: Date) -> Date {
    date.week(Weekday::Mon).first_day()
}

impl Season {
    pub fn week_of(date: Date) -> Self {
        Self::Week(monday_of(date))
    }

    pub fn month_of(date: Date) -> Self {
        Self::Month(date.with_day(1).unwrap_or(date))
    }

    pub fn all_of(date: Date) -> [Self; 2] {
        [Self::week_of(date), Self::month_of(date)]
    }

    pub fn dates(self) -> RangeInclusive<Date> {
        match self {
            Self::Week(monday) => monday.week(Weekday::Mon).days(),
            Self::Month(first) => first..=(first + Months::new(1)).pred_opt().unwrap_or(first),
        }
    }

    /// One player's total, from those of their scores that fall in the season.
    pub fn total(self, scores: impl IntoIterator<Item = Score>) -> Total {
        let dates = self.dates();
        let mut scores: Vec<Score> = scores.into_iter().filter(|score| dates.contains(&score.date)).collect();
        let whole = Total::of(&scores);
        let Self::Week(_) = self else { return whole };

        scores.sort_by_key(|score| score.date);
        let mut days: Vec<&[Score]> = scores.chunk_by(|a, b| a.date == b.date).collect();
        days.sort_by_key(|day| {
            let total = Total::of(day);
            (Reverse(total.points), total.race_ms.unwrap_or(i64::MAX))
        });
        days.truncate(DAYS_COUNTED_IN_A_WEEK);
        let best = Total::of(&days.concat());
        Total { points: best.points, race_ms: best.race_ms, spare: whole.points - best.points, ..whole }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub points: u32,
    pub solves: u32,
    pub at_par: u32,
    pub strokes: u32,
    pub par: u32,
    /// The time taken, if every solve that earned the points was raced.
    pub race_ms: Option<i64>,
    /// The points of the days that a week does not count.
    pub spare: u32,
    /// When its last points were earned, in milliseconds since 1970.
    pub reached_at: i64,
}

impl Total {
    pub fn of(scores: &[Score]) -> Self {
        let one = |score: &Score| Self {
            points: score.points,
            solves: 1,
            at_par: u32::from(score.over_par() == 0),
            strokes: score.strokes,
            par: score.par,
            race_ms: score.race_ms,
            spare: 0,
            reached_at: score.reached_at,
        };
        scores.iter().map(one).sum()
    }

    pub fn over_par(&self) -> u32 {
        self.strokes.saturating_sub(self.par)
    }

    pub fn percent_at_par(&self) -> u32 {
        (100 * self.at_par + self.solves / 2) / self.solves.max(1)
    }
}

impl Sum for Total {
    fn sum<I: Iterator<Item = Self>>(totals: I) -> Self {
        totals.fold(Self { race_ms: Some(0), ..Self::default() }, |a, b| Self {
            points: a.points + b.points,
            solves: a.solves + b.solves,
            at_par: a.at_par + b.at_par,
            strokes: a.strokes + b.strokes,
            par: a.par + b.par,
            race_ms: a.race_ms.zip(b.race_ms).map(|(a, b)| a + b),
            spare: a.spare + b.spare,
            reached_at: a.reached_at.max(b.reached_at),
        })
    }
}

/// What a leaderboard is sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RankKey {
    /// More is better.
    pub amount: u32,
    /// Breaks a tie, and less is better.
    pub time_ms: Option<i64>,
    /// Breaks a tie that is left, and more is better.
    pub spare: u32,
    /// Changes no place. Of those who share one, the lowest is listed first.
    pub reached_at: i64,
}

pub trait Ranked {
    fn rank_key(&self) -> RankKey;
}

impl Ranked for Total {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.points, time_ms: self.race_ms, spare: self.spare, reached_at: self.reached_at }
    }
}

/// The place of each key, in the order given. Equals share a place (1, 1, 3). Time breaks a tie only when
/// all who tie have one, because a day without a clock is neither quick nor slow.
pub fn places(keys: &[RankKey]) -> Vec<u32> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by_key(|&index| Reverse(keys[index].amount));
    let mut places = vec![0; keys.len()];
    let mut ahead = 0;
    for tie in order.chunk_by_mut(|&a, &b| keys[a].amount == keys[b].amount) {
        let is_timed = tie.iter().all(|&index| keys[index].time_ms.is_some());
        let split = |&index: &usize| (keys[index].time_ms.filter(|_| is_timed), Reverse(keys[index].spare));
        tie.sort_by_key(split);
        for equals in tie.chunk_by(|a, b| split(a) == split(b)) {
            equals.iter().for_each(|&index| places[index] = ahead + 1);
            ahead += equals.len() as u32;
        }
    }
    places
}

/// How many weeks and months a player has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub weeks: u32,
    pub months: u32,
    /// When the total of the last win was reached.
    pub reached_at: i64,
}

impl Ranked for Wins {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.weeks + self.months, reached_at: self.reached_at, ..RankKey::default() }
    }
}

/// The rows that share first place, of rows that are in order.
pub fn winners<T>(rows: &[Placed<T>]) -> &[Placed<T>] {
    &rows[..rows.partition_point(|row| row.place == 1)]
}

/// A member's ticket in a date's draw. It needs no secret, since nobody can choose their id.
pub fn lot(date: Date, user: UserId) -> [u8; 32] {
    Sha256::digest(format!("{date} {user}")).into()
}

/// Those of some equals whom a date's lot picks to be named, in the order that they had.
pub fn drawn<T>(equals: &[Placed<T>], most: usize, date: Date) -> Vec<&Placed<T>> {
    let mut picked: Vec<usize> = (0..equals.len()).collect();
    picked.sort_by_cached_key(|&index| lot(date, equals[index].player.id));
    picked.truncate(most);
    picked.sort();
    picked.into_iter().map(|index| &equals[index]).collect()
}

#[derive(Clone, Debug)]
pub struct Placed<T> {
    pub place: u32,
    pub player: Player,
    pub record: T,
}

/// The part of a table that one screen shows.
#[derive(Clone, Debug)]
pub struct Page<T> {
    /// Both count from 0.
    pub number: u32,
    pub last: u32,
    pub players: u32,
    pub rows: Vec<Placed<T>>,
    /// The viewer's row, wherever it is.
    pub own: Option<Placed<T>>,
}

impl<T> Page<T> {
    /// The page of a table of so many players that is nearest to the one asked for, with no rows yet.
    pub fn nearest(number: u32, length: u32, players: u32) -> Self {
        let last = players.saturating_sub(1) / length;
        Self { number: number.min(last), last, players, rows: Vec::new(), own: None }
    }
}

impl<T: Ranked + Clone> Page<T> {
    /// Ranks a whole table, and cuts a page out of it.
    pub fn of(table: Vec<(Player, T)>, (number, length): (u32, u32), viewer: Option<UserId>) -> Self {
        let (page, all) = (Self::nearest(number, length, table.len() as u32), rank(table));
        let own = all.iter().find(|row| Some(row.player.id) == viewer).cloned();
        let rows = all.into_iter().skip((page.number * length) as usize).take(length as usize).collect();
        Self { rows, own, ..page }
    }
}

impl<T: Ranked> Placed<T> {
    /// What rows are listed by.
    pub fn order(&self) -> impl Ord + use<T> {
        (self.place, self.record.rank_key().reached_at, self.player.id)
    }
}

/// Sorts players by their places. Those who share one are in the order in which they reached it.
pub fn rank<T: Ranked>(rows: Vec<(Player, T)>) -> Vec<Placed<T>> {
    let keys: Vec<RankKey> = rows.iter().map(|(_, record)| record.rank_key()).collect();
    let mut rows: Vec<Placed<T>> = rows
        .into_iter()
        .zip(places(&keys))
        .map(|((player, record), place)| Placed { place, player, record })
        .collect();
    rows.sort_by_key(Placed::order);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Kind;

    fn places_of(keys: &[(u32, Option<i64>)]) -> Vec<u32> {
        places(
            &keys
                .iter()
                .map(|&(amount, time_ms)| RankKey { amount, time_ms, ..RankKey::default() })
                .collect::<Vec<_>>(),
        )
    }

    fn score(day: u32, points: u32, race_ms: Option<i64>) -> Score {
        let date = Date::from_ymd_opt(2026, 3, day).unwrap();
        Score { date, kind: Kind::Reels, strokes: 1_000 / points, par: 10, points, race_ms, reached_at: 0 }
    }

    #[test]
    fn equals_share_a_place_and_the_next_is_skipped() {
        assert_eq!(places_of(&[(50, None), (100, None), (100, None), (70, None)]), [4, 1, 1, 3]);
    }

    #[test]
    fn time_breaks_a_tie_only_when_everyone_in_it_was_timed() {
        assert_eq!(places_of(&[(100, Some(9)), (100, Some(5)), (100, Some(5)), (90, Some(1))]), [3, 1, 1, 4]);
        assert_eq!(places_of(&[(100, Some(9)), (100, Some(5)), (100, None), (90, None)]), [1, 1, 1, 4]);
    }

    #[test]
    fn spare_points_split_a_tie_that_time_does_not() {
        let places_of = |keys: [(Option<i64>, u32); 3]| {
            places(&keys.map(|(time_ms, spare)| RankKey { amount: 500, time_ms, spare, reached_at: 0 }))
        };
        assert_eq!(places_of([(None, 10), (Some(1), 10), (None, 90)]), [2, 2, 1]);
        assert_eq!(places_of([(Some(2), 10), (Some(1), 0), (Some(2), 90)]), [3, 1, 2]);
    }

    #[test]
    fn over_a_month_the_lot_names_every_one_of_twenty_equals_and_keeps_their_order() {
        let row =
            |id| Placed { place: 1, player: Player { id: UserId(id), name: String::new() }, record: () };
        let equals: Vec<_> = (1..=20).map(row).collect();
        let mut named = std::collections::BTreeSet::new();
        for day in 1..=31 {
            let ids =
                Vec::from_iter(drawn(&equals, 5, score(day, 100, None).date).iter().map(|it| it.player.id));
            assert!(ids.len() == 5 && ids.is_sorted());
            named.extend(ids);
        }
        assert_eq!(named.len(), 20);
    }

    #[test]
    fn a_week_counts_its_best_five_days_and_a_month_counts_all() {
        // The 2nd is a Monday, so the 1st and the 9th are in other weeks.
        let scores =
            [(1, 100), (2, 100), (3, 10), (4, 50), (4, 50), (5, 20), (6, 100), (7, 50), (8, 25), (9, 100)]
                .map(|(day, points)| score(day, points, None));
        let [week, month] = Season::all_of(scores[2].date).map(|season| season.total(scores));
        assert_eq!((week.points, week.spare, week.solves, week.at_par), (375, 30, 8, 2));
        assert_eq!((month.points, month.solves), (605, 10));
    }

    #[test]
    fn the_share_at_par_is_rounded_to_the_nearest() {
        let percent = |(at_par, solves)| Total { at_par, solves, ..Total::default() }.percent_at_par();
        assert_eq!([(2, 3), (1, 3), (1, 8), (0, 0)].map(percent), [67, 33, 13, 0]);
    }

    #[test]
    fn a_total_has_a_time_only_if_every_solve_has() {
        let timed = [score(2, 100, Some(7)), score(3, 100, Some(8))];
        assert_eq!(Total::of(&timed).race_ms, Some(15));
        assert_eq!(Total::of(&[timed[0], score(4, 100, None)]).race_ms, None);
    }
}
