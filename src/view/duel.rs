//! The three public messages of a duel, and what its players are told in private.

use super::message::{Button, Card, Message, Ping, Style, Tone};
use super::round_terms::{RoundView, button, terms};
use super::text;
use crate::catalogue::{Language, t};
use crate::game::Keyed;
use crate::game::duel::{MOST_OPEN, Side, Unrated};
use crate::game::ids::{Participant, RoundId, UserId};
use crate::game::player::Player;
use crate::game::rating::DuelOutcome;
use crate::game::round::{Round, RoundState};
use crate::request::button_id::RoundControl;

fn mention(language: Language, side: Option<Participant>) -> String {
    side.and_then(Participant::member)
        .map_or_else(|| t!(language, "former-member"), |user| format!("<@{user}>"))
}

/// No name is kept of an invited member who has never played, so they are mentioned, which pings only if allowed.
fn name(language: Language, side: Option<Participant>, player: Option<&Player>) -> String {
    player.map_or_else(|| mention(language, side), |player| text::name(language, player))
}

fn names(language: Language, RoundView { round, host, opponent, .. }: &RoundView) -> [String; 2] {
    [name(language, Some(round.host), host.as_ref()), name(language, round.opponent, opponent.as_ref())]
}

fn pinging(sides: &[Option<Participant>], text: String) -> Message {
    let users = sides.iter().filter_map(|side| side.and_then(Participant::member)).collect();
    Message { ping: Some(Ping::Users(users)), ..Message::text(text) }
}

pub(super) fn rematch_button(language: Language, id: RoundId) -> Button {
    button(t!(language, "button-rematch"), id, RoundControl::Rematch).primary()
}

/// The invitation, as it stands.
pub(super) fn show(language: Language, view: &RoundView) -> Message {
    let (round, [host, opponent]) = (&view.round, names(language, view));
    let control = |id, control| button(t!(language, id), round.id, control);
    let time = text::relative(round.closes_at);
    let card = |state: String| {
        let rules = round.is_apart.then(|| t!(language, "duel-rules"));
        let stakes = round.is_apart.then(|| {
            t!(language, if round.unrated.is_some() { "duel-unrated-friendly" } else { "duel-rated" })
        });
        let lines = [Some(terms(language, round)), stakes, Some(state)].into_iter().flatten();
        Some(
            Card::new(Tone::Plain, t!(language, "duel-title"), Vec::from_iter(lines).join("\n"))
                .footer(rules.unwrap_or_default()),
        )
    };
    let ending = match round.state {
        RoundState::Invited => {
            let text =
                t!(language, "duel-invitation", opponent = mention(language, round.opponent), host = host);
            return pinging(&[round.opponent], text)
                .card(card(t!(language, "duel-invited", time = time)))
                .row([
                    control("button-accept", RoundControl::Accept).style(Style::Success),
                    control("button-decline", RoundControl::Decline),
                ]);
        }
        RoundState::Open => {
            return Message::default()
                .card(card(t!(language, "duel-open", host = host, opponent = opponent, time = time)))
                .row([control("button-play-now", RoundControl::Play).primary()]);
        }
        RoundState::Declined => "duel-declined",
        RoundState::Withdrawn => "duel-withdrawn",
        RoundState::Lapsed => "duel-lapsed",
        RoundState::Closed => "duel-over",
    };
    Message::text(t!(language, ending, host = host, opponent = opponent))
}

/// Tells the challenger that the duel is on.
pub fn accepted(language: Language, view: &RoundView) -> Message {
    let (round, [_, opponent]) = (&view.round, names(language, view));
    let (host, time) = (mention(language, Some(round.host)), text::relative(round.closes_at));
    pinging(&[Some(round.host)], t!(language, "duel-accepted", host = host, opponent = opponent, time = time))
        .row([button(t!(language, "button-play-now"), round.id, RoundControl::Start).primary()])
}

