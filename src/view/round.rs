//! The public message of a round or duel, from its start to its result, and the private answers around it.

use chrono::TimeDelta;

use super::message::{Button, Card, Message, Ping, Style, Tone};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::ids::{Participant, RoundId};
use crate::game::player::Player;
use crate::game::rating::DuelOutcome;
use crate::game::round::{self, Round, RoundState};
use crate::game::standings::{Placed, Total};
use crate::request::button_id::{ButtonId, RoundControl};

const MOST_ROWS: usize = 20;

/// All that a round's message shows.
pub struct RoundView {
    pub round: Round,
    pub table: Vec<Placed<Total>>,
    /// The host and the opponent, where their names are known.
    pub host: Option<Player>,
    pub opponent: Option<Player>,
    /// For a duel that was rated, the host's and the opponent's rating before and after it.
    pub ratings: Option<[(u32, u32); 2]>,
}

pub(super) fn button(label: String, id: RoundId, control: RoundControl) -> Button {
    Button::new(label, ButtonId::Round(id, control))
}

fn name(language: Language, player: Option<&Player>) -> String {
    player.map_or_else(|| t!(language, "former-member"), |player| text::name(language, player))
}

/// The puzzle, its level and each board's par.
fn terms(language: Language, round: &Round) -> String {
    let pars: Vec<String> = round.scrambles.iter().map(|scramble| scramble.par.to_string()).collect();
    t!(
        language,
        "round-terms",
        puzzle = round.scrambles[0].kind().name_in(language),
        level = t!(language, "level", level = round.level.key()),
        count = pars.len(),
        pars = pars.join(" + ")
    )
}

/// Only a long event needs its date.
fn closing_time(round: &Round) -> String {
    if round.closes_at - round.created_at > TimeDelta::hours(1) {
        text::moment(round.closes_at)
    } else {
        text::relative(round.closes_at)
    }
}

pub fn show(language: Language, view: &RoundView) -> Message {
    if view.round.opponent.is_some() { duel(language, view) } else { open_round(language, view) }
}

fn open_round(language: Language, RoundView { round, table, host, .. }: &RoundView) -> Message {
    let mut lines = vec![terms(language, round)];
    if round.state == RoundState::Open {
        let mut players: Vec<&Player> = table.iter().map(|row| &row.player).collect();
        // Their places stay hidden until the close.
        players.sort_by_key(|player| player.id);
        let names = text::first_few(language, players.iter().map(|player| text::name(language, player)));
        lines.push(t!(
            language,
            "round-open",
            host = name(language, host.as_ref()),
            time = closing_time(round)
        ));
        lines.push(t!(language, "round-players", count = players.len(), names = names));
        let card = Card::new(Tone::Plain, t!(language, "round-title"), lines.join("\n"))
            .footer(t!(language, "round-footer"));
        return Message::from(card)
            .row([button(t!(language, "button-join"), round.id, RoundControl::Play).primary()]);
    }
    let row = |row: &Placed<Total>| {
        let (place, figures) = match row.record.race_ms {
            Some(ms) => {
                (row.place.to_string(), format!("{} · {}", row.record.points, text::race_time(language, ms)))
            }
            None => ("–".to_owned(), t!(language, "round-unsolved")),
        };
        format!("`{place:>2}` {} · {figures}", text::short_name(language, &row.player))
    };
    lines.extend(table.iter().take(MOST_ROWS).map(row));
    if table.len() > MOST_ROWS {
        lines.push(t!(language, "review-more", count = table.len() - MOST_ROWS));
    }
    if table.is_empty() {
        lines.push(t!(language, "round-nobody"));
    }
    let card = Card::new(Tone::Gold, t!(language, "round-result-title"), lines.join("\n"))
        .footer(t!(language, "table-rule-race"));
    Message::from(card).row([button(t!(language, "button-my-result"), round.id, RoundControl::Play)])
}

