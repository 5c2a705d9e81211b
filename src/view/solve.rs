//! The solver's answers, and the guard's warning.

use super::{
    message::{Button, Card, Message, Style, Tone},
    text::{block, escape},
};
use crate::{
    puzzle::{Explanation, Method, Position},
    request::button_id::ButtonId,
};

pub(super) fn steps(explanation: &Explanation) -> String {
    let step = |step: &crate::puzzle::Step| {
        let table = step.table.as_ref().map_or("\n".to_owned(), block);
        format!("{}\n{table}", escape(&step.text))
    };
    explanation.steps.iter().map(step).collect::<String>().trim_end().to_owned()
}

pub fn answer(position: Position, assumed_base: Option<u8>, method: Option<Method>) -> Message {
    let title = format!("{} · {}", position.kind().name(), position.board());
    let assumed = assumed_base
        .map(|base| format!("I assumed base {base}. For another, end the position with, say, \"base 8\"."));
    let solution = position.solve();
    let (tone, verdict) = match &solution {
        Ok(solution) if solution.par() == 0 => (Tone::Good, "**Par 0.** It is solved already.".to_owned()),
        Ok(solution) => (Tone::Good, format!("**Par {}:** `{solution}`", solution.par())),
        Err(reason) => (Tone::Warning, format!("**Unsolvable.** {}", escape(&reason.to_string()))),
    };
    let mut message = Message::from(
        Card::new(tone, title, format!("`{position}`\n{verdict}")).footer(assumed.unwrap_or_default()),
    );
    if let Some(method) = method.filter(|_| solution.is_ok()) {
        message.cards.push(match position.explain(method) {
            Ok(explanation) => Card::new(Tone::Plain, &explanation.title, steps(&explanation)),
            Err(error) => Card::new(Tone::Warning, "No explanation", escape(&error.to_string())),
        });
    }
    message
}

/// What "Solve anyway" does to a player's attempts.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    /// One of them is in another server.
    pub elsewhere: bool,
    /// One can be played on, unranked.
    pub unranks: bool,
    /// One ends, and keeps any score that it has.
    pub ends: bool,
}

pub fn held_back(position: Position, loss: Loss, solve_anyway: ButtonId) -> Message {
    let place = if loss.elsewhere { ", here or in another server," } else { "" };
    let cost = match (loss.unranks, loss.ends) {
        (true, false) => "makes that attempt **unranked** for good.",
        (false, _) => "**ends** that attempt. A score that you have already made stands.",
        (true, true) => "makes a classic attempt **unranked** for good, and **ends** one with nudges.",
    };
    let body = format!(
        "A {} daily of this size ({}){place} is still open for you, and even a nearby position would give its answer away.\n\n\
         Finish it first, or solve anyway, which {cost}",
        position.kind().name(),
        position.board()
    );
    Message::from(Card::new(Tone::Warning, "This could spoil your daily", body)).row([
        Button::new("Solve anyway", solve_anyway).style(Style::Danger),
        Button::new("Cancel", ButtonId::Cancel),
    ])
}

pub fn after_loss(answer: Message, loss: Loss) -> Message {
    let text = match (loss.unranks, loss.ends) {
        (true, false) => "Your attempt at that daily is now unranked. You can still play it.",
        (false, _) => "Your attempt at that daily has ended. Any score that you had made stands.",
        (true, true) => "Your classic attempt is now unranked, and the one with nudges has ended.",
    };
    Message { text: text.to_owned(), ..answer }
}
