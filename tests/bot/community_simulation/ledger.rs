//! What happened in the simulation, and the tables that should follow from it, worked out without the bot's code.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::{Datelike, NaiveDate, TimeDelta};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::simulation::player::Solve;

/// The place, the name and the amount, in that order.
pub type Rows = Vec<(u32, String, u32)>;

type Changes = Vec<(u32, u32)>;

struct RatedDuel {
    date: NaiveDate,
    pair: [usize; 2],
    /// For the first of the pair.
    outcome: Outcomes,
}

#[derive(Default)]
pub struct Ledger {
    /// The player, the date and the points.
    pub dailies: Vec<(usize, NaiveDate, u32)>,
    pub excluded: BTreeSet<usize>,
    duels: Vec<RatedDuel>,
}

pub fn name(player: usize) -> String {
    format!("P{player}")
}

/// A player's place is one more than the number of players with more points, or as many in less time.
fn places(totals: impl Iterator<Item = (usize, u32, u64)>) -> Rows {
    let totals: Vec<_> = totals.collect();
    let place = |points, ms| {
        1 + totals.iter().filter(|other| (other.1, Reverse(other.2)) > (points, Reverse(ms))).count() as u32
    };
    let mut rows: Rows =
        totals.iter().map(|&(player, points, ms)| (place(points, ms), name(player), points)).collect();
    rows.sort();
    rows
}

pub fn round_table(solves: &BTreeMap<usize, Vec<Solve>>) -> Rows {
    let solvers = solves.iter().filter(|(_, solves)| !solves.is_empty());
    places(solvers.map(|(&player, solves)| {
        (player, solves.iter().map(|solve| solve.points).sum(), solves.iter().map(|solve| solve.ms).sum())
    }))
}

fn rounded(rating: Glicko2Rating) -> u32 {
    rating.rating.round() as u32
}

impl Ledger {
    /// Sums each player's best five days.
    fn points(&self, counts: impl Fn(NaiveDate) -> bool) -> Rows {
        let mut days: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for &(player, date, points) in &self.dailies {
            if counts(date) && !self.excluded.contains(&player) {
                days.entry(player).or_default().push(points);
            }
        }
        places(days.into_iter().map(|(player, mut days)| {
            days.sort();
            (player, days.iter().rev().take(5).sum(), 0)
        }))
    }

    pub fn day(&self, day: NaiveDate) -> Rows {
        self.points(|date| date == day)
    }

    pub fn week(&self, day: NaiveDate) -> Rows {
        self.points(|date| date.iso_week() == day.iso_week())
    }

    pub fn champions(&self, today: NaiveDate) -> Vec<usize> {
        let last_week = self.week(today - TimeDelta::days(7));
        last_week.iter().filter(|row| row.0 == 1).map(|row| row.1[1..].parse().unwrap()).collect()
    }

    /// Each player's rating and number of rated duels.
    fn ratings(&self) -> BTreeMap<usize, (Glicko2Rating, u32)> {
        let mut ratings: BTreeMap<usize, (Glicko2Rating, u32)> = BTreeMap::new();
        for duel in self.duels.iter().filter(|duel| !duel.pair.iter().any(|it| self.excluded.contains(it))) {
            let [host, opponent] = duel.pair.map(|player| ratings.get(&player).copied().unwrap_or_default());
            let after = glicko2(&host.0, &opponent.0, &duel.outcome, &Glicko2Config::new());
            ratings
                .extend([(duel.pair[0], (after.0, host.1 + 1)), (duel.pair[1], (after.1, opponent.1 + 1))]);
        }
        ratings
    }

    pub fn rating_table(&self) -> Rows {
        places(
            self.ratings()
                .into_iter()
                .filter(|(_, (_, duels))| *duels >= 5)
                .map(|(player, (rating, _))| (player, rounded(rating), 0)),
        )
    }

    /// If anyone finished, returns the winner unless it is a draw, and each side's rating before and after, if the duel is rated.
    pub fn add_duel(
        &mut self,
        date: NaiveDate,
        pair: [usize; 2],
        solves: [Option<Solve>; 2],
    ) -> Option<(Option<usize>, Changes)> {
        let (_, side) =
            (0..2).filter_map(|side| solves[side].map(|solve| ((solve.strokes, solve.ms), side))).min()?;
        let is_draw = solves[0]
            .zip(solves[1])
            .is_some_and(|(a, b)| a.strokes == b.strokes && a.ms.abs_diff(b.ms) <= 10_000);
        let (winner, outcome) = if is_draw {
            (None, Outcomes::DRAW)
        } else {
            (Some(pair[side]), [Outcomes::WIN, Outcomes::LOSS][side])
        };
        let earlier = self
            .duels
            .iter()
            .filter(|duel| duel.date == date && duel.pair.iter().all(|it| pair.contains(it)));
        if earlier.count() >= 2 {
            return Some((winner, Vec::new()));
        }
        let before = self.ratings();
        self.duels.push(RatedDuel { date, pair, outcome });
        let after = self.ratings();
        let change =
            |player| (rounded(before.get(&player).copied().unwrap_or_default().0), rounded(after[&player].0));
        Some((winner, pair.map(change).into()))
    }
}
