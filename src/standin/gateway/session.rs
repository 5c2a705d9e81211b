//! One gateway session: its numbered events, which outlive a connection, and the ways to disconnect it.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use serde_json::json;
use tokio::sync::mpsc;

/// A client that has missed more than this cannot resume.
const REPLAY_KEPT: usize = 4096;

/// What a connection's task is told to do.
pub enum SocketCommand {
    Send(Utf8Bytes),
    Close(u16),
    Drop,
    GoSilent,
}

pub type Connection = mpsc::Sender<SocketCommand>;

#[derive(Clone, Copy)]
pub enum Disconnect {
    /// Without a close frame.
    Drop,
    Close(u16),
    Reconnect,
    Invalidate {
        resumable: bool,
    },
    Silence,
}

impl Disconnect {
    pub(super) fn command(self) -> SocketCommand {
        match self {
            Self::Drop => SocketCommand::Drop,
            Self::Close(code) => SocketCommand::Close(code),
            Self::Reconnect => SocketCommand::Send(json!({ "op": 7, "d": null }).to_string().into()),
            Self::Invalidate { resumable } => {
                SocketCommand::Send(json!({ "op": 9, "d": resumable }).to_string().into())
            }
            Self::Silence => SocketCommand::GoSilent,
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
    /// The shard's number, and the total number of shards.
    pub shard: (u64, u64),
    intents: u64,
    pub sequence: u64,
    replay: VecDeque<Utf8Bytes>,
    connection: Option<Connection>,
}

impl Session {
    pub fn new(id: String, shard: (u64, u64), intents: u64, connection: Connection) -> Self {
        Self { id, shard, intents, sequence: 0, replay: VecDeque::new(), connection: Some(connection) }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn is_on(&self, connection: &Connection) -> bool {
        self.connection.as_ref().is_some_and(|own| own.same_channel(connection))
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
        self.connection.take_if(|connection| connection.try_send(SocketCommand::Send(frame)).is_err());
    }

    /// Disconnects the client, and returns whether the session can be resumed.
    pub fn disconnect(&mut self, disconnect: Disconnect) -> bool {
        if let Some(connection) = self.connection.take() {
            connection.try_send(disconnect.command()).ok();
        }
        disconnect.is_resumable()
    }

    /// Moves to a new connection and replays what came after `seen`, if all of that is still kept.
    pub fn resume(&mut self, seen: u64, connection: &Connection) -> bool {
        let Some(first) = self.replay.len().checked_sub((self.sequence - seen) as usize) else {
            return false;
        };
        self.disconnect(Disconnect::Drop);
        for frame in self.replay.range(first..) {
            connection.try_send(SocketCommand::Send(frame.clone())).ok();
        }
        self.connection = Some(connection.clone());
        self.dispatch("RESUMED", "{}");
        true
    }
}
