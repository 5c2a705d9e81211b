//! Why a member's request was not carried out. `view` puts each reason into words.

use crate::{
    game::{Date, Time, ids::ChannelId, zone::ZoneError},
    puzzle::{Kind, ParseError},
};

#[derive(Clone, Debug)]
pub enum UserError {
    Unknown,
    NotInServer,
    NotYours,
    BoardGone,
    NotAdmin,
    TooFast,
    TooManyBoards,
    NotSetUp,
    Paused,
    NothingOpen(Time),
    NotToday(Kind),
    Closed(Date, Kind),
    NoDaily(Date),
    NotClosed,
    SameAnswer,
    LevelAndDate,
    Finished,
    PlayFirst,
    WhichPuzzle,
    SharedAlready,
    Moves(ParseError),
    /// A closed form loses its text, so the answer hands it back.
    TypedMoves(ParseError, String),
    NoMoves,
    MovesForAny(Vec<(Kind, ParseError)>),
    Position(ParseError),
    Date(String),
    Time(String),
    Zone(String, ZoneError),
    MissingPermissions(ChannelId, Vec<&'static str>),
    BadChannel(ChannelId),
    PermissionsUnknown,
    NoResult(Date),
    VoidAlready(Date),
}
