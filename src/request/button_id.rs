//! Button ids: a format version, then words split by colons.
//!
//! Posted buttons live for ever, so every id of version 1 must keep its meaning. An id holds nothing
//! secret, and is never trusted: what it names is checked against the caller.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::export::{Cursor, Section};
use crate::game::ids::{AttemptId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::lesson::Lesson;
use crate::game::standings::Period;
use crate::game::{Date, Keyed};
use crate::puzzle::{Kind, Method, Position, Press, Rules};

const VERSION: &str = "1";
pub const MAX_LENGTH: usize = 100;
/// Stands for a part that was left out.
const NONE: &str = "-";

/// A board's buttons other than the puzzle's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    Undo,
    Reset,
    Type,
    AskHint,
    Hint,
    AskGiveUp,
    GiveUp,
    Show,
    Working,
    Share,
    Retry,
    /// Leaves a question or the details. Unlike `Show` it is never also the id of a switch.
    Back,
    Details,
    HideWorking,
}

/// What the reels' buttons do, as chosen on a board's switch. It travels in the ids of the board's buttons,
/// so that it needs no storing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    #[default]
    Up,
    Down,
    NudgeUp,
    NudgeDown,
}

impl Switch {
    /// The setting under which a move is on the board's buttons.
    pub fn of(press: Press) -> Self {
        match (press.is_nudge(), press.is_reverse()) {
            (false, false) => Self::Up,
            (false, true) => Self::Down,
            (true, false) => Self::NudgeUp,
            (true, true) => Self::NudgeDown,
        }
    }
}

/// Something destructive, which is done only after asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DestructiveAction {
    Void(Date),
    /// `points` is what the question named. Older buttons lack it.
    RemoveResult {
        player: UserId,
        date: Date,
        kind: Option<Kind>,
        points: Option<u32>,
    },
    Forget(UserId),
    EraseServer,
    EraseMe,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ButtonId {
    Play {
        date: Date,
        kind: Kind,
    },
    /// A puzzle's button, in canonical notation.
    Press(AttemptId, String),
    Control(AttemptId, Control, Switch),
    /// Says which puzzle a list from `/submit` was meant for.
    Submit {
        owner: UserId,
        date: Date,
        kind: Kind,
        moves: String,
    },
    /// `checksum` stands for the attempts that the warning named.
    SolveAnyway {
        owner: UserId,
        checksum: u16,
        method: Option<Method>,
        position: Position,
    },
    /// Opens the leaderboard in a new message.
    Leaderboard,
    /// The three that change a leaderboard differ only because ids must be unique within a message.
    Period(Period, Option<Kind>),
    Filter(Period, Option<Kind>),
    Page(Period, Option<Kind>, u32),
    HowToPlay,
    Lesson(Lesson),
    TryLesson(Lesson),
    /// Without rules it follows the server's.
    Practice(Kind, Level, Option<Rules>),
    PracticeDaily {
        date: Date,
        kind: Kind,
    },
    Confirm(UserId, DestructiveAction),
    Cancel,
    StopReminders(ServerId),
    ExportPart(Cursor),
}

fn optional<T>(word: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    if word == NONE { Some(None) } else { read(word).map(Some) }
}

/// Reads a last word that may be missing.
fn last_word<T>(words: &[&str], read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
    match words {
        [] => Some(None),
        [word] => read(word).map(Some),
        _ => None,
    }
}

