//! Public answers to move lists sent in chat. None of them shows a move.

use super::message::{Button, Message};
use super::{board, result, text};
use crate::catalogue::{Language, t};
use crate::game::Date;
use crate::game::attempt::Attempt;
use crate::game::ids::AttemptId;
use crate::game::player::Player;
use crate::puzzle::Kind;
use crate::request::button_id::{ButtonId, Control, Switch};
use crate::request::error::UserError;

#[derive(Clone, Debug)]
pub enum Verdict {
    /// What came of each list, and whether the player's later lists of the day are not taken.
    Played {
        outcomes: Vec<ListVerdict>,
        restricts: bool,
    },
    /// The list solves a board of a round or duel. Its score is not told, as others may have yet to play.
    PlayedOnRound {
        attempt: AttemptId,
        counts: bool,
    },
    SolvesNoBoard,
    Finished,
    Closed(Date, Kind),
    /// The piece with this number cannot be read.
    Unreadable(usize),
    /// The list has a nudge, and the day has the classic rules.
    NoNudges,
    Restricted,
    Race,
}

/// What a list did for one puzzle.
#[derive(Clone, Debug)]
pub enum ListVerdict {
    Solved(Box<Attempt>),
    Wrong(Kind),
    Finished(Kind),
}

fn solve(language: Language, attempt: &Attempt) -> String {
    let mut parts =
        vec![format!("⛳ {} · {}.", attempt.kind().name_in(language), result::score(language, attempt))];
    parts.extend(result::worse_try(language, &attempt.play));
    parts.extend(board::unranked_line_in_public(language, attempt));
    parts.join(" ")
}

pub fn show(language: Language, verdict: &Verdict) -> Message {
    let text = match verdict {
        Verdict::Played { outcomes, restricts }
            if outcomes.iter().any(|it| matches!(it, ListVerdict::Solved(_))) =>
        {
            let line = |outcome: &ListVerdict| match outcome {
                ListVerdict::Solved(attempt) => solve(language, attempt),
                ListVerdict::Wrong(kind) => t!(language, "reply-wrong-list", puzzle = kind.name_in(language)),
                ListVerdict::Finished(kind) => {
                    t!(language, "reply-finished", puzzle = kind.name_in(language))
                }
            };
            let last = restricts.then(|| t!(language, "reply-restricted"));
            outcomes.iter().map(line).chain(last).collect::<Vec<_>>().join("\n")
        }
        Verdict::Played { restricts: false, .. } => t!(language, "reply-solves-nothing"),
        Verdict::Played { restricts: true, .. } => t!(language, "reply-solves-nothing-last"),
        Verdict::PlayedOnRound { attempt, counts } => {
            let result = ButtonId::Control(*attempt, Control::Result, Switch::default());
            let text = t!(language, if *counts { "reply-round-solved" } else { "reply-round-over" });
            return Message::text(text).row([Button::new(t!(language, "button-my-result"), result)]);
        }
        Verdict::SolvesNoBoard => return UserError::SolvesNoBoard.message(language),
        Verdict::Finished => return UserError::Finished.message(language),
        Verdict::Closed(date, kind) => return UserError::Closed(*date, *kind).message(language),
        Verdict::Unreadable(piece) => t!(language, "reply-unreadable", number = *piece),
        Verdict::NoNudges => t!(language, "reply-no-nudges"),
        Verdict::Restricted => t!(language, "reply-restricted"),
        Verdict::Race => t!(language, "reply-race"),
    };
    Message::text(text)
}

/// For a mention with no moves in it.
pub fn pointer(language: Language, player: &Player) -> Message {
    addressed(language, player, Message::text(t!(language, "reply-pointer"))).row([
        Button::new(t!(language, "button-play-now"), ButtonId::PlayToday).primary(),
        Button::new(t!(language, "button-how"), ButtonId::HowToPlay),
    ])
}

/// Names the player, as the reply itself may be deleted.
pub fn addressed(language: Language, player: &Player, message: Message) -> Message {
    Message { text: format!("{}: {}", text::name(language, player), message.text), ..message }
}
