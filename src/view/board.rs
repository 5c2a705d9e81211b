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
        contest::{Contest, Costs, PENALTY_STROKES, Tries},
        play::{Hint, Play},
    },
    puzzle::{Kind, Moves, Position, Press, Rules},
    request::button_id::{ButtonId, Control, Switch},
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

/// What a board shows that is not stored with its attempt.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardState {
    pub note: Note,
    pub switch: Switch,
}

pub(super) fn title(attempt: &Attempt) -> String {
    let name = attempt.kind().name();
    match attempt.contest {
        Contest::Daily { date, .. } => format!("{name} · {}", date.format("%a %-d %b")),
        Contest::Practice(level) => format!("{name} · {} practice", text::capitalised(level.key())),
        Contest::Lesson(which) => lesson::title(crate::catalogue::Language::ENGLISH, which, attempt.play.board().rules()),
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

pub fn show(attempt: &Attempt, BoardState { note, switch }: BoardState) -> Message {
    let play = &attempt.play;
    let position = play.position();
    let mut lines = Vec::new();
    if let Contest::Lesson(which) = attempt.contest {
        lines.push(lesson::task(crate::catalogue::Language::ENGLISH, which, position.rules()).to_owned());
    }
    let mut score = format!("**Strokes {}** · Par {}", play.strokes(), play.par());
    if attempt.policy().coached
        && let Ok(solution) = position.solve()
    {
        let unit = if position.rules() == Rules::Classic { "press" } else { "stroke" };
        score += &format!(" · {} to go", counted(solution.par(), unit));
    }
    score.extend(play.best().map(|best| format!(" · Best {}", best.strokes)));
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
    lines.extend(play.hint().map(hint_line));
    lines.extend(remark(attempt, note));

    let tone = if matches!(note, Note::None | Note::Working) { Tone::Plain } else { Tone::Warning };
    let board =
        Card::new(tone, title(attempt), lines.join("\n")).footer(look(&position).aim(position.rules()));
    let working = matches!(note, Note::Working)
        .then(|| Card::new(Tone::Quiet, "The working", lesson::working(crate::catalogue::Language::ENGLISH, position)));
    let message = Message::from(board).with_card_above(working);
    let control = |label: &str, control| Button::new(label, ButtonId::Control(attempt.id, control, switch));
    let back = control("Keep playing", Control::Show);
    match note {
        Note::AskHint => message.row([control("Take the hint", Control::Hint).primary(), back]),
        Note::AskGiveUp => {
            message.row([control(give_up_labels(play).1, Control::GiveUp).style(Style::Danger), back])
        }
        _ => with_moves(message, attempt, switch).row([
            control("Undo", Control::Undo),
            control("Reset", Control::Reset),
            control("Type moves", Control::Type),
            control("Hint", Control::AskHint),
            match attempt.contest {
                Contest::Lesson(_) => control("Show working", Control::Working),
                _ => control(give_up_labels(play).0, Control::AskGiveUp).style(Style::Danger),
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
        Note::AskHint if !attempt.play.can_improve_after(PENALTY_STROKES) => format!(
            "**Take a hint?** It adds {PENALTY_STROKES} strokes, so no try could beat your best after it. Your attempt would end, and your best would stand."
        ),
        Note::AskHint if attempt.play.costs().tries == Tries::Best => format!(
            "**Take a hint?** It names the next step toward par, and adds {PENALTY_STROKES} strokes to this try and every later one."
        ),
        Note::AskHint => {
            format!("**Take a hint?** It adds {PENALTY_STROKES} strokes and names an optimal next press.")
        }
        Note::AskGiveUp => give_up_question(attempt).to_owned(),
    };
    Some(format!("\n{remark}"))
}

pub(super) fn give_up_question(attempt: &Attempt) -> &'static str {
    match (attempt.play.costs().tries, attempt.policy().ranked) {
        (Tries::One, false) => "**Give up?** You will see the solution.",
        (Tries::One, true) => {
            "**Give up?** You will see the solution and score nothing. There is no second attempt."
        }
        (Tries::Best, false) => "**Show the answer?** That ends this board.",
        (Tries::Best, true) if attempt.play.best().is_some() => {
            "**Show the answer?** Your best score stands, but you cannot try again."
        }
        (Tries::Best, true) => "**Show the answer?** You will score nothing, and you cannot try again.",
    }
}

/// The labels of the button that asks to end an attempt, and of the one that confirms it.
pub(super) fn give_up_labels(play: &Play) -> (&'static str, &'static str) {
    match play.costs().tries {
        Tries::One => ("Give up", "Yes, give up"),
        Tries::Best => ("Show the answer", "Yes, show it"),
    }
}

fn hint_line(Hint { undo, next }: Hint) -> String {
    let verb = if next.is_nudge() { "nudge" } else { "press" };
    match undo {
        0 => format!("💡 Hint: {verb} **{next}**."),
        _ => format!("💡 Hint: undo {}, then {verb} **{next}**.", counted(undo as u32, "move")),
    }
}

/// Adds the buttons of the moves. Twenty presses and twenty nudges would not fit a message, so reels with
/// nudges have one button each, and a switch that says what it does.
fn with_moves(message: Message, attempt: &Attempt, switch: Switch) -> Message {
    let board = attempt.play.board();
    let (presses, nudges) = (board.presses(), board.nudges());
    let button = |press: &Press| {
        let style = if press.is_reverse() || press.is_nudge() { Style::Secondary } else { Style::Primary };
        Button::new(press.to_string(), ButtonId::Press(attempt.id, press.to_string())).style(style)
    };
    let in_even_rows = |message: Message, moves: &[Press]| {
        let length = moves.len().div_ceil(moves.len().div_ceil(BUTTONS_IN_A_ROW));
        moves.chunks(length).fold(message, |message, row| message.row(row.iter().map(button)))
    };
    if nudges.is_empty() {
        return presses.chunk_by(|a, b| a.is_reverse() == b.is_reverse()).fold(message, in_even_rows);
    }
    if board.kind() == Kind::Dots {
        let (top, rest) = nudges.split_at(presses.len());
        let (middle, bottom) = rest.split_at(presses.len() - 1);
        return [&presses[..], top, middle, bottom].into_iter().fold(message, in_even_rows);
    }
    let chosen: Vec<Press> =
        presses.into_iter().chain(nudges).filter(|&press| Switch::of(press) == switch).collect();
    let setting = |&setting: &Switch| {
        let label = match setting {
            Switch::Up => "Press +",
            Switch::Down => "Press -",
            Switch::NudgeUp => "Nudge +",
            Switch::NudgeDown => "Nudge -",
        };
        let style = if setting == switch { Style::Success } else { Style::Secondary };
        Button::new(label, ButtonId::Control(attempt.id, Control::Show, setting)).style(style)
    };
    in_even_rows(message, &chosen).row(Switch::ALL.iter().map(setting))
}

pub fn type_moves(attempt: &Attempt, switch: Switch) -> Modal {
    let position = attempt.play.position();
    Modal {
        id: ButtonId::Control(attempt.id, Control::Type, switch),
        title: "Type moves".to_owned(),
        // The form hides the board on a phone.
        label: position.to_string(),
        placeholder: format!("For example: {}", look(&position).example(position.rules())),
    }
}

/// Asks which puzzle a list was for, with a button for each.
pub fn which_puzzle(choices: impl IntoIterator<Item = (Kind, ButtonId)>, costs: Costs) -> Message {
    let question = match costs.failed_list {
        Some(cost) => {
            format!("Which puzzle is that list for? One that does not solve it costs {cost} strokes.")
        }
        None => "Which puzzle is that list for? I will play it on that board, and you can undo it for free."
            .to_owned(),
    };
    let buttons = choices.into_iter().map(|(kind, id)| Button::new(kind.name(), id).primary());
    Message::text(question).row(buttons.chain([Button::new("Cancel", ButtonId::Cancel)]))
}