impl ButtonId {
    pub fn parse(text: &str) -> Option<Self> {
        if text.chars().count() > MAX_LENGTH {
            return None;
        }
        let words: Vec<&str> = text.strip_prefix(VERSION)?.strip_prefix(':')?.split(':').collect();
        let filter = |word| optional(word, Kind::from_key);
        Some(match words[..] {
            ["play", date, kind] => Self::Play { date: date.parse().ok()?, kind: Kind::from_key(kind)? },
            ["press", attempt, press] => Self::Press(attempt.parse().ok()?, press.to_owned()),
            ["board", attempt, control, ref switch @ ..] => Self::Control(
                attempt.parse().ok()?,
                Control::from_key(control)?,
                last_word(switch, Switch::from_key)?.unwrap_or_default(),
            ),
            ["submit", owner, date, kind, moves] => Self::Submit {
                owner: owner.parse().ok()?,
                date: date.parse().ok()?,
                kind: Kind::from_key(kind)?,
                moves: moves.to_owned(),
            },
            ["anyway", owner, checksum, method, position] => Self::SolveAnyway {
                owner: owner.parse().ok()?,
                checksum: checksum.parse().ok()?,
                method: optional(method, Method::from_key)?,
                position: position.parse().ok()?,
            },
            ["leaderboard"] => Self::Leaderboard,
            ["period", period, kind] => Self::Period(Period::from_key(period)?, filter(kind)?),
            ["filter", period, kind] => Self::Filter(Period::from_key(period)?, filter(kind)?),
            ["page", period, kind, page] => {
                Self::Page(Period::from_key(period)?, filter(kind)?, page.parse().ok()?)
            }
            ["how"] => Self::HowToPlay,
            ["lesson", lesson] => Self::Lesson(Lesson::from_key(lesson)?),
            ["try", lesson] => Self::TryLesson(Lesson::from_key(lesson)?),
            ["practice", kind, level, ref rules @ ..] => Self::Practice(
                Kind::from_key(kind)?,
                Level::from_key(level)?,
                last_word(rules, Rules::from_key)?,
            ),
            ["replay", date, kind] => {
                Self::PracticeDaily { date: date.parse().ok()?, kind: Kind::from_key(kind)? }
            }
            ["confirm", owner, ref action @ ..] => Self::Confirm(
                owner.parse().ok()?,
                match *action {
                    ["void", date] => DestructiveAction::Void(date.parse().ok()?),
                    ["remove", player, date, kind, ref points @ ..] => DestructiveAction::RemoveResult {
                        player: player.parse().ok()?,
                        date: date.parse().ok()?,
                        kind: filter(kind)?,
                        points: last_word(points, |points| points.parse().ok())?,
                    },
                    ["forget", player] => DestructiveAction::Forget(player.parse().ok()?),
                    ["erase-server"] => DestructiveAction::EraseServer,
                    ["erase-me"] => DestructiveAction::EraseMe,
                    _ => return None,
                },
            ),
            ["export", section, after] => {
                Self::ExportPart(Cursor { section: Section::from_key(section)?, after: after.parse().ok()? })
            }
            ["cancel"] => Self::Cancel,
            ["stop-reminders", server] => Self::StopReminders(server.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for ButtonId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let filter = |kind: &Option<Kind>| kind.map_or(NONE, Kind::key);
        write!(f, "{VERSION}:")?;
        match self {
            Self::Play { date, kind } => write!(f, "play:{date}:{}", kind.key()),
            Self::Press(attempt, press) => write!(f, "press:{attempt}:{press}"),
            Self::Control(attempt, control, Switch::Up) => write!(f, "board:{attempt}:{}", control.key()),
            Self::Control(attempt, control, switch) => {
                write!(f, "board:{attempt}:{}:{}", control.key(), switch.key())
            }
            Self::Submit { owner, date, kind, moves } => {
                write!(f, "submit:{owner}:{date}:{}:{moves}", kind.key())
            }
            Self::SolveAnyway { owner, checksum, method, position } => {
                write!(f, "anyway:{owner}:{checksum}:{}:{position}", method.map_or(NONE, Method::key))
            }
            Self::Leaderboard => f.write_str("leaderboard"),
            Self::Period(period, kind) => write!(f, "period:{}:{}", period.key(), filter(kind)),
            Self::Filter(period, kind) => write!(f, "filter:{}:{}", period.key(), filter(kind)),
            Self::Page(period, kind, page) => write!(f, "page:{}:{}:{page}", period.key(), filter(kind)),
            Self::HowToPlay => f.write_str("how"),
            Self::Lesson(lesson) => write!(f, "lesson:{}", lesson.key()),
            Self::TryLesson(lesson) => write!(f, "try:{}", lesson.key()),
            Self::Practice(kind, level, None) => write!(f, "practice:{}:{}", kind.key(), level.key()),
            Self::Practice(kind, level, Some(rules)) => {
                write!(f, "practice:{}:{}:{}", kind.key(), level.key(), rules.key())
            }
            Self::PracticeDaily { date, kind } => write!(f, "replay:{date}:{}", kind.key()),
            Self::Confirm(owner, DestructiveAction::Void(date)) => write!(f, "confirm:{owner}:void:{date}"),
            Self::Confirm(owner, DestructiveAction::RemoveResult { player, date, kind, points }) => {
                write!(f, "confirm:{owner}:remove:{player}:{date}:{}", filter(kind))?;
                points.map_or(Ok(()), |points| write!(f, ":{points}"))
            }
            Self::Confirm(owner, DestructiveAction::Forget(player)) => {
                write!(f, "confirm:{owner}:forget:{player}")
            }
            Self::ExportPart(Cursor { section, after }) => write!(f, "export:{}:{after}", section.key()),
            Self::Confirm(owner, DestructiveAction::EraseServer) => write!(f, "confirm:{owner}:erase-server"),
            Self::Confirm(owner, DestructiveAction::EraseMe) => write!(f, "confirm:{owner}:erase-me"),
            Self::Cancel => f.write_str("cancel"),
            Self::StopReminders(server) => write!(f, "stop-reminders:{server}"),
        }
    }
}
