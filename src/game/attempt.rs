//! One player's attempt at one board.

use super::{
    Date, Time,
    ids::{AttemptId, EventId, ServerId, UserId},
    keyed_enum,
    ladder::Level,
    lesson::Lesson,
    play::Play,
    server::Mode,
};
use crate::puzzle::{Kind, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Daily { date: Date, mode: Mode, closes_at: Time },
    Practice(Level),
    Lesson(Lesson),
}

keyed_enum! {
    /// Why an attempt at a daily does not count.
    Unranked {
        Peeked = "peeked",
        Late = "late",
        Voided = "voided",
        Removed = "removed",
        /// The player had begun this daily before deleting their data.
        Spent = "spent",
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub id: AttemptId,
    pub server: ServerId,
    pub user: UserId,
    pub purpose: Purpose,
    pub unranked: Option<Unranked>,
    pub play: Play,
    /// The event behind each stored action, in order.
    pub events: Vec<EventId>,
}

impl Attempt {
    pub fn new(id: AttemptId, server: ServerId, user: UserId, purpose: Purpose, scramble: Position) -> Self {
        let play = Play::new(scramble, !matches!(purpose, Purpose::Daily { .. }));
        Self { id, server, user, purpose, unranked: None, play, events: Vec::new() }
    }

    pub fn kind(&self) -> Kind {
        self.play.scramble().kind()
    }

    pub fn date(&self) -> Option<Date> {
        match self.purpose {
            Purpose::Daily { date, .. } => Some(date),
            _ => None,
        }
    }

    pub fn is_race(&self) -> bool {
        matches!(self.purpose, Purpose::Daily { mode: Mode::Race, .. })
    }

    pub fn is_ranked(&self) -> bool {
        self.date().is_some() && self.unranked.is_none()
    }

    /// Marks an unfinished attempt as late once its daily has closed.
    pub fn as_of(mut self, now: Time) -> Self {
        if matches!(self.purpose, Purpose::Daily { closes_at, .. } if closes_at <= now)
            && self.play.end().is_none()
        {
            self.unranked.get_or_insert(Unranked::Late);
        }
        self
    }

    /// The race clock: from the Play press to the latest action.
    pub fn race_ms(&self) -> Option<i64> {
        self.events.last().filter(|_| self.is_race()).map(|last| last.ms_since(self.id))
    }
}
