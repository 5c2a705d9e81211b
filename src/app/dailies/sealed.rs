//! Deals a player a sealed scramble of their own, for a race or a round.

use rand::rngs::ChaCha20Rng;

use crate::app::{App, compute};
use crate::game::day::Day;
use crate::game::deal::{self, RACERS_AVOIDED};
use crate::game::ids::RoundId;
use crate::game::scramble::Scramble;
use crate::puzzle::{Kind, Position};
use crate::store::{self, Change, Db, attempts};

/// How often a scramble is dealt again because another player got its answer at the same moment.
const MOST_REDEALS: u32 = 3;

/// A board of which each player gets their own.
#[derive(Clone, Copy)]
pub(crate) enum Sealed<'a> {
    Daily(&'a Day, Kind),
    Round(RoundId, u8),
}

impl Sealed<'_> {
    async fn dealt(self, db: &mut Db) -> store::Result<Vec<Position>> {
        match self {
            Self::Daily(day, kind) => attempts::dealt(db, day, kind).await,
            Self::Round(round, board) => attempts::dealt_in_round(db, round, board).await,
        }
    }
}

impl App {
    /// Deals a scramble like `model`, with an answer that neither the last players nor `avoid` have. Only then does
    /// it take a turn at the writer.
    pub(crate) async fn deal_sealed(
        &self,
        board: Sealed<'_>,
        model: Scramble,
        avoid: Vec<Position>,
        mut rng: ChaCha20Rng,
    ) -> store::Result<(Scramble, Change)> {
        let mut redeals = 0;
        loop {
            let dealt = board.dealt(&mut *self.store.read().await?).await?;
            let used = [&dealt[..], &avoid].concat();
            let scramble;
            (scramble, rng) = compute(move || (deal::draw_for_racer(model, &used, &mut rng), rng)).await;
            let mut db = self.store.write().await?;
            // In a crowd answers come round anyway, so only a small field is asked who was dealt meanwhile.
            let meanwhile =
                if dealt.len() < RACERS_AVOIDED { board.dealt(&mut db).await? } else { Vec::new() };
            let is_alike = |&other: &Position| deal::answer(other) == deal::answer(scramble.position);
            if !meanwhile.iter().skip(dealt.len()).any(is_alike) || redeals == MOST_REDEALS {
                return Ok((scramble, db));
            }
            redeals += 1;
        }
    }
}
