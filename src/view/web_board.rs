//! What the web board is told about an attempt, and the words of its page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::result::{self, Circumstances};
use super::{board, climb, division, post};
use crate::catalogue::{FluentArgs, Language, t};
use crate::game::attempt::Attempt;
use crate::game::contest::Contest;
use crate::game::ids::EventId;
use crate::game::ladder::Level;
use crate::game::lessons::offer::missed_idea;
use crate::game::play::Stroke;
use crate::game::scramble::Scramble;
use crate::game::{Date, Time};
use crate::puzzle::{Kind, Moves};

/// The messages that the page shows by itself.
#[rustfmt::skip]
const WORDS: &[&str] = &[
    "button-undo", "button-reset", "button-retry", "back", "board-bends", "result-solved",
    "web-redo", "web-strokes", "web-par", "web-best", "web-hints", "web-moves", "web-start", "web-back-to",
    "web-goal-reels", "web-goal-odd-reels", "web-goal-dots", "web-first-press", "web-first-nudge", "web-first-marble",
    "web-press", "web-nudge-up", "web-nudge-down", "web-marble", "web-wrong-gate", "web-right-gate", "web-left",
    "web-right", "web-one-stroke", "web-two-strokes", "web-wrong-gates", "web-digits", "web-try-is-full",
    "web-saving", "web-not-saved", "web-copy-note", "web-copy", "web-copied", "web-dead-title", "web-dead",
    "web-connecting", "web-points", "web-replay", "web-yours", "web-play", "web-pause", "web-step", "web-result",
    "web-time", "web-time-left", "web-time-up", "web-keys", "web-close", "web-key-choose", "web-key-press",
    "web-key-nudge", "web-key-letter", "web-key-letter-down", "web-key-marble", "web-key-move", "web-key-use",
    "web-hold", "web-no-answer",
];
/// The page fills these in, so none of its messages can choose a plural by them.
const VARIABLES: [&str; 5] = ["bends", "count", "move", "name", "side"];

/// Each of the page's messages, with its variables left as `{name}`.
pub fn words(language: Language) -> BTreeMap<&'static str, String> {
    let variables: FluentArgs = VARIABLES.into_iter().map(|name| (name, format!("{{{name}}}"))).collect();
    WORDS.iter().map(|&id| (id, language.text(id, Some(&variables)))).collect()
}

/// The board that a link can open next.
#[derive(Clone, Copy, Debug)]
pub enum Next {
    Daily(Date, Kind),
    /// With no level, it is at the member's own.
    Practice(Option<Level>),
}

/// What the store knows beyond the attempt itself.
#[derive(Debug)]
pub struct Facts {
    pub circumstances: Circumstances,
    pub next: Option<Next>,
    /// The game's time, and an id of the same moment by Discord's clock.
    pub now: (Time, EventId),
}

/// All text in it is plain, in the language of the link.
#[derive(Debug, Serialize)]
pub struct WebBoard {
    /// The page keeps unfinished moves under this.
    id: String,
    title: String,
    clue: Option<String>,
    scramble: String,
    par: u32,
    /// The strokes of the best solve, hints included.
    best: Option<u32>,
    /// The strokes that hints add to every try.
    hints: u32,
    /// The moves of the try that is under way in Discord.
    moves: String,
    /// Why the attempt is unranked, if it is.
    notice: Option<String>,
    clock: Option<Clock>,
    result: Option<Outcome>,
    /// It is there only once the attempt has ended, as it gives par away.
    review: Option<Review>,
    /// The label of the way on to another board.
    next: Option<String>,
    /// In the answer to a solution, whether it was stored.
    #[serde(skip_serializing_if = "Option::is_none")]
    stored: Option<bool>,
}

#[derive(Debug, Serialize)]
struct Clock {
    elapsed_ms: i64,
    /// Only a round is short enough for its close to be worth showing.
    left_ms: Option<i64>,
}

