//! One date's puzzles in one server, and their post.

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::calendar::{Opening, Past};
use super::contest::Contest;
use super::ids::{ChannelId, MessageId, ServerId};
use super::ladder::Ladder;
use super::scramble::Scramble;
use super::secret::Secret;
use super::server::{Difficulty, Mode, Server};
use super::{Date, Time, deal};
use crate::puzzle::{Kind, Position, Rules};

/// The time after a close in which a day still counts as recent.
pub const RECENT_FOR: TimeDelta = TimeDelta::days(1);

pub fn name(number: u32) -> String {
    format!("Parbot #{number}")
}

/// One date's puzzles in one server.
#[derive(Clone, Debug)]
pub struct Day {
    pub server: ServerId,
    pub date: Date,
    /// It counts the server's dailies from 1, and is given when the day is stored.
    pub number: u32,
    /// The private thread in which it is discussed, once a member has asked for one.
    pub thread: Option<ChannelId>,
    pub mode: Mode,
    pub closes_at: Time,
    pub voided: bool,
    /// It was opened by a clock that turned out to be ahead.
    pub premature: bool,
    /// One scramble for each puzzle. In a race it only fixes the size and par.
    pub dailies: Vec<Scramble>,
}

impl Day {
    pub fn is_live(&self, now: Time) -> bool {
        now < self.closes_at
    }

    /// Whether members may still share a card of it, and start its thread.
    pub fn is_recent(&self, now: Time) -> bool {
        now < self.closes_at + RECENT_FOR
    }

    /// What the day is called in every language.
    pub fn name(&self) -> String {
        name(self.number)
    }

    /// The rules that the day was dealt under.
    pub fn rules(&self) -> Rules {
        self.dailies.first().map_or(Rules::Classic, |daily| daily.position.rules())
    }

    pub fn contest(&self) -> Contest {
        Contest::Daily { date: self.date, mode: self.mode, closes_at: self.closes_at }
    }

    pub fn daily(&self, kind: Kind) -> Option<Scramble> {
        self.dailies.iter().copied().find(|daily| daily.kind() == kind)
    }
}

/// Everything that decides which scrambles a day gets, apart from the secret and the earlier days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DayPlan {
    pub server: ServerId,
    pub generation: u32,
    pub opening: Opening,
    pub puzzles: Vec<Kind>,
    pub rules: Rules,
    pub difficulty: Difficulty,
    pub mode: Mode,
}

impl DayPlan {
    /// The day that should open now, if one is due.
    pub fn due(server: &Server, past: &Past, now: Time) -> Option<Self> {
        let opening = server.schedule.opening(past, now);
        (server.is_due(now) && opening.due_at <= now).then(|| Self {
            server: server.id,
            generation: server.generation,
            opening,
            puzzles: server.puzzles.clone(),
            mode: server.mode,
            rules: server.rules,
            difficulty: server.difficulty,
        })
    }

    /// Draws the day's scrambles. `recent` holds the server's scrambles of the last months, oldest first.
    pub fn deal(&self, ladder: &Ladder, secret: &Secret, recent: &[Position]) -> Day {
        let date = self.opening.date;
        let draw = |&kind: &Kind| {
            // Nobody plays or sees a race's own scramble, so it may repeat an answer.
            let used: Vec<Position> = recent
                .iter()
                .copied()
                .filter(|used| used.kind() == kind && self.mode == Mode::Open)
                .collect();
            deal::draw(
                &ladder.daily(kind, self.difficulty.level(date), self.rules, self.mode),
                &used,
                &mut secret.daily_rng(self.server, self.generation, date, kind),
            )
        };
        Day {
            server: self.server,
            date,
            number: 0,
            thread: None,
            mode: self.mode,
            closes_at: self.opening.closes_at,
            voided: false,
            premature: false,
            dailies: self.puzzles.iter().map(draw).collect(),
        }
    }
}

/// What became of a daily's post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PostState {
    /// Not sent yet, with the cause if a try has failed.
    Waiting(Option<SendFailure>),
    Sent {
        channel: ChannelId,
        message: MessageId,
        at: Time,
    },
    Failed(SendFailure),
}

/// Why something that the bot meant to send was not sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SendFailure {
    ChannelGone,
    CannotSee,
    MissingPermissions,
    MessageGone,
    DirectMessagesOff,
    DayClosed,
    Unreachable,
    Intercepted,
    TimedOut,
    Limited,
    BadToken,
    Refused,
    Database,
    Fault,
}
