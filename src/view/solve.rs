//! The solver's answers, and the guard's warning.

use super::message::{Button, Card, Message, Style, Tone};
use super::text::{block, escape};
use crate::catalogue::{Language, t};
use crate::puzzle::{Explanation, Method, Position, Step};
use crate::request::button_id::ButtonId;

fn steps(language: Language, explanation: &Explanation) -> String {
    let step = |step: &Step| {
        let table = step.table(language).map_or("\n".to_owned(), block);
        format!("{}\n{table}", escape(&step.text(language)))
    };
    explanation.steps.iter().map(step).collect::<String>().trim_end().to_owned()
}

pub fn answer(
    language: Language,
    position: Position,
    assumed_base: Option<u8>,
    method: Option<Method>,
) -> Message {
    let title = format!("{} · {}", position.kind().name_in(language), position.board().in_words(language));
    let assumed = assumed_base.map(|base| t!(language, "solve-assumed-base", base = base));
    let solution = position.solve();
    let (tone, verdict) = match &solution {
        Ok(solution) if solution.par() == 0 => (Tone::Good, t!(language, "solve-solved")),
        Ok(solution) => {
            (Tone::Good, t!(language, "solve-par", par = solution.par(), moves = solution.to_string()))
        }
        Err(reason) => {
            (Tone::Warning, t!(language, "solve-unsolvable", reason = escape(&reason.in_words(language))))
        }
    };
    let explanation = method.filter(|_| solution.is_ok()).map(|method| match position.explain(method) {
        Ok(explanation) => Card::new(Tone::Plain, explanation.title(language), steps(language, &explanation)),
        Err(error) => {
            Card::new(Tone::Warning, t!(language, "solve-no-explanation"), escape(&error.in_words(language)))
        }
    });
    let answer =
        Card::new(tone, title, format!("`{position}`\n{verdict}")).footer(assumed.unwrap_or_default());
    Message::from(answer).card(explanation)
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

pub fn held_back(language: Language, position: Position, loss: Loss, solve_anyway: ButtonId) -> Message {
    let (puzzle, board) = (position.kind().name_in(language), position.board().in_words(language));
    let risk = match loss.elsewhere {
        true => t!(language, "guard-elsewhere", puzzle = puzzle, board = board),
        false => t!(language, "guard-here", puzzle = puzzle, board = board),
    };
    let cost = match (loss.unranks, loss.ends) {
        (true, false) => t!(language, "guard-unranks"),
        (false, _) => t!(language, "guard-ends"),
        (true, true) => t!(language, "guard-both"),
    };
    Message::from(Card::new(Tone::Warning, t!(language, "guard-title"), format!("{risk}\n\n{cost}"))).row([
        Button::new(t!(language, "button-solve-anyway"), solve_anyway).style(Style::Danger),
        Button::new(t!(language, "cancel"), ButtonId::Cancel),
    ])
}

pub fn after_loss(language: Language, answer: Message, loss: Loss) -> Message {
    let text = match (loss.unranks, loss.ends) {
        (true, false) => t!(language, "guard-unranked"),
        (false, _) => t!(language, "guard-ended"),
        (true, true) => t!(language, "guard-did-both"),
    };
    Message { text, ..answer }
}
