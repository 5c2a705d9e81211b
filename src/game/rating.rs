//! Glicko-2 ratings, worked out from a server's ledger of duels. Each duel is a rating period of its own.

use std::collections::HashMap;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::ids::Participant;
use super::standings::{RankKey, Ranked};

/// Later duels of the same pair on the same day are friendly, so that two friends cannot farm a rating.
pub const RATED_DUELS_OF_A_PAIR_IN_A_DAY: u32 = 2;
pub const DUELS_TO_BE_LISTED: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DuelOutcome {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug)]
pub struct Duel {
    pub host: Participant,
    pub opponent: Participant,
    /// How it ended for the host.
    pub outcome: DuelOutcome,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rating {
    glicko: Glicko2Rating,
    pub duels: u32,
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
        }
    }
}

impl Ranked for Rating {
    fn rank_key(&self) -> RankKey {
        RankKey { amount: self.points(), ..RankKey::default() }
    }
}

/// Everyone's rating after a ledger, oldest duel first.
pub fn ratings(ledger: impl IntoIterator<Item = Duel>) -> HashMap<Participant, Rating> {
    let mut ratings: HashMap<Participant, Rating> = HashMap::new();
    for duel in ledger {
        let [host, opponent] =
            [duel.host, duel.opponent].map(|user| ratings.get(&user).copied().unwrap_or_default());
        let (for_host, for_opponent) = match duel.outcome {
            DuelOutcome::Win => (Outcomes::WIN, Outcomes::LOSS),
            DuelOutcome::Loss => (Outcomes::LOSS, Outcomes::WIN),
            DuelOutcome::Draw => (Outcomes::DRAW, Outcomes::DRAW),
        };
        ratings.insert(duel.host, host.after(&[(opponent.glicko, for_host)]));
        ratings.insert(duel.opponent, opponent.after(&[(host.glicko, for_opponent)]));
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
        let after = Rating { glicko: player(1500.0, 200.0), duels: 0 }.after(&results).glicko;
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
        let after = ratings([Duel { host, opponent, outcome: DuelOutcome::Loss }]);
        assert_eq!([host, opponent].map(|side| after[&side].points()), [1338, 1662]);
    }
}
