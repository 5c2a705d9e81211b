//! A minimal websocket client, for seeing the gateway's frames and close codes as they are.

use std::time::Duration;

use parbot::standin::StandIn;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub struct Socket(BufReader<TcpStream>);

#[derive(Debug, PartialEq)]
pub enum Frame {
    Json(Value),
    Close(u16),
    Broken,
}

impl Socket {
    /// The error is the HTTP status of a refusal.
    pub async fn open(stand_in: &StandIn, path: &str, origin: Option<&str>) -> Result<Self, u16> {
        let host = stand_in.url().replace("http://", "");
        let mut stream = BufReader::new(TcpStream::connect(&host).await.unwrap());
        let origin = origin.map(|origin| format!("Origin: {origin}\r\n")).unwrap_or_default();
        let request = format!(
            "GET {path} HTTP/1.1\r\nHost: {host}\r\n{origin}Connection: Upgrade\r\nUpgrade: websocket\r\n\
             Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while stream.read_line(&mut head).await.unwrap() > 2 {}
        match head[9..12].parse().unwrap() {
            101 => Ok(Self(stream)),
            status => Err(status),
        }
    }

    /// Connects to the gateway and answers its hello.
    pub async fn greet(stand_in: &StandIn, op: u8, mut data: Value) -> Self {
        let mut socket = Self::open(stand_in, "/gateway?v=10", None).await.unwrap();
        assert_eq!(socket.json().await["op"], 10);
        if data["token"].is_null() {
            data["token"] = stand_in.token().into();
        }
        socket.send(json!({ "op": op, "d": data })).await;
        socket
    }

    /// An identified connection, and its READY.
    pub async fn ready(stand_in: &StandIn, intents: u64) -> (Self, Value) {
        let mut socket = Self::greet(stand_in, 2, json!({ "intents": intents })).await;
        let ready = socket.event("READY").await;
        (socket, ready)
    }

    pub async fn send(&mut self, payload: Value) {
        // Padded, so that the length always takes its two-byte form. The mask is all zeroes.
        let text = format!("{:<126}", payload.to_string());
        let frame =
            [&[0x81, 0xFE][..], &(text.len() as u16).to_be_bytes(), &[0; 4], text.as_bytes()].concat();
        self.0.write_all(&frame).await.unwrap();
    }

    pub async fn next(&mut self) -> Frame {
        let frame = tokio::time::timeout(Duration::from_secs(20), self.read()).await;
        frame.expect("no frame came").unwrap_or(Frame::Broken)
    }

    pub async fn json(&mut self) -> Value {
        match self.next().await {
            Frame::Json(payload) => payload,
            other => panic!("expected JSON, got {other:?}"),
        }
    }

    /// The data of the next frame, which must be this event.
    pub async fn event(&mut self, name: &str) -> Value {
        let mut payload = self.json().await;
        assert_eq!(payload["t"], name, "{payload}");
        payload["d"].take()
    }

    async fn read(&mut self) -> std::io::Result<Frame> {
        let opcode = self.0.read_u8().await? & 0x0F;
        let length = match self.0.read_u8().await? {
            126 => self.0.read_u16().await?.into(),
            127 => self.0.read_u64().await? as usize,
            short => short.into(),
        };
        let mut bytes = vec![0; length];
        self.0.read_exact(&mut bytes).await?;
        Ok(match opcode {
            8 => Frame::Close(u16::from_be_bytes([bytes[0], bytes[1]])),
            _ => Frame::Json(serde_json::from_slice(&bytes)?),
        })
    }
}
