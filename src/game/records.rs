//! Servers, days, attempts and results.

use super::{
    Date, Time,
    calendar::Schedule,
    ids::{AttemptId, ChannelId, EventId, RoleId, ServerId, UserId},
    keyed_enum,
    ladder::Level,
    lesson::Lesson,
    play::Play,
};
use crate::puzzle::{Kind, Position};

keyed_enum! {
    Mode {
        /// Everyone has the same scramble, and the post shows it.
        Open = "open",
        /// Each player has a sealed scramble of the same par, and time breaks ties.
        Race = "race",
    }
}

#[derive(Clone, Debug)]
pub struct Server {
    pub id: ServerId,
    pub channel: ChannelId,
    pub schedule: Schedule,
    pub puzzles: Vec<Kind>,
    pub mode: Mode,
    pub ping_role: Option<RoleId>,
    /// Whether the bot had Manage Messages in the channel when it last found out.
    pub can_delete: bool,
    pub paused: bool,
    /// The bot was removed, or Discord reports the server as unavailable.
    pub away: bool,
    pub next_post_at: Time,
}

impl Server {
    pub fn is_due(&self, now: Time) -> bool {
        !self.paused && !self.away && self.next_post_at <= now
    }
}

/// One date's puzzles in one server.
#[derive(Clone, Debug)]
pub struct Day {
    pub server: ServerId,
    pub date: Date,
    pub mode: Mode,
    pub closes_at: Time,
    pub voided: bool,
    pub dailies: Vec<Daily>,
}

impl Day {
    pub fn is_live(&self, now: Time) -> bool {
        now < self.closes_at
    }

    pub fn daily(&self, kind: Kind) -> Option<Daily> {
        self.dailies.iter().copied().find(|daily| daily.kind() == kind)
    }
}

/// A day's scramble of one puzzle. In a race it only fixes the size and par.
#[derive(Clone, Copy, Debug)]
pub struct Daily {
    pub position: Position,
    pub par: u32,
}

impl Daily {
    pub fn kind(self) -> Kind {
        self.position.kind()
    }
}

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

/// A ranked solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub date: Date,
    pub kind: Kind,
    pub strokes: u32,
    pub par: u32,
    pub points: u32,
    pub race_ms: Option<i64>,
}

impl Score {
    pub fn over_par(&self) -> u32 {
        self.strokes.saturating_sub(self.par)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: UserId,
    /// The display name last seen, unescaped.
    pub name: String,
}

/// What became of a daily's post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PostState {
    /// Not sent yet, with the cause if a try has failed.
    Waiting(Option<String>),
    Sent {
        channel: ChannelId,
        message: super::ids::MessageId,
        at: Time,
    },
    Failed(String),
}
