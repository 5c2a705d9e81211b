//! Divisions: small tables of members of like strength, cut anew for each week.

use std::cmp::Reverse;

use super::Date;
use super::ids::UserId;
use super::player::Player;
use super::standings::{Placed, Total, lot};

/// A week has divisions if this many members had a ranked solve in the week before.
pub const LEAST_MEMBERS: usize = 20;
/// Strength is judged over this many weeks.
pub const WEEKS_WEIGHED: u64 = 4;
pub const LARGEST: usize = 15;
const USUAL_SIZE: usize = 12;

/// Divisions are numbered from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Division(pub u32);

impl Division {
    /// Whoever plays in a week without having been placed.
    pub const NEWCOMERS: Self = Self(0);

    /// All of a week that has so many numbered ones, from the top.
    pub fn all(numbered: u32) -> impl Iterator<Item = Self> {
        (1..=numbered).map(Self).chain([Self::NEWCOMERS])
    }
}

/// A member's weekly points, summed over the weeks that they played.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub user: UserId,
    pub points: u32,
    pub weeks: u32,
}

/// The members of each division from the top, or no division if they are too few. Sizes differ by one at most.
pub fn cut(mut members: Vec<Strength>, monday: Date) -> Vec<Vec<UserId>> {
    /// Every count of weeks divides it, so means that are scaled by it are exact.
    const SCALE: u32 = 12;
    let total = members.len();
    if total < LEAST_MEMBERS {
        return Vec::new();
    }
    members.sort_by_cached_key(|it| (Reverse(it.points * SCALE / it.weeks), lot(monday, it.user)));
    let count = (total / USUAL_SIZE).max(total.div_ceil(LARGEST));
    let division =
        |index| members[index * total / count..(index + 1) * total / count].iter().map(|it| it.user);
    (0..count).map(|index| division(index).collect()).collect()
}

/// A change of division from one week to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Up(Division),
    Down(Division),
    /// To or from the Newcomers, who are neither above nor below the others.
    Into(Division),
}

impl Move {
    pub fn between(before: Division, now: Division) -> Option<Self> {
        match () {
            () if before == now => None,
            () if [before, now].contains(&Division::NEWCOMERS) => Some(Self::Into(now)),
            () if now.0 < before.0 => Some(Self::Up(now)),
            () => Some(Self::Down(now)),
        }
    }
}

/// Where a member stands in their division.
#[derive(Clone, Debug)]
pub struct DivisionPlace {
    pub division: Division,
    pub place: u32,
    pub members: u32,
    /// The nearest member with a better place, and how many points more they have.
    pub above: Option<(Player, u32)>,
}

impl DivisionPlace {
    pub fn of(user: UserId, division: Division, rows: &[Placed<Total>]) -> Option<Self> {
        let own = rows.iter().find(|row| row.player.id == user)?;
        let above = rows.iter().rfind(|row| row.place < own.place);
        Some(Self {
            division,
            place: own.place,
            members: rows.len() as u32,
            above: above.map(|row| (row.player.clone(), row.record.points - own.record.points)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn equals(count: i64) -> Vec<Strength> {
        (1..=count).map(|user| Strength { user: UserId(user), points: 500, weeks: 1 }).collect()
    }

    fn monday(day: u32) -> Date {
        Date::from_ymd_opt(2026, 3, day).unwrap()
    }

    #[test]
    fn twenty_members_or_more_are_all_placed_in_divisions_of_ten_to_fifteen() {
        assert!(cut(equals(19), monday(2)).is_empty());
        for count in 20..=130 {
            let divisions = cut(equals(count), monday(2));
            assert!(divisions.iter().all(|members| (10..=15).contains(&members.len())), "{count}");
            let mut placed = divisions.concat();
            placed.sort();
            assert_eq!(placed, Vec::from_iter((1..=count).map(UserId)));
        }
    }

    #[test]
    fn the_mean_orders_members_and_a_new_lot_each_week_orders_equals() {
        let mut members = equals(20);
        members[0] = Strength { points: 1_999, weeks: 4, ..members[0] };
        members[19] = Strength { points: 1_501, weeks: 3, ..members[19] };
        let [first, second] = [2, 9].map(|day| cut(members.clone(), monday(day)).concat());
        assert_eq!([first[0], first[19], second[0], second[19]], [20, 1, 20, 1].map(UserId));
        assert!(first != second && !first[1..19].is_sorted());
    }

    #[test]
    fn a_lower_number_is_a_move_up_and_the_newcomers_have_no_direction() {
        let moves =
            [(2, 2), (2, 1), (1, 2), (0, 3), (3, 0)].map(|(a, b)| Move::between(Division(a), Division(b)));
        let [new, one, two, three] = [0, 1, 2, 3].map(Division);
        assert_eq!(
            moves,
            [
                None,
                Some(Move::Up(one)),
                Some(Move::Down(two)),
                Some(Move::Into(three)),
                Some(Move::Into(new))
            ]
        );
    }
}
