//! Glicko-2 ratings, worked out from a server's ledger of duels. Each duel is a rating period of its own.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Date;
use super::ids::Participant;
use super::standings::{RankKey, Ranked};

/// Later duels of the same pair on the same day are friendly, so that two friends cannot farm a rating.
pub const RATED_DUELS_OF_A_PAIR_IN_A_DAY: u32 = 2;
pub const DUELS_TO_BE_LISTED: u32 = 5;
/// The table leaves out anyone whose last rated duel is older. Their rating is kept.
pub const DAYS_LISTED: u64 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DuelOutcome {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    /// Its place in the ledger.
    pub number: i64,
    pub date: Date,
    pub host: Participant,
    pub opponent: Participant,
    /// How it ended for the host.
    pub outcome: DuelOutcome,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    pub glicko: Glicko2Rating,
    pub duels: u32,
    /// The number and the date of the last duel.
    pub last: (i64, Date),
}

impl Rating {
    pub fn points(self) -> u32 {
        self.glicko.rating.round() as u32
    }

    /// The rating after a period with these results.
    fn after(self, results: &[(Glicko2Rating, Outcomes)]) -> Self {
        Self {
            glicko: glicko2_rating_period(&self.glicko, results, &Glicko2Config::new()),
            duels: self.duels + results.len() as u32,
            ..self
        }
    }
}

impl Ranked for Rating {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.points(), reached_at: self.last.0, ..RankKey::default() }
    }
}

impl Duel {
    /// The host's and the opponent's rating after it, given those before.
    pub fn rate(self, [host, opponent]: [Rating; 2]) -> [Rating; 2] {
        let (for_host, for_opponent) = match self.outcome {
            DuelOutcome::Win => (Outcomes::WIN, Outcomes::LOSS),
            DuelOutcome::Loss => (Outcomes::LOSS, Outcomes::WIN),
            DuelOutcome::Draw => (Outcomes::DRAW, Outcomes::DRAW),
        };
        [host.after(&[(opponent.glicko, for_host)]), opponent.after(&[(host.glicko, for_opponent)])]
            .map(|rating| Rating { last: (self.number, self.date), ..rating })
    }
}

pub type Ratings = HashMap<Participant, Rating>;

/// Everyone's rating after some more of a ledger, oldest duel first.
pub fn replay(mut ratings: Ratings, ledger: &[Duel]) -> Ratings {
    for duel in ledger {
        let sides = [duel.host, duel.opponent];
        let after = duel.rate(sides.map(|side| ratings.get(&side).copied().unwrap_or_default()));
        ratings.extend(sides.into_iter().zip(after));
    }
    ratings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ids::UserId;

    /// The example in Mark Glickman's "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn a_period_agrees_with_glickmans_worked_example() {
        let player = |rating, deviation| Glicko2Rating { rating, deviation, volatility: 0.06 };
        let results = [
            (player(1400.0, 30.0), Outcomes::WIN),
            (player(1550.0, 100.0), Outcomes::LOSS),
            (player(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = Rating { glicko: player(1500.0, 200.0), ..Rating::default() }.after(&results).glicko;
        assert!(
            (after.rating - 1464.06).abs() < 0.02
                && (after.deviation - 151.52).abs() < 0.01
                && (after.volatility - 0.05999).abs() < 0.00001,
            "{after:?}"
        );
    }

    #[test]
    fn a_first_duel_moves_both_players_equally() {
        let [host, opponent] = [Participant::Member(UserId(1)), Participant::Erased(1)];
        let duel = Duel { number: 1, date: Date::MIN, host, opponent, outcome: DuelOutcome::Loss };
        let after = replay(Ratings::new(), &[duel]);
        assert_eq!([host, opponent].map(|side| after[&side].points()), [1338, 1662]);
    }
}
