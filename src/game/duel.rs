//! The rules of a duel: its times, who wins, and when that is certain.

use std::cmp::Ordering;

use chrono::TimeDelta;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Time;
use super::attempt::{Attempt, Unranked};
use super::rating::DuelOutcome;

pub const INVITATION_LASTS: TimeDelta = TimeDelta::days(1);
/// From its acceptance. A turn that begins in time runs to its end.
pub const DUEL_LASTS: TimeDelta = TimeDelta::days(1);
/// Each player's time, from when their board is shown.
pub const TURN: TimeDelta = TimeDelta::minutes(15);
/// Equal strokes whose times differ by no more than this are a draw.
pub const DRAW_WITHIN: TimeDelta = TimeDelta::seconds(10);
/// A duel is not rated if a turn lost more than this while the bot could not be reached.
pub const MOST_LOST: TimeDelta = TimeDelta::minutes(3);
/// How many duels and invitations a member can have open.
pub const MOST_OPEN: usize = 5;
/// A solve that is on its way to the bot was made up to this long ago.
const IN_FLIGHT: TimeDelta = TimeDelta::seconds(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    /// The pair have had their rated duels of the day.
    Friendly,
    /// A player never opened their board.
    Unplayed,
    Offline,
    /// An excluded player was erased during it.
    Struck,
}

/// One solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub strokes: u32,
    pub ms: i64,
}

/// How one player stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Side {
    pub has_opened: bool,
    pub best: Option<Mark>,
    /// The best that they could yet do, or `None` once they are done.
    pub prospect: Option<Mark>,
}

impl Side {
    pub const WAITING: Self =
        Self { has_opened: false, best: None, prospect: Some(Mark { strokes: 0, ms: 0 }) };

    /// The side of an attempt to which the time has been applied. Whether an admin has struck it plays no part.
    pub fn of(attempt: &Attempt, now: Time) -> Self {
        let play = &attempt.play;
        if attempt.is_unseen() && attempt.unranked != Some(Unranked::Peeked) {
            return Self::WAITING;
        }
        let best = play.best().zip(attempt.solve_ms()).map(|(best, ms)| Mark { strokes: best.strokes, ms });
        let elapsed =
            attempt.policy().closes_at.map(|end| TURN - (end - now) - IN_FLIGHT).unwrap_or_default();
        let perfect = Mark { strokes: play.par() + play.hint_strokes(), ms: elapsed.num_milliseconds() };
        Self {
            has_opened: !attempt.is_unseen(),
            best: best.filter(|_| attempt.is_ranked()),
            prospect: (attempt.is_ranked() && play.end().is_none()).then_some(perfect),
        }
    }

    pub fn is_done(self) -> bool {
        self.prospect.is_none()
    }

    /// Whether they have neither solved their board nor lost the chance to.
    pub fn has_yet_to_solve(self) -> bool {
        self.best.is_none() && !self.is_done()
    }
}

/// How a duel ends for its host, unless neither finished. Fewer strokes win, and then a lead in time of over `margin`.
pub fn outcome(marks: [Option<Mark>; 2], margin: TimeDelta) -> Option<DuelOutcome> {
    let order = match marks {
        [Some(host), Some(other)]
            if host.strokes == other.strokes && (host.ms - other.ms).abs() <= margin.num_milliseconds() =>
        {
            Ordering::Equal
        }
        [Some(host), Some(other)] => other.cmp(&host),
        [None, None] => return None,
        [host, other] => host.is_some().cmp(&other.is_some()),
    };
    Some(match order {
        Ordering::Greater => DuelOutcome::Win,
        Ordering::Less => DuelOutcome::Loss,
        Ordering::Equal => DuelOutcome::Draw,
    })
}

/// Whether no further play can change the outcome. Nobody is cut off before their first solve, even if they have lost.
pub fn is_decided([host, opponent]: [Side; 2], margin: TimeDelta) -> bool {
    let at_most = |side: Side| side.best.into_iter().chain(side.prospect).min();
    !host.has_yet_to_solve()
        && !opponent.has_yet_to_solve()
        && outcome([at_most(host), opponent.best], margin) == outcome([host.best, at_most(opponent)], margin)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(strokes: u32, ms: i64) -> Option<Mark> {
        Some(Mark { strokes, ms })
    }

    #[test]
    fn a_duel_goes_to_the_finisher_then_to_fewer_strokes_then_to_a_lead_of_over_ten_seconds() {
        use DuelOutcome::*;
        let duels = [
            [mark(900, 9), None],
            [mark(6, 1), mark(5, 9)],
            [mark(5, 1), mark(5, 10_002)],
            [mark(5, 10_001), mark(5, 1)],
            [None, None],
        ];
        assert_eq!(
            duels.map(|it| outcome(it, DRAW_WITHIN)),
            [Some(Win), Some(Loss), Some(Win), Some(Draw), None]
        );
    }

    #[test]
    fn a_duel_is_decided_once_no_better_try_could_change_it() {
        let side = |best, prospect| Side { has_opened: true, best, prospect };
        let done = side(mark(7, 60_000), None);
        for (other, expected) in [
            (Side::WAITING, false),
            (side(None, mark(9, 0)), false),
            (side(None, None), true),
            (side(mark(6, 0), mark(5, 0)), true),
            (side(mark(9, 0), mark(5, 800_000)), false),
            (side(mark(11, 0), mark(9, 0)), true),
            (side(mark(9, 0), mark(7, 70_000)), false),
            (side(mark(9, 0), mark(7, 70_001)), true),
        ] {
            assert_eq!(
                [[done, other], [other, done]].map(|it| is_decided(it, DRAW_WITHIN)),
                [expected; 2],
                "{other:?}"
            );
        }
    }
}
