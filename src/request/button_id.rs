//! Button ids: a format version, then words split by colons.
//!
//! Buttons stay in channels for ever, so no id of version 1 may take another meaning, and those of public messages
//! must stay readable. An id holds nothing secret, and is never trusted: what it names is checked against the caller.

use std::fmt;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::division::Division;
use crate::game::export::{Cursor, Section};
use crate::game::ids::{AttemptId, RoundId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::lessons::Lesson;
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
    /// Shows the best result during a later try.
    Result,
    Discuss,
    /// Ends what is left of the day's attempts, and then joins its thread.
    DiscussAnyway,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoundControl {
    /// Opens the first board, resumes one in play, or else shows where the player stands.
    Play,
    /// The same under the news that a duel was accepted, by which that message is recognised.
    Start,
    NextBoard,
    /// Shows where the player stands, and starts no clock.
    Standing,
    /// The host ends a round that nobody else has joined.
    End,
    Accept,
    Decline,
    Rematch,
}

/// One of the leaderboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub period: Period,
    pub kind: Option<Kind>,
    /// Picks a past day, week or month.
    pub date: Option<Date>,
    /// Picks a division other than the viewer's own. In an id it takes the place of the puzzle, which a division lacks.
    pub division: Option<Division>,
}

impl Table {
    pub const TODAY: Self = Self { period: Period::Today, kind: None, date: None, division: None };
}

/// Something destructive, which is done only after asking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DestructiveAction {
    Void(Date),
    RemoveResult { player: UserId, date: Date, kind: Option<Kind> },
    Forget(UserId),
    EraseServer,
    EraseMe,
}

