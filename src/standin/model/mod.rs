//! Discord's data model (users, guilds, channels, messages, emoji and interactions) and its JSON.

mod base64_text;
pub mod emoji;
pub mod interaction;
pub mod locale;
pub mod message;
pub mod permissions;
mod posting;
pub mod thread;
pub mod wire;
pub mod world;

use chrono::{DateTime, Utc};
use serde_json::Value;

const EPOCH_MS: i64 = 1_420_070_400_000;

pub fn first_id_at(time: DateTime<Utc>) -> u64 {
    ((time.timestamp_millis() - EPOCH_MS).max(0) as u64) << 22
}

pub fn created_at(id: u64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis((id >> 22) as i64 + EPOCH_MS).unwrap_or_default()
}

/// Discord takes an id as a string or as a number.
pub fn id_of(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// The items of a list that may be absent.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string that may be absent.
pub fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Adds the fields of `more` to `object`.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
