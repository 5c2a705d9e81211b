//! One gateway session: its numbered events, which outlive a connection, and the ways to cut it.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use serde_json::json;
use tokio::sync::mpsc;

/// A client that has missed more than this cannot resume.
const REPLAY_KEPT: usize = 4096;

/// What a connection's task is told to do.
pub enum Order {
    Send(Utf8Bytes),
    Close(u16),
    Drop,
    GoSilent,
}

pub type Link = mpsc::Sender<Order>;

#[derive(Clone, Copy)]
pub enum Cut {
    /// Without a close frame.
    Drop,
    Close(u16),
    Reconnect,
    Invalidate {
        resumable: bool,
    },
    Silence,
}

impl Cut {
    pub(super) fn order(self) -> Order {
        match self {
            Self::Drop => Order::Drop,
            Self::Close(code) => Order::Close(code),
            Self::Reconnect => Order::Send(json!({ "op": 7, "d": null }).to_string().into()),
            Self::Invalidate { resumable } => {
                Order::Send(json!({ "op": 9, "d": resumable }).to_string().into())
            }
            Self::Silence => Order::GoSilent,
        }
    }

    pub(super) fn is_resumable(self) -> bool {
        !matches!(
            self,
            Self::Close(1000 | 1001 | 4004 | 4007 | 4009..=4014) | Self::Invalidate { resumable: false }
        )
    }
}

pub struct Session {
    pub id: String,
    /// Its number, and how many there are.
    pub shard: (u64, u64),
    intents: u64,
    pub sequence: u64,
    replay: VecDeque<Utf8Bytes>,
    link: Option<Link>,
}

impl Session {
    pub fn new(id: String, shard: (u64, u64), intents: u64, link: Link) -> Self {
        Self { id, shard, intents, sequence: 0, replay: VecDeque::new(), link: Some(link) }
    }

    pub fn is_connected(&self) -> bool {
        self.link.is_some()
    }

    pub fn is_on(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }

    /// Events without a guild go to the first shard.
    pub fn wants(&self, guild: Option<u64>, intent: u64) -> bool {
        let (number, total) = self.shard;
        self.intents & intent == intent && (guild.unwrap_or(0) >> 22) % total == number
    }

    pub fn dispatch(&mut self, name: &str, data: &str) {
        self.sequence += 1;
        let frame = Utf8Bytes::from(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        if self.replay.len() == REPLAY_KEPT {
            self.replay.pop_front();
        }
        self.replay.push_back(frame.clone());
        // A client that has stopped reading loses its connection, so that nothing piles up.
        self.link.take_if(|link| link.try_send(Order::Send(frame)).is_err());
    }

    /// Returns whether the session lives on.
    pub fn cut(&mut self, cut: Cut) -> bool {
        if let Some(link) = self.link.take() {
            link.try_send(cut.order()).ok();
        }
        cut.is_resumable()
    }

    /// Moves to a new connection and replays what came after `seen`, if all of that is still kept.
    pub fn resume(&mut self, seen: u64, link: &Link) -> bool {
        let Some(first) = self.replay.len().checked_sub((self.sequence - seen) as usize) else {
            return false;
        };
        self.cut(Cut::Drop);
        for frame in self.replay.range(first..) {
            link.try_send(Order::Send(frame.clone())).ok();
        }
        self.link = Some(link.clone());
        self.dispatch("RESUMED", "{}");
        true
    }
}
