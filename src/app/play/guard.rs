//! The guard that keeps `/solve`, practice and a day's thread from spoiling a ranked attempt.

use crate::app::dailies::progress::Progress;
use crate::app::{App, Result};
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::day::Day;
use crate::game::ids::{ServerId, UserId};
use crate::game::scramble::Scramble;
use crate::game::server::Mode;
use crate::game::{Time, deal};
use crate::puzzle::{Board, Moves, Position};
use crate::request::Caller;
use crate::store::{self, Db, attempts, days};
use crate::view::solve::Stake;

/// The ranked attempts that the answer to a position would spoil. Those that an admin has struck are among them, as
/// they may be restored.
#[derive(Default)]
pub(crate) struct AtRisk {
    /// This server's daily, if the player has yet to begin it.
    pub not_begun: Option<(Day, Scramble)>,
    pub under_way: Vec<Attempt>,
}

impl AtRisk {
    /// An answer under one set of rules gives much away under the other, so only the size is compared.
    pub async fn find(
        db: &mut Db,
        server: ServerId,
        user: UserId,
        size: Board,
        now: Time,
    ) -> store::Result<Self> {
        let is_same_size = |board: Board| board.with_rules(size.rules()) == size;
        let mut attempts = attempts::in_open_contests(db, user, now).await?;
        attempts.retain(|attempt| is_same_size(attempt.play.board()));
        let mut not_begun = None;
        if let Some(day) = days::live(db, server, now).await?
            && let Some(daily) = day.daily(size.kind()).filter(|daily| is_same_size(daily.board()))
            && !attempts.iter().any(|attempt| attempt.server == server && attempt.daily_date().is_some())
        {
            not_begun = Some((day, daily));
        }
        // A turn of a duel ends before the duel does.
        let under_way =
            attempts.into_iter().map(|attempt| attempt.as_of(now)).filter(Attempt::needs_guarding);
        Ok(Self { not_begun, under_way: under_way.collect() })
    }

    /// What a player can still better of one day.
    pub async fn of_day(db: &mut Db, day: &Day, user: UserId, now: Time) -> store::Result<Self> {
        let mut at_risk = Self::default();
        for Progress { daily, attempt } in Progress::of_day(db, day, user, now).await? {
            match attempt {
                Some(attempt) => at_risk.under_way.extend(Some(attempt).filter(Attempt::needs_guarding)),
                None if day.is_live(now) => at_risk.not_begun = Some((day.clone(), daily)),
                None => {}
            }
        }
        Ok(at_risk)
    }

    pub fn is_empty(&self) -> bool {
        self.not_begun.is_none() && self.under_way.is_empty()
    }

    pub fn stakes(&self) -> Vec<Stake> {
        let not_begun = self.not_begun.iter().map(|(day, daily)| Stake {
            server: day.server,
            contest: day.contest(),
            board: daily.board(),
            points: None,
        });
        let under_way = self.under_way.iter().map(|attempt| Stake {
            server: attempt.server,
            contest: attempt.contest,
            board: attempt.play.board(),
            points: attempt.play.best().map(|_| attempt.play.points()),
        });
        not_begun.chain(under_way).collect()
    }

    /// Goes in the button, so that an old warning cannot end an attempt that it did not warn of.
    pub fn checksum(&self) -> u16 {
        /// The largest prime that fits in 16 bits, so that every bit of an id affects the remainder.
        const MODULUS: u64 = 65_521;
        let part = |stake: &Stake| match stake.contest {
            Contest::Round { id, board, .. } => (id.get() % MODULUS) as u16 ^ u16::from(board),
            daily => {
                (stake.server.get() % MODULUS) as u16
                    ^ daily.daily_date().map_or(0, |date| date.to_epoch_days() as u16)
            }
        };
        self.stakes().iter().map(part).fold(0, u16::wrapping_add)
    }
}

/// Whether a practice board must keep its strokes to go and its working to itself.
///
/// A player can steer a board into any position, that of a daily included. So while `/solve` would hold the position
/// back, the board is coached only along the ways to its own par, which the player cannot choose. Holding back all
/// coaching was rejected, since the first lessons have the size of Monday's dailies.
pub(crate) async fn is_coaching_held_back(db: &mut Db, attempt: &Attempt, now: Time) -> store::Result<bool> {
    if !attempt.policy().coached || attempt.play.last_move().is_none() {
        return Ok(false);
    }
    let (position, moves) = (attempt.play.position(), Moves::from_iter(attempt.play.standing_presses()));
    let at_risk = AtRisk::find(db, attempt.server, attempt.user, position.board(), now).await?;
    let not_begun = at_risk.not_begun.iter().map(|(_, daily)| daily.position);
    let mut guarded = not_begun.chain(at_risk.under_way.iter().map(|other| other.play.scramble()));
    Ok(!at_risk.is_empty()
        && (position.solve().is_ok_and(|rest| moves.strokes() + rest.par() > attempt.play.par())
            || guarded.any(|scramble| deal::answer(scramble) == deal::answer(position))))
}

impl App {
    /// This server's open dailies, and the dailies and rounds that the player has begun anywhere.
    pub(crate) async fn live_scrambles(&self, caller: &Caller, now: Time) -> Result<Vec<Position>> {
        let mut db = self.store.read().await?;
        let here = days::live(&mut db, caller.server, now).await?.filter(|day| day.mode == Mode::Open);
        let begun = attempts::in_open_contests(&mut db, caller.player.id, now).await?;
        let here = here.iter().flat_map(|day| &day.dailies).map(|daily| daily.position);
        Ok(here.chain(begun.iter().map(|attempt| attempt.play.scramble())).collect())
    }
}
