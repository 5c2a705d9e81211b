//! Turning stored columns back into values.

use std::str::FromStr;

use super::{Error, Result};
use crate::{game::Time, puzzle::Kind};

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

/// A choice of one puzzle or all.
pub fn filter(kind: Option<Kind>) -> &'static str {
    kind.map_or("", Kind::key)
}
