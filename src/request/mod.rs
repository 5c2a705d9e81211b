//! What a member can ask for, and the reasons for which a request is turned down.

pub mod button_id;
pub mod error;

use button_id::Switch;

use self::button_id::{Control, RoundControl};
use crate::catalogue::Language;
use crate::game::attempt::Start;
use crate::game::ids::{AttemptId, ChannelId, EventId, MessageId, RoleId, ScreenId, ServerId, UserId};
use crate::game::ladder::Level;
use crate::game::player::Player;
use crate::game::server::{Difficulty, Mode};
use crate::game::standings::Period;
use crate::puzzle::{Kind, Method, Rules};
use crate::request::button_id::{ButtonId, DestructiveAction};

#[derive(Clone, Debug)]
pub struct Caller {
    pub event: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub player: Player,
    /// The language of private answers to them.
    pub language: Language,
    /// Whether they have Manage Server at this moment.
    pub is_admin: bool,
    /// The board whose button they pressed, as Discord held it.
    pub screen: Option<ScreenId>,
    /// The message whose button they pressed.
    pub message: Option<MessageId>,
}

impl Caller {
    /// The start of an attempt that this request begins.
    pub fn start(&self) -> Start {
        Start { server: self.server, user: self.player.id, event: self.event }
    }
}

#[derive(Clone, Debug)]
pub enum Request {
    Play {
        kind: Option<Kind>,
    },
    Submit {
        moves: String,
        kind: Option<Kind>,
    },
    Solve {
        position: String,
        method: Option<Method>,
    },
    Leaderboard {
        period: Option<Period>,
        kind: Option<Kind>,
        date: Option<String>,
    },
    Round {
        kind: Option<Kind>,
        level: Option<Level>,
        minutes: Option<u32>,
        boards: Option<u32>,
    },
    Duel {
        opponent: Player,
        is_bot: bool,
        kind: Option<Kind>,
        level: Option<Level>,
    },
    /// `/duel` with no opponent.
    MyDuels,
    Stats {
        player: Option<Player>,
    },
    Practice {
        kind: Option<Kind>,
        level: Option<Level>,
        rules: Option<Rules>,
        date: Option<String>,
        position: Option<String>,
    },
    Learn {
        kind: Option<Kind>,
    },
    Remind {
        enabled: bool,
    },
    ExportMyData,
    DeleteMyData,
    Help,
    Setup(Setup),
    Admin(Admin),
    Button(ButtonId),
    /// The form behind "Type moves".
    TypedMoves {
        attempt: AttemptId,
        switch: Switch,
        moves: String,
    },
    /// What has been typed so far in `/setup`'s time zone.
    SuggestZones(String),
    /// What has been typed so far in an option that takes a date.
    SuggestDays(String),
    /// The same for `/practice`, which takes only a daily that has closed.
    SuggestClosedDays(String),
    /// The same for `/admin restore`, which takes only a day with something to restore.
    SuggestStruckDays(String),
    Unknown,
}

impl Request {
    pub fn needs_admin(&self) -> bool {
        match self {
            Self::Setup(_) | Self::Admin(_) => true,
            Self::Button(ButtonId::Confirm(_, action, _)) => *action != DestructiveAction::EraseMe,
            _ => false,
        }
    }

    /// Whether the request acts on today's daily or has to keep clear of its answer.
    pub fn needs_todays_daily(&self) -> bool {
        matches!(
            self,
            Self::Play { .. }
                | Self::Submit { .. }
                | Self::Solve { .. }
                | Self::Practice { .. }
                | Self::Admin(Admin::Void { .. })
                | Self::Button(
                    ButtonId::Play { .. }
                        | ButtonId::PlayFromCard { .. }
                        | ButtonId::PlayToday
                        | ButtonId::Submit { .. }
                        | ButtonId::SolveAnyway { .. }
                        | ButtonId::PracticePosition { .. }
                        | ButtonId::Practice(..)
                        | ButtonId::Climb(_)
                        | ButtonId::PracticeDaily { .. }
                        | ButtonId::TryLesson(_)
                )
        )
    }