pub(super) fn result(language: Language, view: &RoundView) -> Message {
    let (RoundView { round, sides, ratings, .. }, names) = (view, names(language, view));
    let verdict = match round.outcome {
        Some(DuelOutcome::Win) => t!(language, "duel-winner", name = names[0].as_str()),
        Some(DuelOutcome::Loss) => t!(language, "duel-winner", name = names[1].as_str()),
        Some(DuelOutcome::Draw) => t!(language, "duel-draw"),
        None => t!(language, "duel-unfinished"),
    };
    let players = [Some(round.host), round.opponent];
    let mut lines = vec![terms(language, round)];
    for (at, &Side { has_opened, best, .. }) in sides.iter().enumerate() {
        let figures = match best {
            Some(best) => Some(t!(
                language,
                "duel-solve",
                strokes = best.strokes,
                time = text::race_time(language, best.ms)
            )),
            // What an erased player scored is no longer known.
            None if players[at].and_then(Participant::member).is_none() => None,
            None => Some(t!(language, if has_opened { "round-unsolved" } else { "duel-absent" })),
        };
        lines.push(figures.map_or(names[at].clone(), |figures| format!("{} · {figures}", names[at])));
        lines
            .extend(ratings.map(|it| {
                format!("-# {}", t!(language, "duel-rating", before = it[at].0, after = it[at].1))
            }));
    }
    if ratings.is_none() && round.outcome.is_some() {
        // With no reason stored, a player is excluded, which the channel is not told.
        let reason = round.unrated.unwrap_or(Unrated::Struck);
        lines.push(format!("-# {}", t!(language, &format!("duel-unrated-{}", reason.key()))));
    }
    let mentions =
        Vec::from_iter(players.iter().filter_map(|side| Some(format!("<@{}>", (*side)?.member()?))));
    pinging(&players, format!("{verdict} {}", mentions.join(" ")).trim_end().to_owned())
        .card(Some(Card::new(Tone::Gold, t!(language, "duel-title"), lines.join("\n"))))
        .row([
            rematch_button(language, round.id),
            button(t!(language, "button-my-result"), round.id, RoundControl::Standing),
        ])
}

/// How a duel ended for one of its players.
#[derive(Clone, Copy, Debug)]
pub struct DuelResult(Option<DuelOutcome>);

impl DuelResult {
    pub fn of(duel: &Round, user: UserId) -> Option<Self> {
        let for_user = |outcome| match (outcome, duel.host.member() == Some(user)) {
            (DuelOutcome::Win, false) => DuelOutcome::Loss,
            (DuelOutcome::Loss, false) => DuelOutcome::Win,
            _ => outcome,
        };
        (duel.opponent.is_some() && duel.state == RoundState::Closed)
            .then(|| Self(duel.outcome.map(for_user)))
    }

    pub(super) fn in_words(self, language: Language, opponent: String) -> String {
        match self.0 {
            Some(DuelOutcome::Win) => t!(language, "duel-you-won"),
            Some(DuelOutcome::Loss) => t!(language, "duel-they-won", name = opponent),
            Some(DuelOutcome::Draw) => t!(language, "duel-draw"),
            None => t!(language, "duel-unfinished"),
        }
    }
}

/// One of a member's open duels or invitations.
pub struct Entry {
    pub duel: Round,
    pub other: Option<Player>,
    /// The member has solved their board, or can no longer.
    pub has_played: bool,
}

/// Why a member is shown their duels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Asked,
    Accepted,
    /// They invited someone with whom they have one open.
    OneAlready,
    /// They invited someone, and have as many open as they may.
    Full,
}

/// Each duel with what the member can do about it. It tells nothing of what the other player has done.
pub fn list(language: Language, user: UserId, occasion: Occasion, entries: &[Entry]) -> Message {
    let mut lines = vec![match occasion {
        Occasion::Asked if entries.is_empty() => t!(language, "duels-none"),
        Occasion::Asked => t!(language, "duels-yours", count = entries.len(), most = MOST_OPEN),
        Occasion::Accepted => t!(language, "duels-accepted"),
        Occasion::OneAlready => t!(language, "duels-one-already"),
        Occasion::Full => t!(language, "error-round-busy"),
    }];
    let mut rows = Vec::new();
    for (Entry { duel, other, has_played }, number) in entries.iter().zip(1..) {
        let number = if entries.len() > 1 { format!("{number} · ") } else { String::new() };
        let control = |id, control| button(format!("{number}{}", t!(language, id)), duel.id, control);
        let (state, buttons) = match duel.state {
            RoundState::Invited if duel.host.member() == Some(user) => {
                ("duels-sent", vec![control("button-withdraw", RoundControl::Decline)])
            }
            RoundState::Invited => {
                let accept = control("button-accept", RoundControl::Accept).style(Style::Success);
                ("duels-received", vec![accept, control("button-decline", RoundControl::Decline)])
            }
            _ if *has_played => ("duels-played", vec![control("button-my-result", RoundControl::Play)]),
            _ => ("duels-to-play", vec![control("button-play-now", RoundControl::Play).primary()]),
        };
        let other = name(language, duel.other_than(user), other.as_ref());
        lines.push(format!("{number}{other} · {}", terms(language, duel)));
        lines.push(format!("-# {}", t!(language, state, time = text::relative(duel.closes_at))));
        rows.push(buttons);
    }
    Message { rows, ..Message::text(lines.join("\n")) }
}

pub(super) fn sent(language: Language, id: RoundId) -> Message {
    Message::text(t!(language, "duel-sent")).row([button(
        t!(language, "button-withdraw"),
        id,
        RoundControl::Decline,
    )])
}

pub fn called_off(language: Language) -> Message {
    Message::text(t!(language, "duel-off"))
}
