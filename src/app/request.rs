//! What a member asked for, and what they get back.

use crate::{
    game::{
        ids::{AttemptId, ChannelId, EventId, MessageId, RoleId, ServerId, UserId},
        ladder::Level,
        records::{Mode, Player},
        standings::Period,
    },
    puzzle::{Kind, Method},
    view::{
        button_id::{ButtonId, Deed},
        message::{Message, Modal},
    },
};

#[derive(Clone, Debug)]
pub struct Caller {
    pub event: EventId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub player: Player,
    /// Whether they have Manage Server at this moment.
    pub is_admin: bool,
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
    },
    Stats {
        player: Option<Player>,
    },
    Practice {
        kind: Option<Kind>,
        level: Option<Level>,
        date: Option<String>,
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
        moves: String,
    },
    /// What has been typed so far in `/setup`'s time zone.
    SuggestZones(String),
    Unknown,
}

impl Request {
    pub fn needs_admin(&self) -> bool {
        match self {
            Self::Setup(_) | Self::Admin(_) => true,
            Self::Button(ButtonId::Confirm(_, deed)) => *deed != Deed::EraseMe,
            _ => false,
        }
    }

    /// The member that a button was made for, where its id names one.
    pub fn owner(&self) -> Option<UserId> {
        match self {
            Self::Button(
                ButtonId::Submit { owner, .. }
                | ButtonId::SolveAnyway { owner, .. }
                | ButtonId::Confirm(owner, _),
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
    /// `Some(None)` clears the role.
    pub ping_role: Option<Option<RoleId>>,
    /// What Discord says of the [`Site`]; none if it could not be asked.
    pub survey: Option<Survey>,
}

/// Where a server's posts would go after a `/setup`.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub channel: ChannelId,
    pub ping_role: Option<RoleId>,
    /// Today's post, if it was sent to that channel.
    pub post: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub enum Survey {
    BadChannel,
    MissingRights(Vec<&'static str>),
    Fit { can_delete: bool, role_is_pingable: bool, post_is_gone: bool },
}

#[derive(Clone, Debug)]
pub enum Admin {
    Status,
    Pause,
    Resume,
    Void { date: Option<String> },
    RemoveResult { player: Player, date: Option<String>, kind: Option<Kind> },
    Export { until: Option<String> },
    Erase,
}

#[derive(Clone, Debug)]
pub enum Reply {
    /// A new message that only the caller sees.
    Private(Message),
    /// Replaces the private message whose button was pressed; from anywhere else it is a new private one.
    Replace(Message),
    Public(Message),
    Modal(Modal),
    Choices(Vec<String>),
}

/// What to take back if Discord refuses the reply as too late, as the member was then shown a failure.
#[derive(Clone, Copy, Debug)]
pub enum Withdrawal {
    Action(AttemptId, EventId),
    /// A race whose clock began on a board that was never seen.
    Start(AttemptId),
    Share(AttemptId),
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub reply: Reply,
    pub withdrawal: Option<Withdrawal>,
}

impl From<Reply> for Outcome {
    fn from(reply: Reply) -> Self {
        Self { reply, withdrawal: None }
    }
}

impl Outcome {
    pub fn private(message: Message) -> Self {
        Reply::Private(message).into()
    }

    pub fn replace(message: Message) -> Self {
        Reply::Replace(message).into()
    }

    pub fn unless_late(self, withdrawal: Option<Withdrawal>) -> Self {
        Self { withdrawal, ..self }
    }
}
