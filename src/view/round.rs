//! The messages of a round: the public ones at its start and its close, and the private ones around them.

use chrono::TimeDelta;

use super::message::{Button, Card, Message, Tone, even_rows};
use super::round_terms::{RoundView, button, terms};
use super::{duel, text};
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::ids::{RoundId, UserId};
use crate::game::round::{Round, RoundState};
use crate::game::standings::{Placed, Total, winners};
use crate::request::button_id::{ButtonId, Control, RoundControl, Switch};

const MOST_ROWS: usize = 20;

pub(super) fn next_board_button(language: Language, id: RoundId) -> Button {
    button(t!(language, "button-next-board"), id, RoundControl::NextBoard).primary()
}

pub(super) fn standing_button(language: Language, id: RoundId) -> Button {
    button(t!(language, "button-standing"), id, RoundControl::Standing)
}

/// Join, and for the round's host the button that ends it.
pub(super) fn join_or_end(language: Language, id: RoundId, is_host: bool) -> impl Iterator<Item = Button> {
    let end = is_host.then(|| button(t!(language, "button-end-round"), id, RoundControl::End));
    [button(t!(language, "button-join"), id, RoundControl::Play).primary()].into_iter().chain(end)
}

/// Only a long event needs its date.
fn closing_time(round: &Round) -> String {
    if round.closes_at - round.created_at > TimeDelta::hours(1) {
        text::moment(round.closes_at)
    } else {
        text::relative(round.closes_at)
    }
}

/// The message that announces a round or invites to a duel, as it stands.
pub fn show(language: Language, view: &RoundView) -> Message {
    let RoundView { round, table, host, .. } = view;
    let host = text::name_or_former(language, host.as_ref());
    if round.opponent.is_some() {
        return duel::show(language, view);
    }
    if round.state != RoundState::Open {
        return Message::text(t!(
            language,
            if table.is_empty() { "round-nobody" } else { "round-over" },
            host = host
        ));
    }
    // Their places stay out of the channel until the close.
    let mut players = Vec::from_iter(table);
    players.sort_by_key(|row| row.record.reached_at);
    let names = text::first_few(language, players.iter().map(|row| text::name(language, &row.player)));
    let lines = [
        terms(language, round),
        t!(language, "round-open", host = host, time = closing_time(round)),
        t!(language, "round-players", count = players.len(), names = names),
    ];
    let card = Card::new(Tone::Plain, t!(language, "round-title"), lines.join("\n"))
        .footer(t!(language, "round-footer"));
    Message::from(card).row(join_or_end(language, round.id, false))
}

/// Points and time, if any board is solved.
fn figures(language: Language, total: Total) -> Option<String> {
    total.race_ms.map(|ms| format!("{} · {}", total.points, text::race_time(language, ms)))
}

/// The new message at the close. A round that nobody joined has none.
pub fn result(language: Language, view: &RoundView) -> Option<Message> {
    let RoundView { round, table, .. } = view;
    if round.opponent.is_some() {
        return Some(duel::result(language, view));
    }
    let row = |row: &Placed<Total>| {
        let name = text::short_name(language, &row.player);
        match figures(language, row.record) {
            Some(figures) => format!("`{:>2}` {name} · {figures}", row.place),
            None => format!("` –` {name} · {}", t!(language, "round-unsolved")),
        }
    };
    let winners = winners(table);
    let headline = match table.first()?.record.solves {
        0 => t!(language, "round-no-winner"),
        _ => {
            let draw = (text::NAMES_BEFORE_A_COUNT, round.closes_at.date_naive());
            let names = text::drawn_few(language, winners, draw, |row| text::name(language, &row.player));
            t!(language, "round-winners", count = winners.len(), names = names)
        }
    };
    let mut lines = vec![terms(language, round)];
    lines.extend(table.iter().take(MOST_ROWS).map(row));
    if table.len() > MOST_ROWS {
        lines.push(t!(language, "review-more", count = table.len() - MOST_ROWS));
    }
    let card = Card::new(Tone::Gold, t!(language, "round-result-title"), lines.join("\n"))
        .footer(t!(language, "table-rule-race"));
    let own = button(t!(language, "button-my-result"), round.id, RoundControl::Standing);
    Some(Message::text(headline).card(Some(card)).row([own]))
}

/// A player's place and total, and each board's score with a button that opens it.
pub fn standing(
    language: Language,
    user: UserId,
    (round, is_open): (&Round, bool),
    table: &[Placed<Total>],
    begun: &[Attempt],
) -> Message {
    let mut lines = Vec::new();
    match table.iter().find(|row| row.player.id == user) {
        Some(own) if own.record.solves > 0 => {
            let id = if is_open { "result-place" } else { "result-final-place" };
            lines.push(format!("**{}**", t!(language, id, place = own.place, solvers = table.len())));
            lines.extend(
                figures(language, own.record).map(|figures| t!(language, "round-total", figures = figures)),
            );
        }
        None if !begun.is_empty() => lines.push(t!(language, "unranked-excluded")),
        _ => {}
    }
    for (board, model) in round.scrambles.iter().enumerate() {
        let state =
            match begun.get(board).map(|attempt| (attempt.is_ranked(), &attempt.play, attempt.play.best())) {
                Some((true, play, Some(best))) => {
                    format!("{} · {}", play.points(), text::against_par(language, best.strokes - play.par()))
                }
                Some(_) => t!(language, "round-unsolved"),
                None => t!(language, "round-not-opened"),
            };
        lines.push(format!("`{:>2}` {} · {state}", board + 1, model.kind().name_in(language)));
    }
    lines.extend(is_open.then(|| format!("-# {}", t!(language, "round-closes", time = closing_time(round)))));
    let open = |(attempt, number): (&Attempt, u32)| {
        // A board that was never shown must start its clock, which only Join does.
        let id = match attempt.is_unseen() && is_open {
            true => ButtonId::Round(round.id, RoundControl::Play),
            false => ButtonId::Control(attempt.id, Control::Back, Switch::default()),
        };
        Button::new(t!(language, "button-board", number = number), id)
    };
    let mut message = Message::from(Card::new(Tone::Plain, t!(language, "round-title"), lines.join("\n")));
    message.rows = even_rows(&Vec::from_iter(begun.iter().zip(1..).map(open)));
    let has_next = is_open && begun.len() < round.scrambles.len();
    message.row(has_next.then(|| next_board_button(language, round.id)))
}

pub fn started(language: Language, round: &Round) -> Message {
    match round.opponent {
        None => Message::text(t!(language, "round-started", time = closing_time(round)))
            .row(join_or_end(language, round.id, true)),
        Some(_) => duel::sent(language, round.id),
    }
}

pub fn ended(language: Language) -> Message {
    Message::text(t!(language, "round-ended"))
}
