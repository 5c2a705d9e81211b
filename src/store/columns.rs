//! How values are stored in columns.

use serde::de::DeserializeOwned;
use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{Sqlite, SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};

use super::{Error, Result};
use crate::game::attempt::Unranked;
use crate::game::climb::Height;
use crate::game::day::SendFailure;
use crate::game::division::Division;
use crate::game::duel::Unrated;
use crate::game::ids::*;
use crate::game::ladder::Level;
use crate::game::lessons::Lesson;
use crate::game::moderation::AdminAction;
use crate::game::play::End;
use crate::game::rating::DuelOutcome;
use crate::game::round::RoundState;
use crate::game::server::{Difficulty, Mode};
use crate::game::{Keyed, Time};
use crate::puzzle::{Kind, Position, Rules};

/// Lets a query bind each of the types as it is, and read it with `AS "name: Type"`.
macro_rules! stored_as {
    ($stored:ty, $write:expr, $read:expr, [$($value:ty),+ $(,)?]) => {$(
        impl sqlx::Type<Sqlite> for $value {
            fn type_info() -> SqliteTypeInfo {
                <$stored as sqlx::Type<Sqlite>>::type_info()
            }
        }

        impl sqlx::Encode<'_, Sqlite> for $value {
            fn encode_by_ref(&self, buffer: &mut SqliteArgumentsBuffer) -> Coded<IsNull> {
                sqlx::Encode::<Sqlite>::encode($write(*self), buffer)
            }
        }

        impl sqlx::Decode<'_, Sqlite> for $value {
            fn decode(column: SqliteValueRef<'_>) -> Coded<Self> {
                let stored = <$stored as sqlx::Decode<Sqlite>>::decode(column)?;
                let damaged = || Error::Damaged { what: stringify!($value), text: stored.to_string() };
                Ok($read(stored).ok_or_else(damaged)?)
            }
        }
    )+};
}

type Coded<T> = std::result::Result<T, BoxDynError>;

stored_as!(
    i64,
    |id: Self| id.0,
    |id| Some(Self(id)),
    [AttemptId, ChannelId, EventId, MessageId, RoleId, RoundId, ScreenId, ServerId, UserId]
);
stored_as!(
    &str,
    Self::key,
    Self::from_key,
    [
        AdminAction,
        Difficulty,
        DuelOutcome,
        End,
        Kind,
        Lesson,
        Level,
        Mode,
        RoundState,
        Rules,
        SendFailure,
        Unranked,
        Unrated
    ]
);
stored_as!(&str, |position: Self| position.to_string(), Self::from_stored, [Position]);
stored_as!(u32, |division: Self| division.0, |number| Some(Self(number)), [Division]);
stored_as!(u8, Self::number, Self::new, [Height]);
stored_as!(i64, participant_number, |number| Some(participant(number)), [Participant]);

/// An erased member is stored below zero, where Discord has no ids.
pub fn participant_number(participant: Participant) -> i64 {
    match participant {
        Participant::Member(user) => user.0,
        Participant::Erased(erasure) => -erasure,
    }
}

pub fn participant(number: i64) -> Participant {
    if number < 0 { Participant::Erased(-number) } else { Participant::Member(UserId(number)) }
}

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

/// Reads positions that a query has joined with semicolons.
pub fn positions(list: Option<String>) -> Result<Vec<Position>> {
    list.iter()
        .flat_map(|list| list.split(';'))
        .map(|text| read("position", text, Position::from_stored))
        .collect()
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
