//! One websocket connection to the gateway.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use super::session::{Connection, Disconnect, SocketCommand};
use crate::standin::StandIn;

/// Room for a whole shard's guilds and a burst of events. The queue takes memory only as it fills.
const QUEUE: usize = 1 << 16;
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub async fn connect(State(stand_in): State<StandIn>, uri: Uri, upgrade: WebSocketUpgrade) -> Response {
    let at_resume_address = uri.path().ends_with("/resume");
    let refusing = stand_in.change(|state| {
        state.counts.connections += 1;
        state.gateway.refusing_until.is_some_and(|until| Instant::now() < until)
    });
    if refusing {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(async move |socket| {
        let (connection, commands) = mpsc::channel(QUEUE);
        let end = run_connection(&stand_in, socket, &connection, commands, at_resume_address).await;
        stand_in.change(|state| state.end_connection(&connection, end.unwrap_or(Disconnect::Drop)));
    })
}

/// Returns how the client closed the connection, if it did.
async fn run_connection(
    stand_in: &StandIn,
    mut socket: WebSocket,
    connection: &Connection,
    mut commands: mpsc::Receiver<SocketCommand>,
    at_resume_address: bool,
) -> Option<Disconnect> {
    let interval = stand_in.options().heartbeat_interval.as_millis() as u64;
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": interval } });
    socket.send(Message::text(hello.to_string())).await.ok()?;
    loop {
        tokio::select! {
            command = commands.recv() => match command? {
                SocketCommand::Send(frame) => {
                    socket.feed(Message::Text(frame)).await.ok()?;
                    // A burst goes out in one write.
                    if commands.is_empty() {
                        socket.flush().await.ok()?;
                    }
                    // The session dropped the sender, because the client fell too far behind.
                    if commands.len() >= QUEUE - 1 {
                        return None;
                    }
                }
                SocketCommand::Close(code) => {
                    socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?;
                    // Closing a socket with unread data resets it, and the code could be lost.
                    return timeout(CLOSE_TIMEOUT, ignore(socket)).await.ok()?;
                }
                SocketCommand::Drop => return socket.flush().await.ok().and(None),
                SocketCommand::GoSilent => return ignore(socket).await,
            },
            heard = socket.recv() => match heard?.ok()? {
                Message::Text(text) => stand_in.change(|state| {
                    if let Err(disconnect) = state.handle_payload(connection, &text, at_resume_address) {
                        state.end_connection(connection, disconnect);
                    }
                }),
                // Only a normal close ends the session.
                Message::Close(frame) => return frame.filter(|it| it.code <= 1001).map(|it| Disconnect::Close(it.code)),
                _ => {}
            },
        }
    }
}

/// Reads without answering until the client goes away.
async fn ignore(mut socket: WebSocket) -> Option<Disconnect> {
    socket.flush().await.ok()?;
    loop {
        socket.recv().await?.ok()?;
    }
}
