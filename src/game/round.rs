//! Rounds, and duels, which are rounds for two by invitation.

use chrono::{Days, TimeDelta};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::duel::{DRAW_WITHIN, Unrated};
use super::ids::{ChannelId, MessageId, Participant, RoundId, ServerId, UserId};
use super::ladder::Level;
use super::rating::DuelOutcome;
use super::scramble::Scramble;
use super::server::Difficulty;
use super::standings::monday_of;
use super::{Date, Time};

/// A pair's rated duels are counted by date, and no date lasts this long.
pub const PSEUDONYMS_KEPT_FOR: TimeDelta = TimeDelta::hours(26);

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
    Withdrawn,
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
    /// Those of its first and its last board.
    pub levels: [Level; 2],
    /// One for each board. Nobody plays these. They fix the size and par of each player's own.
    pub scrambles: Vec<Scramble>,
    pub created_at: Time,
    /// When it closes, or when its invitation lapses.
    pub closes_at: Time,
    /// It is a duel in which each player has a turn of their own. One from before format 3 has one clock for both.
    pub is_apart: bool,
    /// How a duel ended for its host, if either finished.
    pub outcome: Option<DuelOutcome>,
    pub unrated: Option<Unrated>,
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

    /// The host and the opponent, if it is a duel.
    pub fn duellists(&self) -> Option<[Participant; 2]> {
        Some([self.host, self.opponent?])
    }

    /// Whom a player of a duel is up against.
    pub fn other_than(&self, user: UserId) -> Option<Participant> {
        self.duellists()?.into_iter().find(|side| side.member() != Some(user))
    }

    pub fn draw_margin(&self) -> TimeDelta {
        if self.is_apart { DRAW_WITHIN } else { TimeDelta::zero() }
    }
}

/// The level of each board of a round that names none. One board is today's. Several climb the server's week, and
/// stay on a day only where they outnumber its days.
pub fn levels(boards: u32, difficulty: Difficulty, today: Date) -> Vec<Level> {
    let day = |board: u32| monday_of(today) + Days::new((board * 7 / boards.max(7)).into());
    (0..boards).map(|board| difficulty.level(if boards == 1 { today } else { day(board) })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_board_is_todays_and_several_climb_from_the_start_of_the_servers_week() {
        let saturday = Date::from_ymd_opt(2026, 3, 7).unwrap();
        let days = |boards, difficulty| {
            Vec::from_iter(levels(boards, difficulty, saturday).iter().map(|&it| it as u8))
        };
        assert_eq!(days(1, Difficulty::Standard), [5]);
        assert_eq!(days(3, Difficulty::Hard), [3, 3, 4]);
        assert_eq!(days(10, Difficulty::Standard), [0, 0, 1, 2, 2, 3, 4, 4, 5, 6]);
    }
}
