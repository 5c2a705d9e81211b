//! The end of a try: the solved board, the result and the next step.

use super::board::{self, Note};
use super::duel::{self, DuelResult};
use super::message::{Button, Card, Message, Style, Tone};
use super::ui::Ui;
use super::{climb, controls, division, lessons, post, review, round, text};
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::climb::Climber;
use crate::game::contest::Contest;
use crate::game::costs::Tries;
use crate::game::division::DivisionPlace;
use crate::game::ladder::Level;
use crate::game::lessons::{Lesson, offer};
use crate::game::play::{End, MAX_STROKES, Play};
use crate::game::streak::StreakNews;
use crate::game::{Date, Keyed, Time};
use crate::puzzle::{Kind, Rules};
use crate::request::button_id::{ButtonId, Control, Switch};

/// What the store knows about a result beyond the attempt itself.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    /// The place among that puzzle's solvers so far, and their number.
    pub place: Option<(u32, u32)>,
    /// Takes the place of that in a week with divisions.
    pub division: Option<DivisionPlace>,
    /// After a lesson or a board that climbs, the member's level on its puzzle.
    pub climber: Option<Climber>,
    /// What the day made of the player's streak, if the attempt counts.
    pub streak: Option<StreakNews>,
    pub can_share: bool,
    pub can_discuss: bool,
    /// The open dailies that the player has yet to solve or, after a lesson, can still better.
    pub still_to_play: Vec<(Date, Kind)>,
    /// The attempt is in a round that has another board for the player.
    pub has_next_board: bool,
    /// The latest that the attempt's round can close, if it is still open.
    pub round_closes_at: Option<Time>,
    /// How the attempt's duel ended, if it has.
    pub duel_result: Option<DuelResult>,
    /// The attempt's contest has closed, so its place is final.
    pub has_closed: bool,
    /// The attempt is on a practice board whose position could give a ranked one away.
    pub is_coaching_held_back: bool,
}

/// "12 strokes, par 10 (+2) · 83 points".
pub(super) fn score(language: Language, attempt: &Attempt) -> String {
    score_with(language, attempt, Some(text::points(language, attempt.play.points())))
}

pub(super) fn score_without_points(language: Language, attempt: &Attempt) -> String {
    score_with(language, attempt, None)
}

fn score_with(language: Language, attempt: &Attempt, points: Option<String>) -> String {
    let play = &attempt.play;
    let (par, limit) = (play.par(), MAX_STROKES);
    let Some(best) = play.best() else {
        return match (play.end(), play.costs().tries) {
            (Some(End::GaveUp), Tries::One) => {
                t!(language, "score-gave-up", strokes = play.strokes(), par = par)
            }
            (_, Tries::Best) => t!(language, "score-saw-answer", par = par),
            (_, Tries::One) => t!(language, "score-out-of-strokes", limit = limit, par = par),
        };
    };
    let mut score = t!(language, "score", strokes = best.strokes, par = par);
    if !play.is_at_par() {
        score += &format!(" (+{})", best.strokes - par);
    }
    if attempt.counts() {
        score.extend(points.map(|points| format!(" · {points}")));
        score.extend(attempt.race_ms().map(|ms| format!(" · {}", text::race_time(language, ms))));
    }
    score
}

/// Says so if the try that has just been finished was worse than the best.
pub(super) fn worse_try(language: Language, play: &Play) -> Option<String> {
    let is_worse = play.position().is_solved() && play.strokes() > play.best()?.strokes;
    is_worse.then(|| t!(language, "result-worse-try", strokes = play.strokes()))
}

pub(super) fn verdict(language: Language, play: &Play) -> (Tone, String) {
    match play.best() {
        Some(_) if play.is_at_par() => (Tone::Gold, t!(language, "result-par")),
        Some(_) => (Tone::Good, t!(language, "result-solved")),
        None => (Tone::Quiet, t!(language, "result-unsolved")),
    }
}

/// Why a player who has solved above par can or cannot try again.
pub(super) fn outlook(language: Language, play: &Play) -> Option<String> {
    let best = play.best().filter(|_| play.costs().tries == Tries::Best && !play.is_at_par())?;
    Some(match play.end() {
        None => t!(language, "result-can-save", count = best.strokes - play.par() - play.hint_strokes()),
        Some(End::Solved) => t!(language, "result-hints-limit"),
        Some(End::Closed) => t!(language, "result-closed"),
        Some(End::GaveUp | End::OutOfStrokes) => return None,
    })
}

