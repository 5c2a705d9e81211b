//! What admins see of players' attempts, and of each other's actions.

use super::message::{Card, Message, Tone};
use super::{board, result, role, text};
use crate::catalogue::{Language, t};
use crate::game::action::Action;
use crate::game::attempt::Attempt;
use crate::game::moderation::{AdminRecord, Participation, TimedSolve};
use crate::game::player::Player;
use crate::game::role::RoleProblem;
use crate::game::{Date, Keyed};

const MOST_ATTEMPTS: usize = 6;
/// So many names fit in a field, however they are escaped.
const MOST_EXCLUDED: usize = 14;
const MOST_ACTIONS: usize = 12;
const MOST_CHARS_OF_AN_ACTION: usize = 24;

/// What `/admin status` shows besides the settings and the last post.
pub struct Oversight {
    pub participation: Vec<Participation>,
    pub actions: Vec<AdminRecord>,
    pub doubtful: Vec<TimedSolve>,
    /// A member whose data has been erased has no name.
    pub excluded: Vec<Option<Player>>,
    pub ping_role_is_gone: bool,
    pub role_problem: Option<RoleProblem>,
}

pub(super) fn add_to_status(language: Language, card: Card, oversight: &Oversight) -> Card {
    let mut card = role::add_to_status(language, card, oversight.role_problem.clone());
    card = role::add_ping_to_status(language, card, oversight.ping_role_is_gone);
    let name = |player: &Option<Player>| text::name_or_former(language, player.as_ref());
    let action = |record: &AdminRecord| {
        let mut parts =
            vec![format!("{} {} `{}`", text::relative(record.at), name(&record.admin), record.action.key())];
        parts.extend(record.date.map(|date| text::short_day(language, date)));
        parts.extend(record.player.as_ref().map(|player| text::short_name(language, player)));
        parts.join(" · ")
    };
    let solve = |solve: &TimedSolve| {
        t!(
            language,
            "status-doubtful",
            when = text::relative(solve.at),
            name = text::short_name(language, &solve.player),
            puzzle = solve.kind.name_in(language),
            par = solve.par,
            time = text::race_time(language, solve.ms)
        )
    };
    let unnamed = oversight.excluded.len().saturating_sub(MOST_EXCLUDED);
    let excluded = oversight.excluded.iter().take(MOST_EXCLUDED).map(name);
    let excluded = excluded.chain((unnamed > 0).then(|| t!(language, "review-more", count = unnamed)));
    let day = |&Participation { date, players, new, finished }: &Participation| {
        let date = text::short_day(language, date);
        match (100 * finished + players / 2).checked_div(players) {
            Some(percent) => format!("{date}: **{players}** · {new} · {percent}%"),
            None => format!("{date}: **0**"),
        }
    };
    let lists: [(_, Vec<String>); 4] = [
        (t!(language, "status-participation-title"), oversight.participation.iter().map(day).collect()),
        (t!(language, "status-excluded-title"), excluded.collect()),
        (t!(language, "status-actions-title"), oversight.actions.iter().map(action).collect()),
        (t!(language, "status-doubtful-title"), oversight.doubtful.iter().map(solve).collect()),
    ];
    for (title, lines) in lists {
        if !lines.is_empty() {
            card = card.field(title, lines.join("\n"));
        }
    }
    card
}

pub fn excluded(language: Language, player: &Player, is_excluded: bool, has_changed: bool) -> Message {
    let name = text::name(language, player);
    Message::text(match (is_excluded, has_changed) {
        (true, true) => t!(language, "exclude-done", name = name),
        (true, false) => t!(language, "exclude-already", name = name),
        (false, true) => t!(language, "include-done", name = name),
        (false, false) => t!(language, "include-already", name = name),
    })
}

pub struct Inspected {
    pub attempt: Attempt,
    /// The attempt's actions as they are stored, unless the admin could still gain from seeing them.
    pub actions: Option<Vec<String>>,
}

fn action_in_words(language: Language, attempt: &Attempt, stored: &str) -> String {
    match Action::from_stored(stored, attempt.play.board()) {
        Some(Action::Undo(_)) => t!(language, "button-undo"),
        Some(Action::Reset) => t!(language, "button-reset"),
        Some(Action::Hint | Action::Advice(_)) => format!("💡 {}", t!(language, "button-hint")),
        Some(Action::Retry) => t!(language, "button-retry"),
        Some(Action::GiveUp) => t!(language, "button-give-up"),
        Some(Action::List(moves) | Action::Restart(moves)) => format!("⌨️ {moves}"),
        Some(Action::Miss(moves)) => format!("❌ {moves}"),
        Some(Action::Press(_)) | None => stored.to_owned(),
    }
}

/// One line for each action: the time since the board was shown, and what it was if that may be told.
fn timeline(language: Language, Inspected { attempt, actions }: &Inspected) -> Vec<(String, String)> {
    let line = |index: usize| {
        let action = actions
            .as_ref()
            .and_then(|actions| actions.get(index))
            .map(|stored| action_in_words(language, attempt, stored));
        (text::race_time(language, attempt.ms_until(index).unwrap_or(0)), action.unwrap_or_default())
    };
    (0..attempt.events.len()).map(line).collect()
}

/// Shows the start of each attempt, and adds all of it as a file where that is not everything.
pub fn inspection(language: Language, player: &Player, date: Date, attempts: &[Inspected]) -> Message {
    let mut card = Card::new(
        Tone::Quiet,
        t!(language, "inspect-title", date = text::day(language, date)),
        text::name(language, player),
    );
    let (mut file, mut is_cut) = (String::new(), attempts.len() > MOST_ATTEMPTS);
    for (index, inspected) in attempts.iter().enumerate() {
        let attempt = &inspected.attempt;
        let (title, lines) = (board::title(language, attempt), timeline(language, inspected));
        let mut head = vec![if attempt.play.best().is_some() || attempt.play.end().is_some() {
            result::score(language, attempt)
        } else {
            t!(language, "inspect-unsolved")
        }];
        head.extend((!attempt.counts()).then(|| t!(language, "share-unranked")));
        head.push(if inspected.actions.is_some() {
            format!("`{}`", attempt.play.scramble())
        } else {
            t!(language, "inspect-timing-only")
        });
        if attempt.events.first() == Some(&attempt.start_event) {
            head.push(format!("-# {}", t!(language, "inspect-no-board")));
        }
        file += &format!("{title}\n{}\n", head.join("\n"));
        file.extend(
            lines.iter().map(|(time, action)| format!("{time}\t{action}\n")).chain(["\n".to_owned()]),
        );
        for (time, action) in lines.iter().take(MOST_ACTIONS) {
            let short: String = action.chars().take(MOST_CHARS_OF_AN_ACTION).collect();
            is_cut |= short != *action;
            head.push(format!("`{time}` {short}{}", if short == *action { "" } else { "…" }));
        }
        if lines.len() > MOST_ACTIONS {
            is_cut = true;
            head.push(t!(language, "review-more", count = lines.len() - MOST_ACTIONS));
        }
        if index < MOST_ATTEMPTS {
            card = card.field(title, head.join("\n"));
        }
    }
    if is_cut {
        Message::from(card).document("parbot-inspection.txt", file.into_bytes())
    } else {
        card.into()
    }
}
