//! One player's attempt at one scramble.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::contest::{Contest, Policy};
use super::ids::{AttemptId, EventId, ScreenId, ServerId, UserId};
use super::play::Play;
use super::player::Player;
use super::score::{Score, points};
use super::scramble::Scramble;
use super::{Date, Time};
use crate::puzzle::Kind;

/// What a player did that keeps an attempt from ever counting. It is recorded whatever an admin has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unranked {
    Peeked,
    Late,
    /// The player had begun this contest before their data was erased.
    Spent,
}

/// What an admin has done that keeps an attempt out of the standings until it is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Struck {
    Voided,
    Removed,
    Excluded,
}

impl Struck {
    /// The first that holds, of whether the day is void, the result is removed and the player is excluded.
    pub fn first_of(holds: [bool; 3]) -> Option<Self> {
        Self::VARIANTS.iter().zip(holds).find_map(|(&struck, holds)| holds.then_some(struck))
    }
}

/// Who began an attempt, where, and by which event.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub server: ServerId,
    pub user: UserId,
    pub event: EventId,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub id: AttemptId,
    pub server: ServerId,
    pub user: UserId,
    pub contest: Contest,
    pub unranked: Option<Unranked>,
    pub struck: Option<Struck>,
    pub play: Play,
    /// The event that began the attempt. A race is timed from it.
    pub start_event: EventId,
    /// The event behind each stored action, in order.
    pub events: Vec<EventId>,
    /// Whether the player has asked the board to show its working.
    pub shows_working: bool,
    /// How long after its start the first board arrived. In a timed contest it is `None` until that is known.
    pub delivery_ms: Option<i64>,
    /// The screen that would prove that the player did see some actions which were withdrawn.
    pub withdrawn_screen: Option<ScreenId>,
    /// The other player of a duel, if their name is known.
    pub opponent: Option<Player>,
}

impl Attempt {
    pub fn new(id: AttemptId, start: Start, contest: Contest, scramble: Scramble) -> Self {
        let policy = contest.policy(scramble.board().rules());
        Self {
            id,
            server: start.server,
            user: start.user,
            contest,
            unranked: None,
            struck: None,
            play: Play::new(scramble, policy.costs),
            start_event: start.event,
            events: Vec::new(),
            shows_working: false,
            delivery_ms: (!policy.timed).then_some(0),
            withdrawn_screen: None,
            opponent: None,
        }
    }

    pub fn kind(&self) -> Kind {
        self.play.board().kind()
    }

    pub fn policy(&self) -> Policy {
        self.contest.policy(self.play.board().rules())
    }

    pub fn daily_date(&self) -> Option<Date> {
        self.contest.daily_date()
    }

    /// Whether it would count if no admin had struck it. The rules of play ask only this.
    pub fn is_ranked(&self) -> bool {
        self.policy().ranked && self.unranked.is_none()
    }

    /// Whether it is in the standings as things are.
    pub fn counts(&self) -> bool {
        self.is_ranked() && self.struck.is_none()
    }

    /// Whether the solver's answer for this size of board would spoil the attempt.
    pub fn needs_guarding(&self) -> bool {
        self.policy().guarded && self.is_ranked() && self.play.end().is_none()
    }

    /// Applies the close of the contest, if that has come. A ranked solve then stands as it is, and an
    /// attempt without one can go on unranked.
    pub fn as_of(mut self, now: Time) -> Self {
        if self.policy().closes_at.is_some_and(|closes_at| closes_at <= now) && self.play.end().is_none() {
            if self.unranked.is_none() && self.play.best().is_some() {
                self.play.close();
            } else {
                self.unranked.get_or_insert(Unranked::Late);
            }
        }
        self
    }

    /// The time that breaks ties, if the contest is timed.
    pub fn race_ms(&self) -> Option<i64> {
        self.solve_ms().filter(|_| self.policy().timed)
    }

    /// The time from the first board to the best solve.
    pub fn solve_ms(&self) -> Option<i64> {
        self.ms_until(self.play.best()?.timed_action)
    }

    /// The time from the first board to one of the actions.
    pub fn ms_until(&self, action: usize) -> Option<i64> {
        Some((self.events.get(action)?.ms_since(self.start_event) - self.delivery_ms.unwrap_or(0)).max(0))
    }

    /// Whether the clock has yet to start, as nothing shows that the player has seen the board.
    pub fn is_unseen(&self) -> bool {
        self.delivery_ms.is_none() && self.events.is_empty() && self.withdrawn_screen.is_none()
    }

    /// The attempt's row among the results, if it has one. An excluded player keeps theirs, and tables leave it out.
    pub fn daily_score(&self) -> Option<Score> {
        let date = self
            .daily_date()
            .filter(|_| self.is_ranked() && matches!(self.struck, None | Some(Struck::Excluded)))?;
        let (strokes, par) = (self.play.best()?.strokes, self.play.par());
        Some(Score {
            date,
            kind: self.kind(),
            strokes,
            par,
            points: points(par, strokes),
            race_ms: self.race_ms(),
            reached_at: self.events.get(self.play.best()?.timed_action)?.time().timestamp_millis(),
        })
    }
}
