//! Adding scores up over a period, and turning totals into places.

use std::{cmp::Reverse, ops::RangeInclusive};

use chrono::{Datelike, Months, Weekday};

use super::{Date, keyed_enum, player::Player, score::Score};

/// A week counts only a player's best days, so that missing two does not lose it.
pub const DAYS_COUNTED_IN_A_WEEK: usize = 5;

keyed_enum! {
    Period {
        Today = "today",
        Week = "week",
        Month = "month",
        All = "all",
        Streak = "streak",
    }
}

/// A stretch of the calendar over which totals are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    /// The week that begins on this Monday.
    Week(Date),
    /// The month that begins on this date.
    Month(Date),
}

impl Season {
    pub fn week_of(date: Date) -> Self {
        Self::Week(date.week(Weekday::Mon).first_day())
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
        Total { points: best.points, race_ms: best.race_ms, ..whole }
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
}

impl Total {
    pub fn of(scores: &[Score]) -> Self {
        let sum = |part: fn(&Score) -> u32| scores.iter().map(part).sum();
        Self {
            points: sum(|score| score.points),
            solves: sum(|_| 1),
            at_par: sum(|score| u32::from(score.over_par() == 0)),
            strokes: sum(|score| score.strokes),
            par: sum(|score| score.par),
            race_ms: scores.iter().map(|score| score.race_ms).sum(),
        }
    }

    pub fn over_par(&self) -> u32 {
        self.strokes.saturating_sub(self.par)
    }

    pub fn percent_at_par(&self) -> u32 {
        100 * self.at_par / self.solves.max(1)
    }
}

/// What a leaderboard is sorted by.
pub trait Merit {
    /// More is better.
    fn amount(&self) -> u32;

    /// Less is better.
    fn tie_break(&self) -> Option<i64> {
        None
    }
}

impl Merit for Total {
    fn amount(&self) -> u32 {
        self.points
    }

    fn tie_break(&self) -> Option<i64> {
        self.race_ms
    }
}

#[derive(Clone, Debug)]
pub struct Placed<T> {
    pub place: u32,
    pub player: Player,
    pub merit: T,
}

/// Sorts players into places; equals share one (1, 1, 3). Time breaks a tie only when all who tie have
/// one, because a day without a clock is neither quick nor slow.
pub fn rank<T: Merit>(rows: Vec<(Player, T)>) -> Vec<Placed<T>> {
    let mut rows: Vec<Placed<T>> =
        rows.into_iter().map(|(player, merit)| Placed { place: 0, player, merit }).collect();
    rows.sort_by_key(|row| (Reverse(row.merit.amount()), row.player.id));
    let mut seen = 0;
    for tie in rows.chunk_by_mut(|a, b| a.merit.amount() == b.merit.amount()) {
        let timed = tie.iter().all(|row| row.merit.tie_break().is_some());
        let time = |row: &Placed<T>| row.merit.tie_break().filter(|_| timed);
        tie.sort_by_key(time);
        for equals in tie.chunk_by_mut(|a, b| time(a) == time(b)) {
            let place = seen + 1;
            for row in equals {
                row.place = place;
                seen += 1;
            }
        }
    }
    rows
}
