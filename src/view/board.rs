//! The private board on which an attempt is played.

use super::controls;
use super::message::{Button, Link, Message, Style};
use super::puzzles::look;
use super::tiles::Tile;
use super::ui::Ui;
use super::{climb, division, lessons, text};
use crate::catalogue::{Language, t};
use crate::game::attempt::{Attempt, Struck};
use crate::game::contest::Contest;
use crate::game::costs::{PENALTY_STROKES, Tries};
use crate::game::division::Move;
use crate::game::lessons::Lesson;
use crate::game::play::{Hint, MAX_MOVES_IN_A_TRY, Play};
use crate::game::{Keyed, day};
use crate::puzzle::{Board, Moves, Position};
use crate::request::button_id::{ButtonId, Control, Switch};

/// Equal moves in a row are written as one, and count as one here.
const RECENT_MOVES: usize = 5;
/// A heading enlarges its emoji. Lines of more tiles than this get a smaller one, to fit a phone.
const MOST_LARGE_TILES: usize = 7;

/// What a screen says besides the attempt's state.
#[derive(Clone, Copy, Debug, Default)]
pub enum Note {
    #[default]
    None,
    /// This is the member's first board ever.
    Welcome,
    /// What has happened since their last Play: a streak ended, of which this was their best, or they changed division.
    News {
        ended_streak: Option<u32>,
        moved: Option<Move>,
    },
    /// The board needs what this lesson teaches, which the member has not done.
    NewIdea(Lesson),
    /// A typed list solved nothing, and would have led here.
    Missed(Position),
    /// A typed list was played, and did not solve the board.
    ListPlayed,
    /// A move was refused, as the try has as many as it may.
    TryIsFull,
    /// The best result so far, asked for during a later try.
    Result,
    AskHint,
    AskGiveUp,
    /// The review of an attempt that has ended.
    Details,
}

/// What a board shows that is not stored with its attempt.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardState {
    pub note: Note,
    pub switch: Switch,
}

impl BoardState {
    /// Sets the switch so that the move which a hint names is on the buttons.
    pub fn following_hint(play: &Play, switch: Switch) -> Self {
        Self { note: Note::None, switch: play.hint().map_or(switch, |hint| Switch::of(hint.next)) }
    }
}

pub(super) fn title(language: Language, attempt: &Attempt) -> String {
    contest_title(language, attempt.contest, attempt.play.board())
}

pub(super) fn contest_title(language: Language, contest: Contest, board: Board) -> String {
    let puzzle = board.kind().name_in(language);
    match contest {
        Contest::Daily { date, .. } => format!("{puzzle} · {}", text::short_day(language, date)),
        Contest::Round { is_duel: true, .. } => t!(language, "title-duel", puzzle = puzzle),
        Contest::Round { board, boards, .. } => {
            t!(language, "title-round", puzzle = puzzle, board = board + 1, boards = boards)
        }
        Contest::Practice(level) => {
            t!(
                language,
                "title-practice",
                puzzle = puzzle,
                level = t!(language, "level", level = level.key())
            )
        }
        Contest::Climb(level) => t!(language, "title-climb", puzzle = puzzle, level = level.number()),
        Contest::PastDaily { date, number } => {
            let (date, unranked) = (text::short_day(language, date), t!(language, "share-unranked"));
            format!("{puzzle} · {} · {date} · {unranked}", day::name(number))
        }
        Contest::OwnPosition => t!(language, "title-own-position", puzzle = puzzle),
        Contest::Lesson(which) => lessons::title(language, which, board.rules()),
    }
}

/// Why an attempt in a ranked contest does not count, if it does not.
pub(super) fn unranked_line(language: Language, attempt: &Attempt) -> Option<String> {
    let key = attempt.unranked.map(Keyed::key).or(attempt.struck.map(Keyed::key))?;
    Some(t!(language, &format!("unranked-{key}")))
}

/// The same for all to read. What an admin has done about one member is told only to them.
pub(super) fn unranked_line_in_public(language: Language, attempt: &Attempt) -> Option<String> {
    match attempt.struck {
        Some(Struck::Removed | Struck::Excluded) => Some(t!(language, "unranked-in-public")),
        _ => unranked_line(language, attempt),
    }
}

