//! The words and the button of practice that climbs.

use super::lessons;
use super::message::Button;
use crate::catalogue::{Language, t};
use crate::game::attempt::Attempt;
use crate::game::climb::{Climber, Height, TOP};
use crate::game::contest::Contest;
use crate::game::play::End;
use crate::puzzle::Kind;
use crate::request::button_id::ButtonId;

fn level_of(attempt: &Attempt) -> Option<Height> {
    if let Contest::Climb(level) = attempt.contest { Some(level) } else { None }
}

pub fn button(label: String, kind: Kind) -> Button {
    Button::new(label, ButtonId::Climb(kind))
}

/// What a board is played for, as long as it can raise the level.
pub fn goal(language: Language, attempt: &Attempt) -> Option<String> {
    level_of(attempt).filter(|level| level.number() < TOP && !attempt.play.has_hints())?;
    attempt.play.end().is_none().then(|| t!(language, "climb-goal"))
}

/// The member's level and best, and whether this board is how they came to it.
pub fn outcome(language: Language, attempt: &Attempt, climber: Option<Climber>) -> Option<String> {
    let (dealt, play) = (level_of(attempt)?, &attempt.play);
    let Climber { level, best } = climber.unwrap_or_default();
    let id = match () {
        () if level != dealt.after(play) => "climb-level",
        () if level > dealt => "climb-up",
        () if level < dealt => "climb-down",
        () if play.end() == Some(End::Solved) && play.has_hints() => "climb-hinted",
        () if play.end() == Some(End::Solved) => "climb-top",
        () => "climb-level",
    };
    let best = (best > level).then(|| format!(" · {}", t!(language, "climb-best", level = best.number())));
    Some(t!(language, id, level = level.number()) + &best.unwrap_or_default())
}

/// Names the lesson of a level that the member has just reached, for the web board, which has no lessons' pages.
pub fn next_lesson(language: Language, attempt: &Attempt, climber: Option<Climber>) -> Option<String> {
    let Climber { level, best } = climber?;
    let lesson = level
        .new_lesson(attempt.kind())
        .filter(|_| level == best && level_of(attempt).is_some_and(|dealt| dealt < level))?;
    Some(t!(language, "web-new-idea", name = lessons::name(language, lesson)))
}

/// A member's levels, for `/stats`.
pub fn levels(language: Language, levels: &[(Kind, Climber)]) -> impl Iterator<Item = String> {
    levels.iter().map(move |(kind, Climber { level, best })| {
        t!(
            language,
            "stats-level",
            puzzle = kind.name_in(language),
            level = level.number(),
            best = best.number()
        )
    })
}