pub(super) fn place(language: Language, circumstances: &Circumstances) -> Option<String> {
    let id = if circumstances.has_closed { "result-final-place" } else { "result-place" };
    let in_division = circumstances.division.as_ref().map(|own| division::place(language, own));
    in_division.or(circumstances.place.map(|(place, of)| t!(language, id, place = place, solvers = of)))
}

pub(super) fn streak(language: Language, circumstances: &Circumstances) -> Option<String> {
    let news = circumstances.streak?;
    let count = news.length;
    Some(match (news.is_round_number(), news.is_personal_best) {
        (true, true) => t!(language, "result-streak-round-best", count = count),
        (true, false) => t!(language, "result-streak-round", count = count),
        (false, true) => t!(language, "result-streak-best", count = count),
        (false, false) => t!(language, "result-streak", count = count),
    })
}

/// The result of a try. The mistake and the details give par away, so they wait until the attempt has ended.
pub fn show(ui: &Ui, attempt: &Attempt, note: Note, circumstances: &Circumstances) -> Message {
    let (language, play) = (ui.language, &attempt.play);
    let has_ended = play.end().is_some();
    let back = || control(attempt, t!(language, "back"), Control::Back);
    if has_ended
        && matches!(note, Note::Details)
        && let Some(details) = review::card(language, play)
    {
        return Message::from(details).row([back()]);
    }

    let (tone, verdict) = verdict(language, play);
    let mut lines = vec![score(language, attempt)];
    let (place, streak) = (place(language, circumstances), streak(language, circumstances));
    match &circumstances.division {
        Some(own) => lines.extend([place, division::gap(language, own), streak].into_iter().flatten()),
        None => lines
            .extend(place.into_iter().chain(streak).reduce(|place, streak| format!("{place} · {streak}"))),
    }
    lines.extend(climb::outcome(language, attempt, circumstances.climber));
    lines.extend(worse_try(language, play));
    lines.extend(match circumstances.duel_result {
        Some(result) => {
            Some(result.in_words(language, text::name_or_former(language, attempt.opponent.as_ref())))
        }
        None => outlook(language, play),
    });
    lines.extend(circumstances.round_closes_at.map(|time| match attempt.contest.is_duel() && has_ended {
        true => t!(language, "result-duel-waits", time = text::relative(time)),
        false => format!("-# {}", board::clock_line(language, attempt)),
    }));
    lines.extend(board::unranked_line(language, attempt));
    if has_ended && !play.is_at_par() {
        lines.extend(review::summary(language, play).map(|summary| format!("\n{summary}")));
    }
    if let Contest::Lesson(which) = attempt.contest {
        lines.push(format!("\n{}", lessons::closing_line(language, which, play)));
    }
    let card = |lines: Vec<String>| {
        board::finished(ui, attempt).card(Some(Card::new(tone, verdict, lines.join("\n"))))
    };

    let (ask, confirm) = controls::give_up_labels(language, play);
    if !has_ended && matches!(note, Note::AskGiveUp) {
        lines.push(format!("\n{}", board::give_up_question(language, attempt)));
        return card(lines).row([control(attempt, confirm, Control::GiveUp).style(Style::Danger), back()]);
    }
    let mut next = next_steps(language, attempt, circumstances);
    // One button stands out, as the next step.
    let has_next_step = next.iter().any(|button| button.style != Style::Secondary);
    let mut about_this_board = match has_ended {
        true => vec![control(attempt, t!(language, "button-details"), Control::Details)],
        false => vec![
            control(attempt, t!(language, "button-retry"), Control::Retry).chosen(!has_next_step),
            // The score stands either way, and in a duel the other player is waiting for it.
            match attempt.contest.is_duel() {
                true => control(attempt, t!(language, "button-done"), Control::GiveUp),
                false => control(attempt, ask, Control::AskGiveUp),
            },
        ],
    };
    about_this_board.extend(lesson_offer(language, attempt));
    // One button does not need a row to itself.
    if about_this_board.len() == 1 {
        next.append(&mut about_this_board);
    }
    card(lines).row(about_this_board).row(next)
}

fn control(attempt: &Attempt, label: String, control: Control) -> Button {
    controls::button(attempt, label, control, Switch::default())
}