fn duel(language: Language, view: &RoundView) -> Message {
    let round = &view.round;
    let (host, opponent) = (name(language, view.host.as_ref()), name(language, view.opponent.as_ref()));
    let control = |label, control| button(label, round.id, control);
    let card = |tone, line: String| {
        Message::from(Card::new(
            tone,
            t!(language, "duel-title"),
            format!("{}\n{line}", terms(language, round)),
        ))
    };
    match round.state {
        RoundState::Invited => {
            let invited = round.opponent.and_then(Participant::member);
            let text = t!(
                language,
                "duel-invitation",
                opponent = invited.map_or(opponent, |user| format!("<@{user}>")),
                host = host
            );
            Message {
                text,
                ping: invited.map(Ping::User),
                ..card(Tone::Plain, t!(language, "duel-invited", time = text::relative(round.closes_at)))
            }
            .row([
                control(t!(language, "button-accept"), RoundControl::Accept).style(Style::Success),
                control(t!(language, "button-decline"), RoundControl::Decline),
            ])
        }
        RoundState::Open => card(
            Tone::Plain,
            t!(
                language,
                "duel-open",
                host = host,
                opponent = opponent,
                time = text::relative(round.closes_at)
            ),
        )
        .row([control(t!(language, "button-play-now"), RoundControl::Play).primary()]),
        RoundState::Declined => card(Tone::Quiet, t!(language, "duel-declined", host = host)),
        RoundState::Lapsed => card(Tone::Quiet, t!(language, "duel-lapsed", host = host)),
        RoundState::Closed => card(Tone::Gold, duel_result(language, view, [host, opponent])).row([
            control(t!(language, "button-rematch"), RoundControl::Rematch).primary(),
            control(t!(language, "button-my-result"), RoundControl::Play),
        ]),
    }
}

fn duel_result(
    language: Language,
    RoundView { round, table, ratings, .. }: &RoundView,
    names: [String; 2],
) -> String {
    let total_of = |side| {
        table
            .iter()
            .find(|row| Some(Participant::Member(row.player.id)) == side)
            .map(|row| row.record)
            .unwrap_or_default()
    };
    let totals = [Some(round.host), round.opponent].map(total_of);
    let outcome = round::duel_outcome(totals[0], totals[1]);
    let mut lines = vec![match outcome {
        Some(DuelOutcome::Win) => t!(language, "duel-winner", name = names[0].as_str()),
        Some(DuelOutcome::Loss) => t!(language, "duel-winner", name = names[1].as_str()),
        Some(DuelOutcome::Draw) => t!(language, "duel-draw"),
        None => t!(language, "duel-unfinished"),
    }];
    for (side, (name, total)) in names.iter().zip(totals).enumerate() {
        let figures = match total.race_ms {
            Some(ms) => {
                t!(language, "duel-solve", strokes = total.strokes, time = text::race_time(language, ms))
            }
            None => t!(language, "round-unsolved"),
        };
        lines.push(format!("{name} · {figures}"));
        lines.extend(ratings.map(|ratings| {
            format!("-# {}", t!(language, "duel-rating", before = ratings[side].0, after = ratings[side].1))
        }));
    }
    if ratings.is_none() && outcome.is_some() {
        lines.push(format!(
            "-# {}",
            if round.disrupted { t!(language, "duel-disrupted") } else { t!(language, "duel-unrated") }
        ));
    }
    lines.join("\n")
}

pub fn started(language: Language, round: &Round) -> Message {
    match round.opponent {
        None => Message::text(t!(language, "round-started", time = closing_time(round))).row([button(
            t!(language, "button-join"),
            round.id,
            RoundControl::Play,
        )
        .primary()]),
        Some(_) => Message::text(t!(language, "duel-sent")).row([
            button(t!(language, "button-play-now"), round.id, RoundControl::Play).primary(),
            button(t!(language, "button-withdraw"), round.id, RoundControl::Decline),
        ]),
    }
}

pub fn declined(language: Language) -> Message {
    Message::text(t!(language, "duel-off"))
}

pub fn ended(language: Language) -> Message {
    Message::text(t!(language, "round-ended"))
}
