//! Time zones, read as people type them.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, FixedOffset, NaiveDateTime, Offset, TimeDelta, TimeZone};
use chrono_tz::{TZ_VARIANTS, Tz};

use super::{Date, Time};
use crate::fold;

/// What people mean by the usual abbreviations: a place, with its summer time. The zone database has
/// a few of them as zones without summer time, which would move the post by an hour for half the year.
const ABBREVIATIONS: &[(&str, &[Tz])] = &[
    ("utc gmt z", &[Tz::UTC]),
    ("et est edt eastern", &[Tz::America__New_York]),
    ("ct cdt central", &[Tz::America__Chicago]),
    ("cst", &[Tz::America__Chicago, Tz::Asia__Shanghai, Tz::America__Havana]),
    ("mt mdt mountain", &[Tz::America__Denver]),
    ("mst", &[Tz::America__Denver, Tz::America__Phoenix]),
    ("pt pst pdt pacific", &[Tz::America__Los_Angeles]),
    ("ast", &[Tz::America__Halifax, Tz::America__Puerto_Rico, Tz::Asia__Riyadh]),
    ("ist", &[Tz::Asia__Kolkata, Tz::Europe__Dublin, Tz::Asia__Jerusalem]),
    ("bst", &[Tz::Europe__London, Tz::Asia__Dhaka]),
    ("uk", &[Tz::Europe__London]),
    ("cet cest", &[Tz::Europe__Berlin]),
    ("eet eest", &[Tz::Europe__Athens]),
    ("msk", &[Tz::Europe__Moscow]),
    ("india delhi mumbai", &[Tz::Asia__Kolkata]),
    ("china beijing", &[Tz::Asia__Shanghai]),
    ("jst", &[Tz::Asia__Tokyo]),
    ("kst", &[Tz::Asia__Seoul]),
    ("aest", &[Tz::Australia__Sydney, Tz::Australia__Brisbane]),
    ("aedt", &[Tz::Australia__Sydney]),
    ("nzst nzdt", &[Tz::Pacific__Auckland]),
];

/// Offered before anything is typed.
const COMMON: &[Tz] = &[
    Tz::UTC,
    Tz::America__Los_Angeles,
    Tz::America__Chicago,
    Tz::America__New_York,
    Tz::America__Sao_Paulo,
    Tz::Europe__London,
    Tz::Europe__Berlin,
    Tz::Asia__Kolkata,
    Tz::Asia__Singapore,
    Tz::Asia__Tokyo,
    Tz::Australia__Sydney,
    Tz::Pacific__Auckland,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Named(Tz),
    Fixed(FixedOffset),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ZoneError {
    Unknown,
    Ambiguous(Vec<Zone>),
}

impl Zone {
    pub const UTC: Self = Self::Named(Tz::UTC);

    fn offset_at(self, time: Time) -> FixedOffset {
        match self {
            Self::Named(tz) => tz.offset_from_utc_datetime(&time.naive_utc()).fix(),
            Self::Fixed(offset) => offset,
        }
    }

    pub fn date(self, time: Time) -> Date {
        time.with_timezone(&self.offset_at(time)).date_naive()
    }

    /// The first moment at which the wall clock shows `local`, or has jumped past it.
    pub fn instant(self, local: NaiveDateTime) -> Time {
        match self {
            Self::Fixed(offset) => (local - offset).and_utc(),
            // The longest jump on record skipped one whole day.
            Self::Named(tz) => (0..=24 * 60)
                .find_map(|minutes| tz.from_local_datetime(&(local + TimeDelta::minutes(minutes))).earliest())
                .map_or(local.and_utc(), |time| time.to_utc()),
        }
    }

    /// Zones to offer for what has been typed so far, best first.
    pub fn suggest(typed: &str) -> Vec<Self> {
        let mut zones = match typed.parse() {
            Ok(zone) => vec![zone],
            Err(ZoneError::Ambiguous(zones)) => zones,
            Err(ZoneError::Unknown) => Vec::new(),
        };
        let typed = comparable(typed);
        let pool: &[Tz] = if typed.is_empty() { COMMON } else { &TZ_VARIANTS };
        // `Etc/GMT+2` is two hours behind UTC, which nobody expects.
        let mut matches: Vec<Tz> = pool
            .iter()
            .copied()
            .filter(|tz| !tz.name().starts_with("Etc/") && comparable(tz.name()).contains(&typed))
            .collect();
        matches.sort_by_key(|&tz| !city(tz).starts_with(&typed));
        let others: Vec<Self> =
            matches.into_iter().map(Self::Named).filter(|zone| !zones.contains(zone)).collect();
        zones.extend(others);
        zones
    }
}

/// Drops what people vary: case, spaces, underscores and odd forms of characters.
fn comparable(text: &str) -> String {
    fold::plain_text(text).to_lowercase().chars().filter(|&c| !c.is_whitespace() && c != '_').collect()
}

fn city(tz: Tz) -> String {
    comparable(tz.name().rsplit('/').next().unwrap_or_default())
}

/// Reads `utc+2`, `gmt-03:30`, `+0530` or `utc+5.5`.
fn fixed_offset(text: &str) -> Option<FixedOffset> {
    let text = text.strip_prefix("utc").or_else(|| text.strip_prefix("gmt")).unwrap_or(text);
    let (sign, rest) =
        text.strip_prefix('+').map(|rest| (1, rest)).or_else(|| Some((-1, text.strip_prefix('-')?)))?;
    let (hours, minutes) = match rest.split_once([':', '.']) {
        Some((hours, "5")) if rest.contains('.') => (hours, "30"),
        Some((hours, "75")) if rest.contains('.') => (hours, "45"),
        Some(parts) => parts,
        None if rest.len() > 2 => rest.split_at_checked(rest.len() - 2)?,
        None => (rest, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    if hours > 14 || minutes > 59 || rest.contains('+') {
        return None;
    }
    FixedOffset::east_opt(sign * 60 * (60 * i32::from(hours) + i32::from(minutes)))
}

/// Drops zones that keep the same time as an earlier one: most cities with two entries are aliases.
fn distinct(mut zones: Vec<Zone>) -> Vec<Zone> {
    const JANUARY_AND_JULY_2026: [i64; 2] = [1_768_000_000, 1_784_000_000];
    let offsets =
        |zone: Zone| JANUARY_AND_JULY_2026.map(|s| DateTime::from_timestamp(s, 0).map(|t| zone.offset_at(t)));
    zones.dedup_by_key(|zone| offsets(*zone));
    zones
}

impl FromStr for Zone {
    type Err = ZoneError;

    fn from_str(text: &str) -> Result<Self, ZoneError> {
        if let Some(tz) = text.parse().ok().filter(|_| text.contains('/')) {
            return Ok(Self::Named(tz));
        }
        let text = comparable(text);
        if let Some(offset) = fixed_offset(&text) {
            return Ok(Self::Fixed(offset));
        }
        let zones = match ABBREVIATIONS.iter().find(|(words, _)| words.split(' ').any(|word| word == text)) {
            Some((_, zones)) => zones.iter().copied().map(Self::Named).collect(),
            None => {
                let named = |tz: &Tz| comparable(tz.name()) == text || city(*tz) == text;
                distinct(TZ_VARIANTS.into_iter().filter(named).map(Self::Named).collect())
            }
        };
        match zones[..] {
            [] => Err(ZoneError::Unknown),
            [zone] => Ok(zone),
            _ => Err(ZoneError::Ambiguous(zones)),
        }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(tz) => f.write_str(tz.name()),
            Self::Fixed(offset) => write!(f, "UTC{offset}"),
        }
    }
}
