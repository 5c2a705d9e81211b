//! Why a member's request was not carried out, in words that say what to do instead.

use super::{
    message::{Button, Message},
    text::{day, escape, list, moment},
};
use crate::{
    game::zone::{Zone, ZoneError},
    puzzle::{Kind, ParseError, quote},
    request::{button_id::ButtonId, error::UserError},
};

fn wording(error: &UserError) -> String {
    match error {
        UserError::Unknown => "I don't know that button or command; it may be from an older version. `/play` opens today's board.".to_owned(),
        UserError::NotInServer => "Parbot is played in servers. Use this command in one.".to_owned(),
        UserError::NotYours => "That button belongs to another member. `/play` opens a board of your own.".to_owned(),
        UserError::BoardGone => "That board is no longer stored. `/play` opens today's, and `/practice` a fresh one.".to_owned(),
        UserError::NotAdmin => "That needs the Manage Server permission.".to_owned(),
        UserError::TooFast => "Too fast: that one was not counted. Wait a moment, then carry on.".to_owned(),
        UserError::TooManyBoards => "That is a lot of new boards in one minute. Finish one, or try again shortly.".to_owned(),
        UserError::NotSetUp => "This server has no daily yet. An admin can start it with `/setup`. `/learn` and `/practice` work already.".to_owned(),
        UserError::Paused => "The daily is paused here. `/practice` is always open.".to_owned(),
        UserError::NothingOpen(next) => format!("No daily is open. The next is due {}.", moment(*next)),
        UserError::NotToday(kind) => format!("There is no {} daily today. `/practice` has fresh boards.", kind.name()),
        UserError::Closed(date, _) => format!("The daily of {} is closed. You can still practise on it, unranked.", day(*date)),
        UserError::NoDaily(date) => format!("There was no such daily here on {date}."),
        UserError::NotClosed => "Only closed dailies can be practised. `/play` opens today's.".to_owned(),
        UserError::SameAnswer => "That daily has the same answer as one that is open now. It can be practised once that one closes.".to_owned(),
        UserError::LevelAndDate => "Choose a `level` or a `date`, not both.".to_owned(),
        UserError::Finished => "You have finished that daily already. `/play` shows your result.".to_owned(),
        UserError::PlayFirst => "This is a race, so each player has a scramble of their own. Press Play to see yours first.".to_owned(),
        UserError::WhichPuzzle => "That list fits more than one puzzle. Send it again with the `puzzle` option. It cost nothing.".to_owned(),
        UserError::SharedAlready => "You have shared this result already.".to_owned(),
        UserError::Moves(error) => format!("{}\nThat cost nothing.", escape(&error.to_string())),
        UserError::TypedMoves(error, typed) => format!("{}\nThat cost nothing.\nYou typed: {}", escape(&error.to_string()), escape(&typed.chars().take(500).collect::<String>())),
        UserError::NoMoves => "That list has no presses in it, and it cost nothing.".to_owned(),
        UserError::MovesForAny(errors) => format!("That is not a list for any of today's puzzles, and it cost nothing.{}", by_puzzle(errors)),
        UserError::Position(error) => escape(&error.to_string()),
        UserError::Date(typed) => format!("I can't read {} as a date. Write it like `2026-03-14`, `14 March` or `yesterday`.", quoted(typed)),
        UserError::Time(typed) => format!("I can't read {} as a time of day. Write it like `09:00`, `9am` or `21:30`.", quoted(typed)),
        UserError::Zone(typed, error) => zone_advice(typed, error),
        UserError::MissingPermissions(channel, permissions) => format!("I lack these permissions in <#{}>: **{}**. Grant them, then run `/setup` again. Nothing was changed.", channel, permissions.join(", ")),
        UserError::BadChannel(channel) => format!("<#{channel}> is gone or is not an ordinary text channel. Run `/setup` with the `channel` option. Nothing was changed."),
        UserError::PermissionsUnknown => "Discord did not tell me my permissions in that channel. Nothing was changed; please try again.".to_owned(),
        UserError::NoResult(date) => format!("That player has no such result on {date}."),
        UserError::VoidAlready(date) => format!("The daily of {date} is void already."),
    }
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

impl UserError {
    pub fn message(&self) -> Message {
        let offer = match *self {
            Self::Closed(date, kind) => {
                Some(Button::new("Practise it", ButtonId::PracticeDaily { date, kind }).primary())
            }
            _ => None,
        };
        Message::text(wording(self)).row(offer)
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