/// When a question was asked, in seconds since 1970, and a hash of what it was about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    pub at: u32,
    pub about: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ButtonId {
    Play {
        date: Date,
        kind: Kind,
    },
    /// The Play button of a shared card, by which the card is also recognised.
    PlayFromCard {
        date: Date,
        sharer: UserId,
    },
    PlayToday,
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
    /// Opens a day's leaderboard in a new message. Posts that are still in channels have no date, and open today's.
    Leaderboard(Option<Date>),
    /// Opens the member's division in the week of a date, in a new message.
    MyDivision(Date),
    /// The three that change a leaderboard differ only because ids must be unique within a message.
    Period(Table),
    Filter(Table),
    Page(Table, u32),
    /// Shows a page of a leaderboard to the channel.
    PostTable(Table, u32),
    Round(RoundId, RoundControl),
    HowToPlay,
    /// The list of a puzzle's lessons.
    Course(Kind),
    Lesson(Lesson),
    TryLesson(Lesson),
    Practice(Kind, Level, Rules),
    /// Deals a board at the member's own level.
    Climb(Kind),
    PracticeDaily {
        date: Date,
        kind: Kind,
    },
    /// `checksum` stands for the attempts that a warning named, if there was one.
    PracticePosition {
        checksum: Option<u16>,
        position: Position,
    },
    /// A player's calendar of the month that has this date.
    Calendar(UserId, Date),
    /// The member's own calendar, with a button for each day in the half of the month that has this date.
    PickDay(Date),
    PastDay(Date),
    Confirm(UserId, DestructiveAction, Asked),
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
        let table = |period, kind, date| {
            let (period, date) = (Period::from_key(period)?, last_word(date, |date| date.parse().ok())?);
            Some(match period {
                Period::Division => {
                    let division = optional(kind, |number| number.parse().ok().map(Division))?;
                    Table { period, kind: None, date, division }
                }
                _ => Table { period, kind: filter(kind)?, date, division: None },
            })
        };
        Some(match words[..] {
            ["play", date, kind] => Self::Play { date: date.parse().ok()?, kind: Kind::from_key(kind)? },
            ["card", date, sharer] => {
                Self::PlayFromCard { date: date.parse().ok()?, sharer: sharer.parse().ok()? }
            }
            ["today"] => Self::PlayToday,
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
            ["leaderboard", ref date @ ..] => Self::Leaderboard(last_word(date, |date| date.parse().ok())?),
            ["my-division", date] => Self::MyDivision(date.parse().ok()?),
            ["period", period, kind, ref date @ ..] => Self::Period(table(period, kind, date)?),
            ["filter", period, kind, ref date @ ..] => Self::Filter(table(period, kind, date)?),
            ["page", period, kind, page, ref date @ ..] => {
                Self::Page(table(period, kind, date)?, page.parse().ok()?)
            }
            ["post", period, kind, page, ref date @ ..] => {
                Self::PostTable(table(period, kind, date)?, page.parse().ok()?)
            }
            ["round", id, control] => Self::Round(id.parse().ok()?, RoundControl::from_key(control)?),
            ["how"] => Self::HowToPlay,
            ["course", kind] => Self::Course(Kind::from_key(kind)?),
            ["climb", kind] => Self::Climb(Kind::from_key(kind)?),
            ["lesson", lesson] => Self::Lesson(Lesson::from_key(lesson)?),
            ["try", lesson] => Self::TryLesson(Lesson::from_key(lesson)?),
            ["practice", kind, level, rules] => {
                Self::Practice(Kind::from_key(kind)?, Level::from_key(level)?, Rules::from_key(rules)?)
            }
            ["replay", date, kind] => {
                Self::PracticeDaily { date: date.parse().ok()?, kind: Kind::from_key(kind)? }
            }
            ["own", checksum, position] => Self::PracticePosition {
                checksum: optional(checksum, |checksum| checksum.parse().ok())?,
                position: position.parse().ok()?,
            },
            ["calendar", player, date] => Self::Calendar(player.parse().ok()?, date.parse().ok()?),
            ["pick-day", date] => Self::PickDay(date.parse().ok()?),
            ["day", date] => Self::PastDay(date.parse().ok()?),
            ["confirm", owner, ref action @ .., at, about] => Self::Confirm(
                owner.parse().ok()?,
                match *action {
                    ["void", date] => DestructiveAction::Void(date.parse().ok()?),
                    ["remove", player, date, kind] => DestructiveAction::RemoveResult {
                        player: player.parse().ok()?,
                        date: date.parse().ok()?,
                        kind: filter(kind)?,
                    },
                    ["forget", player] => DestructiveAction::Forget(player.parse().ok()?),
                    ["erase-server"] => DestructiveAction::EraseServer,
                    ["erase-me"] => DestructiveAction::EraseMe,
                    _ => return None,
                },
                Asked { at: at.parse().ok()?, about: about.parse().ok()? },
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
        let table = |table: &Table| match (table.period, table.division) {
            (Period::Division, Some(Division(number))) => format!("{}:{number}", table.period.key()),
            (Period::Division, None) => format!("{}:{NONE}", table.period.key()),
            (period, _) => format!("{}:{}", period.key(), filter(&table.kind)),
        };
        let date = |table: &Table| table.date.map(|date| format!(":{date}")).unwrap_or_default();
        write!(f, "{VERSION}:")?;
        match self {
            Self::Play { date, kind } => write!(f, "play:{date}:{}", kind.key()),
            Self::PlayFromCard { date, sharer } => write!(f, "card:{date}:{sharer}"),
            Self::PlayToday => f.write_str("today"),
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
            Self::Leaderboard(None) => f.write_str("leaderboard"),
            Self::Leaderboard(Some(date)) => write!(f, "leaderboard:{date}"),
            Self::MyDivision(date) => write!(f, "my-division:{date}"),
            Self::Period(which) => write!(f, "period:{}{}", table(which), date(which)),
            Self::Filter(which) => write!(f, "filter:{}{}", table(which), date(which)),
            Self::Page(which, page) => write!(f, "page:{}:{page}{}", table(which), date(which)),
            Self::PostTable(which, page) => write!(f, "post:{}:{page}{}", table(which), date(which)),
            Self::Round(id, control) => write!(f, "round:{id}:{}", control.key()),
            Self::HowToPlay => f.write_str("how"),
            Self::Course(kind) => write!(f, "course:{}", kind.key()),
            Self::Climb(kind) => write!(f, "climb:{}", kind.key()),
            Self::Lesson(lesson) => write!(f, "lesson:{}", lesson.key()),
            Self::TryLesson(lesson) => write!(f, "try:{}", lesson.key()),
            Self::Practice(kind, level, rules) => {
                write!(f, "practice:{}:{}:{}", kind.key(), level.key(), rules.key())
            }
            Self::PracticeDaily { date, kind } => write!(f, "replay:{date}:{}", kind.key()),
            Self::PracticePosition { checksum, position } => {
                write!(f, "own:{}:{position}", checksum.map_or(NONE.to_owned(), |sum| sum.to_string()))
            }
            Self::Calendar(player, date) => write!(f, "calendar:{player}:{date}"),
            Self::PickDay(date) => write!(f, "pick-day:{date}"),
            Self::PastDay(date) => write!(f, "day:{date}"),
            Self::Confirm(owner, action, Asked { at, about }) => {
                let action = match action {
                    DestructiveAction::Void(date) => format!("void:{date}"),
                    DestructiveAction::RemoveResult { player, date, kind } => {
                        format!("remove:{player}:{date}:{}", filter(kind))
                    }
                    DestructiveAction::Forget(player) => format!("forget:{player}"),
                    DestructiveAction::EraseServer => "erase-server".to_owned(),
                    DestructiveAction::EraseMe => "erase-me".to_owned(),
                };
                write!(f, "confirm:{owner}:{action}:{at}:{about}")
            }
            Self::ExportPart(Cursor { section, after }) => write!(f, "export:{}:{after}", section.key()),
            Self::Cancel => f.write_str("cancel"),
            Self::StopReminders(server) => write!(f, "stop-reminders:{server}"),
        }
    }
}
