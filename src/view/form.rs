//! The form for typing moves, and the question that a typed list can raise.

use super::message::{Button, Message, Modal};
use super::puzzles::look;
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::costs::Costs;
use crate::puzzle::Kind;
use crate::request::button_id::{ButtonId, Control, Switch};

pub fn type_moves(language: Language, attempt: &Attempt, switch: Switch) -> Modal {
    let position = attempt.play.position();
    Modal {
        id: ButtonId::Control(attempt.id, Control::Type, switch),
        title: t!(language, "form-title"),
        reference: (t!(language, "form-board"), look(&position).plain_text(language)),
        label: t!(language, "form-moves"),
        placeholder: t!(language, "form-example", moves = position.board().example_moves()),
    }
}

/// Asks which puzzle a list was for, with a button for each.
pub fn which_puzzle(language: Language, choices: Vec<(Kind, ButtonId)>, costs: Costs) -> Message {
    let question = match costs.failed_list {
        Some(cost) => t!(language, "which-puzzle-costs", cost = cost),
        None => t!(language, "which-puzzle"),
    };
    let buttons = choices.into_iter().map(|(kind, id)| Button::new(kind.name_in(language), id).primary());
    Message::text(question).row(buttons.chain([Button::new(t!(language, "cancel"), ButtonId::Cancel)]))
}
