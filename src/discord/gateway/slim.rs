//! Takes out of a button's event what the bot does not read, before serenity decodes it.
//!
//! The event holds the whole message, and serenity copies its two dozen buttons several times while decoding,
//! which would be the largest cost of a press. Skipping over them here costs far less.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use flate2::bufread::ZlibDecoder;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tungstenite::protocol::frame::FrameHeader;
use tungstenite::protocol::frame::coding::{Data, OpCode};

const READ_SIZE: usize = 32 << 10;
/// A longer frame is no press, so it is passed on as it comes and never held whole.
const MOST_HELD: u64 = 64 << 10;
/// A frame that inflates to this much is left to serenity, so that it is not held several times over.
const MOST_INFLATED: usize = 1 << 20;
const BUTTON: &str = "3";

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

#[derive(Deserialize, Serialize)]
struct Dispatch<'a, T> {
    op: u8,
    s: u64,
    t: &'a str,
    d: T,
}

#[derive(Serialize)]
struct Press<'a> {
    #[serde(flatten)]
    others: Fields<'a>,
    message: Message<'a>,
}

/// What the bot reads of a message, and what serenity requires.
#[derive(Deserialize, Serialize)]
struct Message<'a> {
    id: &'a str,
    channel_id: &'a str,
    timestamp: &'a str,
    r#type: u8,
    flags: Option<u64>,
    #[serde(borrow)]
    content: &'a RawValue,
    author: Author<'a>,
    #[serde(skip_deserializing)]
    embeds: [(); 0],
    #[serde(skip_deserializing)]
    tts: bool,
    #[serde(skip_deserializing)]
    pinned: bool,
    #[serde(skip_deserializing)]
    mention_everyone: bool,
    #[serde(skip_deserializing)]
    mentions: [(); 0],
    #[serde(skip_deserializing)]
    mention_roles: [(); 0],
    #[serde(skip_deserializing)]
    attachments: [(); 0],
}

#[derive(Deserialize, Serialize)]
struct Author<'a> {
    id: &'a str,
    #[serde(skip_deserializing)]
    username: &'static str,
}

/// Returns `None` for any other event, and for one with a shape that this does not expect.
fn slim_press(payload: &[u8]) -> Option<Vec<u8>> {
    let text = str::from_utf8(payload).ok().filter(|text| text.contains("INTERACTION_CREATE"))?;
    let Dispatch { op, s, t, d: mut others } = serde_json::from_str::<Dispatch<'_, Fields<'_>>>(text).ok()?;
    if t != "INTERACTION_CREATE"
        || others.get("type")?.get() != BUTTON
        || !others.get("channel_id")?.get().starts_with('"')
    {
        return None;
    }
    let message = serde_json::from_str(others.remove("message")?.get()).ok()?;
    others.retain(|key, _| !matches!(*key, "channel" | "guild" | "authorizing_integration_owners"));
    serde_json::to_vec(&Dispatch { op, s, t, d: Press { others, message } }).ok()
}

/// serenity asks for compression, so Discord may send any event as a binary frame that holds it in zlib's form.
/// Any event that has been inflated is passed on as text, or serenity would inflate it again.
fn inflate(payload: &[u8]) -> Option<Vec<u8>> {
    let mut text = String::new();
    let length = ZlibDecoder::new(payload).take(MOST_INFLATED as u64).read_to_string(&mut text).ok()?;
    (length < MOST_INFLATED).then(|| slim_press(text.as_bytes()).unwrap_or(text.into_bytes()))
}

/// Copies a WebSocket stream from the gateway, with each press made slim and every other event's content unchanged.
pub async fn copy(from: &mut (impl AsyncRead + Unpin), to: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
    let (mut input, mut output) = (Vec::with_capacity(READ_SIZE), Vec::new());
    let mut to_pass = 0;
    while from.read_buf(&mut input).await? > 0 {
        let used = rewrite(&input, &mut output, &mut to_pass).map_err(io::Error::other)?;
        to.write_all(&output).await?;
        to.flush().await?;
        output.clear();
        output.shrink_to(4 * READ_SIZE);
        input.drain(..used);
        input.reserve(READ_SIZE / 2);
    }
    Ok(())
}