/// `link` is the address of the same board in a browser.
pub fn show(
    ui: &Ui,
    attempt: &Attempt,
    state: BoardState,
    is_coaching_held_back: bool,
    link: Option<String>,
) -> Message {
    let link = link.map(|url| Link { label: t!(ui.language, "button-web"), url });
    let has_passing_words = attempt.play.hint().is_some() || !matches!(state.note, Note::None);
    ui.board(attempt.play.position(), |ui| {
        let mut board = draw(ui, attempt, state, is_coaching_held_back).with_link(link.clone());
        // The link comes back with the next move, which is better than a board that changes its tiles meanwhile.
        if has_passing_words && !board.text_fits() {
            board.remove_link();
        }
        board
    })
}

fn draw(
    ui: &Ui,
    attempt: &Attempt,
    BoardState { note, switch }: BoardState,
    is_coaching_held_back: bool,
) -> Message {
    let is_coached = attempt.policy().coached && !is_coaching_held_back;
    let (language, play) = (ui.language, &attempt.play);
    let position = play.position();
    let remark = remark(language, attempt, note);
    // The working gives the answer, so only a coached board may show it. Its quote runs to the end of the text,
    // so it gives way to a question. On a phone it also needs the room of large tiles and of the moves played.
    let shows_working =
        attempt.shows_working && attempt.policy().has_working && is_coached && remark.is_none();
    let mut lines = vec![match attempt.contest {
        Contest::Lesson(which) => lessons::task(language, which, position.rules()),
        _ => format!("-# {}", look(&position).instructions(ui, position.rules(), switch)),
    }];
    for tiles in look(&position).tiles(ui, play.last_move()) {
        lines.push(line_of_tiles(ui, tiles, shows_working));
    }
    lines.push(score(language, play, is_coached));
    lines.extend(look(&position).aid(language).map(|aid| format!("-# {aid}")));
    lines.push(format!("-# `{position}`"));
    match note {
        Note::Welcome => lines.push(t!(language, "board-welcome")),
        Note::News { ended_streak, moved } => {
            lines.extend(ended_streak.map(|best| t!(language, "board-streak-ended", count = best)));
            lines.extend(moved.map(|moved| division::moved(language, moved)));
        }
        Note::NewIdea(lesson) => {
            lines.push(t!(language, "climb-new-idea", name = lessons::name(language, lesson)))
        }
        _ if shows_working => {}
        // A hint has moved the buttons already, and on a phone it needs the room of the empty line of moves.
        _ if play.hint().is_some() && play.last_move().is_none() => {}
        _ => lines.push(played(ui, play)),
    }
    if is_coaching_held_back {
        lines.push(format!("-# {}", t!(language, "board-coaching-held-back")));
    }
    if attempt.policy().timed && attempt.is_ranked() {
        lines.push(format!("-# {}", clock_line(language, attempt)));
    }
    lines.extend(climb::goal(language, attempt).map(|goal| format!("-# {goal}")));
    lines.extend(unranked_line(language, attempt));
    // The working says more than a hint.
    if shows_working {
        lines.push(format!(">>> {}", lessons::working(language, position)));
    } else {
        lines.extend(play.hint().map(|hint| hint_line(language, play, hint)));
    }
    lines.extend(remark.map(|remark| format!("\n{remark}")));

    // Only in a message's content do headings enlarge emoji everywhere, and a member may have turned embeds off.
    let message = Message::text(format!("**{}**\n{}", title(language, attempt), lines.join("\n")));
    let control = |label, control| controls::button(attempt, label, control, switch);
    let back = || control(t!(language, "button-keep-playing"), Control::Back);
    let offer =
        |id, lesson| Some(Button::new(t!(language, id), ButtonId::Lesson(lesson)).style(Style::Success));
    let offer = match note {
        Note::Welcome => offer("button-start", Lesson::first(attempt.kind(), position.rules())),
        Note::NewIdea(lesson) => offer("button-its-lesson", lesson),
        _ => None,
    };
    match note {
        Note::AskHint => {
            message.row([control(t!(language, "button-take-hint"), Control::Hint).primary(), back()])
        }
        Note::AskGiveUp => message.row([
            control(controls::give_up_labels(language, play).1, Control::GiveUp).style(Style::Danger),
            back(),
        ]),
        _ => Message { rows: controls::rows(ui, attempt, switch, offer), ..message },
    }
}

pub(super) fn clock_line(language: Language, attempt: &Attempt) -> String {
    let Contest::Round { is_duel, closes_at, .. } = attempt.contest else {
        return t!(language, "board-clock");
    };
    let time = text::relative(closes_at);
    if !is_duel {
        return t!(language, "board-clock-round", time = time);
    }
    t!(
        language,
        "board-clock-duel",
        name = text::name_or_former(language, attempt.opponent.as_ref()),
        time = time
    )
}

