//! How far a player has got with a day's puzzles.

use crate::game::Time;
use crate::game::attempt::Attempt;
use crate::game::day::Day;
use crate::game::ids::UserId;
use crate::game::scramble::Scramble;
use crate::game::server::Mode;
use crate::puzzle::Moves;
use crate::store::{self, Db, attempts};

/// One of a day's puzzles, with the player's attempt at it if they have begun one.
pub(crate) struct Progress {
    pub daily: Scramble,
    pub attempt: Option<Attempt>,
}

impl Progress {
    pub async fn of_day(db: &mut Db, day: &Day, user: UserId, now: Time) -> store::Result<Vec<Self>> {
        let mut progress = Vec::new();
        for &daily in &day.dailies {
            let attempt =
                attempts::at_daily(db, day, daily.kind(), user).await?.map(|attempt| attempt.as_of(now));
            progress.push(Self { daily, attempt });
        }
        Ok(progress)
    }

    pub fn is_finished(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.play.end().is_some())
    }

    /// Whether the player has neither solved it nor ended their attempt.
    pub fn is_waiting(&self) -> bool {
        !self.is_finished() && !self.is_solved()
    }

    pub fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.play.best().is_some())
    }

    /// Whether a list would finish it. A sealed scramble cannot be solved before it is dealt.
    pub fn is_solved_by(&self, moves: &Moves, mode: Mode) -> bool {
        match &self.attempt {
            Some(attempt) => attempt.play.is_solved_by(moves),
            None => mode == Mode::Open && self.daily.position.play(moves).is_solved(),
        }
    }
}
