//! Why a member's request was not carried out, in words that say what to do instead.

use super::message::{Button, Message};
use super::text::{self, escape};
use super::{role, round};
use crate::catalogue::{Language, t};
use crate::game::division::LEAST_MEMBERS;
use crate::game::standings::Period;
use crate::game::typed_time::DateError;
use crate::game::zone::ZoneError;
use crate::game::{Date, Keyed};
use crate::puzzle::{ParseError, quote};
use crate::request::button_id::{ButtonId, Table};
use crate::request::error::UserError;

/// A closed form loses its text, so this much of it is handed back.
const MOST_CHARS_HANDED_BACK: usize = 500;

fn wording(language: Language, error: &UserError) -> String {
    let day = |date: &Date| text::day(language, *date);
    let quoted = |text: &str| escape(&quote(text));
    let cause = |error: &ParseError| escape(&error.in_words(language));
    match error {
        UserError::Unknown => t!(language, "error-unknown"),
        UserError::NotInServer => t!(language, "error-not-in-server"),
        UserError::NotYours => t!(language, "error-not-yours"),
        UserError::BoardGone => t!(language, "error-board-gone"),
        UserError::NotAdmin => t!(language, "error-not-admin"),
        UserError::TooFast => t!(language, "error-too-fast"),
        UserError::TooManyBoards => t!(language, "error-too-many-boards"),
        UserError::NotSetUp => t!(language, "error-not-set-up"),
        UserError::StillErasing => t!(language, "error-still-erasing"),
        UserError::Paused => t!(language, "error-paused"),
        UserError::NothingOpen(next) => t!(language, "error-nothing-open", time = text::moment(*next)),
        UserError::NotToday(kind) => t!(language, "error-not-today", puzzle = kind.name_in(language)),
        UserError::Closed(date, _) => t!(language, "error-closed", date = day(date)),
        UserError::NoDaily(date) => {
            t!(language, "error-no-daily", date = text::day_with_year(language, *date))
        }
        UserError::NotClosed => t!(language, "error-not-closed"),
        UserError::DoesNotSolve => t!(language, "error-does-not-solve"),
        UserError::NoNextBoard => t!(language, "error-no-next-board"),
        UserError::NeedsNudges => t!(language, "error-needs-nudges"),
        UserError::SameAnswer => t!(language, "error-same-answer"),
        UserError::WhichBoard => t!(language, "error-which-board"),
        UserError::PositionOfOtherPuzzle(kind) => {
            t!(language, "error-position-of-other-puzzle", puzzle = kind.name_in(language))
        }
        UserError::SolvedAlready => t!(language, "solve-solved"),
        UserError::Unsolvable(why) => {
            t!(language, "solve-unsolvable", reason = escape(&why.in_words(language)))
        }
        UserError::Finished => t!(language, "error-finished"),
        UserError::PlayFirst => t!(language, "error-play-first"),
        UserError::WhichPuzzle => t!(language, "error-which-puzzle"),
        UserError::TooLateToShare => t!(language, "error-too-late-to-share"),
        UserError::Discuss(error) => t!(language, &format!("error-discuss-{}", error.key())),
        UserError::Moves(error) => format!("{}\n{}", cause(error), t!(language, "error-cost-nothing")),
        UserError::TypedMoves(error, typed) => {
            let typed = escape(&typed.chars().take(MOST_CHARS_HANDED_BACK).collect::<String>());
            [cause(error), t!(language, "error-cost-nothing"), t!(language, "error-you-typed", text = typed)]
                .join("\n")
        }
        UserError::OtherPuzzle(kind) => t!(language, "error-other-puzzle", puzzle = kind.name_in(language)),
        UserError::NoMoves => t!(language, "error-no-moves"),
        UserError::MovesForAny(errors) => {
            let causes = errors
                .iter()
                .map(|(kind, error)| format!("\n**{}:** {}", kind.name_in(language), cause(error)));
            t!(language, "error-moves-for-any") + &causes.collect::<String>()
        }
        UserError::Position(error) => cause(error),
        UserError::Date(typed, DateError::Unreadable) => t!(language, "error-date", text = quoted(typed)),
        UserError::Date(typed, DateError::Ambiguous(first, second)) => {
            let [first, second] = [first, second].map(|date| text::day_with_year(language, *date));
            t!(language, "error-date-ambiguous", text = quoted(typed), first = first, second = second)
        }
        UserError::Date(typed, DateError::WrongWeekday(date)) => {
            let (weekday, date) = (text::weekday(language, *date), text::day_with_year(language, *date));
            t!(language, "error-date-weekday", text = quoted(typed), date = date, weekday = weekday)
        }
        UserError::Time(typed) => t!(language, "error-time", text = quoted(typed)),
        UserError::Zone(typed, ZoneError::Unknown) => t!(language, "error-zone", text = quoted(typed)),
        UserError::Zone(typed, ZoneError::Ambiguous(zones)) => {
            let zones: Vec<String> = zones.iter().map(|zone| format!("`{zone}`")).collect();
            t!(language, "error-zone-ambiguous", text = quoted(typed), zones = text::one_of(language, &zones))
        }
        UserError::MissingPermissions(channel, permissions) => {
            let names: Vec<String> = permissions
                .iter()
                .map(|permission| t!(language, &format!("permission-{}", permission.key())))
                .collect();
            let permissions = names.join(&t!(language, "list-separator"));
            t!(language, "error-permissions", channel = text::channel(*channel), permissions = permissions)
        }
        UserError::BadChannel(channel) => {
            t!(language, "error-bad-channel", channel = text::channel(*channel))
        }
        UserError::NotInvited(link) => t!(language, "error-not-invited", link = link.clone()),
        UserError::DatabaseLost => t!(language, "error-database-lost"),
        UserError::PermissionsUnknown => t!(language, "error-permissions-unknown"),
        UserError::NoResult(date) => {
            t!(language, "error-no-result", date = text::day_with_year(language, *date))
        }
        UserError::NothingToRestore(date) => t!(language, "error-nothing-to-restore", date = day(date)),
        UserError::RestoreDayFirst(date) => t!(language, "error-restore-day-first", date = day(date)),
        UserError::NoAttempts(date) => t!(language, "error-no-attempts", date = day(date)),
        UserError::Everyone => t!(language, "error-everyone"),
        UserError::OldPost => t!(language, "error-old-post"),
        UserError::BotsDoNotPlay => t!(language, "error-bots-do-not-play"),
        UserError::DateWithoutSeason => t!(language, "error-date-without-season"),
        UserError::NoDivisions(_) => t!(language, "error-no-divisions", count = LEAST_MEMBERS),
        UserError::PostedTableJustNow => t!(language, "error-posted-table-just-now"),
        UserError::Role(id, problem) => role::refusal(language, *id, problem),
        UserError::Round(error) => t!(language, &format!("error-round-{}", error.key())),
        UserError::RoundLimit(error, until) => {
            t!(language, &format!("error-round-{}", error.key()), time = text::relative(*until))
        }
        UserError::SolvesNoBoard => t!(language, "error-solves-no-board"),
        UserError::RoundUnderWay { .. } => t!(language, "error-round-one-at-a-time"),
        UserError::VoidAlready(date) => {
            t!(language, "error-void-already", date = text::day_with_year(language, *date))
        }
    }
}

impl UserError {
    pub fn message(&self, language: Language) -> Message {
        let offer = match *self {
            Self::Closed(date, kind) => Some(
                Button::new(t!(language, "button-practise-it"), ButtonId::PracticeDaily { date, kind })
                    .primary(),
            ),
            Self::RoundUnderWay { id, is_own } => {
                return Message::text(wording(language, self)).row(round::join_or_end(language, id, is_own));
            }
            Self::NoDivisions(date) => {
                let week = Table { period: Period::Week, date: Some(date), ..Table::TODAY };
                Some(Button::new(t!(language, "button-week"), ButtonId::Period(week)).primary())
            }
            _ => None,
        };
        Message::text(wording(language, self)).row(offer)
    }
}

/// For a request that the database failed.
pub fn not_saved(language: Language) -> Message {
    Message::text(t!(language, "error-not-saved"))
}

/// For any other fault of ours.
pub fn apology(language: Language) -> Message {
    Message::text(t!(language, "error-apology"))
}

/// For a form that could no longer be opened.
pub fn too_slow(language: Language) -> Message {
    Message::text(t!(language, "error-too-slow"))
}