fn line_of_tiles(ui: &Ui, tiles: Vec<Tile>, is_small: bool) -> String {
    format!("{} {}", if is_small || tiles.len() > MOST_LARGE_TILES { "###" } else { "##" }, ui.tiles(tiles))
}

/// What stays of a board above its result: its title, and its face if it is solved.
pub(super) fn finished(ui: &Ui, attempt: &Attempt) -> Message {
    let position = attempt.play.position();
    ui.board(position, |ui| {
        let face = if position.is_solved() { look(&position).face(ui) } else { Vec::new() };
        let lines: String =
            face.into_iter().map(|tiles| format!("\n{}", line_of_tiles(ui, tiles, true))).collect();
        Message::text(format!("**{}**{lines}", title(ui.language, attempt)))
    })
}

fn score(language: Language, play: &Play, is_coached: bool) -> String {
    let mut parts = vec![t!(language, "board-strokes", strokes = play.strokes(), par = play.par())];
    if is_coached && let Ok(solution) = play.position().solve() {
        parts.push(t!(language, "board-to-go", count = solution.par()));
    }
    parts.extend(play.best().map(|best| t!(language, "board-best", strokes = best.strokes)));
    parts.join(" · ")
}

/// The line is there from the start, so that the first press does not move the buttons under a thumb.
fn played(ui: &Ui, play: &Play) -> String {
    let Some(last) = play.last_move() else { return t!(ui.language, "board-played-nothing") };
    let all = text::unbroken(Moves::from_iter(play.standing_presses()));
    let moves = match all.rmatch_indices(' ').nth(RECENT_MOVES - 1) {
        Some((gap, _)) => format!("…{}", &all[gap..]),
        None => all,
    };
    let line = t!(ui.language, "board-played", moves = moves);
    if ui.has_tiles() { line } else { format!("{line}\n-# {}", look(&last.0).last_move(ui.language, last)) }
}

fn remark(language: Language, attempt: &Attempt, note: Note) -> Option<String> {
    let (play, cost) = (&attempt.play, PENALTY_STROKES);
    Some(match note {
        Note::None | Note::Welcome | Note::News { .. } | Note::NewIdea(_) | Note::Details | Note::Result => {
            return None;
        }
        Note::ListPlayed => t!(language, "board-list-played"),
        Note::TryIsFull => t!(language, "board-try-is-full", limit = MAX_MOVES_IN_A_TRY),
        Note::Missed(end) => t!(language, "board-missed", cost = cost, position = end.to_string()),
        Note::AskHint if !play.can_improve_after(cost) => t!(language, "ask-hint-ends", cost = cost),
        Note::AskHint if play.costs().tries == Tries::Best => t!(language, "ask-hint-tries", cost = cost),
        Note::AskHint => t!(language, "ask-hint", cost = cost),
        Note::AskGiveUp => give_up_question(language, attempt),
    })
}

pub(super) fn give_up_question(language: Language, attempt: &Attempt) -> String {
    match (attempt.play.costs().tries, attempt.policy().ranked) {
        _ if matches!(attempt.contest, Contest::Climb(level) if level.number() > 1) => {
            t!(language, "ask-answer-climb")
        }
        _ if attempt.contest.is_duel() && attempt.is_ranked() && attempt.play.best().is_none() => {
            t!(language, "ask-forfeit")
        }
        (Tries::One, false) => t!(language, "ask-give-up-practice"),
        (Tries::One, true) => t!(language, "ask-give-up"),
        (Tries::Best, false) => t!(language, "ask-answer-practice"),
        (Tries::Best, true) if attempt.play.best().is_some() => t!(language, "ask-answer-solved"),
        (Tries::Best, true) => t!(language, "ask-answer"),
    }
}

/// The reason is about the position on which the move is to be made, so it waits until that is on the board.
fn hint_line(language: Language, play: &Play, Hint { undo, next }: Hint) -> String {
    let (kind, name) = (if next.is_nudge() { "nudge" } else { "press" }, next.to_string());
    if undo > 0 {
        return t!(language, "hint-undo", kind = kind, count = undo, move = name);
    }
    format!(
        "{} {}",
        t!(language, "hint", kind = kind, move = name),
        lessons::hint_reason(language, play.position(), next)
    )
}