#[derive(Debug, Serialize)]
struct Outcome {
    verdict: String,
    /// It is `None` unless the attempt counts.
    points: Option<u32>,
    lines: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Review {
    own: Option<String>,
    par: String,
    idea: String,
}

fn clock(attempt: &Attempt, (now, event): (Time, EventId)) -> Option<Clock> {
    let closes_at = attempt.policy().closes_at.filter(|_| attempt.contest.round().is_some());
    (attempt.policy().timed && attempt.is_ranked() && attempt.play.end().is_none()).then(|| Clock {
        elapsed_ms: (event.ms_since(attempt.start_event) - attempt.delivery_ms.unwrap_or(0)).max(0),
        left_ms: closes_at.map(|time| (time - now).num_milliseconds()),
    })
}

fn outcome(language: Language, attempt: &Attempt, facts: &Facts) -> Outcome {
    let play = &attempt.play;
    let lines = [
        Some(result::score_without_points(language, attempt)),
        result::place(language, &facts.circumstances),
        // A link's holder is told no name.
        facts.circumstances.division.as_ref().and_then(|place| division::gap_without_name(language, place)),
        climb::outcome(language, attempt, facts.circumstances.climber),
        climb::next_lesson(language, attempt, facts.circumstances.climber),
        result::streak(language, &facts.circumstances),
        match facts.circumstances.duel_result {
            Some(result) => Some(result.in_words(language, t!(language, "web-opponent"))),
            None => result::outlook(language, play),
        },
        facts.circumstances.has_next_board.then(|| t!(language, "web-next-in-discord")),
    ];
    Outcome {
        verdict: result::verdict(language, play).1,
        points: (attempt.counts() && play.best().is_some()).then(|| play.points()),
        lines: lines.into_iter().flatten().collect(),
    }
}

fn review(language: Language, attempt: &Attempt) -> Option<Review> {
    let play = &attempt.play;
    let plan = play.end().and_then(|_| play.scramble().plan().ok())?;
    let own = play.best().map(|best| Moves::from_iter(best.history.iter().filter_map(Stroke::press)));
    let idea = missed_idea(play).unwrap_or(plan.idea).name(language);
    Some(Review { own: own.map(|moves| moves.to_string()), par: plan.moves.to_string(), idea })
}

impl WebBoard {
    /// It runs the solver, for the clue.
    pub fn of(language: Language, attempt: &Attempt, facts: &Facts) -> Self {
        let play = &attempt.play;
        let standing = Moves::from_iter(play.standing_presses().into_iter().filter(|_| play.is_in_play()));
        let is_daily = matches!(attempt.contest, Contest::Daily { .. });
        Self {
            id: attempt.id.to_string(),
            title: board::title(language, attempt),
            // The post has told everybody the clue. In a round it would favour those who use the page.
            clue: is_daily
                .then(|| post::clue(language, Scramble { position: play.scramble(), par: play.par() }))
                .flatten()
                .or_else(|| climb::goal(language, attempt)),
            scramble: play.scramble().to_string(),
            par: play.par(),
            best: play.best().map(|best| best.strokes),
            hints: play.hint_strokes(),
            moves: standing.to_string(),
            notice: board::unranked_line_in_public(language, attempt),
            clock: clock(attempt, facts.now),
            result: play.has_result().then(|| outcome(language, attempt, facts)),
            review: review(language, attempt),
            next: facts.next.map(|next| match next {
                Next::Daily(_, kind) => t!(language, "button-play", puzzle = kind.name_in(language)),
                Next::Practice(Some(_)) => t!(language, "button-another"),
                Next::Practice(None) => t!(language, "button-next"),
            }),
            stored: None,
        }
    }

    /// The same in answer to a solution of so many strokes, with the reason if that changed nothing.
    pub fn after_offer(
        language: Language,
        attempt: &Attempt,
        facts: &Facts,
        strokes: u32,
        is_stored: bool,
    ) -> Self {
        let mut board = Self { stored: Some(is_stored), ..Self::of(language, attempt, facts) };
        // A list that is sent again has the strokes of the best, and gets the same words as before.
        if let Some(result) = board.result.as_mut().filter(|_| board.best != Some(strokes)) {
            let id = if attempt.play.end().is_some() { "web-came-too-late" } else { "result-worse-try" };
            result.lines.insert(0, t!(language, id, strokes = strokes));
        }
        board
    }
}
