//! The boards of rounds and duels that a list may be meant for, although it was sent as if for the daily.

use chrono::TimeDelta;

use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::scramble::Scramble;
use crate::puzzle::{Board, Kind, Moves};
use crate::request::Caller;
use crate::store::{self, Db, attempts, days};

/// An answer that comes this long after its round has closed is still kept off the daily.
const LATE: TimeDelta = TimeDelta::hours(1);

pub(super) struct RoundBoards {
    pub attempts: Vec<Attempt>,
    dailies: Vec<Scramble>,
}

/// Whether a solve on it would still count.
pub(super) fn is_open(attempt: &Attempt) -> bool {
    attempt.is_ranked() && attempt.play.end().is_none()
}

impl RoundBoards {
    pub async fn of(db: &mut Db, caller: &Caller, now: Time) -> store::Result<Self> {
        let attempts = attempts::in_recent_rounds(db, caller.server, caller.player.id, now - LATE).await?;
        let day = if attempts.is_empty() { None } else { days::live(db, caller.server, now).await? };
        Ok(Self {
            attempts: attempts.into_iter().map(|attempt| attempt.as_of(now)).collect(),
            dailies: day.map_or(Vec::new(), |day| day.dailies),
        })
    }

    /// The board that a list solves. An open one comes first, and one that is over gives way to the daily.
    pub fn solved_by(&self, kind: Kind, moves: &Moves) -> Option<&Attempt> {
        let fits = |board: Board| board.kind() == kind && moves.presses().iter().all(|&it| board.has(it));
        let solves_daily =
            self.dailies.iter().any(|it| fits(it.board()) && it.position.play(moves).is_solved());
        let solved = self.attempts.iter().filter(|it| fits(it.play.board()) && it.play.is_solved_by(moves));
        solved.filter(|it| is_open(it) || !solves_daily).max_by_key(|it| is_open(it))
    }
}