fn lesson_offer(language: Language, attempt: &Attempt) -> Option<Button> {
    if matches!(attempt.contest, Contest::Lesson(_)) {
        return None;
    }
    let which = offer::lesson_for(&attempt.play)?;
    Some(Button::new(
        t!(language, "button-lesson", name = lessons::name(language, which)),
        ButtonId::Lesson(which),
    ))
}

fn next_steps(language: Language, attempt: &Attempt, circumstances: &Circumstances) -> Vec<Button> {
    let (kind, rules) = (attempt.kind(), attempt.play.board().rules());
    let practice = |label, level| Button::new(label, ButtonId::Practice(kind, level, rules));
    let practise = || match rules {
        Rules::Nudge => climb::button(t!(language, "button-practise"), kind),
        Rules::Classic => practice(t!(language, "button-practise"), Level::Monday),
    };
    let play = |&(date, kind): &(Date, Kind)| post::play_button(language, date, kind);
    match attempt.contest {
        Contest::Daily { date, .. } => {
            let mut buttons: Vec<Button> = circumstances.still_to_play.iter().map(play).collect();
            let has_more_to_play = !buttons.is_empty();
            if circumstances.can_share {
                let share = control(attempt, t!(language, "button-share"), Control::Share);
                buttons.push(share.chosen(!has_more_to_play && attempt.play.end().is_some()));
            }
            if circumstances.can_discuss {
                buttons.push(control(attempt, t!(language, "button-discuss"), Control::Discuss));
            }
            // Until the day is done, Discuss takes the leaderboard's room.
            if !(has_more_to_play && circumstances.can_discuss) {
                buttons.push(match circumstances.division {
                    Some(_) => Button::new(t!(language, "button-division"), ButtonId::MyDivision(date)),
                    None => post::leaderboard_button(language, date),
                });
            }
            if circumstances.has_closed {
                let again =
                    Button::new(t!(language, "button-practise-it"), ButtonId::PracticeDaily { date, kind });
                buttons.push(again.chosen(!circumstances.can_share));
            }
            buttons
        }
        Contest::PastDaily { date, .. } => vec![
            Button::new(t!(language, "button-my-day"), ButtonId::PastDay(date)).primary(),
            practice(t!(language, "button-another"), Level::of(date)),
        ],
        Contest::OwnPosition => vec![practise().primary()],
        Contest::Climb(_) => {
            vec![climb::button(t!(language, "button-next"), kind).chosen(attempt.play.end().is_some())]
        }
        Contest::Round { id, is_duel: true, .. } => {
            Vec::from_iter(circumstances.duel_result.map(|_| duel::rematch_button(language, id)))
        }
        Contest::Round { id, .. } => {
            let next = circumstances.has_next_board.then(|| round::next_board_button(language, id));
            next.into_iter().chain([round::standing_button(language, id)]).collect()
        }
        Contest::Practice(level) => {
            let harder = level.next().map(|next| {
                practice(
                    t!(language, "button-harder", level = t!(language, "level", level = next.key())),
                    next,
                )
            });
            [practice(t!(language, "button-another"), level).primary()].into_iter().chain(harder).collect()
        }
        Contest::Lesson(which) => {
            let mut buttons = match which.next(rules) {
                Some(next) => {
                    vec![Button::new(t!(language, "button-next-lesson"), ButtonId::Lesson(next)).primary()]
                }
                None => {
                    let course = |&other: &Kind| {
                        let label = t!(language, "button-next-course", puzzle = other.name_in(language));
                        Button::new(label, ButtonId::Lesson(Lesson::first(other, rules))).primary()
                    };
                    let others = Kind::ALL.iter().filter(|&&other| other != kind).map(course);
                    others.chain([practise()]).collect()
                }
            };
            buttons.push(Button::new(t!(language, "button-lesson-again"), ButtonId::TryLesson(which)));
            // A member who was offered the lesson at their level goes back to that.
            let level =
                circumstances.climber.map(|it| it.level).filter(|it| it.new_lesson(kind) == Some(which));
            if let Some(level) = level {
                let back = climb::button(t!(language, "climb-level", level = level.number()), kind);
                buttons.retain(|button| button.id != back.id);
                buttons.push(back.style(Style::Success));
                return buttons;
            }
            let daily = circumstances.still_to_play.iter().find(|daily| daily.1 == kind);
            let style = if which.leads_to_daily(rules) { Style::Success } else { Style::Secondary };
            buttons.extend(daily.map(|daily| play(daily).style(style)));
            buttons
        }
    }
}
