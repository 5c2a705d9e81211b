//! Public answers to move lists sent as replies to a post. None of them shows a move that solves.

use super::message::Message;
use super::{board, result, text};
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::player::Player;

#[derive(Clone, Debug)]
pub enum Verdict {
    Finished(Box<Attempt>),
    SolvesNothing,
    /// The same, and the player's later replies of the day are not taken.
    SolvesNothingAndRestricts,
    Restricted,
    Race,
}

pub fn show(language: Language, player: &Player, verdict: &Verdict) -> Message {
    let text = match verdict {
        Verdict::Finished(attempt) => {
            let mut parts = vec![format!(
                "⛳ {} · {}.",
                attempt.kind().name_in(language),
                result::score(language, attempt)
            )];
            parts.extend(result::worse_try(language, &attempt.play));
            parts.extend(attempt.unranked.map(|why| board::why_unranked(language, why)));
            parts.join(" ")
        }
        Verdict::SolvesNothing => t!(language, "reply-solves-nothing"),
        Verdict::SolvesNothingAndRestricts => t!(language, "reply-solves-nothing-last"),
        Verdict::Restricted => t!(language, "reply-restricted"),
        Verdict::Race => t!(language, "reply-race"),
    };
    addressed(language, player, Message::text(text))
}

/// Names the player, as the reply itself may be deleted.
pub fn addressed(language: Language, player: &Player, message: Message) -> Message {
    Message { text: format!("{}: {}", text::name(language, player), message.text), ..message }
}
