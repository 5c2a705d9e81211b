//! One date's puzzles in one server, and their post.

use super::{
    Date, Time,
    ids::{ChannelId, MessageId, ServerId},
    server::Mode,
};
use crate::puzzle::{Kind, Position};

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

/// What became of a daily's post.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PostState {
    /// Not sent yet, with the cause if a try has failed.
    Waiting(Option<String>),
    Sent {
        channel: ChannelId,
        message: MessageId,
        at: Time,
    },
    Failed(String),
}
