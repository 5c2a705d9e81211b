//! Rounds, and duels, which are rounds for two by invitation.

use std::cmp::Reverse;

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Time;
use super::contest::Contest;
use super::ids::{ChannelId, MessageId, Participant, RoundId, ServerId, UserId};
use super::ladder::Level;
use super::rating::DuelOutcome;
use super::scramble::Scramble;
use super::standings::Total;

pub const INVITATION_LASTS: TimeDelta = TimeDelta::minutes(10);
pub const DUEL_LASTS: TimeDelta = TimeDelta::minutes(15);
/// A pair's rated duels are counted by date, and no date lasts this long.
pub const PSEUDONYMS_KEPT_FOR: TimeDelta = TimeDelta::hours(26);
/// A member may post this many rounds and unaccepted invitations in an hour.
pub const MOST_POSTS_IN_AN_HOUR: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub minutes: u32,
    pub boards: u32,
}

impl Size {
    pub const USUAL: Self = Self { minutes: 10, boards: 1 };
    pub const MOST_FOR_MEMBERS: Self = Self { minutes: 60, boards: 3 };
    pub const MOST_FOR_ADMINS: Self = Self { minutes: 3 * 24 * 60, boards: 10 };

    pub fn is_allowed(self, is_admin: bool) -> bool {
        let most = if is_admin { Self::MOST_FOR_ADMINS } else { Self::MOST_FOR_MEMBERS };
        (1..=most.minutes).contains(&self.minutes) && (1..=most.boards).contains(&self.boards)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RoundState {
    Invited,
    Open,
    Closed,
    Declined,
    Lapsed,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub id: RoundId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub host: Participant,
    /// Only a duel has one.
    pub opponent: Option<Participant>,
    /// Keyed hashes of the host and of a duel's pair. Limits go by these, so that an erasure lifts none.
    pub host_pseudonym: Option<Vec<u8>>,
    pub pair_pseudonym: Option<Vec<u8>>,
    pub state: RoundState,
    pub level: Level,
    /// One for each board. Nobody plays these. They fix the size and par of each player's own.
    pub scrambles: Vec<Scramble>,
    pub created_at: Time,
    /// When it closes, or when its invitation lapses.
    pub closes_at: Time,
    /// The bot was down during it.
    pub disrupted: bool,
    pub message: Option<MessageId>,
    /// Someone has deleted its message.
    pub message_gone: bool,
}

impl Round {
    pub fn is_running(&self, now: Time) -> bool {
        matches!(self.state, RoundState::Invited | RoundState::Open) && now < self.closes_at
    }

    pub fn is_open(&self, now: Time) -> bool {
        self.state == RoundState::Open && now < self.closes_at
    }

    pub fn is_duellist(&self, user: UserId) -> bool {
        self.opponent.is_some_and(|opponent| [opponent, self.host].contains(&Participant::Member(user)))
    }

    pub fn contest(&self, board: u8) -> Contest {
        Contest::Round { id: self.id, board, closes_at: self.closes_at }
    }

    /// Whether it counts toward its host's limit. An invitation that was accepted was wanted.
    pub fn is_unasked_post(&self) -> bool {
        self.opponent.is_none() || !matches!(self.state, RoundState::Open | RoundState::Closed)
    }
}

/// How a duel ended for its host, unless neither finished. Fewer strokes win, and then less time.
pub fn duel_outcome(host: Total, opponent: Total) -> Option<DuelOutcome> {
    let merit = |total: Total| (total.solves > 0).then_some(Reverse((total.strokes, total.race_ms)));
    (host.solves + opponent.solves > 0).then(|| match merit(host).cmp(&merit(opponent)) {
        std::cmp::Ordering::Greater => DuelOutcome::Win,
        std::cmp::Ordering::Less => DuelOutcome::Loss,
        std::cmp::Ordering::Equal => DuelOutcome::Draw,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_duel_goes_to_the_finisher_then_to_fewer_strokes_then_to_less_time() {
        let solve = |strokes, ms| Total { solves: 1, strokes, race_ms: Some(ms), ..Total::default() };
        let none = Total::default();
        let duels = [
            (solve(900, 9), none),
            (solve(6, 1), solve(5, 9)),
            (solve(5, 1), solve(5, 9)),
            (solve(5, 1), solve(5, 1)),
            (none, none),
        ];
        use DuelOutcome::*;
        assert_eq!(
            duels.map(|(host, opponent)| duel_outcome(host, opponent)),
            [Some(Win), Some(Loss), Some(Win), Some(Draw), None]
        );
    }
}
