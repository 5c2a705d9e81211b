//! Public answers to move lists sent as replies to a post. None of them shows a move that solves.

use super::{board, message::Message, result, text};
use crate::game::{attempt::Attempt, player::Player};

#[derive(Clone, Debug)]
pub enum Verdict {
    Finished(Box<Attempt>),
    SolvesNothing,
    /// The same, and the player's later replies of the day are not taken.
    SolvesNothingAndRestricts,
    Restricted,
    Race,
}

pub fn show(player: &Player, verdict: &Verdict) -> Message {
    let message = match verdict {
        Verdict::Finished(attempt) => {
            let unranked =
                attempt.unranked.map(|why| format!(" {}", board::why_unranked(why))).unwrap_or_default();
            let worse = result::worse_try(&attempt.play).map(|line| format!(" {line}")).unwrap_or_default();
            Message::text(format!(
                "⛳ {} · {}.{worse}{unranked}",
                attempt.kind().name(),
                result::score(attempt)
            ))
        }
        Verdict::SolvesNothing => Message::text("That list solves none of today's puzzles. It cost nothing."),
        Verdict::SolvesNothingAndRestricts => Message::text(
            "That list solves none of today's puzzles. It cost no stroke, but I won't take more replies from you today: \
             use Play or `/submit`.",
        ),
        Verdict::Restricted => {
            Message::text("I am not taking more replies from you today. Use Play or `/submit`.")
        }
        Verdict::Race => {
            Message::text("Replies are not taken in a race. Press Play for a scramble of your own.")
        }
    };
    addressed(player, message)
}

/// Names the player, as the reply itself may be deleted.
pub fn addressed(player: &Player, message: Message) -> Message {
    Message { text: format!("{}: {}", text::name(player), message.text), ..message }
}
