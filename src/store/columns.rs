//! Turning stored columns back into values.

use std::str::FromStr;

use serde::de::DeserializeOwned;

use super::{Error, Result};
use crate::game::Time;
use crate::puzzle::{Kind, Position};

pub fn ms(time: Time) -> i64 {
    time.timestamp_millis()
}

pub fn time(ms: i64) -> Time {
    Time::from_timestamp_millis(ms).unwrap_or_default()
}

pub fn count(number: i64) -> u32 {
    u32::try_from(number).unwrap_or_default()
}

pub fn read<T>(what: &'static str, text: &str, reader: impl FnOnce(&str) -> Option<T>) -> Result<T> {
    reader(text).ok_or_else(|| Error::Damaged { what, text: text.to_owned() })
}

pub fn parse<T: FromStr>(what: &'static str, text: &str) -> Result<T> {
    read(what, text, |text| text.parse().ok())
}

pub fn position(text: &str) -> Result<Position> {
    read("position", text, Position::from_stored)
}

/// Reads positions that a query has joined with semicolons.
pub fn positions(list: Option<String>) -> Result<Vec<Position>> {
    list.iter().flat_map(|list| list.split(';')).map(position).collect()
}

/// Reads rows that a query has gathered into one JSON array. sqlx hands every row over from another
/// thread, which costs more than the query itself when the rows are many and small.
pub fn json_rows<T: DeserializeOwned>(what: &'static str, json: &str) -> Result<Vec<T>> {
    read(what, json, |json| serde_json::from_str(json).ok())
}

/// The key of one puzzle, or an empty text for all of them.
pub fn puzzle_filter(kind: Option<Kind>) -> &'static str {
    kind.map_or("", Kind::key)
}
