//! Why a member's request was not carried out. `view` puts each reason into words.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::ids::{ChannelId, RoleId, RoundId};
use crate::game::role::RoleProblem;
use crate::game::typed_time::DateError;
use crate::game::zone::ZoneError;
use crate::game::{Date, Time};
use crate::puzzle::{Kind, ParseError, Unsolvable};

#[derive(Clone, Debug)]
pub enum UserError {
    Unknown,
    NotInServer,
    NotYours,
    BoardGone,
    NotAdmin,
    TooFast,
    TooManyBoards,
    NotSetUp,
    StillErasing,
    Paused,
    NothingOpen(Time),
    NotToday(Kind),
    Closed(Date, Kind),
    NoDaily(Date),
    NotClosed,
    SameAnswer,
    /// A daily was asked for under the classic rules, but presses cannot solve it.
    NeedsNudges,
    /// More than one of a level, a date and a position was given.
    WhichBoard,
    /// The position is of this puzzle, and another was named.
    PositionOfOtherPuzzle(Kind),
    SolvedAlready,
    Unsolvable(Unsolvable),
    Finished,
    PlayFirst,
    WhichPuzzle,
    TooLateToShare,
    Discuss(DiscussError),
    Moves(ParseError),
    /// A closed form loses its text, so the answer hands it back.
    TypedMoves(ParseError, String),
    NoMoves,
    /// A list from the web board does not solve its scramble.
    DoesNotSolve,
    /// A link leads on to no other board.
    NoNextBoard,
    /// The list begins with the name of this puzzle, and was sent to another.
    OtherPuzzle(Kind),
    MovesForAny(Vec<(Kind, ParseError)>),
    Position(ParseError),
    Date(String, DateError),
    Time(String),
    Zone(String, ZoneError),
    MissingPermissions(ChannelId, Vec<Permission>),
    BadChannel(ChannelId),
    NotInvited(String),
    DatabaseLost,
    PermissionsUnknown,
    NoResult(Date),
    VoidAlready(Date),
    NothingToRestore(Date),
    RestoreDayFirst(Date),
    NoAttempts(Date),
    BotsDoNotPlay,
    /// A role setting was given the role that everyone has.
    Everyone,
    /// The post is from before the server was erased.
    OldPost,
    DateWithoutSeason,
    /// The week of this date has none.
    NoDivisions(Date),
    PostedTableJustNow,
    Role(RoleId, RoleProblem),
    Round(RoundError),
    /// The same for a limit that ends at this time.
    RoundLimit(RoundError, Time),
    /// The channel has this round already, or the pair have this duel.
    RoundUnderWay {
        id: RoundId,
        is_own: bool,
    },
    /// A list solves neither the player's open board of a round nor a daily.
    SolvesNoBoard,
}

/// A permission that the bot needs in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Permission {
    ViewChannel,
    SendMessages,
    EmbedLinks,
    AttachFiles,
    ReadMessageHistory,
}

/// Why a member cannot be added to a day's thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DiscussError {
    /// The bot may not start a private thread in the server's channel.
    NoRights,
    /// The bot may not write in the thread, or the member cannot see its channel.
    CannotAdd,
    Deleted,
    Locked,
    Full,
    TooManyThreads,
    /// The day has no thread, and is too old to get one.
    TooLate,
    /// Discord did not answer, or asked for a pause.
    NotNow,
}

/// Why a round or duel cannot be started, joined or answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoundError {
    TooLarge,
    InDiscussion,
    TooMany,
    CannotPost,
    Excluded,
    OpponentExcluded,
    Yourself,
    Bot,
    /// The member has as many duels and invitations open as they may.
    Busy,
    OpponentBusy,
    JustDeclined,
    NotInvited,
    NotYourDuel,
    NotAccepted,
    Accepted,
    InvitationOver,
    Closed,
    Spent,
    OpponentGone,
    Gone,
    NoneOpen,
    NotAlone,
}
