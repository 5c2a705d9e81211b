//! The buttons under a board. Discord allows five rows of five.

use super::message::{Button, MOST_ROWS, Style, even_rows};
use super::puzzles::look;
use super::tiles::Tile;
use super::ui::Ui;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::costs::Tries;
use crate::game::play::Play;
use crate::puzzle::Press;
use crate::request::button_id::{ButtonId, Control, Switch};

pub fn button(attempt: &Attempt, label: String, control: Control, switch: Switch) -> Button {
    Button::new(label, ButtonId::Control(attempt.id, control, switch))
}

/// The labels of the button that asks to end an attempt, and of the one that confirms it.
pub fn give_up_labels(language: Language, play: &Play) -> (String, String) {
    match play.costs().tries {
        Tries::One => (t!(language, "button-give-up"), t!(language, "button-give-up-yes")),
        Tries::Best => (t!(language, "button-answer"), t!(language, "button-answer-yes")),
    }
}

/// `offer` leads to a lesson, and is only for a board with no move on it yet.
pub fn rows(ui: &Ui, attempt: &Attempt, switch: Switch, offer: Option<Button>) -> Vec<Vec<Button>> {
    let mut rows = match look(&attempt.play.position()).nudge_tiles() {
        Some(tiles) => tiled_rows(ui, attempt, &tiles),
        None => switched_rows(ui.language, attempt, switch),
    };
    let mut controls = other_controls(ui.language, attempt, switch);
    if let Some(offer) = offer {
        if rows.len() + 1 < MOST_ROWS {
            // A message grows upward, so the other buttons stay in place when this row goes.
            rows.insert(0, vec![offer]);
        } else {
            // There is nothing to undo yet, so the offer can take the place of Undo.
            controls[0] = offer;
        }
    }
    rows.push(controls);
    rows
}

fn other_controls(language: Language, attempt: &Attempt, switch: Switch) -> Vec<Button> {
    let control = |label, control| button(attempt, label, control, switch);
    let hint = || control(t!(language, "button-hint"), Control::AskHint);
    // The result offers the answer too, so during a later try the way back to it takes that place.
    let give_up = || match attempt.play.best() {
        Some(_) => control(t!(language, "button-my-result"), Control::Result),
        None => control(give_up_labels(language, &attempt.play).0, Control::AskGiveUp),
    };
    let [fourth, fifth] = match (attempt.policy().has_working, attempt.shows_working) {
        (false, _) => [hint(), give_up()],
        (true, false) => [hint(), control(t!(language, "button-working"), Control::Working)],
        // The working says more than a hint, which leaves a place for giving up.
        (true, true) => [give_up(), control(t!(language, "button-hide-working"), Control::HideWorking)],
    };
    let third = match attempt.contest {
        Contest::Lesson(lesson) => Button::new(t!(language, "button-to-lesson"), ButtonId::Lesson(lesson)),
        _ => control(t!(language, "button-type"), Control::Type),
    };
    let (undo, reset) = (t!(language, "button-undo"), t!(language, "button-reset"));
    vec![control(undo, Control::Undo), control(reset, Control::Reset), third, fourth, fifth]
}

fn move_button(attempt: &Attempt, press: Press) -> Button {
    Button::new(press.to_string(), ButtonId::Press(attempt.id, press.to_string())).chosen(!press.is_nudge())
}

/// A row of presses, and under the nudge rules the parts themselves, each with its number.
fn tiled_rows(ui: &Ui, attempt: &Attempt, tiles: &[Vec<Tile>]) -> Vec<Vec<Button>> {
    let board = attempt.play.board();
    let part = |(&tile, nudge): (&Tile, Press)| Button {
        label: (nudge.button() + 1).to_string(),
        emoji: Some(ui.emoji(tile)),
        ..move_button(attempt, nudge)
    };
    let mut nudges = board.nudges().into_iter();
    let mut rows: Vec<Vec<Button>> =
        vec![board.presses().into_iter().map(|press| move_button(attempt, press)).collect()];
    rows.extend(tiles.iter().map(|row| row.iter().zip(&mut nudges).map(part).collect()));
    rows.retain(|row| !row.is_empty());
    rows
}

/// One button for each part, and a switch that says what they do. All the moves at once would fill a phone.
fn switched_rows(language: Language, attempt: &Attempt, switch: Switch) -> Vec<Vec<Button>> {
    let board = attempt.play.board();
    let moves = [board.presses(), board.nudges()].concat();
    let has = |setting: Switch| moves.iter().any(|&press| Switch::of(press) == setting);
    let switch = if has(switch) { switch } else { Switch::default() };
    let chosen: Vec<Button> = moves
        .iter()
        .filter(|&&press| Switch::of(press) == switch)
        .map(|&press| move_button(attempt, press))
        .collect();
    let mut rows = even_rows(&chosen);
    let setting = |setting: Switch| {
        let style = if setting == switch { Style::Success } else { Style::Secondary };
        button(attempt, t!(language, &format!("switch-{}", setting.key())), Control::Show, setting)
            .style(style)
    };
    rows.push(Switch::ALL.iter().copied().filter(|&setting| has(setting)).map(setting).collect());
    rows
}