/// Moves all that it can of `input` to `output`, and returns how much that was. `to_pass` counts the bytes of
/// an unchanged frame that are still to come.
fn rewrite(input: &[u8], output: &mut Vec<u8>, to_pass: &mut u64) -> tungstenite::Result<usize> {
    let mut rest = input;
    loop {
        let (passed, after) = rest.split_at(rest.len().min(usize::try_from(*to_pass).unwrap_or(usize::MAX)));
        output.extend_from_slice(passed);
        (rest, *to_pass) = (after, *to_pass - passed.len() as u64);
        let mut cursor = Cursor::new(rest);
        let Some((header, length)) = FrameHeader::parse(&mut cursor)? else { break };
        let body = &rest[cursor.position() as usize..];
        if header.is_final && header.mask.is_none() && length <= MOST_HELD {
            let Some((payload, after)) = body.split_at_checked(length as usize) else { break };
            let slim = match header.opcode {
                OpCode::Data(Data::Text) => slim_press(payload),
                OpCode::Data(Data::Binary) => inflate(payload),
                _ => None,
            };
            if let Some(slim) = slim {
                FrameHeader { opcode: OpCode::Data(Data::Text), ..header }
                    .format(slim.len() as u64, output)?;
                output.extend(slim);
                rest = after;
                continue;
            }
        }
        *to_pass = cursor.position().saturating_add(length);
    }
    Ok(input.len() - rest.len())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn frame(opcode: Data, payload: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        FrameHeader { opcode: OpCode::Data(opcode), ..FrameHeader::default() }
            .format(payload.len() as u64, &mut bytes)
            .unwrap();
        [bytes, payload.to_vec()].concat()
    }

    fn press() -> Vec<u8> {
        let message = json!({ "id": "1", "channel_id": "2", "timestamp": "2026-03-02T10:00:00Z", "type": 0, "flags": 64,
            "author": { "id": "3" }, "content": "a\n\"b\"", "components": [{ "type": 1 }] });
        let event = json!({ "type": 3, "channel_id": "2", "token": "t", "message": message });
        json!({ "t": "INTERACTION_CREATE", "s": 7, "op": 0, "d": event }).to_string().into_bytes()
    }

    fn compressed(payload: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        flate2::bufread::ZlibEncoder::new(payload, flate2::Compression::fast())
            .read_to_end(&mut bytes)
            .unwrap();
        frame(Data::Binary, &bytes)
    }

    #[tokio::test]
    async fn a_compressed_event_is_passed_on_as_text_and_made_slim_if_it_is_a_press() {
        let others = [br#"{"op":11}"#.to_vec(), vec![b' '; 70_000]].map(|event| (event.clone(), event));
        for (event, text) in others.into_iter().chain([(press(), slim_press(&press()).unwrap())]) {
            let mut received = Vec::new();
            copy(&mut &compressed(&event)[..], &mut received).await.unwrap();
            assert!(received == frame(Data::Text, &text));
        }
    }

    #[test]
    fn a_press_keeps_its_sequence_and_text_and_loses_its_buttons() {
        let slim: Value = serde_json::from_slice(&slim_press(&press()).unwrap()).unwrap();
        let message = &slim["d"]["message"];
        assert_eq!(
            (&slim["s"], &slim["d"]["token"], &message["content"], &message["components"]),
            (&json!(7), &json!("t"), &json!("a\n\"b\""), &Value::Null)
        );
    }

    #[tokio::test]
    async fn other_frames_pass_unchanged_however_the_bytes_arrive() {
        let others = [
            frame(Data::Text, br#"{"op":11}"#),
            frame(Data::Binary, &press()),
            compressed(&[0xFF]),
            compressed(&vec![b' '; MOST_INFLATED]),
            frame(Data::Text, &[b' '; 70_000]),
            frame(Data::Text, b""),
        ]
        .concat();
        let [sent, expected] = [press(), slim_press(&press()).unwrap()]
            .map(|press| [&others[..], &frame(Data::Text, &press), &others].concat());
        for chunk in [1, 7, 4_096, 200_000] {
            let (mut gateway, mut from) = tokio::io::duplex(chunk);
            let mut received = Vec::new();
            let send = async {
                gateway.write_all(&sent).await.unwrap();
                drop(gateway);
            };
            tokio::join!(send, copy(&mut from, &mut received)).1.unwrap();
            assert!(received == expected, "in chunks of {chunk}");
        }
    }
}
