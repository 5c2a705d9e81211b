//! The limits that keep one member from flooding a channel or another member. Deleting one's data lifts none.

use chrono::TimeDelta;

use crate::game::Time;
use crate::game::round::{Round, RoundState};

/// How far back the limits look.
pub(super) const LOOK_BACK: TimeDelta = TimeDelta::days(1);
/// A member may post this many rounds and unaccepted invitations in an hour.
const MOST_POSTS_IN_AN_HOUR: usize = 6;
/// One member may send another this many invitations that come to nothing in a day.
const MOST_UNACCEPTED_IN_A_DAY: usize = 3;
const WAIT_AFTER_AN_UNACCEPTED: TimeDelta = TimeDelta::minutes(10);

/// From when a member may post again, given their posts, oldest first.
pub(super) fn next_post(posts: &[Round]) -> Option<Time> {
    Some(posts.iter().nth_back(MOST_POSTS_IN_AN_HOUR - 1)?.created_at + TimeDelta::hours(1))
}

/// From when a member may invite someone again, given their invitations to them that came to nothing, oldest first.
pub(super) fn next_invitation(unaccepted: &[&Round]) -> Option<Time> {
    let is_withdrawn = |round: &&&Round| round.state == RoundState::Withdrawn;
    let last = unaccepted.last()?;
    let is_first_withdrawal = is_withdrawn(&last) && unaccepted.iter().filter(is_withdrawn).count() == 1;
    let after_last = (!is_first_withdrawal).then(|| last.closes_at + WAIT_AFTER_AN_UNACCEPTED);
    let after_many =
        unaccepted.iter().nth_back(MOST_UNACCEPTED_IN_A_DAY - 1).map(|it| it.closes_at + LOOK_BACK);
    after_last.max(after_many)
}