    /// Whether it makes moves, which count if Discord took them before the close.
    pub fn makes_moves(&self) -> bool {
        matches!(
            self,
            Self::Submit { .. }
                | Self::TypedMoves { .. }
                | Self::Button(ButtonId::Press(..) | ButtonId::Control(..) | ButtonId::Submit { .. })
        )
    }

    /// Whether it may read much of a server's history or of a table, and changes nothing.
    pub fn is_report(&self) -> bool {
        use ButtonId::*;
        matches!(
            self,
            Self::Leaderboard { .. }
                | Self::Stats { .. }
                | Self::Button(
                    Leaderboard(_)
                        | MyDivision(_)
                        | Period(_)
                        | Filter(_)
                        | Page(..)
                        | PostTable(..)
                        | Calendar(..)
                        | PickDay(_)
                        | Round(_, RoundControl::Standing)
                )
        )
    }

    /// Whether it can be answered outside a server.
    pub fn needs_no_server(&self) -> bool {
        matches!(
            self,
            Self::ExportMyData
                | Self::DeleteMyData
                | Self::Button(
                    ButtonId::ExportPart(_)
                        | ButtonId::Cancel
                        | ButtonId::Confirm(_, DestructiveAction::EraseMe, _)
                )
        )
    }

    /// Whether a button does something that the member may be unable to take back.
    pub fn has_lasting_effect(&self) -> bool {
        use Control::*;
        matches!(
            self,
            Self::Button(
                ButtonId::Play { .. }
                    | ButtonId::PlayFromCard { .. }
                    | ButtonId::PlayToday
                    | ButtonId::Press(..)
                    | ButtonId::Control(_, Undo | Reset | AskHint | Hint | GiveUp | Share | Retry, _)
                    | ButtonId::Control(_, Discuss | DiscussAnyway, _)
                    | ButtonId::PracticePosition { .. }
                    | ButtonId::Submit { .. }
                    | ButtonId::SolveAnyway { .. }
                    | ButtonId::Confirm(..)
                    | ButtonId::Round(..)
                    | ButtonId::PostTable(..)
                    | ButtonId::Practice(..)
                    | ButtonId::Climb(_)
                    | ButtonId::PracticeDaily { .. }
                    | ButtonId::TryLesson(_)
            )
        )
    }

    /// The member that a button was made for, where its id names one.
    pub fn owner(&self) -> Option<UserId> {
        match self {
            Self::Button(
                ButtonId::Submit { owner, .. }
                | ButtonId::SolveAnyway { owner, .. }
                | ButtonId::Confirm(owner, ..),
            ) => Some(*owner),
            _ => None,
        }
    }
}

/// The options of `/setup`. Whatever is not given stays as it is.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub channel: Option<ChannelId>,
    pub time: Option<String>,
    pub zone: Option<String>,
    pub puzzles: Option<Vec<Kind>>,
    pub mode: Option<Mode>,
    pub rules: Option<Rules>,
    pub difficulty: Option<Difficulty>,
    /// `Some(None)` clears the role.
    pub ping_role: Option<Option<RoleId>>,
    /// `Some(None)` follows the server's locale again.
    pub language: Option<Option<Language>>,
    /// Discord's locale for the server, which comes with the command.
    pub locale: Option<String>,
    pub champion_role: Option<Option<RoleId>>,
}

#[derive(Clone, Debug)]
pub enum Admin {
    Status,
    Pause,
    Resume,
    Void {
        date: Option<String>,
    },
    RemoveResult {
        player: Player,
        date: Option<String>,
        kind: Option<Kind>,
    },
    Export {
        until: Option<String>,
    },
    Erase,
    Inspect {
        player: Player,
        date: Option<String>,
    },
    Exclude {
        player: Player,
    },
    /// An exclusion that names a bot.
    ExcludeBot,
    Include {
        player: Player,
    },
    Restore {
        date: Option<String>,
        player: Option<Player>,
    },
    EndRound,
    Forget {
        player: Player,
    },
}
