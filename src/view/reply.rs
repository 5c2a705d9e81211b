//! Public answers to move lists sent in chat. None of them shows a move.

use super::message::Message;
use super::{board, result, text};
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::attempt::Attempt;
use crate::game::contest::PENALTY_STROKES;
use crate::game::player::Player;
use crate::puzzle::Kind;
use crate::request::error::UserError;

#[derive(Clone, Debug)]
pub enum Verdict {
    /// Each attempt that the message solved, with the number of earlier guesses that were charged to it.
    Solved(Vec<(Attempt, u32)>),
    Finished,
    Closed(Date, Kind),
    /// The piece with this number cannot be read.
    Unreadable(usize),
    /// The list has a nudge, and the day has the classic rules.
    NoNudges,
    SolvesNothing,
    /// The same, and the player's later replies of the day are not taken.
    SolvesNothingAndRestricts,
    Restricted,
    Race,
}

fn solve(language: Language, (attempt, guesses): &(Attempt, u32)) -> String {
    let mut parts =
        vec![format!("⛳ {} · {}.", attempt.kind().name_in(language), result::score(language, attempt))];
    parts.extend(
        (*guesses > 0)
            .then(|| t!(language, "reply-guesses", count = *guesses, strokes = guesses * PENALTY_STROKES)),
    );
    parts.extend(result::worse_try(language, &attempt.play));
    parts.extend(attempt.unranked.map(|why| board::why_unranked(language, why)));
    parts.join(" ")
}

pub fn show(language: Language, verdict: &Verdict) -> Message {
    let text = match verdict {
        Verdict::Solved(solves) => {
            solves.iter().map(|one| solve(language, one)).collect::<Vec<_>>().join("\n")
        }
        Verdict::Finished => return UserError::Finished.message(language),
        Verdict::Closed(date, kind) => return UserError::Closed(*date, *kind).message(language),
        Verdict::Unreadable(piece) => t!(language, "reply-unreadable", number = *piece),
        Verdict::NoNudges => t!(language, "reply-no-nudges"),
        Verdict::SolvesNothing => t!(language, "reply-solves-nothing"),
        Verdict::SolvesNothingAndRestricts => t!(language, "reply-solves-nothing-last"),
        Verdict::Restricted => t!(language, "reply-restricted"),
        Verdict::Race => t!(language, "reply-race"),
    };
    Message::text(text)
}

/// Names the player, as the reply itself may be deleted.
pub fn addressed(language: Language, player: &Player, message: Message) -> Message {
    Message { text: format!("{}: {}", text::name(language, player), message.text), ..message }
}
