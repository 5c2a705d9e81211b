//! Why a member's request was not carried out, in words that say what to do instead.

use super::{
    button_id::ButtonId,
    message::{Button, Message},
    text::{day, escape, list, moment},
};
use crate::{
    game::{
        Date, Time,
        ids::ChannelId,
        zone::{Zone, ZoneError},
    },
    puzzle::{Kind, ParseError, quote},
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum Mistake {
    #[error(
        "I don't know that button or command; it may be from an older version. `/play` opens today's board."
    )]
    Unknown,
    #[error("Parbot is played in servers. Use this command in one.")]
    NotInServer,
    #[error("That button belongs to another member. `/play` opens a board of your own.")]
    NotYours,
    #[error("That board is no longer stored. `/play` opens today's, and `/practice` a fresh one.")]
    BoardGone,
    #[error("That needs the Manage Server permission.")]
    NotAdmin,
    #[error("Too fast: that one was not counted. Wait a moment, then carry on.")]
    TooFast,
    #[error("That is a lot of new boards in one minute. Finish one, or try again shortly.")]
    TooManyBoards,
    #[error(
        "This server has no daily yet. An admin can start it with `/setup`. `/learn` and `/practice` work already."
    )]
    NotSetUp,
    #[error("The daily is paused here. `/practice` is always open.")]
    Paused,
    #[error("No daily is open. The next is due {}.", moment(*.0))]
    NothingOpen(Time),
    #[error("There is no {} daily today. `/practice` has fresh boards.", .0.name())]
    NotToday(Kind),
    #[error("The daily of {} is closed. You can still practise on it, unranked.", day(*.0))]
    Closed(Date, Kind),
    #[error("There was no such daily here on {0}.")]
    NoDaily(Date),
    #[error("Only closed dailies can be practised. `/play` opens today's.")]
    NotClosed,
    #[error(
        "That daily has the same answer as one that is open now. It can be practised once that one closes."
    )]
    SameAnswer,
    #[error("Choose a `level` or a `date`, not both.")]
    LevelAndDate,
    #[error("You have finished that daily already. `/play` shows your result.")]
    Finished,
    #[error("This is a race, so each player has a scramble of their own. Press Play to see yours first.")]
    PlayFirst,
    #[error("That list fits more than one puzzle. Send it again with the `puzzle` option. It cost nothing.")]
    WhichPuzzle,
    #[error("You have shared this result already.")]
    SharedAlready,
    #[error("{}\nThat cost nothing.", escape(&.0.to_string()))]
    Moves(ParseError),
    /// A closed form loses its text, so the answer hands it back.
    #[error("{}\nThat cost nothing.\nYou typed: {}", escape(&.0.to_string()), escape(&.1.chars().take(500).collect::<String>()))]
    TypedMoves(ParseError, String),
    #[error("That list has no presses in it, and it cost nothing.")]
    NoMoves,
    #[error("That is not a list for any of today's puzzles, and it cost nothing.{}", by_puzzle(.0))]
    MovesForAny(Vec<(Kind, ParseError)>),
    #[error("{}", escape(&.0.to_string()))]
    Position(ParseError),
    #[error("I can't read {} as a date. Write it like `2026-03-14`, `14 March` or `yesterday`.", quoted(.0))]
    Date(String),
    #[error("I can't read {} as a time of day. Write it like `09:00`, `9am` or `21:30`.", quoted(.0))]
    Time(String),
    #[error("{}", zone_advice(.0, .1))]
    Zone(String, ZoneError),
    #[error("I lack these permissions in <#{}>: **{}**. Grant them, then run `/setup` again. Nothing was changed.", .0, .1.join(", "))]
    MissingRights(ChannelId, Vec<&'static str>),
    #[error(
        "<#{0}> is gone or is not an ordinary text channel. Run `/setup` with the `channel` option. Nothing was changed."
    )]
    BadChannel(ChannelId),
    #[error("Discord did not tell me my permissions in that channel. Nothing was changed; please try again.")]
    RightsUnknown,
    #[error("That player has no such result on {0}.")]
    NoResult(Date),
    #[error("The daily of {0} is void already.")]
    VoidAlready(Date),
}

fn quoted(text: &str) -> String {
    escape(&quote(text))
}

fn by_puzzle(errors: &[(Kind, ParseError)]) -> String {
    errors
        .iter()
        .map(|(kind, error)| format!("\n**{}:** {}", kind.name(), escape(&error.to_string())))
        .collect()
}

fn zone_advice(typed: &str, error: &ZoneError) -> String {
    match error {
        ZoneError::Unknown => {
            format!(
                "I don't know the time zone {}. Try a city such as `Berlin`, or an offset such as `UTC+2`.",
                quoted(typed)
            )
        }
        ZoneError::Ambiguous(zones) => {
            let zones: Vec<String> = zones.iter().map(|zone: &Zone| format!("`{zone}`")).collect();
            format!(
                "{} could be {}. Run `/setup` again with one of those.",
                quoted(typed),
                list(&zones, "or")
            )
        }
    }
}

impl Mistake {
    pub fn message(&self) -> Message {
        let offer = match *self {
            Self::Closed(date, kind) => {
                Some(Button::new("Practise it", ButtonId::PracticeDaily { date, kind }).primary())
            }
            _ => None,
        };
        Message::text(self.to_string()).row(offer)
    }
}

/// For a request that the database failed.
pub fn not_saved() -> Message {
    Message::text(
        "⚠️ That was **not saved**: I could not use my database, so nothing changed. Please try again in a moment.",
    )
}

/// For any other fault of ours.
pub fn apology() -> Message {
    Message::text("⚠️ Sorry, something went wrong on my side. `/play` shows where your board stands.")
}

/// For a form that could no longer be opened.
pub fn too_slow() -> Message {
    Message::text("Sorry, I was too slow to open that. Please press it again.")
}
