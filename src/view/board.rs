//! The private board on which an attempt is played.

use super::{
    lesson,
    message::{Button, Card, Message, Modal, Style, Tone},
    puzzles::look,
    text::{self, block, counted},
};
use crate::{
    game::{
        Keyed,
        attempt::{Attempt, Unranked},
        contest::{Contest, PENALTY_STROKES},
    },
    puzzle::{Moves, Position, Press},
    request::button_id::{ButtonId, Control},
};

const BUTTONS_IN_A_ROW: usize = 5;
const RECENT_PRESSES: usize = 6;

/// What a board says besides its position.
#[derive(Clone, Copy, Debug, Default)]
pub enum Note {
    #[default]
    None,
    /// A typed list solved nothing, and would have led here.
    Missed(Position),
    AskHint,
    AskGiveUp,
    Working,
}

pub(super) fn title(attempt: &Attempt) -> String {
    let name = attempt.kind().name();
    match attempt.contest {
        Contest::Daily { date, .. } => format!("{name} · {}", date.format("%a %-d %b")),
        Contest::Practice(level) => format!("{name} · {} practice", text::capitalised(level.key())),
        Contest::Lesson(which) => lesson::title(which, attempt.play.position().rules()),
    }
}

pub(super) fn why_unranked(why: Unranked) -> &'static str {
    match why {
        Unranked::Peeked => "Unranked: you used the solver on this daily.",
        Unranked::Late => "Unranked: this daily has closed.",
        Unranked::Voided => "Unranked: an admin voided this day.",
        Unranked::Removed => "Unranked: an admin removed this result.",
        Unranked::Spent => "Unranked: you had begun this daily before deleting your data.",
    }
}

pub fn show(attempt: &Attempt, note: Note) -> Message {
    let play = &attempt.play;
    let position = play.position();
    let mut lines = Vec::new();
    if let Contest::Lesson(which) = attempt.contest {
        lines.push(lesson::task(which, position.rules()).to_owned());
    }
    let mut score = format!("**Strokes {}** · Par {}", play.strokes(), play.par());
    if attempt.policy().coached
        && let Ok(solution) = position.solve()
    {
        score += &format!(" · {} to go", counted(solution.par(), "press"));
    }
    lines.push(format!("{}{score}", block(look(&position).text())));
    lines.push(format!("`{position}`"));

    let presses = play.standing_presses();
    let hidden = presses.len().saturating_sub(RECENT_PRESSES);
    let recent: Moves = presses[hidden..].iter().copied().collect();
    // The line is there from the start, so that the first press does not move the buttons under a thumb.
    lines.push(match hidden {
        _ if presses.is_empty() => "Played: nothing yet".to_owned(),
        0 => format!("Played: {recent}"),
        _ => format!("Played: … {recent}"),
    });
    if attempt.policy().timed && attempt.is_ranked() {
        lines.push("⏱️ Your clock is running. It only breaks ties.".to_owned());
    }
    lines.extend(attempt.unranked.map(|why| why_unranked(why).to_owned()));
    lines.extend(play.hint().map(|press| format!("💡 Hint: press **{press}**.")));
    lines.extend(remark(attempt, note));

    let tone = if matches!(note, Note::None | Note::Working) { Tone::Plain } else { Tone::Warning };
    let board = Card::new(tone, title(attempt), lines.join("\n")).footer(look(&position).aim());
    let working = matches!(note, Note::Working)
        .then(|| Card::new(Tone::Quiet, "The working", lesson::working(position)));
    let message = Message::from(board).with_card_above(working);
    let control = |label: &str, control| Button::new(label, ButtonId::Control(attempt.id, control));
    let back = control("Keep playing", Control::Show);
    match note {
        Note::AskHint => message.row([control("Take the hint", Control::Hint).primary(), back]),
        Note::AskGiveUp => message.row([control("Yes, give up", Control::GiveUp).style(Style::Danger), back]),
        _ => with_presses(message, attempt).row([
            control("Undo", Control::Undo),
            control("Reset", Control::Reset),
            control("Type moves", Control::Type),
            control("Hint", Control::AskHint),
            match attempt.contest {
                Contest::Lesson(_) => control("Show working", Control::Working),
                _ => control("Give up", Control::AskGiveUp).style(Style::Danger),
            },
        ]),
    }
}

fn remark(attempt: &Attempt, note: Note) -> Option<String> {
    let remark = match note {
        Note::None | Note::Working => return None,
        Note::Missed(end) => format!(
            "That list does not solve it, so it was not played and cost {PENALTY_STROKES} strokes. It would have led to `{end}`."
        ),
        Note::AskHint => {
            format!("**Take a hint?** It adds {PENALTY_STROKES} strokes and names an optimal next press.")
        }
        Note::AskGiveUp if !attempt.policy().ranked => "**Give up?** You will see the solution.".to_owned(),
        Note::AskGiveUp => {
            "**Give up?** You will see the solution and score nothing. There is no second attempt.".to_owned()
        }
    };
    Some(format!("\n{remark}"))
}

/// Forward presses, then reverse ones, each in rows of even length.
fn with_presses(mut message: Message, attempt: &Attempt) -> Message {
    let button = |press: &Press| {
        let style = if press.is_reverse() { Style::Secondary } else { Style::Primary };
        Button::new(press.to_string(), ButtonId::Press(attempt.id, press.to_string())).style(style)
    };
    for group in attempt.play.board().presses().chunk_by(|a, b| a.is_reverse() == b.is_reverse()) {
        for row in group.chunks(group.len().div_ceil(group.len().div_ceil(BUTTONS_IN_A_ROW))) {
            message = message.row(row.iter().map(button));
        }
    }
    message
}

pub fn type_moves(attempt: &Attempt) -> Modal {
    let position = attempt.play.position();
    Modal {
        id: ButtonId::Control(attempt.id, Control::Type),
        title: "Type moves".to_owned(),
        // The form hides the board on a phone.
        label: position.to_string(),
        placeholder: format!("For example: {}", look(&position).example()),
    }
}

/// Asks which puzzle a list was for, with a button for each.
pub fn which_puzzle(choices: impl IntoIterator<Item = (crate::puzzle::Kind, ButtonId)>) -> Message {
    let question =
        format!("Which puzzle is that list for? One that does not solve it costs {PENALTY_STROKES} strokes.");
    let buttons = choices.into_iter().map(|(kind, id)| Button::new(kind.name(), id).primary());
    Message::text(question).row(buttons.chain([Button::new("Cancel", ButtonId::Cancel)]))
}
